// A service worker. It asks the server first, so a new release is taken at the next load, and
// answers from its own copy when there is no connection, or the server fails or stalls.

/** scripts/web fills these in: what the game needs to start, and a digest of it all. @type {string[]} */
const FILES = [];
const RELEASE = "";
const PATIENCE_MS = 4000;
/** If so, its files come from the copy too, with no further wait. */
let isPageFromCopy = false;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the game may be served from one site. */
const [PREFIX, CACHE] = [worker.registration.scope, worker.registration.scope + RELEASE];

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

async function dropOldReleases() {
  const isOld = (/** @type {string} */ name) => name !== CACHE && name.length === CACHE.length && name.startsWith(PREFIX);
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));

/**
 * Nothing if the server cannot be reached, or has not begun to answer in time.
 * @param {Request} request
 * @param {boolean} canGiveUp
 */
async function askServer(request, canGiveUp) {
  const controller = new AbortController();
  const timer = canGiveUp ? setTimeout(() => controller.abort(), PATIENCE_MS) : undefined;
  try {
    return await fetch(request.url, { cache: "no-cache", redirect: request.redirect, signal: controller.signal });
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const isThePage = request.mode === "navigate";
  const copy = await cache.match(isThePage ? "index.html" : request);
  if (copy && !isThePage && isPageFromCopy) return copy;

  // A page from the server may be of a newer release, which our copies would not fit.
  const response = await askServer(request, isThePage && Boolean(copy));
  const hasFailed = !response || response.status >= 500;
  if (isThePage) isPageFromCopy = hasFailed;
  if (hasFailed) return copy ?? response ?? Response.error();
  // The fonts for other scripts are kept once they have been wanted.
  if (response.ok && request.url.endsWith(".bin")) await cache.put(request, response.clone());
  return response;
}

worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
