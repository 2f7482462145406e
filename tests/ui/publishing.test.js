// From a package, outside the checkout, to a published game that is played in the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import { Tab } from "./browser.js";
import { PROGRAM, pentacade, scratch } from "./player.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const WHITE = '<svg xmlns="http://www.w3.org/2000/svg" width="960" height="540"><rect width="960" height="540" fill="#fff"/></svg>';
const TITLE = 'Moon <img src=x onerror="document.title = 1"> & "run"';

/** Serves a folder with its own folders, as a web host does. */
async function host(t, root) {
  const server = http.createServer((request, response) => {
    const file = path.join(root, request.url.replace(/\/$/, "/index.html"));
    if (!fs.existsSync(file)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" }).end(fs.readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { address: `http://127.0.0.1:${server.address().port}/`, stop };
}

function unzip(zip, folder) {
  fs.mkdirSync(folder, { recursive: true });
  execFileSync("unzip", ["-q", "-o", zip, "-d", folder]);
}

function edit(file, change) {
  const json = JSON.parse(fs.readFileSync(file, "utf8"));
  change(json);
  fs.writeFileSync(file, JSON.stringify(json));
}

async function visit(tab, address) {
  await tab.page.goto(address);
  await tab.page.waitForFunction(() => document.getElementById("cover").hidden);
  return tab.until({ scene: "title" });
}

/** Swaps the swords of the board's middle, which brings a third into the imps' row. */
async function matchAtTheGate(tab) {
  await tab.press("Enter");
  await tab.until({ hold: null });
  await tab.click(480, 200);
  await tab.click(480, 270);
}

test("a package makes, changes and publishes a campaign, which is played to its credits from a sub-path", async (t) => {
  const home = scratch(t);
  execFileSync("scripts/package", [`${home}/package`, PROGRAM]);
  const run = (...args) => execFileSync(`${home}/package/pentacade`, args, { cwd: home, env: {}, encoding: "utf8" });
  const publish = (name, folder) => {
    run("publish", name, "-o", `${name}.zip`);
    unzip(`${home}/${name}.zip`, `${home}/site/games/${folder}`);
  };
  run("new", "campaign", "moon");
  fs.writeFileSync(`${home}/moon/pictures/cover.svg`, WHITE);
  fs.writeFileSync(`${home}/moon/art/sky.svg`, WHITE.replace("#fff", "#000"));
  fs.copyFileSync("tests/sounds/440-hz-on-the-left.ogg", `${home}/moon/theme.ogg`);
  edit(`${home}/moon/campaign.json`, (outline) => Object.assign(outline, { title: TITLE, music: "theme.ogg" }));
  edit(`${home}/moon/levels/meadow.json`, (level) => (level.map = ["P...o...G", "#########"]));
  edit(`${home}/moon/levels/flight.json`, (level) => (level.winCondition = [{ event: "flap", value: 1 }]));
  publish("moon", "moon");
  run("new", "campaign", "other");
  publish("other", "other");

  const { address, stop } = await host(t, `${home}/site`);
  const tab = await Tab.open(t, "?play=flappy", { serviceWorkers: "allow" });
  const title = await visit(tab, `${address}games/moon/`);
  assert.deepEqual([title.campaign, await tab.page.title(), title.tune], [TITLE, TITLE, "theme.ogg"]);
  assert.deepEqual(title.buttons.map((button) => button.label), ["Play", "Levels", "Credits", "Settings"]);
  const topLeft = [0.3, 0, 0.1, 0.03];
  assert.ok((await tab.brightness(topLeft)) > 120, "the cover is the campaign's own");
  await tab.choose("Play");
  await tab.until({ scene: "story", sound: "music" });
  await tab.choose("Next");
  await tab.until({ scene: "play", level: "meadow" });
  assert.ok((await tab.brightness(topLeft)) < 60, "the sky is the campaign's own");
  await tab.holdUntil("ArrowRight", { outcome: "won" });
  await tab.choose("Continue");
  await tab.until({ scene: "play", level: "gate" });
  await matchAtTheGate(tab);
  await tab.choose("Continue");
  await tab.until({ scene: "story" });
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);

  assert.equal((await visit(tab, `${address}games/other/`)).focus, "Play");
  edit(`${home}/moon/campaign.json`, (outline) => (outline.ending = ["The second edition's end"]));
  publish("moon", "moon-2");
  assert.equal((await visit(tab, `${address}games/moon-2/`)).focus, "Continue");
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  stop();
  await visit(tab, `${address}games/moon-2/`);
  await tab.choose("Continue");
  await tab.choose("Next");
  await tab.until({ scene: "play", level: "flight" });
  await tab.press("Space");
  await tab.choose("Continue");
  await tab.until({ scene: "story", message: "The second edition's end" });
  await tab.choose("Next");
  await tab.until({ scene: "credits" });
});

test("the page's editor makes and publishes a campaign, whose zip the desktop and the page both open", async (t) => {
  const folder = scratch(t);
  const tab = await Tab.open(t, "", { viewport: { width: 960, height: 540 } });
  await tab.choose("My levels");
  await tab.choose("New campaign");
  await tab.choose("Title");
  await tab.page.locator("input:focus").fill("灵剑");
  await tab.choose("Done");
  await tab.choose("Logo");
  await tab.pick("Add a file", "tests/frozen/v1/shot.png");
  await tab.until((status) => status.notices.join().includes("pictures/shot.png"));
  await tab.choose("Publish");
  await tab.download("Save the zip", `${folder}/game.zip`);
  assert.deepEqual(JSON.parse(pentacade("check", `${folder}/game.zip`, "--json")), { levels: 3, problems: [] });
  unzip(`${folder}/game.zip`, `${folder}/site`);
  assert.deepEqual(fs.readFileSync(`${folder}/site/menu.pack`), fs.readFileSync("dist/web/menu.pack"));

  await tab.page.evaluate(() => localStorage.clear());
  await tab.go("?play=flappy");
  await tab.page.evaluate((base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "game.zip"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, fs.readFileSync(`${folder}/game.zip`, "base64"));
  await tab.until({ scene: "title", campaign: "灵剑" });
  await tab.go("");
  await tab.choose("My levels");
  await tab.choose("灵剑");
  await tab.choose("Play");
  await tab.choose("Next");
  await tab.until({ scene: "play", level: "meadow" });
});
