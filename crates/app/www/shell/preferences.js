import { ruleSet } from "../engine/rule-sets.js";
import { text } from "../text/index.js";
import { button, choice, optionsOf, toggle } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { openPeople } from "./people.js";
import { isObject, load, onStoredChange, save } from "./storage.js";

const KEY = "preferences";

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {object} Preferences
 * @property {keyof typeof text.app.settings.speeds} speed
 * @property {keyof typeof text.app.settings.themes} theme
 * @property {keyof typeof text.app.settings.layouts} layout
 * @property {boolean} sound
 * @property {boolean} preview
 * @property {boolean} byHand
 * @property {string} rules the rules of the match that the user last set up
 */

/** @returns {Preferences} */
function read() {
  const stored = load(KEY, isObject) ?? {};
  /** @type {<Value extends string>(value: unknown, known: Record<Value, string>, otherwise: Value) => Value} */
  const among = (value, known, otherwise) =>
    optionsOf(known).find((option) => option.value === value)?.value ?? otherwise;
  return {
    speed: among(stored.speed, text.app.settings.speeds, reducedMotion.matches ? "instant" : "normal"),
    theme: among(stored.theme, text.app.settings.themes, "auto"),
    layout: among(stored.layout, text.app.settings.layouts, "auto"),
    sound: stored.sound !== false,
    preview: stored.preview === true,
    byHand: stored.byHand === true,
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

export function openSettings() {
  const words = text.app.settings;
  openDialog(
    words.title,
    choice(words.speed, optionsOf(words.speeds), preferences.speed, (speed) => prefer({ speed })),
    choice(words.layout, optionsOf(words.layouts), preferences.layout, (layout) => prefer({ layout })),
    choice(words.theme, optionsOf(words.themes), preferences.theme, (theme) => prefer({ theme })),
    toggle(words.sound, preferences.sound, (sound) => prefer({ sound })),
    toggle(words.preview, preferences.preview, (preview) => prefer({ preview }), words.previewDetail),
    toggle(words.byHand, preferences.byHand, (byHand) => prefer({ byHand }), words.byHandDetail),
    button(text.people.open, openPeople, { icon: "people" }),
  );
}
