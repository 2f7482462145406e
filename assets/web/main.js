// Loads the game behind a progress bar, says what went wrong if anything does, and offers
// `window.pentacade`. gl.js has a loader of its own, but it shows neither progress nor errors.

import { soundState } from "./audio.js";
import { takeDroppedFiles } from "./files.js";
import { ask, hostFunctions, keyboard, restBetweenFrames } from "./host.js";
import { textBoxFunctions } from "./text-box.js";

/** scripts/web fills this in. A server that compresses the file does not say its real length. */
const WASM_BYTES = 0;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const screen = /** @type {HTMLCanvasElement} */ (byId("glcanvas"));
/** @type {"loading" | "running" | "failed"} */
let stage = "loading";

/** Only the first cause is shown: the rest follow from it. @param {string} message */
function fail(message) {
  if (stage === "failed") return;
  stage = "failed";
  byId("message").textContent = message;
  byId("progress").hidden = true;
  byId("cover").hidden = false;
}

/** @param {string} cause @param {Uint8Array<ArrayBuffer>} [replay] */
function crash(cause, replay) {
  fail(`Pentacade has stopped on an error. Reload to go on. (${cause})`);
  if (replay?.length) Object.assign(byId("report"), { hidden: false, href: URL.createObjectURL(new Blob([replay])) });
}

/** @param {string} name @param {string} question */
async function call(name, question) {
  await started;
  if (stage !== "running") throw new Error(byId("message").textContent ?? "");
  const answer = ask(name, question);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function save() {
  if (stage === "running") ask("save");
}

async function download() {
  const response = await fetch("pentacade.wasm.xz");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      received += chunk.length;
      byId("progress").setAttribute("value", String(received / WASM_BYTES));
      out.enqueue(chunk);
    },
  });
  return new Response(new window["xz-decompress"].XzReadableStream(response.body.pipeThrough(counter))).arrayBuffer();
}

/** Only a secure page that is not in a sandbox may. The game plays without it. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    console.info("Pentacade cannot be kept for playing offline here.");
  }
}

async function start() {
  // Asking first, with no alpha or multisampling, also settles the context that gl.js will get.
  const context = screen.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!context?.getExtension("ANGLE_instanced_arrays")) {
    return fail("Pentacade needs WebGL, which is turned off or missing in this browser. Turn on hardware acceleration, or try another browser.");
  }
  Object.assign(importObject.env, hostFunctions(crash), textBoxFunctions);
  const { instance } = await WebAssembly.instantiate(await download(), importObject);
  wasm_exports = /** @type {Record<string, Function>} */ (instance.exports);
  wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  wasm_exports.main();
  takeDroppedFiles();
  restBetweenFrames();
  addEventListener("error", (event) => crash(event.message));
  keepForOffline();
  stage = "running";
  // The game's first frame was asked for before this one, so it is on the screen by then.
  requestAnimationFrame(() => (byId("cover").hidden = stage === "running"));
}

screen.addEventListener("contextmenu", (event) => event.preventDefault());
screen.addEventListener("webglcontextlost", () => {
  save();
  // Unseen, the run would play on and be lost.
  animation = () => {};
  fail("The browser has reset its graphics. Reload, and choose Continue to go on.");
});
// In a frame, keys arrive only once the canvas has the focus, and gl.js stops a tap from giving it.
screen.addEventListener("pointerdown", () => screen.focus());
screen.addEventListener("keydown", (event) => {
  const isShortcut = event.ctrlKey || event.metaKey;
  if (keyboard.isClaimed && isShortcut && ["KeyS", "KeyO", "KeyY"].includes(event.code)) event.preventDefault();
  // gl.js would keep it from the browser.
  if (!keyboard.isClaimed && event.code === "F5") event.stopImmediatePropagation();
  // gl.js types `'` and `/` for these two keys, whatever the layout and with Shift too.
  if (["Quote", "Slash"].includes(event.code) && /^[^'/]$/u.test(event.key)) {
    event.stopImmediatePropagation();
    event.preventDefault();
    wasm_exports.key_press(event.key.codePointAt(0));
  }
}, { capture: true });
// A phone may end a hidden page with no further event.
document.addEventListener("visibilitychange", () => document.hidden && save());
addEventListener("pagehide", save);
// gl.js does not hear a button that is let go outside the canvas.
addEventListener("mouseup", (event) => event.target !== screen && screen.onmouseup?.(event));

const started = start().catch((error) => fail(`Pentacade could not be loaded: ${error.message}. Check the connection, and reload.`));

window.pentacade = {
  status() {
    const idle = { scene: stage === "failed" ? "failed" : "loading", game: null, level: null, tick: 0, score: 0, outcome: null, paused: false };
    return { ...((stage === "running" && ask("status")) || idle), sound: soundState() };
  },
  verify: (replayText) => call("verify", replayText),
  bench: (name, count) => call("bench", JSON.stringify([name ?? null, count ?? null])),
};
