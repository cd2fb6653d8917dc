// Draws a screen again whenever something that it may show has changed.

/** @import { View } from "./dom.js" */
import { redraw } from "./dom.js";
import { health } from "./storage.js";

/** The date is checked often, because a timer that is set for midnight runs late on a device that has slept. */
const DATE_CHECK_MS = 5000;

/** Fires `change` after any tab has stored something, when the connection is back, and when the date changes. */
export const surroundings = new EventTarget();

let timer = 0;
let date = new Date().toDateString();

/** Changes that come together are reported once, after the code that made them has finished. */
function reportChange() {
  clearTimeout(timer);
  timer = setTimeout(() => surroundings.dispatchEvent(new Event("change")));
}

for (const type of ["storage", "online"]) addEventListener(type, reportChange);
health.addEventListener("write", reportChange);
setInterval(() => {
  if (date !== new Date().toDateString()) reportChange();
  date = new Date().toDateString();
}, DATE_CHECK_MS);

/**
 * Draws a view now, and again whenever a field in it or the `surroundings` change.
 * @param {HTMLElement} parent
 * @param {View} view if it stored something each time, it would be drawn for ever
 * @param {AbortSignal} signal
 * @returns {() => void} draws the view again, after any other change to its state
 */
export function keepDrawn(parent, view, signal) {
  let isDrawing = false;
  const draw = () => {
    // Removing a field that is being edited fires `change`, in the middle of the drawing that removes it.
    if (isDrawing) return;
    isDrawing = true;
    try {
      redraw(parent, view);
    } finally {
      isDrawing = false;
    }
  };
  for (const source of [parent, surroundings]) source.addEventListener("change", draw, { signal });
  draw();
  return draw;
}
