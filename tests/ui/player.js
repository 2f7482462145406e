// What a test can do to the arcade, wherever it runs. Software GL is slow, so a test waits for a
// state, never for a time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const PROGRAM = "target/debug/pentacade";
export const GAMES = ["survivor", "platformer", "flappy", "neon-shooter", "sword-match"];
const PATIENCE_MS = 60_000;

export const pentacade = (...args) => execFileSync(PROGRAM, args, { encoding: "utf8" }).trim();

export function scratch(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pentacade-"));
  t.after(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A subclass supplies `status`, `down`, `up`, `click` and `paste`. Keys have the browser's names. */
export class Player {
  /** `wanted` is a test of the status, or the fields that it must have. */
  async until(wanted) {
    const holds = typeof wanted === "function" ? wanted : (status) => Object.entries(wanted).every(([key, value]) => status[key] === value);
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(15)) {
      const status = await this.status();
      if (status && holds(status)) return status;
      if (Date.now() > deadline) throw new Error(`never saw ${JSON.stringify(wanted) ?? wanted} in ${JSON.stringify(status)}`);
    }
  }

  async press(key) {
    await this.down(key);
    await this.up(key);
  }

  async holdUntil(key, wanted) {
    await this.down(key);
    const status = await this.until(wanted);
    await this.up(key);
    return status;
  }

  /** Clicks or taps a button by its label, once it can be used. */
  async choose(label) {
    const find = (status) => status.buttons?.find((button) => button.label === label && button.enabled);
    const { x, y } = find(await this.until(find));
    await this.click(x, y);
  }

  /** Presses a button that the results keep behind More. */
  async chooseFromMore(label) {
    await this.choose("More");
    await this.choose(label);
  }

  /** Where a point of the canvas is, in a window that gives the game this much room. */
  async inWindow(x, y, { x: left = 0, y: top = 0, width, height }) {
    const { canvas, turned } = await this.status();
    const size = turned ? canvas.toReversed() : canvas;
    const at = turned ? [canvas[1] - y, x] : [x, y];
    const scale = Math.min(width / size[0], height / size[1]);
    return { x: left + (at[0] - size[0] / 2) * scale + width / 2, y: top + (at[1] - size[1] / 2) * scale + height / 2 };
  }

  /** From the menu, turns to a game's cabinet. */
  async turnTo(game, next = () => this.press("ArrowRight")) {
    const title = ["Little Witch", "Orchard Hop", "Flappy Bird", "NeonShooter", "Spirit Sword"][GAMES.indexOf(game)];
    for (let { focus } = await this.until({ scene: "menu" }); focus !== `Play ${title}`; ) {
      await next();
      ({ focus } = await this.until((status) => status.focus !== focus));
    }
  }
}

/** Gives a game real input, and waits to see it take effect. */
async function play(player, game) {
  const start = await player.until({ scene: "play", game });
  if (game === "flappy") {
    await player.press("Space");
    await player.until((status) => status.player[1] !== start.player[1]);
  } else if (game === "sword-match") {
    // A press in a screen's first frame is dropped.
    while ((await player.status()).hold) {
      await player.press("Enter");
      await sleep(200);
    }
    // Every board has a move, so swapping each sword rightward and downward must come to one.
    for (let swap = 0; (await player.status()).score === 0; swap++) {
      const [x, y] = [280 + (Math.floor(swap / 2) % 8) * 57, 54 + (Math.floor(swap / 16) % 8) * 57];
      const { tick } = await player.status();
      await player.click(x, y);
      await player.click(x + (swap % 2) * 57, y + (1 - (swap % 2)) * 57);
      await player.until((status) => status.tick > tick + 12);
    }
  } else {
    await player.holdUntil("d", (status) => status.player[0] > start.player[0] + 20);
  }
}

/** From the menu into a game's classic level, then play, pause and return. */
export async function visit(player, game) {
  await player.turnTo(game);
  await player.choose("Levels");
  if (["platformer", "sword-match"].includes(game)) await player.choose("All levels");
  await player.until({ scene: "levels" });
  await player.choose("Classic");
  const chosen = await player.until((status) => status.scene === "play" || status.focus === "Classic");
  if (chosen.scene !== "play") await player.press("Enter");
  await player.until({ scene: "play", level: "classic" });
  await play(player, game);
  await player.press("Escape");
  // On a slow machine the bird may have fallen first.
  const stopped = await player.until((status) => status.paused || (game === "flappy" && status.scene === "results"));
  if (!stopped.paused) await player.choose("More");
  await player.choose("Menu");
  await player.until({ scene: "menu" });
  return stopped;
}

/** Where the editor first shows a cell of the platformer's starter level. */
export const starterCell = (x, y) => [447 + (x + 0.5 - 15) * 16.3125, 269 + (y + 0.5 - 5.5) * 16.3125];

export const pitOf = (text) => JSON.parse(text.match(/"#{8}.*"/)[0]).slice(8, 12);

/** Bridges the starter level's pit, plays over it, undoes, saves and reopens. `saved` reads the file. */
export async function editALevel(player, saved) {
  const can = (label, enabled) => player.until((status) => status.buttons.some((button) => button.label === label && button.enabled === enabled));
  await player.turnTo("platformer");
  await player.choose("Editor");
  await player.choose("Solid");
  for (const x of [8, 9, 10, 11]) await player.click(...starterCell(x, 9));
  await player.choose("Play");
  await player.until({ scene: "play" });
  const { player: hero } = await player.holdUntil("ArrowRight", (status) => status.player[0] > 13 * 32);
  assert.ok(hero[1] < 9 * 32);
  await player.press("F5");
  await player.choose("Undo");
  await can("Redo", true);
  await player.choose("Name");
  await player.paste("灵剑 hop");
  await player.press("Enter");
  await player.until({ message: null });
  await player.press("Escape");
  await can("Discard", true);
  await player.choose("Save");
  await player.until({ scene: "menu" });
  assert.equal(pitOf(await saved()), "###.");
  assert.match(await saved(), /\/\/ P is the start/);

  await player.choose("My levels");
  await player.choose("Edit 灵剑 hop");
  await player.until({ scene: "editor" });
  await can("Undo", false);
  await player.press("F6");
  await player.until((status) => status.message?.startsWith("The bot won"));
  await player.choose("Erase");
  await player.click(...starterCell(8, 9));
  await can("Undo", true);
  await player.choose("Save");
  for (const deadline = Date.now() + PATIENCE_MS; pitOf(await saved()) !== ".##."; await sleep(15)) assert.ok(Date.now() < deadline);
}
