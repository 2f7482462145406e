// Keyboards that are not American.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Tab } from "./browser.js";
import { Desktop } from "./desktop.js";
import { scratch } from "./player.js";

/** X11's key codes, named by what a US keyboard prints with them. */
const AT = { Q: 24, W: 25, E: 26, LeftBracket: 34, A: 38, D: 40, Z: 52 };

/** From play, reads the keys that the controls screen gives for an action. */
async function keysFor(player, action) {
  await player.press("Escape");
  await player.choose("Settings");
  await player.choose("Controls");
  const { buttons } = await player.until({ scene: "controls" });
  return buttons.find((button) => button.label === action).value;
}

async function paintACell(player) {
  await player.until({ scene: "editor" });
  await player.choose("Solid");
  await player.click(446, 230);
  await canUndo(player, true);
}

const canUndo = (player, enabled) => player.until((status) => status.buttons.some((button) => button.label === "Undo" && button.enabled === enabled));

for (const [layout, label] of [["ru", "Ф"], ["fr", "Q"]]) {
  test(`under the X11 layout ${layout}, play keys go by position and bear its letters`, async (t) => {
    const desktop = await Desktop.open(t, scratch(t), "play", "survivor");
    desktop.setLayout(layout);
    const [x, y] = (await desktop.until({ scene: "play" })).player;
    await desktop.holdUntil(AT.A, ({ player }) => player[0] < x - 20);
    await desktop.holdUntil(AT.W, ({ player }) => player[1] < y - 20);
    assert.equal(await keysFor(desktop, "Left"), `Left or ${label}`);
  });
}

test("on X11, Ctrl+Z goes by letter, and a dead key composes in a text box", async (t) => {
  const file = `${scratch(t)}/mine.json`;
  fs.writeFileSync(file, JSON.stringify({ game: "platformer", name: "", map: [".........", ".........", "P.......G", "#########"] }));
  const desktop = await Desktop.open(t, scratch(t), "edit", file);
  for (const [layout, z] of [["ru", AT.Z], ["fr", AT.W]]) {
    desktop.setLayout(layout);
    await paintACell(desktop);
    desktop.x("keydown", "Control_L", "key", z, "keyup", "Control_L");
    await canUndo(desktop, false);
  }
  await desktop.choose("Name");
  await desktop.until({ message: "Typing" });
  desktop.x("key", AT.Q, AT.LeftBracket, AT.E, "Return");
  await canUndo(desktop, true);
  await desktop.choose("Save");
  await desktop.until(() => JSON.parse(fs.readFileSync(file, "utf8")).name === "aê");
});

/** Gives the page a key as a browser reports it under any layout. Says if the browser's own use of it was prevented. */
const send = (tab, type, init) => tab.page.evaluate(([type, init]) => !document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { cancelable: true, ...init })), [type, init]);

test("in the page, play keys go by position and bear the layout's letters, and none starts a search", async (t) => {
  const tab = await Tab.open(t, "?play=survivor");
  const [x] = (await tab.until({ scene: "play" })).player;
  await send(tab, "keydown", { code: "KeyA", key: "q" });
  await tab.until(({ player }) => player[0] < x - 20);
  await send(tab, "keyup", { code: "KeyA", key: "q" });
  assert.ok(await send(tab, "keydown", { code: "Slash", key: "/" }));
  assert.ok(await send(tab, "keydown", { code: "Quote", key: "'" }));
  assert.equal(await keysFor(tab, "Left"), "Left or Q");
});

test("in the page, undo goes by letter, with Ctrl or with Cmd", async (t) => {
  const tab = await Tab.open(t);
  await tab.turnTo("platformer");
  await tab.choose("Editor");
  const german = [{ code: "ControlLeft", key: "Control" }, { code: "KeyY", key: "z", ctrlKey: true }];
  const russianMac = [{ code: "MetaLeft", key: "Meta" }, { code: "KeyZ", key: "я", metaKey: true }];
  for (const keys of [german, russianMac]) {
    await paintACell(tab);
    for (const key of keys) await send(tab, "keydown", key);
    await canUndo(tab, false);
    for (const key of keys) await send(tab, "keyup", key);
  }
});
