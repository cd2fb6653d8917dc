// Runs before the app, and shows a sentence from index.html if the app cannot work here.
// Very old browsers must be able to read this file, so it uses only the JavaScript of 2009.

/** @param {string} id */
function showProblem(id) {
  var sentence = document.getElementById(id);
  if (!sentence || document.documentElement.hasAttribute("data-problem")) return;
  sentence.removeAttribute("hidden");
  document.documentElement.setAttribute("data-problem", id);
}

/** @param {string | null} build */
function isNewEnough(build) {
  // These came with Chrome 97, Firefox 104 and Safari 15.4.
  if (!("findLast" in Array.prototype && "HTMLDialogElement" in window && "structuredClone" in window)) return false;
  // No tool has rewritten the styles of a build by cargo alone, so the browser must read nested rules itself.
  return build !== "source" || CSS.supports("selector(&)");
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
