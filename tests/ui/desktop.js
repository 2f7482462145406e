// The real program in a real window, under Xvfb, driven by xdotool.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import { promisify } from "node:util";
import x11 from "x11";
import { PROGRAM, Player } from "./player.js";

const SIZE = { width: 960, height: 540 };
const X_KEYS = { Enter: "Return", Space: "space", ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down" };

export class Desktop extends Player {
  errors = "";

  static async open(t, dataDir, ...args) {
    const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const desktop = new Desktop();
    desktop.env = { ...process.env, DISPLAY: `:${String((await once(server.stdout, "data"))[0]).trim()}` };
    desktop.game = spawn(PROGRAM, ["--print-status", "--data-dir", dataDir, ...args], { env: desktop.env });
    t.after(() => [desktop.game, server].forEach((child) => child.kill()));
    desktop.game.stderr.on("data", (text) => (desktop.errors += text));
    readline.createInterface(desktop.game.stdout).on("line", (line) => (desktop.last = JSON.parse(line)));
    await desktop.until((status) => status.scene);
    desktop.id = desktop.x("search", "--name", "Pentacade");
    // With no window manager, the keys go to whatever is under the pointer.
    desktop.x("windowmove", desktop.id, 0, 0, "windowsize", "--sync", desktop.id, SIZE.width, SIZE.height, "mousemove", 2, 2);
    return desktop;
  }

  x(...args) {
    return execFileSync("xdotool", args.map(String), { env: this.env, encoding: "utf8" }).trim();
  }

  /** Does what a window manager does for the close button, and waits for the game to exit. */
  async close() {
    const { client } = await promisify(x11.createClient)({ display: this.env.DISPLAY });
    const atom = (name) => promisify(client.InternAtom.bind(client))(false, name);
    const window = Number(this.id);
    client.SendClientMessage(window, window, await atom("WM_PROTOCOLS"), 32, [await atom("WM_DELETE_WINDOW")], 0);
    await once(this.game, "exit");
    client.terminate();
  }

  status() {
    if (this.game.exitCode !== null) throw new Error(`the game has exited: ${this.errors}`);
    return this.last;
  }

  down(key) {
    this.x("keydown", X_KEYS[key] ?? key);
  }

  up(key) {
    this.x("keyup", X_KEYS[key] ?? key);
  }

  /** Waits for the game to have read the clipboard, which is when xclip exits. */
  async paste(text) {
    const owner = spawn("xclip", ["-selection", "clipboard", "-quiet", "-loops", "1"], { env: this.env });
    owner.stdin.end(text);
    await once(owner.stderr, "data");
    await this.until({ message: "Typing" });
    this.x("key", "ctrl+v");
    await once(owner, "exit");
  }

  async click(x, y) {
    const at = await this.inWindow(x, y, SIZE);
    this.x("mousemove", Math.round(at.x), Math.round(at.y), "click", 1);
  }
}
