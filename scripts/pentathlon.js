// Has the novice and the expert play many days of the Pentathlon, and prints the spread of their points.
// It fails unless the expert finishes every event and the novice scores in each. It is too slow for CI.
// usage: node scripts/pentathlon.js PROGRAM FIRST-DATE DAYS

import { execFileSync } from "node:child_process";

/** @typedef {{game: string, target: string, outcome: string, ticks: number, points: number}} PlayedEvent */

const DAY_MS = 86_400_000;
const [program, firstDate, days] = process.argv.slice(2);

/** @param {string} skill @returns {PlayedEvent[]} */
function playAll(skill) {
  const events = [];
  for (let day = 0; day < Number(days); day++) {
    const date = new Date(Date.parse(firstDate) + day * DAY_MS).toISOString().slice(0, 10);
    const output = execFileSync(program, ["daily", "--date", date, "--bot", skill, "--json"], { encoding: "utf8" });
    events.push(...JSON.parse(output).events);
  }
  return events;
}

/** The least, the median and the most. @param {number[]} values */
function spread(values) {
  values.sort((a, b) => a - b);
  return [0, values.length >> 1, values.length - 1].map((index) => Math.round(values[index])).join(" / ");
}

const novice = playAll("novice");
const expert = playAll("expert");
console.log("| Event | Novice's points | Expert's points | Expert's seconds |\n| --- | --- | --- | --- |");
for (const game of new Set(expert.map((event) => event.game))) {
  const novices = novice.filter((event) => event.game === game);
  const experts = expert.filter((event) => event.game === game);
  const columns = [novices.map((event) => event.points), experts.map((event) => event.points), experts.map((event) => event.ticks / 60)];
  console.log(`| ${game} | ${columns.map(spread).join(" | ")} |`);
}
const failures = [...novice.filter((event) => event.points === 0), ...expert.filter((event) => event.outcome !== "won")];
for (const failure of failures) console.error(`Falls short: ${JSON.stringify(failure)}`);
process.exitCode = failures.length > 0 ? 1 : 0;
