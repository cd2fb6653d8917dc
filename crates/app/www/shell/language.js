// Loads the language that a person has chosen, or else the browser's, and lets them choose another.

/** @import { Catalogue } from "../text/types.js" */
import { codeFile, isStaticSite } from "../engine/build.js";
import { tracked } from "../engine/requests.js";
import { isUnfinished, language, sentences, text, useLanguage } from "../text/index.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { prefer, preferenceChanges, preferences } from "./preferences.js";

/** The static site's service worker answers from this cache too. `site/offline.js` has the same name. */
const OFFLINE_CACHE = "baawa languages";

/** The build lists its languages in the page. @type {Record<string, { name: string }>} */
const LANGUAGES = JSON.parse(document.getElementById("languages")?.textContent ?? "");

/** check.js has given the page the first of the browser's languages that the app has. */
const BROWSERS_LANGUAGE = document.documentElement.lang;

/** A list that is drawn again must still show the language that is on its way. @type {string | undefined} */
let awaited;

const wanted = () => (Object.hasOwn(LANGUAGES, preferences.language) ? preferences.language : BROWSERS_LANGUAGE);

/** @type {(tag: string) => Promise<Catalogue | undefined>} nothing if the language cannot be fetched */
async function fetchLanguage(tag) {
  try {
    const response = await codeFile(`languages/${tag}.json`);
    const catalogue = await response.clone().json();
    if (isStaticSite) await keepOffline(response);
    return catalogue;
  } catch {
    return undefined;
  }
}

/** @param {Response} response */
async function keepOffline(response) {
  try {
    await (await caches.open(OFFLINE_CACHE)).put(response.url, response);
  } catch {
    // Over plain HTTP there is no cache. The site then works while there is a network.
  }
}

/** @type {(tag: string, catalogue: Catalogue) => void} */
function show(tag, catalogue) {
  document.documentElement.lang = tag;
  useLanguage(tag, catalogue);
}

/** @returns {Promise<boolean>} false if no language can be fetched */
export async function startLanguage() {
  // With no connection, the device may have only a language that someone else has chosen.
  for (const tag of new Set([wanted(), BROWSERS_LANGUAGE, ...Object.keys(LANGUAGES)])) {
    const catalogue = await fetchLanguage(tag);
    if (!catalogue) continue;
    show(tag, catalogue);
    if (tag !== wanted()) toast(text("language-not-loaded"), "problem");
    preferenceChanges.addEventListener("change", followOtherTab);
    return true;
  }
  return false;
}

async function followOtherTab() {
  const tag = wanted();
  const catalogue = tag !== language() && (await fetchLanguage(tag));
  if (catalogue && tag === wanted() && tag !== language()) show(tag, catalogue);
}

/**
 * Each language is listed under its own name, so that a person who reads no other can find it.
 * @param {() => void} [onChosen] called when the screen has been drawn again in the new language
 * @returns {HTMLElement}
 */
export function languageChooser(onChosen = () => document.querySelector("select")?.focus()) {
  const options = Object.entries(LANGUAGES).map(([tag, { name }]) =>
    h("option", { value: tag, lang: tag, selected: tag === (awaited ?? language()) }, name),
  );
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = async ({ target }) => {
    const tag = target.value;
    awaited = tag;
    const catalogue = await tracked(fetchLanguage(tag));
    if (awaited !== tag) return;
    awaited = undefined;
    if (catalogue) {
      show(tag, catalogue);
      prefer({ language: tag });
      onChosen();
    } else {
      target.value = language();
      toast(text("language-not-loaded"), "problem");
    }
  };
  const list = h("select", { "aria-label": text("language-choose"), onchange }, options);
  const note = sentences(text("language-note"), isUnfinished() && text("language-unfinished"));
  return h("div", { class: "language" }, h("label", {}, icon("globe"), list), note && h("small", {}, note));
}
