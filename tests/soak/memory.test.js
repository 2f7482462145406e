// An hour of moving between the games, on the desktop and in the page at once. It is too slow for CI.
// After scripts/test has built them: node --test tests/soak/memory.test.js

import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, test } from "node:test";
import { Tab } from "../ui/browser.js";
import { Desktop } from "../ui/desktop.js";
import { GAMES, scratch } from "../ui/player.js";

const MINUTES = Number(process.env.MINUTES ?? 60);
const PLAY_TICKS = 240;

const megabytes = (pid, field) => Math.round(fs.readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1] / 1024);

/** Plays a few seconds of the game's next level, and leaves it unfinished or lost. */
async function dropIn(player, game) {
  await player.turnTo(game);
  await player.press("Enter");
  const has = (status, label) => status.buttons?.some((button) => button.label === label && button.enabled);
  await player.until((status) => status.scene !== "menu");
  for (let status = await player.status(); status.scene !== "results" && status.tick < PLAY_TICKS; status = await player.status()) {
    if (has(status, "New run")) await player.choose("New run");
    else if (status.scene === "play") await player.press(status.hold ? "Enter" : "Space");
    await new Promise((done) => setTimeout(done, 400));
  }
  if ((await player.status()).scene === "play") await player.press("Escape");
  const stopped = await player.until((status) => has(status, "Menu") || has(status, "More"));
  if (!has(stopped, "Menu")) await player.choose("More");
  await player.choose("Menu");
}

/** `read` gives megabytes by name. None may be over a tenth more in the last third of the time than in the first. */
async function soak(t, player, read) {
  const readings = [];
  for (const end = Date.now() + MINUTES * 60_000; Date.now() < end; ) {
    await dropIn(player, GAMES[readings.length % GAMES.length]);
    readings.push(await read());
  }
  t.diagnostic(`${readings.length} games entered`);
  const third = Math.ceil(readings.length / 3);
  const peaks = Object.keys(readings[0]).map((name) => {
    const thirds = [0, 1, 2].map((part) => Math.max(...readings.slice(part * third, (part + 1) * third).map((reading) => reading[name])));
    t.diagnostic(`${name}: the most in each third is ${thirds.join(", ")} MB`);
    return [name, thirds];
  });
  for (const [name, [first, , last]] of peaks) assert.ok(last <= first * 1.1 + 1, name);
}

describe("memory stays level", { concurrency: true }, () => {
  test("on the desktop", async (t) => {
    const desktop = await Desktop.open(t, scratch(t));
    await soak(t, desktop, () => ({ resident: megabytes(desktop.game.pid, "VmRSS"), "mapped files": megabytes(desktop.game.pid, "RssFile") }));
  });

  test("in the page", async (t) => {
    const tab = await Tab.open(t, "", { noisy: true });
    const devTools = await tab.page.context().browser().newBrowserCDPSession();
    await soak(t, tab, async () => {
      const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
      const sizeOf = (type) => Math.max(...processInfo.filter((process) => process.type === type).map(({ id }) => megabytes(id, "RssAnon")));
      const wasm = Math.round((await tab.page.evaluate("wasm_memory.buffer.byteLength")) / 2 ** 20);
      return { wasm, "the page's process": sizeOf("renderer"), "software GL's process": sizeOf("GPU") };
    });
  });
});
