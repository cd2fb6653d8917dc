// Exact values, on the pits and in words.

/** @import { Label } from "../board/board.js" */
/** @import { Players } from "../board/words.js" */
/** @import { Analysis, Position } from "../engine/protocol.js" */
import { scoreText, who } from "../board/words.js";
import { text } from "../text/index.js";

/**
 * Each label is the round's final score after that move, the mover's seeds first.
 * @param {Analysis} analysis
 * @param {Position} position
 * @returns {Map<number, Label>}
 */
export function valueLabels({ moves }, { seats, toMove }) {
  const words = text.study;
  return new Map(
    moves.map(({ pit, score, loss }) => {
      const seeds = score[toMove ?? "S"];
      const value = seats.length === 2 ? scoreText(score, seats, toMove) : words.atLeast(seeds);
      const tone = loss === 0 ? "best" : loss > 4 ? "poor" : "";
      return [pit, { text: loss === 0 ? words.starred(value) : value, spoken: words.spokenValue(seeds, loss), tone }];
    }),
  );
}

/**
 * @param {Analysis} analysis
 * @param {Position} position
 * @param {Players} players
 * @returns {string} how the round ends under best play
 */
export function forecast({ score, leader }, { seats }, players) {
  if (seats.length === 3) return text.study.guarantees(seats.map((seat) => [who(players, seat), score[seat]]));
  return text.study.forecast(leader && who(players, leader), scoreText(score, seats, leader));
}
