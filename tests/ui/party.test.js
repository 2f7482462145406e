import assert from "node:assert/strict";
import test from "node:test";
import { Tab } from "./browser.js";

const PAD = { A: 0, Up: 12, Down: 13, Left: 14, Right: 15 };
const SEATS = [
  { Left: "a", Right: "d", Up: "w", Down: "s", A: "Space" },
  { Left: "ArrowLeft", Right: "ArrowRight", Up: "ArrowUp", Down: "ArrowDown", A: "Enter" },
  { pad: 0 },
  { pad: 1 },
];

/** Two pads, and a page whose clock and frames the test drives: five events take ten minutes in real time. */
function prepareThePage() {
  const newPad = () => ({ connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) });
  window.pads = [newPad(), newPad()];
  navigator.getGamepads = () => window.pads;

  const realFrame = requestAnimationFrame.bind(window);
  const realNow = Date.now;
  let waiting = [];
  let clock = null;
  Date.now = () => clock ?? realNow();
  window.requestAnimationFrame = (callback) => (clock === null ? realFrame(callback) : waiting.push(callback));
  window.takeTheClock = async () => {
    clock = realNow();
    await new Promise((done) => realFrame(() => realFrame(done)));
  };
  // Software GL would take far longer over these frames than the game does.
  let isDrawing = true;
  for (const context of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"]) {
      const draw = context.prototype[name];
      if (!draw) continue;
      context.prototype[name] = function (...values) {
        if (isDrawing) draw.apply(this, values);
      };
    }
  }
  window.runFrames = (count, ticks = 1) => {
    isDrawing = false;
    for (let frame = 0; frame < count; frame++) {
      clock += (ticks * 1000) / 60;
      const callbacks = waiting;
      waiting = [];
      for (const callback of callbacks) callback(clock);
    }
    return pentacade.status();
  };
}

class Party {
  constructor(tab) {
    this.tab = tab;
  }

  frames(count, ticks = 1) {
    return this.tab.page.evaluate(([count, ticks]) => window.runFrames(count, ticks), [count, ticks]);
  }

  async set(seat, name, pressed) {
    const { pad, [name]: key } = SEATS[seat];
    if (key) return pressed ? this.tab.down(key) : this.tab.up(key);
    await this.tab.page.evaluate(([pad, index, pressed]) => (window.pads[pad].buttons[index].pressed = pressed), [pad, PAD[name], pressed]);
  }

  async press(seat, name, frames = 2) {
    await this.set(seat, name, true);
    await this.frames(frames);
    await this.set(seat, name, false);
    return this.frames(2);
  }

  /** Runs frames of 12 ticks, and does `act` between them, until the status is as wanted. */
  async until(isWanted, act = () => {}) {
    for (let round = 0; round < 3000; round++) {
      const status = await this.frames(4, 12);
      if (isWanted(status)) return status;
      await act(status, round);
    }
    throw new Error(`never saw ${isWanted} in ${JSON.stringify(await this.frames(1))}`);
  }

  async confirm(label) {
    await this.until((status) => status.focus === label && status.buttons.some((button) => button.label === label && button.enabled));
    await this.press(2, "A");
  }

  async begin(game) {
    await this.until((status) => status.game === game && status.hold === "briefing");
    let status = await this.press(3, "A");
    while (status.hold) status = await this.frames(1);
  }

  async assertEachMovesOnlyItsOwn() {
    for (const seat of SEATS.keys()) {
      const before = await this.frames(10);
      const after = await this.press(seat, "Right", 4);
      const moved = [...SEATS.keys()].filter((other) => after.players[other].at[0] !== before.players[other].at[0]);
      assert.deepEqual(moved, [seat], after.game);
    }
  }

  /** Everyone takes whatever cards come up. */
  finishTheEvent() {
    return this.until(
      (status) => status.scene === "party",
      async (status) => {
        if (status.hold !== "choice") return;
        for (const seat of SEATS.keys()) await this.press(seat, "A");
      },
    );
  }
}

test("two on one keyboard and two on pads join, each moves only their own, and a party reaches its podium", async (t) => {
  const tab = await Tab.open(t, "?play=party", { prepare: (page) => page.addInitScript(prepareThePage) });
  await tab.until({ scene: "lobby" });
  await tab.page.evaluate(() => window.takeTheClock());
  const party = new Party(tab);
  for (const seat of SEATS.keys()) await party.press(seat, "A");
  await party.confirm("Start");

  for (const game of ["survivor", "platformer"]) {
    await party.begin(game);
    await party.assertEachMovesOnlyItsOwn();
    await party.finishTheEvent();
    await party.confirm("Next event");
  }

  await party.begin("flappy");
  await party.frames(12);
  for (const seat of SEATS.keys()) {
    const { players } = await party.press(seat, "A", 1);
    const heights = players.map((player) => player.at[1]);
    // Those who have yet to flap fly as one, and this bird has left them.
    assert.equal(new Set(heights).size, Math.min(seat + 2, 4));
    assert.ok(new Set(heights.slice(seat + 1)).size <= 1);
  }
  await party.finishTheEvent();
  await party.confirm("Next event");

  await party.begin("neon-shooter");
  await party.assertEachMovesOnlyItsOwn();
  await party.finishTheEvent();
  await party.confirm("Next event");

  // The mouse serves whoever has the turn. It tries each sword with its neighbours.
  await party.begin("sword-match");
  const { players, outcome } = await tab.page.evaluate(() => {
    // Boards differ in size from party to party. A step that is less than any cell misses no row or column.
    const STEP = 40;
    const STEPS_ACROSS = 12;
    const canvas = document.getElementById("glcanvas");
    const scale = canvas.clientWidth / 960;
    const send = (type, x, y) => canvas.dispatchEvent(new MouseEvent(type, { clientX: x * scale, clientY: y * scale, bubbles: true }));
    let status;
    for (let swap = 0; swap < 20_000 && !["won", "lost"].includes(status?.outcome); swap++) {
      const place = Math.floor(swap / 2);
      const x = 256 + (place % STEPS_ACROSS) * STEP;
      const y = 30 + (Math.floor(place / STEPS_ACROSS) % STEPS_ACROSS) * STEP;
      const to = swap % 2 ? [x + STEP, y] : [x, y + STEP];
      send("mousedown", x, y);
      send("mousemove", ...to);
      send("mouseup", ...to);
      status = window.runFrames(2, 12);
    }
    return status;
  });
  assert.equal(outcome, "won");
  assert.ok(players.every((player) => player.score > 0));
  await party.finishTheEvent();
  await party.confirm("To the podium");
  const { message } = await party.until((status) => status.scene === "podium");
  assert.match(message, /^(Player [1-4] wins!|A tie!)$/);
});
