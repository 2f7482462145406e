import assert from "node:assert/strict";
import test from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { Tab } from "./browser.js";
import { pentacade } from "./player.js";

const DATE = "2027-03-14";
const dayPlayedBy = (skill) => JSON.parse(pentacade("daily", "--date", DATE, "--bot", skill, "--json"));
const says = (words) => (status) => status.message?.includes(words);

// The link holds only the date and inputs, so it verifies only where the day comes out the same.
test("a result from the desktop verifies in the page, and is raced there", async (t) => {
  const { events, link } = dayPlayedBy("expert");
  const total = events.reduce((sum, event) => sum + event.points, 0);
  const tab = await Tab.open(t, link);
  const { message } = await tab.until(says("Verified"));
  assert.equal(Number(message.replace(/\D/g, "")), total);
  await tab.choose("Flappy Bird");
  await tab.choose("Practise");
  await tab.until({ scene: "play", game: "flappy", level: `pentathlon-${DATE}` });
});

test("a result whose points were edited is refused in the page", async (t) => {
  const [head, data] = dayPlayedBy("random").link.split(".");
  const result = JSON.parse(inflateSync(Buffer.from(data, "base64url")));
  result.events[2].points = 1000;
  const tab = await Tab.open(t, `${head}.${deflateSync(JSON.stringify(result)).toString("base64url")}`);
  await tab.until(says("refused"));
});

test("today's first try counts, and is still there after a reload", async (t) => {
  const tab = await Tab.open(t, "?play=pentathlon");
  await tab.choose("Flappy Bird");
  await tab.choose("Start event");
  await tab.until({ scene: "play", game: "flappy" });
  await tab.holdUntil("Space", { scene: "results" });
  await tab.go("?play=pentathlon");
  await tab.choose("Flappy Bird");
  await tab.until(says("has counted"));
});
