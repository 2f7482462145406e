// Loads the game behind a progress bar, says what went wrong if anything does, and offers
// `window.pentacade`. gl.js has a loader of its own, but it shows neither progress nor errors.

import { soundState } from "./audio.js";
import { takeDroppedFiles } from "./files.js";
import { ask, hostFunctions, restBetweenFrames } from "./host.js";
import { takeKeys } from "./keyboard.js";
import { firstLanguage, say } from "./language.js";
import { fetchPack } from "./packs.js";
import { campaignId, fetchCampaign } from "./publishing.js";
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
  fail(say("page-crashed", { cause }));
  if (replay?.length) Object.assign(byId("report"), { hidden: false, textContent: say("page-save-report"), href: URL.createObjectURL(new Blob([replay])) });
}

/** @param {string} name @param {string} question */
async function call(name, question) {
  await started;
  if (stage !== "running") throw new Error(byId("message").textContent ?? "");
  await fetchPack("games");
  const answer = ask(name, question);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function save() {
  if (stage === "running") ask("save");
}

/**
 * Safari opens a picker, the clipboard or fullscreen only from within the gesture's own event, so the
 * game gets a frame there and then. Play itself needs none of them, and is spared the extra frames.
 * @param {Event} event
 */
function answerWithinGesture(event) {
  const isRepeat = event instanceof KeyboardEvent && event.repeat;
  if (stage === "running" && !isRepeat && ask("status")?.scene !== "play") wasm_exports.frame();
}

async function download() {
  const response = await fetch("pentacade.wasm.xz");
  if (!response.ok || !response.body) throw new Error(say("page-server-answered", { status: response.status }));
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
  byId("message").textContent = say("page-loading");
  byId("progress").ariaLabel = say("page-loading");
  byId("logo")?.setAttribute("src", `logo-${firstLanguage}.svg`);
  // Asking first, with no alpha or multisampling, also settles the context that gl.js will get.
  const context = screen.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!context?.getExtension("ANGLE_instanced_arrays")) {
    return fail(say("page-no-webgl"));
  }
  // gl.js would stop the page with a dialog where WebKit lacks depth textures, which the game never uses.
  window.alert = console.info;
  Object.assign(importObject.env, hostFunctions(crash), textBoxFunctions);
  // Without its words, the game starts in English.
  const words = firstLanguage !== "en" && fetchPack(`text-${firstLanguage}`).catch(() => {});
  const skipsMenu = campaignId || location.hash || new URLSearchParams(location.search).has("play");
  const [wasm] = await Promise.all([download(), fetchCampaign(), words, skipsMenu && fetchPack("games")]);
  const { instance } = await WebAssembly.instantiate(wasm, importObject);
  wasm_exports = /** @type {Record<string, Function>} */ (instance.exports);
  wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  wasm_exports.main();
  takeDroppedFiles();
  takeKeys(screen);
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
  fail(say("page-graphics-reset"));
});
// In a frame, keys arrive only once the canvas has the focus, and gl.js stops a tap from giving it.
screen.addEventListener("pointerdown", () => screen.focus());
// A phone may end a hidden page with no further event.
document.addEventListener("visibilitychange", () => document.hidden && save());
addEventListener("pagehide", save);
// gl.js does not hear a button that is let go outside the canvas.
addEventListener("mouseup", (event) => event.target !== screen && screen.onmouseup?.(event));
for (const gesture of ["keydown", "mouseup", "touchend"]) addEventListener(gesture, answerWithinGesture);

const started = start().catch((error) => fail(say("page-not-loaded", { cause: error.message })));

window.pentacade = {
  status() {
    const idle = { scene: stage === "failed" ? "failed" : "loading", game: null, level: null, tick: 0, score: 0, outcome: null, paused: false, language: firstLanguage };
    return { ...((stage === "running" && ask("status")) || idle), sound: soundState() };
  },
  verify: (replayText) => call("verify", replayText),
  bench: (name, count) => call("bench", JSON.stringify([name ?? null, count ?? null])),
};
