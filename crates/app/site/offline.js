// The static site's service worker. It keeps one whole build, so the files never mix across versions:
// a new build waits until the site's tabs have been closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** `cargo xtask site` fills this in. @type {{ id: string, files: string[], languages: string[] }} */
const BUILD = { id: "", files: [], languages: [] };

// One origin may hold the site under several paths.
const FAMILY = `baawa ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.id;
/** The page puts each language that it uses here, so that no other is downloaded. See `www/shell/language.js`. */
const LANGUAGES = "baawa languages";

/** @returns {Promise<{ address: string, version: string, name: string }[]>} the site's languages that are kept */
async function keptLanguages() {
  const addresses = (await (await caches.open(LANGUAGES)).keys()).map(({ url }) => url);
  return addresses.flatMap((address) => {
    const [, scope, version = "", name = ""] = /^(.*\/)([^/]+)\/(languages\/[^/]+)$/.exec(address) ?? [];
    return scope === worker.registration.scope ? { address, version, name } : [];
  });
}

/** A new build must have the languages that the old one had, because it may first be opened with no network. */
async function keepLanguages() {
  const cache = await caches.open(LANGUAGES);
  const names = (await keptLanguages()).map(({ name }) => name).filter((name) => BUILD.languages.includes(name));
  // The first releases had only English, inside their code.
  for (const name of new Set(names.length > 0 ? names : ["languages/en.json"])) {
    const address = `${BUILD.id}/${name}`;
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
  }
}

async function keepBuild() {
  // Some hosts redirect index.html to its folder, and a redirected answer cannot serve a page.
  const addresses = BUILD.files.map((name) => (name === "index.html" ? "./" : name));
  const cache = await caches.open(CACHE);
  // The code's folder is named for its contents, so the browser's own copy of the code is always right.
  const request = (/** @type {string} */ address) =>
    new Request(address, { cache: address.startsWith(BUILD.id) ? "force-cache" : "no-cache" });
  await cache.addAll(addresses.map(request));
  await keepLanguages();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  const languages = await caches.open(LANGUAGES);
  const outdated = (await keptLanguages()).filter(({ version }) => version !== BUILD.id);
  await Promise.all(outdated.map(({ address }) => languages.delete(address, { ignoreVary: true })));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  const cacheName = /\/languages\/[^/]+\.json$/.test(address.pathname) ? LANGUAGES : CACHE;
  const kept = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
