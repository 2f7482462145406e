// The Windows package, as scripts/windows builds it, under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test, { after, before } from "node:test";
import { Desktop } from "../ui/desktop.js";
import { GAMES, visit } from "../ui/player.js";
import { openDisplay } from "../ui/servers.js";
import { REPLAYS } from "./replays.js";

const PREFIX = path.resolve("target/wine");
const GAME = "dist/windows/pentacade.exe";
const COMMAND_LINE = "dist/windows/pentacade.com";
let display, env;

/** Wine's services would keep a pipe open, and so keep us waiting, if they started with a command of ours. */
function boot(...settings) {
  spawnSync("wineserver", ["--kill"], { env });
  spawnSync("wineserver", ["--wait"], { env });
  execFileSync("wineserver", ["--persistent"], { env, stdio: "ignore" });
  execFileSync("wine", settings.length ? settings : ["wineboot"], { env, stdio: "ignore" });
}

function setScale(percent) {
  boot("reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", String((96 * percent) / 100), "/f");
  boot();
}

const wine = (...args) => spawnSync("wine", args, { env, encoding: "utf8" });

async function play(t, ...args) {
  const desktop = await Desktop.start(t, env, ["wine", GAME, ...args]);
  desktop.x("windowfocus", desktop.id, "mousemove", "--window", desktop.id, 2, 2);
  return desktop;
}

before(async () => {
  display = await openDisplay("2560x1440");
  env = { ...display.env, WINEPREFIX: PREFIX, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  fs.rmSync(PREFIX, { recursive: true, force: true });
  fs.mkdirSync(PREFIX, { recursive: true });
  boot();
  const library = `${PREFIX}/drive_c/windows/system32/bcryptprimitives.dll`;
  if (!fs.existsSync(library)) execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-Wall", "-Werror", "-o", library, "tests/platforms/bcryptprimitives.c"]);
});

after(() => {
  spawnSync("wineserver", ["--kill"], { env });
  display.process.kill();
});

test("the game has an icon and no console, and needs only libraries that Windows has", () => {
  const headers = (file) => execFileSync("x86_64-w64-mingw32-objdump", ["--private-headers", file], { encoding: "utf8", maxBuffer: 1 << 28 });
  assert.match(headers(GAME), /Windows GUI/);
  assert.match(headers(COMMAND_LINE), /Windows CUI/);
  assert.doesNotMatch(headers(GAME), /DLL Name: lib/);
  assert.match(execFileSync("wrestool", ["--list", GAME], { encoding: "utf8" }), /group_icon/);
});

test("a terminal gets the output and the exit status", () => {
  assert.match(wine("cmd", "/c", "cd dist\\windows && pentacade list").stdout, /flappy\/classic/);
  const failed = wine(COMMAND_LINE, "simulate", "flapy");
  assert.equal(failed.status, 1);
  assert.match(failed.stderr, /did you mean `flappy`/);
  assert.match(wine(GAME, "--version").stdout, /^pentacade /);
});

test("every stored replay plays to the same hash", (t) => {
  for (const { path, summary } of REPLAYS) {
    assert.deepEqual(JSON.parse(wine(COMMAND_LINE, "replay", path, "--verify").stdout), summary, path);
  }
  t.diagnostic(`${REPLAYS.length} replays`);
});

test("the window goes from the menu into each game, plays, pauses and returns", async (t) => {
  const desktop = await play(t, "--data-dir", "C:\\visits");
  for (const game of GAMES) assert.equal((await visit(desktop, game)).game, game);
});

test("a run is continued after a restart, from the usual folder", async (t) => {
  let desktop = await play(t, "play", "platformer");
  await desktop.holdUntil("ArrowRight", (status) => status.player[0] > 120);
  await desktop.press("Escape");
  const paused = await desktop.until({ scene: "pause" });
  await desktop.close();

  desktop = await play(t);
  await desktop.choose("Continue");
  assert.deepEqual((await desktop.until({ scene: "pause", tick: paused.tick })).player, paused.player);
});

test("the window follows the display's scale, and gets its place back after fullscreen", async (t) => {
  setScale(150);
  const desktop = await play(t, "--data-dir", "C:\\scaled");
  const windowed = desktop.area();
  assert.deepEqual([windowed.width, windowed.height], [1920, 1080]);
  await desktop.press("F11");
  await desktop.until(() => desktop.area().width === 2560);
  await desktop.press("F11");
  await desktop.until(() => desktop.area().width !== 2560);
  assert.deepEqual(desktop.area(), windowed);
});
