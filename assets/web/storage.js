// Saved data in localStorage, and how far the browser can be trusted to keep it.

import { campaignId } from "./publishing.js";

/** One host may serve many published games, and a new edition may have a new address. */
const PREFIX = campaignId ? `pentacade-campaign-${campaignId}/` : "pentacade/";

let hasAskedToPersist = false;
let isPersistent = false;

/** @param {string} key */
export const read = (key) => localStorage.getItem(PREFIX + key);

/** @param {string} key */
export const remove = (key) => localStorage.removeItem(PREFIX + key);

/** @param {string} prefix */
export function keys(prefix) {
  const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
  return stored.map((key) => key.slice(PREFIX.length));
}

/** @param {string} key @param {string} text */
export function write(key, text) {
  localStorage.setItem(PREFIX + key, text);
  // Firefox asks the player, so this waits until there is something to keep, and is not done in mid-run.
  if (!hasAskedToPersist && !key.startsWith("unfinished/")) {
    hasAskedToPersist = true;
    void learnPersistence("persist");
  }
}

/** @param {"persist" | "persisted"} request */
async function learnPersistence(request) {
  try {
    isPersistent = await navigator.storage[request]();
  } catch {
    // An insecure or sandboxed page may not ask, and is promised nothing.
  }
}

/**
 * A frame's storage may be partitioned or shared with other games. Safari clears a site that has not
 * been visited for seven days, unless it is on the home screen.
 */
export function mayBeEvicted() {
  const isInSafari = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  return !isPersistent || window.top !== window || isInSafari;
}

void learnPersistence("persisted");
