// What browsers allow only within a gesture, or not at all in a frame, and what they report oddly.

import assert from "node:assert/strict";
import test from "node:test";
import { Tab } from "./browser.js";
import { pentacade as run } from "./player.js";

for (const [gesture, hasTouch] of [["mouseup", false], ["touchend", true]]) {
  test(`the clipboard and the picker are called within the ${gesture} itself, as Safari needs`, async (t) => {
    const tab = await Tab.open(t, "", { hasTouch });
    await tab.page.evaluate(() => {
      window.calls = [];
      const record = (name) => async () => {
        window.calls.push(`${name} in ${window.event?.type}`);
        return "";
      };
      navigator.clipboard.readText = record("paste");
      HTMLInputElement.prototype.click = record("pick");
    });
    await tab.choose("Settings");
    await tab.choose("Address for links");
    await tab.choose("Import profile");
    await tab.page.waitForFunction(() => window.calls.length === 2);
    assert.deepEqual(await tab.page.evaluate(() => window.calls), [`paste in ${gesture}`, `pick in ${gesture}`]);
  });
}

test("where the clipboard is closed, a link of any length is pasted into a box", async (t) => {
  const link = run("share", "tests/frozen/v1/survivor-full.replay");
  assert.ok(link.length > 2000);
  const tab = await Tab.open(t);
  await tab.page.evaluate(() => void (navigator.clipboard.readText = () => Promise.reject(new Error("denied"))));
  await tab.choose("Paste link");
  await tab.page.getByLabel("Paste it here").fill(link);
  await tab.press("Enter");
  await tab.until({ scene: "replay", game: "survivor" });
  await tab.press("Escape");
  await tab.until({ scene: "menu" });
});

test("a button that is let go outside the page is let go", async (t) => {
  const tab = await Tab.open(t, "?play=survivor");
  const [x] = (await tab.until({ scene: "play" })).player;
  await tab.page.mouse.move(320, 250);
  await tab.page.mouse.down();
  await tab.page.mouse.move(630, 250, { steps: 3 });
  await tab.until(({ player }) => player[0] > x + 20);
  await tab.page.mouse.move(900, 250);
  await tab.page.mouse.up();
  const { tick } = await tab.status();
  const stopped = await tab.until((status) => status.tick > tick + 40);
  assert.deepEqual((await tab.until((status) => status.tick > stopped.tick + 10)).player, stopped.player);
});

test("a pad with no standard mapping works the menus with its hat, and any part of it can be bound", async (t) => {
  const HAT = { axis: 9, right: -3 / 7, rest: 9 / 7 };
  const TRIGGER = 2;
  const plugIn = () => {
    window.pad = { connected: true, mapping: "", axes: [0, 0, -1, 0, 0, 0, 0, 0, 0, 9 / 7], buttons: Array.from({ length: 20 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  };
  const tab = await Tab.open(t, "", { prepare: (page) => page.addInitScript(plugIn) });
  const set = (part, index, value) =>
    tab.page.evaluate(async ([part, index, value]) => {
      window.pad[part][index] = value;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, [part, index, value]);
  const press = async (button) => {
    await set("buttons", button, { pressed: true });
    await set("buttons", button, { pressed: false });
  };
  const boundTo = (action, value) => tab.until((status) => status.buttons.some((button) => button.label === action && button.value === value));
  assert.equal((await tab.status()).device, "keyboard");
  await tab.turnTo("platformer", async () => {
    await set("axes", HAT.axis, HAT.right);
    await set("axes", HAT.axis, HAT.rest);
  });
  await press(0);
  await tab.until({ scene: "play", device: "pad" });
  await press(9);
  await tab.choose("Settings");
  await tab.choose("Controls");
  await tab.choose("Dash");
  await press(18);
  await boundTo("Dash", "Button 19");
  await tab.choose("Jump");
  await set("axes", TRIGGER, 1);
  await set("axes", TRIGGER, -1);
  await boundTo("Jump", "Axis 3 +");

  for (const scene of ["settings", "pause", "play"]) {
    await press(1);
    await tab.until({ scene });
  }
  const [, y] = (await tab.status()).player;
  await set("axes", TRIGGER, 1);
  await tab.until(({ player }) => player[1] < y - 10);
});
