// The wasm. The page starts on one that has only the menu, and goes on in the whole once that has come.
// The other side is scripts/split/index.js.

import { say } from "./language.js";

const DIGEST_BYTES = 32;
const PAGE_BYTES = 65536;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {Bytes} bytes */
const digestOf = (bytes) => bytes.subarray(-DIGEST_BYTES).join();

/** Thrown when the site has changed between two downloads. */
export class MixedReleases extends Error {}

/** @param {Bytes} menu @param {Bytes} patch */
export function patched(menu, patch) {
  if (digestOf(menu) !== digestOf(patch)) throw new MixedReleases(say("page-new-release"));
  const [variablesAt, editCount] = new Uint32Array(patch.buffer, 0, 2);
  const edits = new Uint32Array(patch.buffer, 8, editCount * 3);
  const whole = new Uint8Array(menu.length + patch.length);
  let [inMenu, inPatch, length] = [0, 8 + edits.byteLength, 0];
  const append = (/** @type {Bytes} */ bytes) => {
    whole.set(bytes, length);
    length += bytes.length;
  };
  for (let index = 0; index < edits.length; index += 3) {
    const [keep, drop, insert] = edits.subarray(index, index + 3);
    append(menu.subarray(inMenu, inMenu + keep));
    append(patch.subarray(inPatch, inPatch + insert));
    inMenu += keep + drop;
    inPatch += insert;
  }
  append(menu.subarray(inMenu));
  return { wasm: whole.subarray(0, length), variablesAt };
}

/**
 * Makes `wasm` the one that gl.js calls.
 * @param {Bytes} wasm
 * @param {number} [variablesAt] If given, it takes over the running one's memory from there on. Between frames, that is all its state.
 */
export async function switchTo(wasm, variablesAt) {
  const { instance } = await WebAssembly.instantiate(wasm, importObject);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  if (variablesAt) {
    memory.grow((wasm_memory.buffer.byteLength - memory.buffer.byteLength) / PAGE_BYTES);
    new Uint8Array(memory.buffer).set(new Uint8Array(wasm_memory.buffer, variablesAt), variablesAt);
  }
  wasm_exports = /** @type {Record<string, Function>} */ (instance.exports);
  wasm_memory = memory;
}
