// Draws the table that scripts/balance prints as win rates against levels:
// scripts/balance 200 sword-match/ | node scripts/curve.js > docs/pictures/curve.svg

import fs from "node:fs";

const BOTS = [["random", "#8a8f98", "2 4"], ["novice", "#d9822b", "8 4"], ["expert", "#1f7a5c", "none"]];
const rows = [...fs.readFileSync(0, "utf8").matchAll(/\/(\d+)-\S+ \|(.*)/g)];
const levels = rows.map((row) => [...row[2].matchAll(/(\d+)\/(\d+)/g)].map(([, wins, runs]) => Number(wins) / Number(runs)));

const x = (/** @type {number} */ index) => (50 + (index * 620) / (levels.length - 1)).toFixed(1);
const y = (/** @type {number} */ rate) => (250 - rate * 220).toFixed(1);
const rates = [0, 0.25, 0.5, 0.75, 1].map((rate) => `<path d="M50 ${y(rate)}H670" stroke="#ddd"/><text x="44" y="${y(rate)}" dy="4" text-anchor="end">${rate * 100}%</text>`);
const numbers = rows.map((row, index) => (index % 5 === 4 || index === 0 ? `<text x="${x(index)}" y="268" text-anchor="middle">${row[1]}</text>` : ""));
const curves = BOTS.map(([name, color, dashes], bot) => {
  const points = levels.map((level, index) => `${x(index)},${y(level[bot])}`).join(" ");
  return `<polyline points="${points}" fill="none" stroke="${color}" stroke-width="2" stroke-dasharray="${dashes}"/><text x="678" y="${y(levels[levels.length - 1][bot])}" dy="4" fill="${color}">${name}</text>`;
});
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="740" height="296" font-family="sans-serif" font-size="13">
<rect width="740" height="296" fill="#fff"/><text x="50" y="18">Each bot's win rate</text><text x="360" y="288" text-anchor="middle">Level</text>
${[...rates, numbers.join(""), ...curves].join("\n")}
</svg>`);
