// The page opens on a wasm that has only the menu, and fetches the rest while that is in use.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import zlib from "node:zlib";
import { Tab } from "./browser.js";
import { GAMES, pentacade as run } from "./player.js";

/** Refuses a pack until `allow` is called. */
function withhold(name) {
  let isReachable = false;
  return {
    prepare: (page) => page.route(`**/${name}.pack`, (route) => (isReachable ? route.continue() : route.abort())),
    allow: () => (isReachable = true),
  };
}

for (const locale of ["en-US", "zh-TW"]) {
  test(`in ${locale}, at most 1.0 MB is sent before the menu answers`, async (t) => {
    // They never come, so the menu cannot be waiting for them.
    const prepare = (page) => page.route(/(code|games|scenery|-more)\.pack/, () => {});
    const tab = await Tab.open(t, "", { prepare, locale });
    const { focus } = await tab.until({ scene: "menu" });
    await tab.press("ArrowRight");
    await tab.until((status) => status.focus !== focus);
    const sent = await tab.page.evaluate(() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0));
    t.diagnostic(`${sent} bytes`);
    assert.ok(sent > fs.statSync("dist/web/menu.pack").size && sent <= 1_000_000, `${sent}`);
  });
}

for (const pack of ["games", "code"]) {
  test(`a game that is chosen before ${pack}.pack has come starts once it has, after a failure too`, async (t) => {
    const { prepare, allow } = withhold(pack);
    const tab = await Tab.open(t, "", { noisy: true, prepare });
    await tab.turnTo("flappy");
    await tab.press("Enter");
    await tab.until((status) => status.scene === "menu" && status.notices.includes("Loading…"));
    allow();
    await tab.until({ scene: "play", game: "flappy", level: "1-first-flight" });
  });
}

test("all of the menu works on the first wasm, with an old profile and its unfinished runs", async (t) => {
  const { prepare, allow } = withhold("code");
  const stored = { "pentacade/profile.json": fs.readFileSync("tests/frozen/v1/profile.json", "utf8") };
  stored["pentacade/unfinished.json"] = fs.readFileSync("tests/frozen/v1/unfinished/survivor.json", "utf8");
  const withStorage = async (page) => {
    await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
    await prepare(page);
  };
  const tab = await Tab.open(t, "", { noisy: true, prepare: withStorage, hasTouch: true });
  await tab.choose("Continue");
  for (const game of GAMES) {
    await tab.turnTo(game);
    for (const { x, y, label } of (await tab.status()).buttons) {
      if (label !== "Paste link") await tab.click(x, y);
    }
    await tab.page.setViewportSize(game === "flappy" ? { width: 360, height: 640 } : { width: 640, height: 360 });
    await tab.choose((await tab.until((status) => status.canvas[0] === (game === "flappy" ? 540 : 960))).buttons[0].label);
    await tab.until((status) => status.focus.startsWith("Play"));
  }
  for (const key of ["F3", "Escape", "Tab", "ArrowUp", "ArrowLeft"]) await tab.press(key);
  await tab.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.equal((await tab.status()).scene, "menu");

  await tab.click(480, 441);
  allow();
  await tab.until({ scene: "play", game: "sword-match" });
  assert.deepEqual(tab.complaints.filter((text) => !text.includes("Failed to")), []);
});

test("a link that is opened before the games have come is played once they have", async (t) => {
  const { prepare, allow } = withhold("code");
  const tab = await Tab.open(t, "", { noisy: true, prepare });
  await tab.page.evaluate((link) => (location.hash = link), run("share", "levels/flappy/classic.json"));
  await tab.turnTo("platformer");
  allow();
  await tab.until({ scene: "play", game: "flappy" });
});

test("a release that is published between the two parts of the wasm asks for a reload", async (t) => {
  const patch = zlib.gunzipSync(fs.readFileSync("dist/web/code.pack"));
  patch[patch.length - 1] ^= 1;
  const prepare = (page) => page.route("**/code.pack", (route) => route.fulfill({ body: zlib.gzipSync(patch) }));
  const tab = await Tab.open(t, "", { noisy: true, prepare });
  await tab.until({ scene: "failed" });
  assert.match(await tab.page.locator("#message").innerText(), /new version.*Reload/);
});

test("a level plays without its painting, which is asked for again and drawn once it comes", async (t) => {
  const { prepare, allow } = withhold("scenery");
  const tab = await Tab.open(t, "?play=sword-match/60-black-serpent", { noisy: true, prepare });
  await tab.until({ scene: "play", hold: "briefing" });
  const corner = async () => (await tab.page.screenshot({ clip: { x: 495, y: 310, width: 135, height: 40 } })).length;
  await tab.press("Enter");
  await tab.until((status) => status.tick > 300);
  const bare = await corner();
  allow();
  await tab.page.waitForResponse("**/scenery.pack");
  const { tick } = await tab.status();
  await tab.until((status) => status.tick > tick + 120);
  // A painting packs far worse than a plain ground.
  const painted = await corner();
  assert.ok(painted > bare * 1.5, `${bare}, then ${painted}`);
});
