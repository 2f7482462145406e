import fs from "node:fs";
import test from "node:test";
import { Tab } from "./browser.js";
import { Desktop } from "./desktop.js";
import { pentacade, scratch } from "./player.js";

function linkToAPack(folder) {
  const walk = { game: "platformer", map: ["P..G", "####"] };
  fs.writeFileSync(`${folder}/pack.json`, JSON.stringify({ 1: walk, "2#b": walk }));
  return pentacade("--data-dir", folder, "share", `${folder}/pack.json`);
}

async function playOnToTheSecondLevel(player) {
  await player.until({ scene: "play", level: "1" });
  await player.holdUntil("ArrowRight", { outcome: "won" });
  await player.choose("Next level");
  await player.until({ scene: "play", level: "2#b" });
}

test("in the window, a link to a pack leads from level to level", async (t) => {
  const folder = scratch(t);
  await playOnToTheSecondLevel(await Desktop.open(t, folder, "play", linkToAPack(folder)));
});

test("in the page, a link to a pack leads from level to level", async (t) => {
  await playOnToTheSecondLevel(await Tab.open(t, linkToAPack(scratch(t))));
});
