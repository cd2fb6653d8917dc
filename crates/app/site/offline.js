// The static site's service worker. It keeps one whole build, so the files never mix across versions:
// a new build waits until the site's tabs have been closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** `cargo xtask site` fills this in. @type {{ id: string, files: string[] }} */
const BUILD = { id: "", files: [] };

// One origin may hold the site under several paths.
const FAMILY = `baawa ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.id;

async function keepBuild() {
  // Some hosts redirect index.html to its folder, and a redirected answer cannot serve a page.
  const addresses = BUILD.files.map((name) => (name === "index.html" ? "./" : name));
  const cache = await caches.open(CACHE);
  // The code's folder is named for its contents, so the browser's own copy of the code is always right.
  const request = (/** @type {string} */ address) =>
    new Request(address, { cache: address.startsWith(BUILD.id) ? "force-cache" : "no-cache" });
  await cache.addAll(addresses.map(request));
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
