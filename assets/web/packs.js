// Files that the wasm leaves out, in packs that are fetched when they are wanted: scenery, and languages.

const RETRY_MS = 5000;

/** @type {Map<string, Uint8Array | "asked for">} */
const packs = new Map();
let hasNews = false;

/** It settles after one try, and goes on trying by itself. @param {string} name */
export async function fetchPack(name) {
  packs.set(name, "asked for");
  try {
    const { body } = await fetch(`${name}.xz`);
    if (!body) throw new Error("the answer is empty");
    packs.set(name, new Uint8Array(await new Response(new window["xz-decompress"].XzReadableStream(body)).arrayBuffer()));
    hasNews = true;
  } catch {
    // The game plays on without its paintings, or in English.
    setTimeout(fetchPack, RETRY_MS, name);
  }
}

/** The first call starts the download. It is given once, when it has arrived. @param {string} name */
export function takePack(name) {
  const pack = packs.get(name);
  if (!pack) void fetchPack(name);
  if (!(pack instanceof Uint8Array)) return undefined;
  packs.set(name, "asked for");
  return pack;
}

/** Whether one has arrived since the last call, so that a game at rest must wake. */
export function hasPackArrived() {
  const had = hasNews;
  hasNews = false;
  return had;
}
