// In the catalogue a pit is written ⟦a⟧. Bare, it would read as the word "a", and sound the same as "A".
// A score is a ⟦S 28 name⟧ for each seat, so that every number is shown with whose it is.

/** @import { Seat } from "../engine/protocol.js" */
import { text } from "../text/index.js";
import { h } from "./dom.js";

const PIT = /⟦([A-Fa-f])⟧/g;
const SHARE = /⟦([SEN]) (\d+) ([^⟧]*)⟧(, (?=⟦[SEN] ))?/g;
const PIT_OR_SHARE = /(⟦[A-Fa-f]⟧|⟦[SEN] \d+ [^⟧]*⟧(?:, (?=⟦[SEN] ))?)/;

/** @type {(seat: Seat, count: number, name: string) => string} */
export const share = (seat, count, name) => `⟦${seat} ${count} ${name.replaceAll("⟧", "]")}⟧`;

/**
 * @param {Seat} seat
 * @returns {HTMLElement} the shape that stands for a seat everywhere
 */
export function seatMark(seat) {
  return h("span", { class: "seat-mark", "data-seat": seat, "aria-hidden": true });
}

/**
 * @param {string} sentence
 * @returns {string} for a screen reader
 */
export function spoken(sentence) {
  return sentence.replace(SHARE, "$3 $2$4").replace(PIT, (_, letter) => text.board.spokenPit(letter));
}

/**
 * @param {string} sentence
 * @returns {(HTMLElement | string)[]} for the page: pits stand out, and each count has its seat's mark
 */
export function written(sentence) {
  return sentence.split(PIT_OR_SHARE).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.length === 3)
      return h("b", { class: "pit-name", role: "img", "aria-label": spoken(part) }, part.charAt(1));
    const [, seat, count, name = ""] = /^⟦(.) (\d+) ([^⟧]*)/.exec(part) ?? [];
    const words = [h("span", { class: "holder" }, `${name} `), h("b", {}, count)];
    const comma = part.endsWith(" ") && h("span", { class: "holder" }, ", ");
    return h("span", { class: "share" }, seatMark(/** @type {Seat} */ (seat)), words, comma);
  });
}
