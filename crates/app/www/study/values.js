// Shows exact values, as labels on the pits and in words.

/** @import { Label } from "../board/board.js" */
/** @import { Players } from "../board/words.js" */
/** @import { Analysis, Game, Position } from "../engine/protocol.js" */
/** @import { MoveNode } from "./tree.js" */
import { scoreText, who } from "../board/words.js";
import { ask } from "../engine/client.js";
import { unlessBadInput } from "../engine/requests.js";
import { text } from "../text/index.js";

/**
 * Each label is the seeds that the mover ends the round with, after that move.
 * @param {Analysis} analysis
 * @param {Position} position
 * @returns {Map<number, Label>}
 */
export function valueLabels({ moves }, { toMove }) {
  const words = text.study;
  return new Map(
    moves.map(({ pit, score, loss }) => {
      const seeds = score[toMove ?? "S"];
      const tone = loss === 0 ? "best" : loss > 4 ? "poor" : "";
      return [pit, { text: `${seeds}`, spoken: words.spokenValue(seeds, loss), tone }];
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
  if (seats.length === 3) return text.study.guarantees(scoreText(players, score, seats));
  return text.study.forecast(leader && who(players, leader), scoreText(players, score, seats));
}

/** This maps the end of a line to its rounds that have been judged. @type {WeakMap<MoveNode, Set<number>>} */
const judged = new WeakMap();

/**
 * Gives a verdict to each move that a line has in one round.
 * @param {MoveNode} end
 * @param {Game} game the game up to `end`
 * @param {number} round
 * @param {number} first the turns before the round
 * @returns {Promise<boolean>} false if the round was judged already, or the line turns illegal
 */
export async function judgeLine(end, game, round, first) {
  const rounds = judged.get(end) ?? new Set();
  if (end.depth <= first || rounds.has(round)) return false;
  const review = await ask("review", { game, round }).catch(unlessBadInput);
  judged.set(end, rounds.add(round));
  const moves = end.path().slice(first + 1);
  for (const [index, node] of moves.entries()) node.verdict = review?.moves[index] ?? node.verdict;
  return review !== undefined;
}
