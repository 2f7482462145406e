// Gamepads. The other side is src/platform/web/pads.rs.

import { wake } from "./audio.js";

/** As they were at the last poll. @type {Gamepad[]} */
let pads = [];
/** The same with its gaps, which keep each pad at its number. @type {(Gamepad | null)[]} */
let slots = [];

function poll() {
  try {
    slots = navigator.getGamepads();
    pads = slots.flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // A frame may be denied the pads.
    pads = [];
  }
  if (pads.some((pad) => pad.buttons.some((button) => button.pressed))) wake();
  return pads.length;
}

/** Text that changes when a pad is used, since pads send no events. */
export function padSnapshot() {
  poll();
  return JSON.stringify(pads.map((pad) => [pad.buttons.map((button) => button.pressed), pad.axes.map((axis) => Math.round(axis * 2))]));
}

/** @type {Record<string, (pad: number, index: number) => number | boolean>} */
export const padFunctions = {
  pads_poll: poll,
  pad_id: (pad) => slots.indexOf(pads[pad]),
  pad_is_standard: (pad) => pads[pad].mapping === "standard",
  pad_button_count: (pad) => pads[pad].buttons.length,
  pad_is_pressed: (pad, index) => pads[pad].buttons[index]?.pressed ?? false,
  pad_axis_count: (pad) => pads[pad].axes.length,
  pad_axis: (pad, index) => pads[pad].axes[index] ?? 0,
};
