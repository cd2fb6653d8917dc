// In the catalogue a pit is written ⟦a⟧. Bare, it would read as the word "a", and sound the same as "A".

import { text } from "../text/index.js";
import { h } from "./dom.js";

const PIT = /⟦([A-Fa-f])⟧/g;
const PIT_OR_SCORE = /(⟦[A-Fa-f]⟧|\d+(?:–\d+)+)/;

/**
 * @param {string} sentence
 * @returns {string} for a screen reader
 */
export function spoken(sentence) {
  return sentence.replace(PIT, (_, letter) => text.board.spokenPit(letter));
}

/**
 * @param {string} sentence
 * @returns {(HTMLElement | string)[]} for the page: pits stand out, and no score is split over two lines
 */
export function written(sentence) {
  return sentence.split(PIT_OR_SCORE).map((part, index) => {
    if (index % 2 === 0) return part;
    if (!part.startsWith("⟦")) return h("span", { class: "score" }, part);
    return h("b", { class: "pit-name", role: "img", "aria-label": spoken(part) }, part.charAt(1));
  });
}
