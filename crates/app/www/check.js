// Runs before the app. It gives the page the browser's language, and says so if the app cannot work here.
// Very old browsers must be able to read this file, so it uses only the JavaScript of 2009.

/**
 * @param {Record<string, unknown>} offered
 * @returns {string} the first of the browser's languages that the app has. `fr-CI` gives `fr`
 */
function browsersLanguage(offered) {
  var tags = (navigator.languages || []).concat(navigator.language || "").join(" ");
  // Some browsers call Twi `tw`, but its plural rules are under `ak`.
  var candidates = tags.replace(/\btw\b/g, "ak").replace(/([a-z]+)-\S+/g, "$& $1");
  return candidates.split(" ").filter(Object.prototype.hasOwnProperty, offered)[0] || "en";
}

/** Words the page until the app has started. The app then uses the language that a person has chosen, if any. */
function showStartWords() {
  var list = document.getElementById("languages");
  var offered = JSON.parse(list ? list.textContent : "");
  var tag = browsersLanguage(offered);
  document.documentElement.lang = tag;
  Object.keys(offered[tag].start).forEach(function show(id) {
    var element = document.getElementById(id);
    if (element) element.textContent = offered[tag].start[id];
  });
}

/** @param {string} id */
function showProblem(id) {
  var sentence = document.getElementById(id);
  var loading = document.getElementById("start-loading");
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
  // The one-file game holds its engine and its languages compressed. Safari can open them from version 16.4.
  return build !== "file" || "DecompressionStream" in window;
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

showStartWords();
if (location.protocol === "file:" && document.documentElement.getAttribute("data-build") !== "file") {
  showProblem("in-folder");
}
if (!isNewEnough(document.documentElement.getAttribute("data-build"))) showProblem("too-old");
addEventListener("error", onError, true);
addEventListener("nolanguage", showProblem.bind(null, "not-loaded"));
