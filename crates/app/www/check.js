// Runs before the app, and shows a sentence from index.html if the app cannot work here.
// Very old browsers must be able to read this file, so it uses only the JavaScript of 2009.

/** @param {string} id */
function showProblem(id) {
  var sentence = document.getElementById(id);
  var loading = document.getElementById("loading");
  if (!sentence || document.documentElement.hasAttribute("data-problem")) return;
  sentence.removeAttribute("hidden");
  if (loading) loading.textContent = "";
  document.documentElement.setAttribute("data-problem", id);
}

/** @param {string | null} build */
function isNewEnough(build) {
  // Chrome 98, Firefox 104 and Safari 15.4 are the first to have all of these.
  if (!("findLast" in Array.prototype && "HTMLDialogElement" in window && "structuredClone" in window)) return false;
  // No tool has rewritten the styles of a build by cargo alone, so the browser must read nested rules itself.
  if (build === "source") return CSS.supports("selector(&)");
  return build !== "file" || mayRunWebAssembly();
}

/** The one-file game's policy allows WebAssembly with a keyword that Safari 15 does not know. */
function mayRunWebAssembly() {
  try {
    // These bytes are an empty module.
    return Boolean(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
  } catch (_refusal) {
    return false;
  }
}

/** @param {Event} event */
function onError(event) {
  if (event instanceof ErrorEvent) {
    if (event.error instanceof SyntaxError) showProblem("too-old");
  } else if (event.target instanceof HTMLScriptElement || isStyleSheet(event.target)) showProblem("not-loaded");
}

/** @param {EventTarget | null} element */
function isStyleSheet(element) {
  return element instanceof HTMLLinkElement && element.rel === "stylesheet";
}

if (location.protocol === "file:" && document.documentElement.getAttribute("data-build") !== "file") {
  showProblem("in-folder");
}
if (!isNewEnough(document.documentElement.getAttribute("data-build"))) showProblem("too-old");
addEventListener("error", onError, true);
