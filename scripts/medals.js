// Has the rivals run each of Orchard Hop's levels, and writes the times that earn medals. It is too slow for CI.
// usage: node scripts/medals.js PROGRAM [ID...]

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const FILE = "levels/platformer/data/medals.json";
/** Scout thinks slowly, so it may have time for fewer runs. */
const SCOUTS_OPTIONS = ["--bot", "novice", "--runs", "5", "--ticks", "18000", "--budget", "30"];
/** Where Scout never finishes, bronze is this many times gold. */
const WITHOUT_SCOUT = 3;
const [program, ...ids] = process.argv.slice(2);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "pentacade-"));

/** @param {string[]} args @returns {any} */
function run(...args) {
  return JSON.parse(spawnSync(program, args, { encoding: "utf8" }).stdout);
}

/** The ticks of the fastest win and the slowest, or nothing. @param {any} findings @returns {number[]} */
function timesOf({ wins, seconds }) {
  return wins > 0 ? [seconds.min, seconds.max].map((time) => Math.round(time * 60)) : [];
}

/** With no par time, Vega leaves the fruit. @param {string} file */
function vegasSprint(file) {
  const level = JSON.parse(fs.readFileSync(file, "utf8"));
  delete level.parTime;
  const copy = path.join(scratch, path.basename(file));
  fs.writeFileSync(copy, JSON.stringify(level));
  return timesOf(run("solve", copy, "--json"));
}

/** @param {string} level @param {{gold: number, silver: number, bronze: number}} times */
function save(level, times) {
  const table = { ...JSON.parse(fs.readFileSync(FILE, "utf8")), [level]: times };
  const lines = Object.keys(table).map((key) => `  "${key}": ${JSON.stringify(table[key])}`);
  fs.writeFileSync(FILE, `{\n${lines.sort().join(",\n")}\n}\n`);
}

for (const { game, id } of run("list", "--json")) {
  const isWanted = game === "platformer" && (ids.length === 0 || ids.includes(id));
  if (!isWanted) continue;
  const level = `${game}/${id}`;
  const file = `levels/${level}.json`;
  const vega = [run("replay", `tests/wins/${level}.replay`, "--verify").ticks, ...vegasSprint(file)];
  const scout = run("solve", file, ...SCOUTS_OPTIONS, "--json");
  const gold = Math.min(...vega, ...timesOf(scout));
  const bronze = Math.max(...vega, ...(scout.wins > 0 ? timesOf(scout) : [gold * WITHOUT_SCOUT]));
  save(level, { gold, silver: Math.round((gold + bronze) / 2), bronze });
  console.log(`${level}: Vega ${vega.join(" ")}, Scout ${scout.wins}/${scout.runs} ${timesOf(scout).join(" ")}`);
}
fs.rmSync(scratch, { recursive: true });
