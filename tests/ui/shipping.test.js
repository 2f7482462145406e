import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import test from "node:test";
import { Tab } from "./browser.js";
import { pentacade as run, scratch } from "./player.js";
import { serve } from "./servers.js";

test("it works offline after one visit, and takes a new release at the next load", async (t) => {
  const release = scratch(t);
  fs.cpSync("dist/web", release, { recursive: true });
  const [tab, server] = [await Tab.open(t, "", { serviceWorkers: "allow" }), await serve(release)];
  t.after(() => server.process.kill());
  const visit = async () => {
    await tab.page.goto(`${server.address}?play=flappy`);
    await tab.until({ scene: "play" });
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    return tab.page.title();
  };
  assert.equal(await visit(), "Pentacade");
  fs.writeFileSync(`${release}/index.html`, fs.readFileSync(`${release}/index.html`, "utf8").replace("<title>", "<title>New "));
  assert.equal(await visit(), "New Pentacade");
  server.process.kill();
  assert.match(await visit(), /Pentacade/);
});

test("it starts from its own copy when the server fails or stalls", async (t) => {
  const server = await serve("dist/web");
  t.after(() => server.process.kill());
  const tab = await Tab.open(t, "", { serviceWorkers: "allow" });
  await tab.page.goto(server.address);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  server.process.kill();
  await once(server.process, "exit");

  let answer;
  const broken = http.createServer((request, response) => answer(response)).listen(new URL(server.address).port, "127.0.0.1");
  t.after(() => broken.close().closeAllConnections());
  const fail = (response) => response.writeHead(503).end();
  const stall = () => {};
  for (answer of [fail, stall]) {
    await tab.page.goto(`${server.address}?play=flappy`);
    await tab.until({ scene: "play", game: "flappy" });
  }
});

test("bloom lights the arena beside its wall, through a resize too", async (t) => {
  const folder = scratch(t);
  fs.writeFileSync(`${folder}/calm.json`, JSON.stringify({ game: "neon-shooter", waves: [], enemies: { seeker: { most: 0 }, wanderer: { most: 0 }, "black-hole": { most: 0 } }, preset: "classic" }));
  const byTheWall = [0.012, 0.4, 0.02, 0.4];
  const light = async (quality) => {
    const profile = JSON.stringify({ format: "pentacade-profile", version: 1, settings: { quality } });
    const tab = await Tab.open(t, run("share", `${folder}/calm.json`), { prepare: (page) => page.addInitScript((text) => localStorage.setItem("pentacade/profile.json", text), profile) });
    const readings = [];
    await tab.until({ hold: "briefing" });
    await tab.press("Enter");
    for (const width of [640, 912]) {
      await tab.page.setViewportSize({ width, height: (width * 9) / 16 });
      const { tick } = await tab.until({ scene: "play" });
      await tab.until((status) => status.tick > tick + 60);
      readings.push(await tab.brightness(byTheWall));
    }
    await tab.page.close();
    return readings;
  };
  const [plain, bloomed] = [await light("low"), await light("high")];
  for (const size of [0, 1]) assert.ok(plain[size] > 2 && bloomed[size] > plain[size] * 1.5, `${bloomed} against ${plain}`);
});

test("pentacade.bench gives figures, or names the mistake", async (t) => {
  const tab = await Tab.open(t, "?play=flappy");
  const [{ name, count, medianMs, p99Ms }] = await tab.page.evaluate(() => pentacade.bench("sprites", 100));
  assert.deepEqual([name, count, medianMs > 0, p99Ms >= medianMs], ["sprites", 100, true, true]);
  await assert.rejects(tab.page.evaluate(() => pentacade.bench("hord")), /did you mean `horde`/);
});

test("a paused page stops drawing until it is touched, and a fault shows a message", async (t) => {
  const tab = await Tab.open(t, "?play=platformer", { noisy: true });
  await tab.until({ scene: "play" });
  await tab.press("Escape");
  await tab.until({ paused: true });
  await tab.page.evaluate(() => {
    const draw = WebGLRenderingContext.prototype.viewport;
    WebGLRenderingContext.prototype.viewport = function (...area) {
      window.lastDrawn = performance.now();
      if (window.isBroken) throw new Error("a fault");
      draw.apply(this, area);
    };
  });
  await tab.page.waitForFunction(() => performance.now() - window.lastDrawn > 1500);
  await tab.choose("Resume");
  await tab.until({ paused: false });
  await tab.page.evaluate(() => (window.isBroken = true));
  await tab.until({ scene: "failed" });
  assert.match(await tab.page.locator("#message").innerText(), /stopped on an error.*a fault/);
});
