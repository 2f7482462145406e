import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { execFileSync } from "node:child_process";
import { Desktop } from "./desktop.js";
import { GAMES, PROGRAM, pentacade, scratch, visit } from "./player.js";

test("the window goes from the menu into each game, plays, pauses and returns", async (t) => {
  const desktop = await Desktop.open(t, scratch(t));
  for (const game of GAMES) assert.equal((await visit(desktop, game)).game, game);
  assert.equal(desktop.errors, "");
});

test("a sword-match file is won by mouse, and its replay is watched and saved", async (t) => {
  const folder = scratch(t);
  const conditions = { winCondition: [{ event: "unit_die", value: 2 }], loseCondition: [{ event: "chu_qiao", value: 2 }] };
  fs.writeFileSync(`${folder}/pack.json`, JSON.stringify({ 1: { name: "试炼", mapNo: "map001", ...conditions } }));
  const desktop = await Desktop.open(t, folder, "play", `${folder}/pack.json`, "--seed", "3");
  const cell = (x, y) => [279 + x * 67, 85 + y * 67];
  const swap = async (from, to) => {
    const { score } = await desktop.status();
    await desktop.click(...cell(...from));
    await desktop.click(...cell(...to));
    await desktop.until((status) => status.score > score);
  };
  await swap([2, 0], [3, 0]);
  await swap([4, 5], [5, 5]);
  await desktop.until({ scene: "results", outcome: "won" });

  await desktop.chooseFromMore("Watch");
  await desktop.until((status) => status.scene === "replay" && status.tick > 0);
  await desktop.choose("Pause");
  const { tick } = await desktop.until({ paused: true });
  await desktop.choose("Step");
  await desktop.until({ tick: tick + 1 });
  await desktop.click(900, 457);
  await desktop.until((status) => status.score > 0);
  await desktop.press("Escape");
  await desktop.choose("Save replay");
  await desktop.until((status) => status.notices.some((notice) => notice.startsWith("Saved")));
  const [saved] = fs.readdirSync(`${folder}/exports`);
  assert.equal(JSON.parse(pentacade("replay", `${folder}/exports/${saved}`, "--verify")).outcome, "won");
  assert.equal(desktop.errors, "");
});

test("losing focus pauses, a killed run is continued, and a lost one is retried with one press", async (t) => {
  const folder = scratch(t);
  let desktop = await Desktop.open(t, folder, "play", "platformer");
  await desktop.holdUntil("ArrowRight", (status) => status.player[0] > 120);
  desktop.x("windowfocus", desktop.id, "windowfocus", desktop.x("search", "--maxdepth", 0, "--name", ""));
  const paused = await desktop.until({ paused: true });
  desktop.game.kill("SIGKILL");

  desktop = await Desktop.open(t, folder);
  await desktop.choose("Continue");
  assert.deepEqual((await desktop.until({ scene: "pause", tick: paused.tick })).player, paused.player);
  await desktop.choose("Menu");
  await desktop.turnTo("flappy");
  await desktop.press("Enter");
  await desktop.until({ scene: "play" });
  await desktop.press("Space");
  await desktop.until((status) => status.outcome === "lost" && status.buttons.some((button) => button.label === "Retry" && button.enabled));
  await desktop.press("Enter");
  await desktop.until({ scene: "play", outcome: "running" });

  execFileSync(PROGRAM, ["shot", "flappy", "--size", "300x200", "-o", `${folder}/shot.png`], { env: desktop.env });
  const picture = fs.readFileSync(`${folder}/shot.png`);
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20), picture.length > 20_000], [300, 200, true]);
});

test("a file that is dropped from a file manager opens, whatever its name", async (t) => {
  const folder = scratch(t);
  const file = `${folder}/小鸟 100%.json`;
  fs.writeFileSync(file, JSON.stringify({ game: "flappy" }));
  const desktop = await Desktop.open(t, `${folder}/data`);
  assert.equal(desktop.x("getwindowname", desktop.id), "Pentacade");
  await desktop.drop([file]);
  await desktop.until({ scene: "play", level: "小鸟 100%" });
});
