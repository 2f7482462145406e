import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";
import { Tab } from "./browser.js";
import { Desktop } from "./desktop.js";
import { PROGRAM, pentacade, scratch } from "./player.js";

/** Runs in a page, where the browser's own decoder reads the file. */
async function describe(bytes) {
  const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const frames = decoder.tracks.selectedTrack.frameCount;
  const { image } = await decoder.decode({ frameIndex: frames - 1 });
  const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
  context.drawImage(image, 0, 0);
  // Pipes cover some of the top row, and the ground would cover all of it.
  const row = context.getImageData(0, 2, image.displayWidth, 1).data;
  const skyPixels = row.filter((red, at) => at % 4 === 0 && row[at + 2] > 200 && row[at + 2] > red).length;
  return { frames, size: [image.displayWidth, image.displayHeight], hasSkyOnTop: skyPixels > image.displayWidth / 2 };
}

test("`replay --gif` writes the seconds that were asked for, the right way up", async (t) => {
  const folder = scratch(t);
  const { env } = await Desktop.open(t, folder);
  pentacade("simulate", "flappy", "--bot", "expert", "--ticks", "600", "--record", `${folder}/run`);
  execFileSync(PROGRAM, ["replay", `${folder}/run`, "--gif", `${folder}/out.gif`, "--from", "2", "--to", "3.5"], { env });
  const { page } = await Tab.open(t);
  const gif = await page.evaluate(describe, [...fs.readFileSync(`${folder}/out.gif`)]);
  assert.deepEqual(gif, { frames: 30, size: [480, 270], hasSkyOnTop: true });
});

test("the page saves a GIF of the end of a run", async (t) => {
  const folder = scratch(t);
  const tab = await Tab.open(t, "?play=flappy");
  await tab.holdUntil("Space", { scene: "results" });
  await tab.choose("More");
  await tab.download("Save GIF", `${folder}/out.gif`);
  const { frames, ...picture } = await tab.page.evaluate(describe, [...fs.readFileSync(`${folder}/out.gif`)]);
  assert.deepEqual(picture, { size: [480, 270], hasSkyOnTop: true });
  assert.ok(frames > 15);
});
