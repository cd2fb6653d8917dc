// Picks out what a review begins with: something that the player did well, and the moment that mattered most.

/** @import { Players } from "../board/words.js" */
/** @import { Seat, Verdict } from "../engine/protocol.js" */
/** @import { Review } from "./reviewing.js" */
import { who } from "../board/words.js";
import { section } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { seatMark } from "../shell/sentences.js";
import { allOf, text } from "../text/index.js";

/**
 * Of two moves that matter equally, the later is taken, because it is nearer to the result.
 * @param {Verdict[]} moves
 * @param {(move: Verdict) => boolean} isWanted
 * @returns {number} the number of the wanted move that matters most, counted from 1, or 0 if there is none
 */
export function mostImportant(moves, isWanted) {
  const most = moves.filter(isWanted).reduce((most, { importance }) => Math.max(most, importance), 1);
  return moves.map((move) => isWanted(move) && move.importance === most).lastIndexOf(true) + 1;
}

/** @type {(review: Review, seats: Seat[], players: Players) => string} nothing if no choice of theirs was best */
export function praise({ moves }, seats, players) {
  const number = mostImportant(moves, ({ seat, loss }) => loss === 0 && seats.includes(seat));
  const move = moves[number - 1];
  if (!move) return "";
  const idea = move.reason?.idea;
  return text(idea ? `idea-${idea}.praise` : "review-found-best", { who: who(players, move.seat), move: number });
}

/** @type {(seats: Seat[], players: Players) => string} */
export function noMistake(seats, players) {
  if (seats.length === 1) return text("review-no-mistake", { who: who(players, seats[0] ?? "S") });
  const names = allOf(seats.map((seat) => who(players, seat).name));
  return text("review-no-mistake-by-any", { names, count: seats.length });
}

/** @type {(review: Review, players: Players) => HTMLElement} */
export function accuracyList({ accuracy }, players) {
  const rows = accuracy.map(([seat, { best, choices, seedsLost }]) => {
    const counts = [text("review-best-count", { best, choices }), text("review-seeds-lost", { seeds: seedsLost })];
    const tally = h("small", {}, choices ? counts.join(" · ") : text("review-no-choice"));
    const name = h("span", {}, h("b", {}, who(players, seat).name), tally);
    const share = choices ? text("review-share", { share: best / choices }) : "–";
    return h("li", {}, seatMark(seat), name, h("strong", {}, share));
  });
  return section(text("review-accuracy"), h("ul", { class: "accuracy" }, rows));
}
