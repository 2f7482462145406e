import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Tab } from "./browser.js";
import { Desktop } from "./desktop.js";
import { scratch } from "./player.js";

const WIDE = { viewport: { width: 960, height: 540 } };
const BROKEN = '{\n  "game": "platformer",\n  "name": "First hop"，\n  "map": ["P..G", "####"]\n}\n';
const PACK = { "pack.json": { 1: { mapNo: "pond", name: "Pond" } }, "maps/pond.json": { map: Array(5).fill(".....") }, "art.png": "" };

const upload = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const hears = (player, words) => player.until((status) => status.notices.join().includes(words));
const storedKeys = (tab) => tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("pentacade/levels/")).sort());

function writeFolder(t, files) {
  const folder = `${scratch(t)}/project`;
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(`${folder}/${name}`), { recursive: true });
    fs.writeFileSync(`${folder}/${name}`, JSON.stringify(content));
  }
  return folder;
}

async function openMyLevels(t, options = WIDE) {
  const tab = await Tab.open(t, "", options);
  await tab.choose("My levels");
  return tab;
}

test("in the page, a broken level is added, mended, proved, shared and deleted by its buttons alone", async (t) => {
  const tab = await openMyLevels(t, { ...WIDE, permissions: ["clipboard-read", "clipboard-write"] });
  await tab.pick("Add a file", upload("hop.json", BROKEN));
  assert.match((await tab.until({ scene: "waiting", focus: "Edit" })).message, /hop\.json:3:/);
  await tab.choose("Edit");
  await tab.choose("Edit line");
  await tab.page.locator("input:focus").fill('  "name": "First hop",');
  await tab.choose("OK");
  await tab.choose("Prove");
  await tab.until((status) => status.message?.startsWith("The bot won"));
  await tab.choose("Save");
  await tab.choose("Back");
  await tab.until({ scene: "report", message: "No errors and no warnings" });
  await tab.choose("Back");

  await tab.choose("More for First hop");
  await tab.choose("Copy link");
  await hears(tab, "copied");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.choose("More for First hop");
  await tab.choose("Delete");
  await hears(tab, "is deleted");
  assert.deepEqual(await storedKeys(tab), []);

  const friend = await Tab.open(t, new URL(link).hash);
  await friend.until({ scene: "play", level: "hop" });
  await friend.holdUntil("ArrowRight", { outcome: "won" });
});

test("on a phone, a level is renamed, deleted, brought back and downloaded in its own encoding", async (t) => {
  const tab = await openMyLevels(t, { viewport: { width: 390, height: 760 }, hasTouch: true });
  const encoded = (name) => Buffer.from(`\ufeff{"game": "flappy",\r\n"name": "${name}"}`, "utf16le");
  await tab.pick("Add a file", upload("mine.json", encoded("Mine")));
  await tab.until({ scene: "play", level: "mine" });
  await tab.go("");
  await tab.choose("My levels");
  await tab.choose("More for Mine");
  await tab.choose("Rename");
  await tab.page.locator("input:focus").fill("灵剑");
  await tab.choose("Done");
  await tab.choose("More for 灵剑");
  await tab.choose("Delete");
  await tab.choose("Undo");
  await tab.choose("More for 灵剑");
  const copy = `${scratch(t)}/copy.json`;
  await tab.download("Download", copy);
  assert.deepEqual(fs.readFileSync(copy), encoded("灵剑"));
});

test("in the page, a pack gets its shared map from a folder, picked or dropped, or afterwards", async (t) => {
  const folder = writeFolder(t, PACK);
  const pickFolder = (tab) => tab.pick("Add a folder", folder);
  const dropFolder = async (tab) => {
    await tab.until({ scene: "my-levels" });
    const devTools = await tab.page.context().newCDPSession(tab.page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await devTools.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  };
  const pickInTurn = async (tab) => {
    await tab.pick("Add a file", `${folder}/pack.json`);
    await tab.until({ scene: "waiting", focus: "Add a file" });
    await tab.pick("Add a file", `${folder}/maps/pond.json`);
  };
  for (const add of [pickFolder, dropFolder, pickInTurn]) {
    const tab = await openMyLevels(t);
    await add(tab);
    await tab.until({ scene: "play", game: "sword-match", level: "1" });
    assert.deepEqual(await storedKeys(tab), ["pentacade/levels/.parts/pack.json/pond.json", "pentacade/levels/pack.json"]);
    await tab.page.close();
  }
});

test("in the page, a role that is given to a name outlasts a reload", async (t) => {
  const map = JSON.parse(fs.readFileSync("tests/maps/meadow.tmj"));
  map.layers.push({ type: "objectgroup", name: "zzz", objects: [{ name: "Blorp", x: 0, y: 0, width: 8, height: 8 }] });
  const tab = await openMyLevels(t);
  await tab.pick("Add a file", upload("meadow.tmj", JSON.stringify(map)));
  const before = await tab.until({ scene: "report" });
  for (const label of ["Give roles", "Blorp", "Fruit", "Back"]) await tab.choose(label);
  const after = await tab.until({ scene: "report" });
  assert.notEqual(after.message, before.message);
  await tab.go("");
  await tab.choose("My levels");
  await tab.choose("meadow");
  await tab.until({ scene: "report", message: after.message });
});

/** Stands in for the system's dialog, as the program that rfd runs when there is no portal. */
function standInForDialogs(t, folder) {
  const script = `#!/bin/sh\nuntil [ -f ${folder}/answer ]; do sleep 0.05; done\nmv ${folder}/answer ${folder}/given\n[ -s ${folder}/given ] && cat ${folder}/given\n`;
  fs.writeFileSync(`${folder}/zenity`, script, { mode: 0o755 });
  const { env } = process;
  process.env = { ...env, PATH: `${folder}:${env.PATH}`, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  t.after(() => (process.env = env));
  return async (player, chosen) => {
    fs.writeFileSync(`${folder}/answer~`, chosen);
    fs.renameSync(`${folder}/answer~`, `${folder}/answer`);
    await player.until(() => !fs.existsSync(`${folder}/answer`));
  };
}

test("in the window, frames go on behind the Open and Save dialogs, and a cancelled one saves nothing", async (t) => {
  const data = scratch(t);
  const folder = writeFolder(t, PACK);
  const answer = standInForDialogs(t, scratch(t));
  const desktop = await Desktop.open(t, data, "edit");
  await desktop.choose("Add a file");
  await desktop.choose("Add a folder");
  await hears(desktop, "A file dialog is open already");
  await answer(desktop, `${folder}/pack.json`);
  await desktop.until({ scene: "play", level: "1" });

  const again = await Desktop.open(t, data, "edit");
  for (const chosen of ["", `${folder}/copy.json`]) {
    await again.choose("More for Pond");
    await again.choose("Download");
    await answer(again, chosen);
  }
  await hears(again, "copy.json");
  assert.deepEqual(fs.readFileSync(`${folder}/copy.json`), fs.readFileSync(`${folder}/pack.json`));
  assert.equal(fs.existsSync(`${data}/exports`), false);
});
