/** @import { Players } from "../board/words.js" */
/** @import { Review, Verdict } from "../engine/protocol.js" */
import { seatMark } from "../board/board.js";
import { who } from "../board/words.js";
import { letterOf } from "../engine/games.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";

/** The class that marks a mistake in a list of moves. @type {(verdict?: Verdict) => string} */
export const toneOf = (verdict) => (verdict?.turningPoint ? "turning" : verdict?.loss ? "poor" : "");

/**
 * @param {Verdict[]} moves
 * @param {Players} players
 * @param {number} current counted from 1
 * @param {(number: number) => unknown} onChoose
 * @returns {HTMLElement[]}
 */
export function moveButtons(moves, players, current, onChoose) {
  return moves.map((verdict, index) => {
    const { seat, pit, loss } = verdict;
    const number = index + 1;
    const letter = letterOf(pit);
    const shown = loss ? `${letter} ${text.coach.review.lost(loss)}` : letter;
    const spoken = text.play.history.move(who(players, seat), text.board.spokenPit(letter));
    const attributes = {
      class: `move ${toneOf(verdict)}`,
      type: "button",
      "aria-current": number === current ? "true" : null,
      "aria-label": text.study.move(number, shown, spoken),
      onclick: () => onChoose(number),
    };
    return h("button", attributes, h("small", {}, number), " ", shown);
  });
}

/**
 * @param {Review} review
 * @param {Players} players
 * @returns {HTMLElement}
 */
export function accuracyList({ accuracy }, players) {
  const words = text.coach.review;
  const rows = accuracy.map(([seat, { best, choices, seedsLost }]) => {
    const tally = h("small", {}, words.tally(best, choices, seedsLost));
    const name = h("span", {}, h("b", {}, who(players, seat).name), tally);
    return h("li", {}, seatMark(seat), name, h("strong", {}, words.share(best, choices)));
  });
  return h("section", {}, h("h2", { class: "eyebrow" }, words.accuracy), h("ul", { class: "accuracy" }, rows));
}
