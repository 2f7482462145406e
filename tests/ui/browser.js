// The built page in the system's Chromium, served from a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { serve } from "./servers.js";

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
let browser, server, address;

before(async () => {
  ({ process: server, address } = await serve("dist/web"));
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
    const context = await browser.newContext({ serviceWorkers: "block", viewport: { width: 640, height: 360 }, ...options });
    const tab = Object.assign(new Tab(), { page: await context.newPage(), hasTouch: options.hasTouch });
    tab.page.on("console", (message) => ["warning", "error"].includes(message.type()) && !message.text().includes("blocked by Playwright") && tab.complaints.push(message.text()));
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

  async inPage(x, y) {
    return this.inWindow(x, y, await this.page.evaluate(() => document.getElementById("glcanvas").getBoundingClientRect().toJSON()));
  }

  async click(x, y) {
    const at = await this.inPage(x, y);
    await (this.hasTouch ? this.page.touchscreen.tap(at.x, at.y) : this.page.mouse.click(at.x, at.y));
  }

  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.until({ message: "Typing" });
    await this.page.keyboard.press("Control+V");
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** The mean brightness of a part of the window, given in shares of its size. */
  async brightness([x, y, width, height]) {
    const picture = (await this.page.screenshot()).toString("base64");
    return this.page.evaluate(async ([picture, ...part]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(...part.map((share, index) => share * (index % 2 ? image.height : image.width)));
      return data.reduce((sum, value, index) => sum + (index % 4 < 3 ? value : 0), 0) / (data.length * 0.75);
    }, [picture, x, y, width, height]);
  }

  /** Puts fingers down, moves them or lifts them all. Each is a point of the canvas. */
  async touch(type, ...fingers) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = await Promise.all(fingers.map(async ([x, y], id) => ({ id, ...(await this.inPage(x, y)) })));
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Presses a button that asks for files, and gives it these. */
  async pick(label, files) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(label)]);
    await picker.setFiles(files);
  }

  /** Presses a button that downloads a file, and saves that. */
  async download(label, path) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    await download.saveAs(path);
  }
}
