// Finds what the menu can reach, as the linker finds what a program can: by every call and every address.

import { relocationsIn } from "./wasm.js";

/**
 * Nothing is followed through `embedded::with_games`, or into resvg's filters, which the built-in art has none of.
 * The names are as the compiler writes them.
 */
const GATE = /8embedded10with_games|6filtra3cpu8executor12execute_step/;

/**
 * Each symbol that can be reached, with the one that it was first reached from.
 * @param {import("./wasm.js").Module} module
 */
export function reachedByMenu({ symbols, functions, exported, codeRelocations, dataRelocations }) {
  /** @type {Map<import("./wasm.js").Symbol, import("./wasm.js").Symbol | undefined>} */
  const reached = new Map();
  for (const symbol of symbols) {
    if (symbol.function !== undefined && exported.includes(symbol.function)) reached.set(symbol, undefined);
  }
  // A Map's iterator goes on to what is added behind it.
  for (const from of reached.keys()) {
    const ofCode = from.function === undefined ? [] : relocationsIn(codeRelocations, functions[from.function]);
    const ofData = from.data ? relocationsIn(dataRelocations, from.data) : [];
    for (const { symbol } of [...ofCode, ...ofData]) {
      if (symbol && !reached.has(symbol) && !GATE.test(symbol.name)) reached.set(symbol, from);
    }
  }
  return reached;
}
