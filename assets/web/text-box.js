// A real input, laid over the game's text box: nothing else raises a tablet's keyboard or hears an
// input method. The other side is src/platform/web/text_box.rs.

import { shortcutLetter } from "./keyboard.js";

/** These are the game's, even while the input has the focus. Each one's name is also its code. */
const GAME_KEYS = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];

const screen = /** @type {HTMLElement} */ (document.getElementById("glcanvas"));
const input = Object.assign(document.createElement("input"), { maxLength: 10_000, spellcheck: false, autocapitalize: "off", enterKeyHint: "done", dir: "auto" });
// Safari zooms in on an input whose letters are under 16px.
input.style.cssText = "position: fixed; box-sizing: border-box; padding: 0 10px; border: 0; border-radius: 6px; outline: 0; background: #1a1033; color: #fff4dc; font: 20px system-ui, sans-serif";

/** @param {string} code @param {string} key @param {boolean} ctrlKey */
function pressInGame(code, key, ctrlKey) {
  for (const type of ["keydown", "keyup"]) screen.dispatchEvent(new KeyboardEvent(type, { code, key, ctrlKey }));
}

/** @param {number} left @param {number} top @param {number} width @param {number} height */
function moveInput(left, top, width, height) {
  Object.assign(input.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

input.addEventListener("keydown", (event) => {
  const saves = (event.ctrlKey || event.metaKey) && shortcutLetter(event) === "s";
  // Safari ends a composition before the Enter that ended it, which only the key code 229 shows.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (isComposing || !(saves || GAME_KEYS.includes(event.key))) return;
  event.preventDefault();
  pressInGame(saves ? event.code : event.key, event.key, saves);
});
// A key that was down when the input opened must not stay down.
input.addEventListener("keyup", (event) => event.code && screen.onkeyup?.(event));
// gl.js would take it from the input.
input.addEventListener("paste", (event) => event.stopPropagation());

export const textBoxFunctions = {
  /** @type {(text: number, length: number, start: number, end: number) => void} */
  text_box_open(text, length, start, end) {
    input.value = new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, text >>> 0, length));
    document.body.append(input);
    input.setSelectionRange(start, end);
  },
  /** @type {(x: number, y: number, width: number, height: number, screenWidth: number, screenHeight: number) => void} */
  text_box_place(x, y, width, height, screenWidth, screenHeight) {
    const scale = Math.min(screen.clientWidth / screenWidth, screen.clientHeight / screenHeight);
    // A wide picture is drawn turned on an upright tablet, but its keyboard is not, so the input keeps to the top.
    const mayBeTurned = navigator.maxTouchPoints > 0 && screen.clientHeight > screen.clientWidth && screenWidth > screenHeight;
    if (mayBeTurned) {
      moveInput(8, 8, screen.clientWidth - 16, 44);
    } else {
      const left = screen.clientWidth / 2 + (x - screenWidth / 2) * scale;
      const top = screen.clientHeight / 2 + (y - screenHeight / 2) * scale;
      moveInput(left, top, width * scale, height * scale);
    }
    if (document.activeElement !== input) input.focus({ preventScroll: true });
  },
  /** @type {(into: number, room: number) => number} */
  text_box_read(into, room) {
    const bytes = new TextEncoder().encode(input.value);
    new Uint8Array(wasm_memory.buffer, into >>> 0, room).set(bytes.subarray(0, room));
    return bytes.length;
  },
  text_box_close() {
    screen.focus();
    input.remove();
  },
};
