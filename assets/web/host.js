// What the game asks of the page: storage, files, the clipboard and the address.
// The other side is src/platform/web/mod.rs.

import * as audio from "./audio.js";
import { arrivals, download, pickFiles } from "./files.js";
import { systemGlyph } from "./glyphs.js";
import { keyLegends, keyboard } from "./keyboard.js";
import { setLanguage } from "./language.js";
import { hasPack, hasPackArrived, takePack } from "./packs.js";
import { padFunctions, padSnapshot } from "./pads.js";
import { askInPasteBox } from "./paste-box.js";
import { playerFile, takeCampaign } from "./publishing.js";
import * as storage from "./storage.js";

const NOTHING = -1;
const FAILED = -2;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @typedef {string | Uint8Array | boolean | null | undefined | void} Reply */

/** @type {Uint8Array | "loading" | undefined} */
let fallbackFont;
/** The last reply, until the game has made room for it. @type {Uint8Array} */
let held = new Uint8Array();
/** Whether the game has nothing new to draw. */
let isResting = false;
const call = { question: "", answer: "null" };

/** @param {number} pointer @param {number} length */
const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer >>> 0, length);

/** The clipboard is closed to pages in some frames and on plain HTTP. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    arrivals.push({ name: "/copied", bytes: text });
  } catch {
    arrivals.push({ name: "/not-copied", bytes: text });
  }
}

/** A share link is taken out of the address, or a reload would open it over the run that it led to. */
function takeFragment() {
  const fragment = location.hash;
  if (/^#(level|replay|pentathlon)=/.test(fragment)) history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

/** @param {string} labels Those of the paste box, a line each. */
async function paste(labels) {
  const text = await navigator.clipboard?.readText().catch(() => undefined);
  arrivals.push({ name: "/pasted", bytes: text ?? (await askInPasteBox(labels.split("\n"))) });
}

async function fetchFallbackFont() {
  fallbackFont = "loading";
  const response = await fetch("scripts.bin").catch(() => undefined);
  // With no font the game shows boxes, which is better than asking again on every frame.
  fallbackFont = new Uint8Array(response?.ok ? await response.arrayBuffer() : new ArrayBuffer(0));
}

/** @param {boolean} on */
function setFullscreen(on) {
  const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  // A frame may not be allowed to. The setting shows the real state, so there is nothing to add.
  change?.catch(() => {});
}

/**
 * In the order of `Request` in web/mod.rs.
 * @param {(message: string, replay: Uint8Array<ArrayBuffer>) => void} showCrash
 * @returns {((text: string, extra: Uint8Array<ArrayBuffer>) => Reply)[]}
 */
const requests = (showCrash) => [
  storage.read,
  (key, bytes) => storage.write(key, decoder.decode(bytes)),
  storage.remove,
  download,
  pickFiles,
  (text) => void copy(text),
  (labels) => void paste(labels),
  () => arrivals[0]?.name,
  () => arrivals.shift()?.bytes,
  () => (fallbackFont instanceof Uint8Array ? fallbackFont : void (fallbackFont ?? fetchFallbackFont())),
  takePack,
  (name) => new URLSearchParams(location.search).get(name),
  () => location.origin + location.pathname,
  (on) => setFullscreen(on !== ""),
  () => Boolean(document.fullscreenElement),
  () => matchMedia("(pointer: coarse)").matches,
  () => call.question,
  (json) => void (call.answer = json),
  showCrash,
  (prefix) => storage.keys(prefix).join("\n"),
  (on) => void (window.onbeforeunload = on ? (event) => event.preventDefault() : null),
  takeFragment,
  (on) => void (keyboard.isClaimed = on !== ""),
  storage.mayBeEvicted,
  () => String(crypto.getRandomValues(new Uint32Array(1))[0]),
  keyLegends,
  () => /^(Mac|iP)/.test(navigator.platform),
  takeCampaign,
  playerFile,
  systemGlyph,
  () => navigator.languages.join("\n"),
  setLanguage,
  hasPack,
];

/**
 * The functions that the wasm imports.
 * @param {(message: string, replay: Uint8Array<ArrayBuffer>) => void} showCrash
 */
export function hostFunctions(showCrash) {
  const handlers = requests(showCrash);
  addEventListener("hashchange", () => arrivals.push({ name: "/link", bytes: takeFragment() }));
  addEventListener("paste", (event) => arrivals.push({ name: "/pasted", bytes: event.clipboardData?.getData("text") ?? "" }));
  return {
    /** @type {(request: number, text: number, length: number, extra: number, extraLength: number) => number} */
    host_text(request, text, length, extra, extraLength) {
      try {
        const reply = handlers[request](decoder.decode(bytesAt(text, length)), bytesAt(extra, extraLength));
        if (reply === undefined || reply === null || reply === false) return NOTHING;
        held = reply instanceof Uint8Array ? reply : encoder.encode(String(reply));
        return held.length;
      } catch {
        return FAILED;
      }
    },
    /** @param {number} into */
    host_take: (into) => bytesAt(into, held.length).set(held),
    /** @param {number} rests */
    host_rest: (rests) => void (isResting = Boolean(rests)),
    host_milliseconds: () => performance.now(),
    ...audio.soundFunctions,
    ...padFunctions,
  };
}

/** Holds back gl.js's frames while the game rests, until there is something for it to hear. */
export function restBetweenFrames() {
  const frame = animation;
  let [isStirred, pads] = [false, ""];
  for (const event of ["keydown", "pointermove", "pointerdown", "wheel", "resize", "focus"]) {
    addEventListener(event, () => (isStirred = true), { capture: true });
  }
  animation = () => {
    const padsNow = padSnapshot();
    isStirred ||= hasPackArrived();
    if (isResting && !isStirred && padsNow === pads && arrivals.length === 0) return void setTimeout(animation, 50);
    [isStirred, pads] = [false, padsNow];
    frame();
  };
}

/**
 * Calls one of the wasm's `pentacade_…` functions, which take text and answer in JSON.
 * @param {string} name
 * @param {string} question
 */
export function ask(name, question = "") {
  Object.assign(call, { question, answer: "null" });
  wasm_exports[`pentacade_${name}`]();
  return JSON.parse(call.answer);
}
