/** @import { Players } from "../board/words.js" */
/** @import { Review, Verdict } from "../engine/protocol.js" */
import { who } from "../board/words.js";
import { letterOf } from "../engine/games.js";
import { h } from "../shell/dom.js";
import { seatMark } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { moveButton } from "./move-list.js";

/**
 * @param {Verdict[]} moves
 * @param {Players} players
 * @param {number} current counted from 1
 * @param {(number: number) => unknown} onChoose
 * @returns {HTMLElement[]}
 */
export function moveButtons(moves, players, current, onChoose) {
  return moves.map((verdict, index) => {
    const [number, name] = [index + 1, letterOf(verdict.pit)];
    const spoken = text.play.history.move(who(players, verdict.seat), text.board.spokenPit(name));
    return moveButton({ number, name, spoken, verdict, isCurrent: number === current }, () => onChoose(number));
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
