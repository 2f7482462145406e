// The real program in a real window, under Xvfb, driven by xdotool.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import readline from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import x11 from "x11";
import { PROGRAM, Player } from "./player.js";
import { openDisplay } from "./servers.js";

const SIZE = { width: 960, height: 540 };
const SELECTION_NOTIFY = 31;
const X_KEYS = { Enter: "Return", Space: "space", ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down" };

export class Desktop extends Player {
  errors = "";

  static async open(t, dataDir, ...args) {
    const display = await openDisplay();
    t.after(() => display.process.kill());
    const desktop = await Desktop.start(t, display.env, [PROGRAM, "--data-dir", dataDir, ...args]);
    desktop.fit();
    return desktop;
  }

  /** Runs a command that opens the game's window on the display that `env` names. */
  static async start(t, env, [program, ...args]) {
    const desktop = new Desktop();
    desktop.env = env;
    desktop.game = spawn(program, [...args, "--print-status"], { env });
    t.after(() => desktop.game.kill());
    desktop.game.stderr.on("data", (text) => (desktop.errors += text));
    readline.createInterface(desktop.game.stdout).on("line", (line) => (desktop.last = JSON.parse(line)));
    await desktop.until((status) => status.scene);
    desktop.id = desktop.x("search", "--onlyvisible", "--name", "Pentacade");
    return desktop;
  }

  /** With no window manager, the keys go to whatever is under the pointer. */
  fit() {
    this.x("windowmove", this.id, 0, 0, "windowsize", "--sync", this.id, SIZE.width, SIZE.height, "mousemove", 2, 2);
  }

  /** Where the window is on the display. */
  area() {
    const [x, y, width, height] = this.x("getwindowgeometry", this.id).match(/(-?\d+),(-?\d+).*?(\d+)x(\d+)/s).slice(1).map(Number);
    return { x, y, width, height };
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

  /** Does what a file manager does to drop files on the window. */
  async drop(paths) {
    const { client, screen } = await promisify(x11.createClient)({ display: this.env.DISPLAY });
    const call = (request, ...args) => promisify(client[request].bind(client))(...args);
    const names = ["XdndProxy", "XdndEnter", "XdndPosition", "XdndStatus", "XdndDrop", "XdndFinished", "XdndSelection", "XdndActionCopy", "text/uri-list"];
    const atoms = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await call("InternAtom", false, name)])));
    const events = on(client, "event");
    const receive = async (wanted) => {
      for (;;) {
        const [event] = (await events.next()).value;
        if (wanted(event)) return event;
      }
    };
    const source = client.AllocID();
    client.CreateWindow(source, screen[0].root, 0, 0, 1, 1);
    client.SetSelectionOwner(source, atoms.XdndSelection);
    const proxy = (await call("GetProperty", 0, Number(this.id), atoms.XdndProxy, 0, 0, 1)).data.readUInt32LE();
    const send = (type, ...data) => client.SendClientMessage(proxy, Number(this.id), atoms[type], 32, [source, ...data], 0);

    send("XdndEnter", 5 << 24, atoms["text/uri-list"]);
    send("XdndPosition", 0, 0, 0, atoms.XdndActionCopy);
    const status = await receive((event) => event.message_type === atoms.XdndStatus);
    assert.equal(status.data[1] & 1, 1);
    send("XdndDrop", 0, 0);
    const { requestor, selection, target, property } = await receive((event) => event.name === "SelectionRequest");
    client.ChangeProperty(0, requestor, property, target, 8, paths.map((path) => `${pathToFileURL(path)}\r\n`).join(""));
    const notice = Buffer.alloc(32);
    [SELECTION_NOTIFY, 0, requestor, selection, target, property].forEach((word, index) => notice.writeUInt32LE(word, index * 4));
    client.SendEvent(requestor, 0, 0, notice);
    await receive((event) => event.message_type === atoms.XdndFinished);
    client.terminate();
  }

  setLayout(...options) {
    execFileSync("setxkbmap", options, { env: this.env });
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
    const at = await this.inWindow(x, y, this.area());
    this.x("mousemove", "--window", this.id, Math.round(at.x), Math.round(at.y), "click", 1);
  }
}
