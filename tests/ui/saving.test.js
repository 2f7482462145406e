import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Tab } from "./browser.js";
import { Desktop } from "./desktop.js";
import { scratch } from "./player.js";

/** Walks a little way, and stops before the first autosave would hide a loss. */
async function walk(player) {
  const start = await player.until({ scene: "play" });
  return player.holdUntil("ArrowRight", (status) => status.player[0] > start.player[0] + 10);
}

async function continuesFrom(player, left) {
  await player.choose("Continue");
  assert.ok((await player.until({ scene: "pause", game: "platformer" })).tick >= left.tick);
}

test("leaving the page loses no tick of a run", async (t) => {
  const tab = await Tab.open(t, "?play=platformer");
  const left = await walk(tab);
  await tab.go("");
  await continuesFrom(tab, left);
});

test("a page that is hidden saves with no further frame", async (t) => {
  const tab = await Tab.open(t, "?play=platformer");
  await walk(tab);
  const { tick, saved } = await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    const key = Object.keys(localStorage).find((key) => key.startsWith("pentacade/unfinished/"));
    return { tick: pentacade.status().tick, saved: JSON.parse(localStorage[key]).run.ticks };
  });
  assert.equal(saved, tick);
});

test("closing the window loses no tick of a run", async (t) => {
  const folder = scratch(t);
  const desktop = await Desktop.open(t, folder, "play", "platformer");
  const left = await walk(desktop);
  await desktop.close();
  await continuesFrom(await Desktop.open(t, folder), left);
});

for (const isGranted of [true, false]) {
  test(`the page asks for persistent storage, and offers ${isGranted ? "no" : "a"} backup if it is ${isGranted ? "granted" : "refused"}`, async (t) => {
    const answer = (isGranted) => {
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => {
        window.wasAsked = true;
        return isGranted;
      };
    };
    const tab = await Tab.open(t, "", { prepare: (page) => page.addInitScript(answer, isGranted) });
    const offersBackup = (status) => status.buttons.some((button) => button.label === "Back up");
    assert.ok(!offersBackup(await tab.until({ scene: "menu" })));
    await tab.choose("Settings");
    await tab.pick("Import profile", "tests/frozen/v1/profile.json");
    await tab.until((status) => status.notices.join().includes("Profile imported"));
    await tab.choose("Back");
    assert.equal(offersBackup(await tab.until({ scene: "menu" })), !isGranted);
    assert.ok(await tab.page.evaluate(() => window.wasAsked));
    if (isGranted) return;
    const backup = `${scratch(t)}/backup.json`;
    await tab.download("Back up", backup);
    assert.ok(JSON.parse(fs.readFileSync(backup)).levels["platformer/classic"].won);
    await tab.until((status) => !offersBackup(status));
  });
}

test("a level that is picked as a profile is refused, and two maps keep tilesets of one name", async (t) => {
  const tab = await Tab.open(t);
  const file = (name, content) => ({ name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(content)) });
  await tab.choose("Settings");
  await tab.pick("Import profile", file("level.json", { game: "flappy" }));
  await tab.until((status) => status.notices.join().includes("not a profile"));

  const map = { ...JSON.parse(fs.readFileSync("tests/maps/meadow.tmj")), tilesets: [{ firstgid: 1, source: "tiles.tsj" }] };
  for (const [name, type] of [["a", "spike"], ["b", "ladder"]]) {
    await tab.go("");
    await tab.choose("My levels");
    await tab.pick("Add a file", [file(`${name}.tmj`, map), file("tiles.tsj", { tilecount: 2, tiles: [{ id: 1, type }] })]);
    await tab.choose("Play");
    await tab.until({ scene: "play", level: name });
  }
  const stored = await tab.page.evaluate(() => ({ ...localStorage }));
  assert.match(stored["pentacade/levels/.parts/a.tmj/tiles.tsj"], /spike/);
  assert.match(stored["pentacade/levels/.parts/b.tmj/tiles.tsj"], /ladder/);
  await tab.go("");
  await tab.choose("My levels");
  const rows = (await tab.until({ scene: "my-levels" })).buttons.filter((button) => button.label.startsWith("Edit "));
  assert.equal(rows.length, 2);
});

test("a link is said to be copied only if it was, and F5 is the browser's except in the editor", async (t) => {
  const tab = await Tab.open(t);
  const isSwallowed = (init) => tab.page.evaluate((init) => !document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })), init);
  await tab.until({ scene: "menu" });
  assert.deepEqual([await isSwallowed({ code: "F5" }), await isSwallowed({ code: "KeyS", ctrlKey: true })], [false, false]);
  await tab.choose("Editor");
  await tab.until({ scene: "editor" });

  await tab.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  const link = `${scratch(t)}/link.txt`;
  await tab.download("Share", link);
  assert.match(fs.readFileSync(link, "utf8"), /^http.*#level=/);
  assert.doesNotMatch((await tab.until((status) => status.notices.join().includes("clipboard"))).notices.join(), /copied/);
  await tab.page.evaluate(() => void (navigator.clipboard.writeText = async () => {}));
  await tab.choose("Share");
  await tab.until((status) => status.notices.includes("The link has been copied"));

  assert.ok(await isSwallowed({ code: "F5" }));
  await tab.until({ scene: "play" });
});
