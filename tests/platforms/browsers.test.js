// The page's main paths, in the browsers that scripts/test has no time for.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { GAMES, pentacade as run, scratch, visit } from "../ui/player.js";
import { serve } from "../ui/servers.js";
import { REPLAYS } from "./replays.js";
import { BROWSERS, Window } from "./webdriver.js";

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const server = await serve("dist/web");
    t.after(() => server.process.kill());
    const window = await Window.open(t, browser);

    await t.test("goes from the menu into each game, plays, pauses and returns", async () => {
      await window.go(server.address);
      await window.screenshot(`${name}-menu`);
      for (const game of GAMES) assert.equal((await visit(window, game)).game, game);
    });

    await t.test("continues a run after a reload", async () => {
      await window.go(`${server.address}?play=platformer/classic`);
      await window.holdUntil("ArrowRight", (status) => status.player[0] > 120);
      await window.screenshot(`${name}-play`);
      await window.press("Escape");
      const paused = await window.until({ scene: "pause" });
      await window.go(server.address);
      await window.choose("Continue");
      assert.deepEqual((await window.until({ scene: "pause", tick: paused.tick })).player, paused.player);
    });

    await t.test("opens a link to a level, and a long one to a replay", async (t) => {
      const file = `${scratch(t)}/mine.json`;
      fs.writeFileSync(file, JSON.stringify({ game: "flappy", name: "小鸟" }));
      await window.go(server.address + run("share", file));
      await window.until({ scene: "play", level: "mine" });
      const link = run("share", "tests/frozen/v1/survivor-full.replay");
      assert.ok(link.length > 2000);
      await window.go(server.address + link);
      await window.until((status) => status.scene === "replay" && status.tick > 0);
    });

    await t.test("plays every stored replay to the same hash", async (t) => {
      await window.go(`${server.address}?play=flappy`);
      for (const { path, text, summary } of REPLAYS) {
        assert.deepEqual(await window.run((text) => pentacade.verify(text), text), summary, path);
      }
      t.diagnostic(`${REPLAYS.length} replays`);
    });

    await t.test("works offline", async () => {
      await window.go(server.address);
      await window.browser.wait(() => window.run(() => Boolean(navigator.serviceWorker.controller)), 60_000);
      server.process.kill();
      await window.go(`${server.address}?play=flappy`);
      await window.until({ scene: "play", game: "flappy" });
    });
  });
}
