// Says which build of the app this page is. docs/browser.md describes the four builds.

const { build } = document.documentElement.dataset;

/** Whether `baawa serve` sent this page. */
export const hasServer = build === "source" || build === "served";
/** Whether this build has the WebAssembly engine, and so also has the one-file game. */
export const hasWorker = build !== "source";
/** Whether this page is `baawa.html`. It has no address that another device could open. */
export const isOneFile = build === "file";
export const isStaticSite = build === "site";

/** A page younger than this does not reload itself. That prevents an endless loop behind a faulty cache. */
const YOUNGEST_RELOADED_MS = 10_000;

/**
 * Reloads the page if the server now has another version of the app. Nothing is lost, since every change is stored.
 * @param {Response} response any answer of the server
 * @returns {Promise<Response>} never settles if the page reloads, so that the old app does not read a new answer
 */
export async function ofSameVersion(response) {
  const version = response.headers.get("baawa-app");
  if (!version || import.meta.url.includes(version) || performance.now() < YOUNGEST_RELOADED_MS) return response;
  location.reload();
  return new Promise(() => {});
}

/**
 * Fetches a file from the folder of the app's code. The one-file game holds such files inside its page, compressed.
 * @param {string} name
 * @returns {Promise<Response>}
 */
export async function codeFile(name) {
  if (!isOneFile) return ofSameVersion(await fetch(new URL(name, import.meta.url)));
  const binary = atob(document.getElementById(name)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
