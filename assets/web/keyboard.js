// Keys, in place of gl.js's handlers, which know nothing of layouts or of Cmd.

/** miniquad's numbers for the keys that gl.js gets wrong or lacks. @type {Record<string, number>} */
const KEY_NUMBERS = { Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347 };
const PRINTING_CODES = /^(Key.|Digit.|Minus|Equal|Bracket.+|Semicolon|Quote|Backquote|Backslash|Comma|Period|Slash)$/;
/** The browser would scroll, move the focus or go back a page. */
const GAME_CODES = /^(Space|Arrow.+|Tab|Backspace|F[1-9]|F10)$/;
/** With Ctrl or Cmd, the browser would save the page, open a file or show its history. */
const EDITOR_SHORTCUTS = ["s", "o", "y"];

/** Whether the game wants keys that are usually the browser's, as the editor does. */
export const keyboard = { isClaimed: false };
/** What each key prints, by what it prints on a US keyboard. @type {Map<string, string>} */
const legends = new Map();

/** A printing key's number is the ASCII code of what it prints on a US keyboard. @param {string} code */
const keyNumber = (code) => KEY_NUMBERS[code] ?? into_sapp_keycode(code);
/** @param {string} code */
const usLegend = (code) => String.fromCharCode(keyNumber(code)).toLowerCase();
/** @param {KeyboardEvent} event */
const modifierBits = (event) => (event.shiftKey ? 1 : 0) | (event.ctrlKey ? 2 : 0) | (event.altKey ? 4 : 0) | (event.metaKey ? 8 : 0);

/** Pairs of characters: what a key prints in the US, then what it prints here. */
export const keyLegends = () => [...legends].flat().join("");

/** @param {string} code @param {string} printed */
function learnLegend(code, printed) {
  if (PRINTING_CODES.test(code) && printed.length === 1) legends.set(usLegend(code), printed.toLowerCase());
}

/** Only Chromium says, and not in a frame. Elsewhere each key is learnt when it is pressed. */
async function askForLayout() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, printed] of layout ?? []) learnLegend(code, printed);
}

/** The Latin letter that a key stands for in a shortcut. @param {KeyboardEvent} event */
export function shortcutLetter(event) {
  const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  return letter.toLowerCase();
}

/** @param {KeyboardEvent} event */
function isForTheGameAlone(event) {
  if (event.ctrlKey || event.metaKey) return keyboard.isClaimed && EDITOR_SHORTCUTS.includes(shortcutLetter(event));
  if (event.code === "F5") return keyboard.isClaimed;
  // Firefox would start a search at `/` or `'`, and can be set to at any letter.
  return GAME_CODES.test(event.code) || (PRINTING_CODES.test(event.code) && !event.altKey);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const isLetter = event.key.toLowerCase() !== event.key.toUpperCase();
  // Shift and Alt change what a key prints, except that a letter stays that letter.
  if (!event.altKey && (isLetter || !event.shiftKey)) learnLegend(event.code, event.key);
  if (isForTheGameAlone(event)) event.preventDefault();
  else if (event.code === "F5") return;
  wasm_exports.key_down(keyNumber(event.code), modifierBits(event), event.repeat);
}

/** Call once gl.js has set its own handlers. @param {HTMLElement} canvas */
export function takeKeys(canvas) {
  canvas.onkeydown = onKeyDown;
  canvas.onkeyup = (event) => wasm_exports.key_up(keyNumber(event.code), modifierBits(event));
  // Text is typed in a real input.
  canvas.onkeypress = null;
  addEventListener("focus", askForLayout);
  askForLayout();
}
