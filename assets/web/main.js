// Loads the game behind a progress bar, says what went wrong if anything does, and offers
// `window.pentacade`. gl.js has a loader of its own, but it shows neither progress nor errors.

import { soundState } from "./audio.js";
import { takeDroppedFiles } from "./files.js";
import { ask, hostFunctions, restBetweenFrames } from "./host.js";
import { takeKeys } from "./keyboard.js";
import { firstLanguage, say } from "./language.js";
import { fetchPack, prerequisites, unpack } from "./packs.js";
import { MixedReleases, patched, switchTo } from "./program.js";
import { campaignId, fetchCampaign } from "./publishing.js";
import { textBoxFunctions } from "./text-box.js";

/** scripts/web fills this in. A server that compresses a file does not say its real length. */
const PACK_BYTES = { menu: 0, code: 0 };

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

/** @param {number} total */
function progressBar(total) {
  let received = 0;
  return (/** @type {number} */ bytes) => {
    received += bytes;
    byId("progress").setAttribute("value", String(received / total));
  };
}

/** Without its words, the game is in English. @param {"" | "-more"} part */
async function fetchWords(part) {
  if (firstLanguage !== "en") await fetchPack(`text-${firstLanguage}${part}`).catch(() => {});
}

/** @param {Uint8Array<ArrayBuffer>} menu */
async function completeProgram(menu) {
  try {
    const [patch] = await Promise.all([unpack("code"), fetchWords("-more")]);
    const { wasm, variablesAt } = patched(menu, patch);
    await switchTo(wasm, variablesAt);
    // Any sooner, its copies would take bandwidth from the games.
    void keepForOffline();
  } catch (error) {
    if (error instanceof MixedReleases) fail(error.message);
    throw error;
  }
}

async function loadMenu() {
  const [menu] = await Promise.all([unpack("menu", progressBar(PACK_BYTES.menu)), fetchWords("")]);
  await switchTo(menu);
  /** It is done once, however many tries the games take. @type {Promise<void> | undefined} */
  let completion;
  const tryAgainLater = (/** @type {Error} */ error) => {
    completion = undefined;
    throw error;
  };
  prerequisites.set("games", () => (completion ??= completeProgram(menu).catch(tryAgainLater)));
}

async function loadEverything() {
  const onProgress = progressBar(PACK_BYTES.menu + PACK_BYTES.code);
  const others = [fetchPack("games"), fetchCampaign(), fetchWords(""), fetchWords("-more")];
  const [menu, patch] = await Promise.all([unpack("menu", onProgress), unpack("code", onProgress), ...others]);
  await switchTo(patched(menu, patch).wasm);
  void keepForOffline();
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
  const skipsMenu = campaignId || location.hash || new URLSearchParams(location.search).has("play");
  await (skipsMenu ? loadEverything() : loadMenu());
  wasm_exports.main();
  takeDroppedFiles();
  takeKeys(screen);
  restBetweenFrames();
  addEventListener("error", (event) => crash(event.message));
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
