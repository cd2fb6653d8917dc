// Sentences mark pits and scores, so that each can be shown and spoken clearly.
// A pit is written ⟦a⟧: unmarked, it would read as the word "a", and sound the same as "A".
// A share is one seat's count in a score. It is written ⟦S 28 name⟧, so that every number is shown with its owner.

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
 * @returns {string} the sentence for a screen reader
 */
export function spoken(sentence) {
  /** @type {(mark: string, letter: string) => string} */
  const spokenPit = (_, letter) => text("board-spoken-pit", { letter, isCapital: letter === letter.toUpperCase() });
  return sentence.replace(SHARE, "$3 $2$4").replace(PIT, spokenPit);
}

/**
 * @param {string} sentence
 * @returns {(HTMLElement | string)[]} the sentence for the page: pits stand out, and each count has its seat's mark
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
