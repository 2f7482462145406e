// A service worker. It asks the server first, so a new release is taken at the next load, and
// answers from its own copy when there is no connection.

/** scripts/web fills these in: what the game needs to start, and a digest of it all. @type {string[]} */
const FILES = [];
const RELEASE = "";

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

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(request.url, { cache: "no-cache", redirect: request.redirect });
    // The fonts for other scripts are kept once they have been wanted.
    if (response.ok && request.url.endsWith(".bin")) await cache.put(request, response.clone());
    return response;
  } catch {
    const isThePage = request.mode === "navigate";
    return (await cache.match(isThePage ? "index.html" : request)) ?? Response.error();
  }
}

worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
