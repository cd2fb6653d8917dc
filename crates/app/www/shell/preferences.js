import { ruleSet } from "../engine/rule-sets.js";
import { isObject, load, onStoredChange, save } from "./storage.js";

const KEY = "preferences";

export const SPEEDS = /** @type {const} */ (["slow", "normal", "fast", "instant"]);
export const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
export const LAYOUTS = /** @type {const} */ (["auto", "across", "upright"]);

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {object} Preferences
 * @property {(typeof SPEEDS)[number]} speed
 * @property {(typeof THEMES)[number]} theme
 * @property {(typeof LAYOUTS)[number]} layout
 * @property {boolean} sound
 * @property {boolean} preview
 * @property {boolean} byHand
 * @property {string} language the tag of the chosen language, or nothing if the app follows the browser
 * @property {string} rules the rules of the match that the user last set up
 */

/** @returns {Preferences} */
function read() {
  const stored = load(KEY, isObject) ?? {};
  /** @type {<Value>(value: unknown, known: readonly Value[], otherwise: Value) => Value} */
  const among = (value, known, otherwise) => known.find((option) => option === value) ?? otherwise;
  return {
    speed: among(stored.speed, SPEEDS, reducedMotion.matches ? "instant" : "normal"),
    theme: among(stored.theme, THEMES, "auto"),
    layout: among(stored.layout, LAYOUTS, "auto"),
    sound: stored.sound !== false,
    preview: stored.preview === true,
    byHand: stored.byHand === true,
    language: typeof stored.language === "string" ? stored.language : "",
    rules: ruleSet(`${stored.rules}`).text,
  };
}

export const preferences = read();

/** Fires `change` when a preference, or the device's own setting for one, changes. */
export const preferenceChanges = new EventTarget();

function refresh() {
  Object.assign(preferences, read());
  const page = document.documentElement;
  const deviceTheme = darkDevice.matches ? "dark" : "light";
  page.dataset.theme = preferences.theme === "auto" ? deviceTheme : preferences.theme;
  const colour = getComputedStyle(page).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  preferenceChanges.dispatchEvent(new Event("change"));
}

refresh();
onStoredChange(KEY, refresh);
for (const query of [darkDevice, reducedMotion]) query.addEventListener("change", refresh);

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  save(KEY, { ...load(KEY, isObject), ...change });
  refresh();
}
