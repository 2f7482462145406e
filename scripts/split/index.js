// Splits the wasm into one that has only the menu, and a patch that makes the whole from it.
// Functions keep their numbers and data its addresses, so the whole can go on from the menu's memory.
// The other side is assets/web/program.js.

import { createHash } from "node:crypto";
import { reachedByMenu } from "./reach.js";
import { Reader, SECTION, encode, readModule, relocationsIn } from "./wasm.js";

/**
 * @typedef {import("./wasm.js").Module} Module
 * @typedef {import("./wasm.js").Symbol} Symbol
 * @typedef {{menu: Buffer, whole: Buffer}} Piece The same bytes, where the two do not differ.
 */

/** No locals, `unreachable`, `end`. */
const STUB = Buffer.from([0, 0x00, 0x0b]);
/** The linker leaves this much room for any number that it may have to fill in. */
const PADDED_LENGTH = 5;
/** Less than this costs more to leave out than to send. */
const SHORTEST_BLANK = 24;

/** @param {Buffer} bytes @returns {Piece} */
const shared = (bytes) => ({ menu: bytes, whole: bytes });
/** @param {Buffer} bytes */
const withLength = (bytes) => Buffer.concat([encode(bytes.length), bytes]);

/** @param {Buffer} code @param {Module} module @param {import("./wasm.js").Range} range */
function unpadded(code, module, range) {
  const parts = [];
  let at = range.start;
  for (const { offset, form } of relocationsIn(module.codeRelocations, range)) {
    const isSigned = form === "signed";
    parts.push(code.subarray(at, offset), encode(new Reader(code, offset).number(isSigned), isSigned));
    at = offset + PADDED_LENGTH;
  }
  return Buffer.concat([...parts, code.subarray(at, range.end)]);
}

/** @param {Buffer} code @param {Module} module @param {Symbol[]} reached @returns {Piece[]} */
function splitCode(code, module, reached) {
  const kept = new Set(reached.map((symbol) => symbol.function));
  const bodies = module.functions.map((range, index) => {
    const whole = withLength(unpadded(code, module, range));
    return { whole, menu: kept.has(index) ? whole : withLength(STUB) };
  });
  return [shared(encode(bodies.length)), ...bodies];
}

/** Only constants are left out: the page keeps the menu's variables. @param {Buffer} data @param {Module} module @param {Symbol[]} reached @returns {Piece[]} */
function splitData(data, module, reached) {
  // The linker puts `.rodata` first, and then `.data` and `.bss`.
  const [constants] = module.segments;
  const isKept = new Uint8Array(data.length).fill(1).fill(0, constants.start, constants.end);
  for (const symbol of reached) {
    if (symbol.data) isKept.fill(1, symbol.data.start, symbol.data.end);
  }
  const pieces = [];
  let sent = 0;
  for (let start = isKept.indexOf(0); start >= 0; ) {
    const end = isKept.indexOf(1, start);
    if (end - start >= SHORTEST_BLANK) {
      pieces.push(shared(data.subarray(sent, start)), { menu: Buffer.alloc(end - start), whole: data.subarray(start, end) });
      sent = end;
    }
    start = isKept.indexOf(0, end);
  }
  return [...pieces, shared(data.subarray(sent))];
}

/** @param {number} id @param {Piece[]} pieces @returns {Piece[]} */
function asSection(id, pieces) {
  const length = (/** @type {keyof Piece} */ side) => encode(pieces.reduce((sum, piece) => sum + piece[side].length, 0));
  return [shared(Buffer.from([id])), { menu: length("menu"), whole: length("whole") }, ...pieces];
}

/**
 * In 32-bit words: where the variables begin in memory, how many edits there are, and for each how many bytes of
 * the menu to keep, how many to drop and how many to insert. Then all the bytes to insert.
 * @param {Piece[]} pieces
 * @param {number} variablesAt
 */
function patchOf(pieces, variablesAt) {
  let edit = { keep: 0, drop: 0, insert: 0 };
  const edits = [edit];
  const inserted = [];
  for (const { menu, whole } of pieces) {
    if (menu !== whole) {
      edit.drop += menu.length;
      edit.insert += whole.length;
      inserted.push(whole);
    } else if (edit.insert > 0) {
      edit = { keep: menu.length, drop: 0, insert: 0 };
      edits.push(edit);
    } else {
      edit.keep += menu.length;
    }
  }
  const words = Uint32Array.from([variablesAt, edits.length, ...edits.flatMap(({ keep, drop, insert }) => [keep, drop, insert])]);
  return Buffer.concat([Buffer.from(words.buffer), ...inserted]);
}

/** Both end with the same digest, by which the page knows that they belong together. @param {Buffer} wasm */
export function split(wasm) {
  const module = readModule(wasm);
  const reached = [...reachedByMenu(module).keys()];
  const sections = module.sections.flatMap(({ id, body }) => {
    if (id === SECTION.code) return asSection(id, splitCode(body, module, reached));
    return asSection(id, id === SECTION.data ? splitData(body, module, reached) : [shared(body)]);
  });
  const digest = createHash("sha256").update(wasm).digest();
  const signature = asSection(SECTION.custom, [shared(withLength(Buffer.from("digest"))), shared(digest)]);
  const pieces = [shared(wasm.subarray(0, 8)), ...sections, ...signature];
  return {
    menu: Buffer.concat(pieces.map((piece) => piece.menu)),
    patch: Buffer.concat([patchOf(pieces, module.segments[1].address), digest]),
  };
}
