// Plays a stored win again with two thumbs, in the page. The page's clock is stepped, so that each touch
// lands on its tick however slow the machine is.

import fs from "node:fs";
import zlib from "node:zlib";

/** A replay's inputs, four bytes a step. It stores each byte's differences, one plane after another. */
export function readWin(level) {
  const replay = JSON.parse(fs.readFileSync(`tests/wins/${level}.replay`, "utf8"));
  const planes = zlib.inflateSync(Buffer.from(replay.inputs, "base64url"));
  const inputs = [];
  let input = [0, 0, 0, 0];
  for (let step = 0; step < replay.steps; step++) {
    input = input.map((byte, plane) => (byte + planes[plane * replay.steps + step]) % 256);
    inputs.push(input);
  }
  return { summary: replay.summary, map: replay.level.map, inputs };
}

/** Runs in the page, before it loads. */
export function stopTheClock() {
  window.testClock = Date.now();
  Date.now = () => window.testClock;
}

/** Runs in the page. `window.sendTouch(type, {id, x, y})` is what touches the screen. */
export async function playByTouch({ summary, map, inputs }) {
  const { gl, wasm_exports, animation } = window;
  const { drawElementsInstanced, clear } = gl;
  // The game takes no more ticks than this from one frame.
  const MOST_TICKS = 11;
  // Short of the rim, so that the stick's base stays where it is.
  const TILT = 40;
  const fingers = new Map();
  let status = pentacade.status();

  const frame = (ticks = 1) => {
    window.testClock += (ticks * 1000) / 60;
    wasm_exports.frame();
    status = pentacade.status();
  };
  const send = (type, id, [x, y]) => {
    let [width, height] = status.canvas;
    let fromCentre = [x - width / 2, y - height / 2];
    if (status.turned) {
      [width, height] = [height, width];
      fromCentre = [-fromCentre[1], fromCentre[0]];
    }
    const scale = Math.min(innerWidth / width, innerHeight / height);
    return window.sendTouch(type, { id, x: innerWidth / 2 + fromCentre[0] * scale, y: innerHeight / 2 + fromCentre[1] * scale });
  };
  /** Puts a finger down or moves it, or with no place lifts it. */
  const place = async (id, at) => {
    const was = fingers.get(id);
    if (String(was) === String(at)) return;
    fingers.set(id, at);
    if (!at) return send("touchEnd", id, was);
    return send(was ? "touchMove" : "touchStart", id, at);
  };
  const stick = async (id, [x, y], [right, down]) => {
    if (!fingers.get(id)) await place(id, [x, y]);
    await place(id, [x + right * TILT, y + down * TILT]);
  };
  const toward = (index, count) => [Math.cos, Math.sin].map((part) => part((2 * Math.PI * index) / count));
  const fly = (heading) => stick(0, [125, 420], heading ? toward(heading - 1, 32) : [0, 0]);

  const thumbs = {
    survivor: ([heading]) => fly(heading),
    flappy: ([flap]) => place(0, flap ? [200, 400] : undefined),
    async platformer([x, y, jump]) {
      const way = (bits) => (bits >> 1) - (bits & 1);
      await stick(0, [125, 420], [way(x) * 0.5, way(y)]);
      await place(1, jump ? [835, 420] : undefined);
    },
    async "neon-shooter"([heading, aim, flags]) {
      await fly(heading);
      await stick(1, [835, 420], flags & 1 ? toward(aim, 256) : [0, 0]);
      await place(2, flags & 4 ? [655, 420] : undefined);
    },
  };

  /** Returns the step that follows the choice. */
  const chooseACard = async (offeredAt) => {
    // The rules are deaf to an offer's first 15 steps.
    let step = offeredAt + 15;
    while (inputs[step][1] === 0) step++;
    const card = (index) => [[330, 324], [530, 324], [672, 324]][index];
    const reroll = [288, 488];
    const skip = [480, 488];
    const banish = [672, 488];
    const taps = [[card(0)], [card(1)], [card(2)], [reroll], [skip], [banish, card(0)], [banish, card(1)], [banish, card(2)]];
    for (let wait = 0; wait < 3; wait++) frame(MOST_TICKS);
    for (const at of taps[inputs[step][1] - 1]) {
      await place(1, at);
      await place(1, undefined);
      frame();
    }
    // A lone card lies in the middle. If the taps did choose, and this is the next offer, it is still deaf.
    if (status.hold === "choice") {
      await place(1, card(1));
      await place(1, undefined);
      frame();
    }
    return step + 1;
  };

  const playInRealTime = async () => {
    let step = 0;
    while (step < inputs.length && status.outcome === "running") {
      if (status.hold === "choice") {
        step = await chooseACard(step);
        continue;
      }
      let ticks = 1;
      while (ticks < MOST_TICKS && String(inputs[step + ticks]) === String(inputs[step])) ticks++;
      await thumbs[summary.game](inputs[step]);
      const { tick } = status;
      frame(ticks);
      if (status.scene !== "play") return;
      // The bird's first ticks are a wait, which the briefing stands in for.
      step += status.hold === "briefing" ? ticks : status.tick - tick;
    }
  };

  const playTheBoard = async () => {
    const isUpright = status.canvas[1] > status.canvas[0];
    const room = isUpright ? { x: 270, y: 576, width: 488, height: 476 } : { x: 480, y: 252, width: 468, height: 456 };
    const side = Math.min(room.width / map[0].length, room.height / map.length, 72);
    const cell = (x, y) => [room.x + (x + 0.5 - map[0].length / 2) * side, room.y + (y + 0.5 - map.length / 2) * side];
    for (const [way, x, y] of inputs.filter(([way]) => way)) {
      const [right, down] = toward(way - 1, 4);
      for (const at of [cell(x, y), cell(x + right, y + down), undefined]) {
        await place(0, at);
        frame();
      }
      for (let wait = 0; wait < 60; wait++) frame(MOST_TICKS);
    }
  };

  // The frames are ours now, and software GL would spend minutes on drawing them.
  window.animation = () => {};
  gl.drawElementsInstanced = gl.clear = () => {};
  await new Promise(requestAnimationFrame);
  // Half a tick keeps rounding from ever moving a tick into the next frame.
  frame(0.5);
  await (summary.game === "sword-match" ? playTheBoard() : playInRealTime());
  for (const id of fingers.keys()) await place(id, undefined);
  for (let wait = 0; wait < 30; wait++) frame(MOST_TICKS);
  Object.assign(gl, { drawElementsInstanced, clear });
  window.animation = animation;
  frame();
  return status;
}

/** Runs in the page. The browser's own touches take a frame each, which is too slow for thousands. */
export function touchFromThePage() {
  const target = document.getElementById("glcanvas");
  window.sendTouch = (type, { id, x, y }) => {
    const changedTouches = [new Touch({ identifier: id, target, clientX: x, clientY: y })];
    target.dispatchEvent(new TouchEvent(type.toLowerCase(), { changedTouches, bubbles: true, cancelable: true }));
  };
}
