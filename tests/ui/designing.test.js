import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Tab } from "./browser.js";
import { Desktop } from "./desktop.js";
import { editALevel, pitOf, scratch, starterCell } from "./player.js";

test("in the window, a level is painted, played, undone, saved and reopened", async (t) => {
  const folder = scratch(t);
  const [desktop, file] = [await Desktop.open(t, folder), `${folder}/levels/my-platformer.jsonc`];
  await editALevel(desktop, () => fs.readFileSync(file, "utf8"));

  fs.writeFileSync(file, "theirs");
  await desktop.choose("Undo");
  await desktop.choose("Save");
  await desktop.choose("Save a copy");
  await desktop.until((status) => status.notices.join().includes("my-platformer-2.jsonc"));
  assert.deepEqual([fs.readFileSync(file, "utf8"), desktop.errors], ["theirs", ""]);
});

test("in the page, a level is painted, played, undone, saved and reopened", async (t) => {
  const tab = await Tab.open(t, "", { viewport: { width: 960, height: 540 } });
  await editALevel(tab, () => tab.page.evaluate(() => localStorage["pentacade/levels/my-platformer.jsonc"]));
});

test("on a tablet, a level is painted, pinched, named, saved and proved with no key", async (t) => {
  const tab = await Tab.open(t, "", { viewport: { width: 1024, height: 768 }, hasTouch: true });
  await tab.turnTo("platformer");
  await tab.choose("Editor");
  await tab.choose("Solid");
  await tab.touch("touchStart", starterCell(8, 9));
  await tab.touch("touchMove", starterCell(11, 9));
  await tab.touch("touchEnd");
  await tab.touch("touchStart", starterCell(10, 2), starterCell(14, 2));
  await tab.touch("touchMove", starterCell(7, 2), starterCell(17, 2));
  await tab.touch("touchEnd");
  await tab.choose("Name");
  await tab.page.locator("input:focus").fill("灵剑 hop");
  await tab.choose("OK");
  await tab.choose("Save");
  await tab.choose("Prove");
  await tab.until((status) => status.message?.startsWith("The bot won"));
  const saved = await tab.page.evaluate(() => localStorage["pentacade/levels/my-platformer.jsonc"]);
  assert.equal(pitOf(saved), "####");
  assert.match(saved, /"name": "灵剑 hop"/);
  assert.equal(saved.match(/"\.{30}"/g).length, 3);
});

test("in the window, a UTF-16 file with a syntax error is mended, proved and saved as it was encoded", async (t) => {
  const folder = scratch(t);
  const file = `${folder}/mine.json`;
  const encoded = (comma) => Buffer.from(`\ufeff{\r\n  "game": "platformer"${comma}\r\n  "map": ["P..G", "####"]\r\n}\r\n`, "utf16le");
  fs.writeFileSync(file, encoded("，"));
  const desktop = await Desktop.open(t, folder, "edit", file);
  await desktop.choose("Edit line");
  await desktop.paste(",");
  await desktop.choose("OK");
  await desktop.choose("Prove");
  await desktop.until((status) => status.message?.startsWith("The bot won"));
  await desktop.choose("Save");
  await desktop.until((status) => status.notices.join().includes("mine.json"));
  assert.deepEqual(fs.readFileSync(file), encoded(","));
});

test("in the page, a map that is picked joins My levels", async (t) => {
  const tab = await Tab.open(t);
  await tab.choose("My levels");
  await tab.pick("Add a file", "tests/maps/cave.ldtk");
  await tab.choose("Play");
  await tab.until({ scene: "play", level: "Mouth" });
  await tab.go("");
  await tab.choose("My levels");
  await tab.choose("Pit");
  await tab.choose("Play");
  await tab.until({ scene: "play", level: "Pit" });
});

test("a file that starts broken is played once mended, and reloads keep the hero's place", async (t) => {
  const folder = scratch(t);
  const file = `${folder}/mine.json`;
  const saveByRename = (text) => {
    fs.writeFileSync(`${file}~`, text);
    fs.renameSync(`${file}~`, file);
  };
  const level = (floors) => JSON.stringify({ game: "platformer", map: ["P".padEnd(60, "."), ...Array(floors).fill("#".repeat(60))] });
  saveByRename("{");
  const desktop = await Desktop.open(t, folder, "play", file);
  assert.match((await desktop.until({ scene: "waiting" })).message, /not valid JSON/);
  saveByRename(level(1));
  await desktop.until({ scene: "play", message: null });
  await desktop.holdUntil("ArrowRight", (status) => status.player[0] > 200);
  saveByRename('{"game": "platformer", "map": ["?"]}');
  await desktop.until((status) => status.scene === "play" && status.message?.includes("mine.json:1:"));
  saveByRename(level(2));
  assert.ok((await desktop.until({ assisted: true, message: null })).player[0] > 180);
});

test("a change to a map that a level refers to reloads it", async (t) => {
  const folder = scratch(t);
  fs.mkdirSync(`${folder}/maps`);
  fs.writeFileSync(`${folder}/mine.json`, '{"mapNo": "pond"}');
  fs.writeFileSync(`${folder}/maps/pond.json`, '{"map": ["....."]}');
  const desktop = await Desktop.open(t, folder, "play", `${folder}/mine.json`);
  await desktop.until({ scene: "play" });
  fs.writeFileSync(`${folder}/maps/pond.json`, '{"map": ["......"]}');
  assert.deepEqual((await desktop.until((status) => status.notices.includes("Reloaded"))).message, null);
});
