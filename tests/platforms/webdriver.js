// The built page in Firefox or WebKit, under Xvfb, through WebDriver.

import { spawn } from "node:child_process";
import fs from "node:fs";
import { Builder, Key } from "selenium-webdriver";
import http from "selenium-webdriver/http/util.js";
import ports from "selenium-webdriver/net/portprober.js";
import { Player, scratch } from "../ui/player.js";
import { openDisplay } from "../ui/servers.js";

const KEYS = {
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  Space: Key.SPACE,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
};

export const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    // Firefox turns WebGL off over software GL.
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: { browserName: "MiniBrowser" },
  },
};

export class Window extends Player {
  static async open(t, { driver, capabilities }) {
    const display = await openDisplay();
    const port = await ports.findFreePort("127.0.0.1");
    const window = new Window();
    t.after(async () => {
      await window.browser?.quit();
      server.kill();
      display.process.kill();
    });
    const server = spawn(driver, [`--port=${port}`], { env: { ...display.env, HOME: scratch(t) }, stdio: "ignore" });
    const address = `http://127.0.0.1:${port}`;
    await http.waitForServer(address, 30_000);
    window.browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await window.browser.manage().setTimeouts({ script: 120_000 });
    await window.browser.manage().window().setRect({ width: 720, height: 480 });
    return window;
  }

  /** Loads the page afresh, even if only the fragment differs. */
  async go(address) {
    await this.browser.get("about:blank");
    await this.browser.get(address);
    const { scene } = await this.until((status) => status.scene !== "loading");
    if (scene === "failed") throw new Error(await this.run(() => document.getElementById("message").textContent));
    await this.browser.wait(() => this.run(() => document.getElementById("cover").hidden), 60_000);
  }

  run(script, ...values) {
    return this.browser.executeScript(script, ...values);
  }

  status() {
    return this.run(() => window.pentacade?.status());
  }

  down(key) {
    return this.browser.actions().keyDown(KEYS[key] ?? key).perform();
  }

  up(key) {
    return this.browser.actions().keyUp(KEYS[key] ?? key).perform();
  }

  async click(x, y) {
    const at = await this.inWindow(x, y, await this.run(() => ({ width: innerWidth, height: innerHeight })));
    await this.browser.actions().move({ x: Math.round(at.x), y: Math.round(at.y), duration: 0 }).press().release().perform();
  }

  /** To look at afterwards. */
  async screenshot(name) {
    fs.mkdirSync("target/screenshots", { recursive: true });
    fs.writeFileSync(`target/screenshots/${name}.png`, await this.browser.takeScreenshot(), "base64");
  }
}
