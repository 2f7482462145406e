// Files that the wasm leaves out, in packs that are fetched when they are wanted: the games, scenery and languages.

const RETRY_MS = 5000;

/** @type {Map<string, Promise<void>>} */
const arrivals = new Map();
/** Those that have arrived, and that the game has yet to take. @type {Map<string, Uint8Array>} */
const packs = new Map();
let hasNews = false;

/** @param {string} name */
async function download(name) {
  const { ok, status, body } = await fetch(`${name}.xz`);
  if (!ok || !body) throw new Error(`${name}.xz: HTTP ${status}`);
  packs.set(name, new Uint8Array(await new Response(new window["xz-decompress"].XzReadableStream(body)).arrayBuffer()));
  hasNews = true;
}

/** Rejects if this try fails. The game's next `takePack` after a while tries again. @param {string} name */
export function fetchPack(name) {
  let arrival = arrivals.get(name);
  if (!arrival) {
    arrival = download(name);
    arrivals.set(name, arrival);
    arrival.catch(() => setTimeout(() => arrivals.delete(name), RETRY_MS));
  }
  return arrival;
}

/** The first call starts the download. It is given once, when it has arrived. @param {string} name */
export function takePack(name) {
  void fetchPack(name);
  const pack = packs.get(name);
  packs.delete(name);
  return pack;
}

/** Whether one has arrived since the last call, so that a game at rest must wake. */
export function hasPackArrived() {
  const had = hasNews;
  hasNews = false;
  return had;
}
