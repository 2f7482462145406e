import assert from "node:assert/strict";
import test from "node:test";
import { Tab } from "./browser.js";
import { playByTouch, readWin, stopTheClock, touchFromThePage } from "./thumbs.js";

const FIRST_LEVELS = ["survivor/1-marsh", "platformer/1-first-steps", "flappy/1-first-flight", "neon-shooter/1-first-light", "sword-match/1-first-stroke"];
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

for (const [width, height] of [[390, 844], [844, 390]]) {
  for (const level of FIRST_LEVELS) {
    test(`${level} is won by touch alone at ${width}×${height}`, async (t) => {
      const win = readWin(level);
      const prepare = (page) => page.addInitScript(stopTheClock);
      const tab = await Tab.open(t, `?play=${level}&seed=${win.summary.seed}`, { ...phone(width, height), prepare });
      await tab.until({ scene: "play", hold: "briefing" });
      if (win.summary.game === "survivor") {
        await tab.page.evaluate(touchFromThePage);
      } else {
        const devTools = await tab.page.context().newCDPSession(tab.page);
        await tab.page.exposeFunction("sendTouch", (type, point) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [point] }));
      }
      const { scene, outcome, score, assisted, device } = await tab.page.evaluate(playByTouch, win);
      assert.deepEqual({ scene, outcome, score, assisted, device }, { scene: "results", outcome: "won", score: win.summary.score, assisted: false, device: "touch" });
    });
  }
}

test("the picture and its buttons keep inside the safe area, also when that changes", async (t) => {
  const tab = await Tab.open(t, "?play=platformer", phone(844, 390));
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 120, right: 47, bottom: 21 } });
  await tab.page.waitForFunction(() => document.getElementById("glcanvas").height === 369);
  assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 120, y: 0, width: 677, height: 369 });
  await tab.choose("Pause");
  await tab.until({ scene: "pause" });
});
