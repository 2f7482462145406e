// Times the built page in the system's Chromium, for docs/performance.md: node scripts/page-speed.js [FOLDER]

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";

const ROUNDS = 5;
const TEN_MEGABITS = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
const CPU_SLOWDOWN = 4;
const GAME_COUNT = 5;

/** @typedef {import("playwright-core").Page} Page */

const server = spawn("node", ["scripts/serve.js", process.argv[2] ?? "dist/web", "0"], { stdio: ["ignore", "pipe", "inherit"] });
const address = String((await once(server.stdout, "data"))[0]).trim();
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

/** In a new browser, so that nothing is cached. @template T @param {(page: Page) => Promise<T>} measure */
async function inNewBrowser(measure) {
  const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"] });
  const result = await measure(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
  await browser.close();
  return result;
}

/** The page's clock when that scene takes presses. @param {Page} page @param {string} scene */
async function timeOf(page, scene) {
  const time = await page.waitForFunction(`window.pentacade?.status().scene === "${scene}" && performance.now()`, null, { polling: 5 });
  return Number(await time.jsonValue());
}

/** @param {Page} page */
async function toTheMenu(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", TEN_MEGABITS);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.goto(address);
  return timeOf(page, "menu");
}

/** @param {Page} page @param {number} turns Of the carousel, from the Pentathlon. */
async function intoAGame(page, turns) {
  await page.goto(address);
  await timeOf(page, "menu");
  for (let turn = 0; turn < turns; turn++) await page.keyboard.press("ArrowRight", { delay: 300 });
  // The games arrive, and the cabinets start their demos.
  await page.waitForTimeout(5000);
  await page.evaluate(`addEventListener("keydown", (event) => (window.pressedAt = event.timeStamp), true)`);
  await page.keyboard.press("Enter");
  const ms = (await timeOf(page, "play")) - Number(await page.evaluate("pressedAt"));
  return `${await page.evaluate("pentacade.status().game")} ${Math.round(ms)}`;
}

/** @param {Page} page @param {string} name */
async function bench(page, name) {
  await page.goto(`${address}?play=platformer`);
  await timeOf(page, "play");
  await page.keyboard.press("Escape");
  // A paused page soon stops drawing, which leaves the cores to the benchmark.
  await page.waitForTimeout(5000);
  return Number(await page.evaluate(`pentacade.bench("${name}").then(([timing]) => timing.medianMs)`)).toFixed(2);
}

/** @param {string} title @param {number} rounds @param {(page: Page, round: number) => Promise<string | number>} measure */
async function report(title, rounds, measure) {
  const results = [];
  for (let round = 0; round < rounds; round++) results.push(await inNewBrowser((page) => measure(page, round)));
  console.log(`${title}, ms: ${results.join(", ")}`);
}

await report("To the menu, slowed", ROUNDS, async (page) => Math.round(await toTheMenu(page)));
await report("From Enter to play", GAME_COUNT, (page, round) => intoAGame(page, round + 1));
await report("horde", 3, (page) => bench(page, "horde"));
await report("sprites", 3, (page) => bench(page, "sprites"));
server.kill();
