import assert from "node:assert/strict";
import test from "node:test";
import { Tab } from "./browser.js";

const phone = (width, height) => ({ viewport: { width, height }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });
const PAD = { A: 0, B: 1, X: 2, Start: 9, Down: 13, Right: 15 };

test("on an upright phone, touch works the menu and Flappy Bird, and the platformer turned, and rotating pauses", async (t) => {
  const tab = await Tab.open(t, "", phone(390, 844));
  assert.deepEqual((await tab.status()).canvas, [540, 960]);
  assert.deepEqual(await tab.page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]), [1170, 2532]);
  await tab.turnTo("flappy", () => tab.click(510, 520));
  await tab.choose("Play Flappy Bird");
  await tab.until({ scene: "play", device: "touch" });
  await tab.click(270, 600);
  await tab.until({ outcome: "lost" });
  await tab.chooseFromMore("Menu");
  await tab.go("?play=platformer");
  const [x] = (await tab.until({ scene: "play", turned: true })).player;
  await tab.touch("touchStart", [100, 400]);
  await tab.touch("touchMove", [200, 400]);
  await tab.until(({ player }) => player[0] > x + 10);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.until({ scene: "pause", turned: false });
});

test("on a phone on its side, one finger runs while another jumps", async (t) => {
  const tab = await Tab.open(t, "?play=platformer", phone(844, 390));
  const [x, y] = (await tab.until({ scene: "play" })).player;
  await tab.touch("touchStart", [100, 400], [800, 400]);
  await tab.touch("touchMove", [200, 400], [800, 400]);
  await tab.until(({ player }) => player[0] > x + 10 && player[1] < y - 10);
  await tab.touch("touchEnd");
  await tab.choose("Pause");
  await tab.until({ paused: true });
});

test("a pad alone rebinds a button and plays, and unplugging it pauses", async (t) => {
  const plugIn = () => {
    window.pad = { connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const tab = await Tab.open(t, "", { prepare: (page) => page.addInitScript(plugIn) });
  const press = (name) =>
    tab.page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index].pressed = pressed;
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }, PAD[name]);
  const pressUntil = async (name, focus) => {
    for (let presses = 0; (await tab.status()).focus !== focus; presses++) {
      assert.ok(presses < 12, `${name} never reaches ${focus}`);
      await press(name);
    }
  };
  await tab.turnTo("platformer", () => press("Right"));
  await press("A");
  const [x] = (await tab.until({ scene: "play", device: "pad" })).player;
  await tab.page.evaluate(() => (window.pad.axes[0] = 1));
  await tab.until(({ player }) => player[0] > x + 20);
  await tab.page.evaluate(() => (window.pad.axes[0] = 0));

  await press("Start");
  await press("Down");
  await pressUntil("Right", "Settings");
  await press("A");
  await pressUntil("Down", "Fullscreen");
  await press("Right");
  await pressUntil("Down", "Controls");
  await press("A");
  await pressUntil("Down", "Jump");
  for (const name of ["A", "X", "B", "B", "B"]) await press(name);
  const [, y] = (await tab.until({ scene: "play" })).player;
  await tab.page.evaluate((index) => (window.pad.buttons[index].pressed = true), PAD.X);
  await tab.until(({ player }) => player[1] < y - 10);

  await tab.page.evaluate(() => (window.pad.connected = false));
  await tab.until({ paused: true });
});
