import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { Tab } from "./browser.js";
import { GAMES, pentacade as run, scratch, visit } from "./player.js";

const message = (tab) => tab.page.locator("#message").innerText();

async function crash(tab) {
  await tab.until({ scene: "play", game: "flappy" });
  await tab.press("Space");
  return tab.until({ scene: "results" });
}

test("the page goes from the menu into each game, plays, pauses and returns", async (t) => {
  const tab = await Tab.open(t);
  for (const game of GAMES) assert.equal((await visit(tab, game)).game, game);
});

test("a failed download, missing WebGL and an unknown level each say so", async (t) => {
  const offline = await Tab.open(t, "", { noisy: true, prepare: (page) => page.route("**/menu.pack", (route) => route.fulfill({ status: 404 })) });
  assert.match(await message(offline), /could not be loaded.*404/);
  // Noisy: a few seconds on, the browser warns that the preloaded menu was not used.
  const blind = await Tab.open(t, "", { noisy: true, prepare: (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)) });
  assert.match(await message(blind), /needs WebGL/);
  const lost = await Tab.open(t, "?play=flapy");
  assert.match((await lost.until({ scene: "menu" })).notices.join(), /did you mean `flappy`/);
});

test("replays recorded on desktop verify in the browser with the same hash", async (t) => {
  const [folder, tab] = [scratch(t), await Tab.open(t, "?play=flappy")];
  const levels = JSON.parse(run("list", "--json"));
  for (const game of GAMES) {
    const ids = levels.filter((level) => level.game === game).map((level) => level.id);
    for (const id of new Set([ids[0], ids.at(-1)])) {
      const summary = JSON.parse(run("simulate", `${game}/${id}`, "--bot", "expert", "--ticks", "12000", "--record", `${folder}/run`));
      assert.ok(summary.ticks === 12000 || summary.outcome !== "running");
      assert.deepEqual(await tab.page.evaluate((text) => pentacade.verify(text), fs.readFileSync(`${folder}/run`, "utf8")), summary);
    }
  }
  await assert.rejects(tab.page.evaluate(() => pentacade.verify('{"format": "pentacade-re')), /truncated/);
});

test("so do those of two, three and four players, in every game and in a duel", async (t) => {
  const [folder, tab] = [scratch(t), await Tab.open(t, "?play=neon-shooter&players=2&duel")];
  assert.equal((await tab.until({ scene: "play" })).players.length, 2);
  const levels = ["survivor/2-peaks", "platformer/3-spring-fever", "flappy/12-migration", "neon-shooter/18-the-prism", "sword-match/10-white-tiger"];
  const teams = levels.flatMap((level) => ["2", "3", "4"].map((players) => [level, "--players", players]));
  const duels = ["neon-shooter/evolved", "sword-match"].map((level) => [level, "--players", "4", "--duel"]);
  for (const options of [...teams, ...duels]) {
    const summary = JSON.parse(run("simulate", ...options, "--bot", "novice", "--ticks", "6000", "--record", `${folder}/run`));
    assert.deepEqual(await tab.page.evaluate((text) => pentacade.verify(text), fs.readFileSync(`${folder}/run`, "utf8")), summary);
  }
});

test("a run played in the browser, and rewound, verifies on desktop", async (t) => {
  const [folder, tab] = [scratch(t), await Tab.open(t, "?play=neon-shooter/classic&seed=7")];
  await tab.down("ArrowUp");
  const furthest = await tab.holdUntil("a", (status) => status.tick > 200);
  await tab.up("ArrowUp");
  await tab.holdUntil("z", (status) => status.assisted && status.tick < furthest.tick - 30);
  const end = await tab.until({ scene: "results" });
  await tab.choose("More");
  await tab.download("Save replay", `${folder}/run`);
  const summary = JSON.parse(run("replay", `${folder}/run`, "--verify"));
  assert.deepEqual([summary.seed, summary.ticks, summary.score], [7, end.tick, end.score]);
});

test("share links open a level and a replay", async (t) => {
  const folder = scratch(t);
  fs.writeFileSync(`${folder}/mine.json`, JSON.stringify({ game: "flappy", name: "<b>小鸟</b>" }));
  const tab = await Tab.open(t, run("share", `${folder}/mine.json`));
  await tab.until({ scene: "play", level: "mine" });
  assert.doesNotMatch(tab.page.url(), /#/);
  run("simulate", "platformer", "--bot", "expert", "--record", `${folder}/run`);
  await tab.go(run("share", `${folder}/run`));
  await tab.until({ scene: "replay", game: "platformer" });
  assert.doesNotMatch(tab.page.url(), /#/);
  await tab.choose("Race");
  await tab.until({ scene: "play", game: "platformer" });
});

test("a score survives a reload, and the profile moves to the desktop and back", async (t) => {
  const [folder, tab] = [scratch(t), await Tab.open(t, "?play=flappy")];
  const { tick } = await crash(tab);
  await tab.go("");
  await tab.choose("Settings");
  await tab.download("Export profile", `${folder}/from-page.json`);
  run("--data-dir", folder, "profile", "import", `${folder}/from-page.json`);
  assert.equal(JSON.parse(fs.readFileSync(`${folder}/profile.json`)).levels["flappy/classic"].scores[0].ticks, tick);

  await tab.pick("Import profile", "tests/frozen/v1/profile.json");
  await tab.until((status) => status.notices.join().includes("Profile imported"));
});

test("with storage denied the game gives a notice and goes on", async (t) => {
  const deny = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const tab = await Tab.open(t, "?play=flappy", { prepare: (page) => page.addInitScript(deny) });
  await tab.until((status) => status.notices.join().includes("cannot be saved"));
  assert.equal((await crash(tab)).outcome, "lost");
});

test("sound starts after the first gesture", async (t) => {
  const tab = await Tab.open(t);
  assert.equal((await tab.status()).sound, "off");
  await tab.press("ArrowRight");
  await tab.until({ sound: "music" });
});
