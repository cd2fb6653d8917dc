// What a screen keeps in its entry of the browser's history, so that a reload or Back returns to the same place.

let addressOnShow = location.hash;

/** Gives the present entry to the screen that is about to be shown. */
export function arrive() {
  addressOnShow = location.hash;
}

/**
 * @param {unknown} state
 * @param {string} [address]
 */
function replaceEntry(state, address) {
  // The address changes a moment before the screen does, and the entry is then the next screen's.
  if (location.hash !== addressOnShow) return;
  try {
    history.replaceState(state, "", address);
    arrive();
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
 * @returns {Value} what `keepDraft` was last given here
 */
export function draft(name, otherwise) {
  return history.state?.[name] ?? otherwise;
}

/**
 * For what does not belong in an address, such as a half-filled form.
 * @param {string} name
 * @param {unknown} value
 */
export function keepDraft(name, value) {
  replaceEntry({ ...history.state, [name]: value });
}

/**
 * Keeps a form's values as they change.
 * @template Values
 * @param {HTMLElement} form or anything round it
 * @param {Values} blank
 * @returns {Values} as they were left, for the form's controls to show and to change
 */
export function formDraft(form, blank) {
  const values = draft("form", blank);
  for (const type of ["input", "change"]) form.addEventListener(type, () => keepDraft("form", values));
  return values;
}
