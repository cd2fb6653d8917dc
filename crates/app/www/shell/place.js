// A screen keeps its state in its entry of the browser's history, so that a reload or Back returns to the same place.

import { belongsToAnother, person } from "./storage.js";

let addressOnShow = location.hash;

/**
 * Notes that the present entry belongs to the screen that is about to be shown, and to the present person.
 * Another person's entry may hold their work, in its address or its drafts, so it becomes the home screen.
 * So does the address of another person's saved study.
 */
export function arrive() {
  addressOnShow = location.hash;
  const owner = history.state?.person;
  const study = new URLSearchParams(location.hash.replace(/^[^?]*/, "")).get("saved");
  if ((owner ?? person) !== person || (study && belongsToAnother(`study.${study}`))) replaceEntry({ person }, "#/");
  else if (owner === undefined) keepDraft("person", person);
}

/**
 * @param {unknown} state
 * @param {string} [address]
 */
function replaceEntry(state, address) {
  // The address changes a moment before the screen does. The old screen must not write to the new one's entry.
  if (location.hash !== addressOnShow) return;
  try {
    history.replaceState(state, "", address);
    addressOnShow = location.hash;
  } catch {
    // Safari refuses past 100 changes in ten seconds. The next change catches up.
  }
}

/**
 * Changes the address without changing the screen.
 * @param {string} to a route
 */
export function remember(to) {
  replaceEntry(history.state, to);
}

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value} the value that `keepDraft` last stored under this name in this entry
 */
export function draft(name, otherwise) {
  return history.state?.[name] ?? otherwise;
}

/**
 * Stores a value that does not belong in an address, such as a half-filled form.
 * @param {string} name
 * @param {unknown} value
 */
export function keepDraft(name, value) {
  replaceEntry({ ...history.state, [name]: value });
}

/**
 * Keeps a form's values as they change.
 * @template Values
 * @param {HTMLElement} form the form, or an element that contains it
 * @param {Values} blank
 * @returns {Values} the values as they were left, for the form's controls to show and to change
 */
export function formDraft(form, blank) {
  const values = draft("form", blank);
  for (const type of ["input", "change"]) form.addEventListener(type, () => keepDraft("form", values));
  return values;
}
