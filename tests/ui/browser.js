// The built page in the system's Chromium, served from a sub-path.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
let browser, server, address;

before(async () => {
  server = spawn("node", ["scripts/serve.js", "dist/web", "0"]);
  address = `${String((await once(server.stdout, "data"))[0]).trim()}some/where/`;
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: FLAGS });
});

after(async () => {
  await browser?.close();
  server.kill();
});

export class Tab extends Player {
  complaints = [];

  /** Unless `noisy`, the test fails on any warning or error in the console. */
  static async open(t, tail = "", { prepare, noisy, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    const tab = Object.assign(new Tab(), { page: await context.newPage(), hasTouch: options.hasTouch });
    tab.page.on("console", (message) => ["warning", "error"].includes(message.type()) && tab.complaints.push(message.text()));
    tab.page.on("pageerror", (error) => tab.complaints.push(error.message));
    t.after(async () => {
      await context.close();
      if (!noisy) assert.deepEqual(tab.complaints, []);
    });
    await prepare?.(tab.page);
    await tab.go(tail);
    return tab;
  }

  async go(tail) {
    await this.page.goto(address + tail);
    await this.until((status) => status.scene !== "loading");
    await this.page.waitForFunction(() => document.getElementById("cover").hidden || pentacade.status().scene === "failed");
  }

  status() {
    return this.page.evaluate(() => pentacade.status());
  }

  down(key) {
    return this.page.keyboard.down(key);
  }

  up(key) {
    return this.page.keyboard.up(key);
  }

  async click(x, y) {
    const at = await this.inWindow(x, y, this.page.viewportSize());
    await (this.hasTouch ? this.page.touchscreen.tap(at.x, at.y) : this.page.mouse.click(at.x, at.y));
  }

  /** Puts fingers down, moves them or lifts them all. Each is a point of the canvas. */
  async touch(type, ...fingers) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = await Promise.all(fingers.map(async ([x, y], id) => ({ id, ...(await this.inWindow(x, y, this.page.viewportSize())) })));
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Presses a button that downloads a file, and saves that. */
  async download(label, path) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    await download.saveAs(path);
  }
}
