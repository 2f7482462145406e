// Gzipped packs, which are fetched when they are wanted: the wasm's two parts, the games, scenery and languages.
// They are not named .gz, as some servers would unpack those on the way.

import { say } from "./language.js";

const RETRY_MS = 5000;

/** @type {Map<string, Promise<void>>} */
const arrivals = new Map();
/** Those that have arrived, and that the game has yet to take. @type {Map<string, Uint8Array>} */
const packs = new Map();
let hasNews = false;

/** What must also be done before a pack is given to the game. @type {Map<string, () => Promise<void>>} */
export const prerequisites = new Map();

/** @param {string} name @param {(bytes: number) => void} [onProgress] */
export async function unpack(name, onProgress) {
  const { ok, status, body } = await fetch(`${name}.pack`);
  if (!ok || !body) throw new Error(say("page-server-answered", { status }));
  const counter = new TransformStream({
    transform(chunk, out) {
      onProgress?.(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** @param {string} name */
async function download(name) {
  const [pack] = await Promise.all([unpack(name), prerequisites.get(name)?.()]);
  packs.set(name, pack);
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

/** @param {string} name */
export const hasPack = (name) => packs.has(name);

/** Whether one has arrived since the last call, so that a game at rest must wake. */
export function hasPackArrived() {
  const had = hasNews;
  hasNews = false;
  return had;
}
