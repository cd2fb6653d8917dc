// Shows the coach's findings, in sentences and as labels on the pits.

/** @import { Label } from "../board/board.js" */
/** @import { Player, Players } from "../board/words.js" */
/** @import { Analysis, Attempt, Fact, Game, Hint, Position, Reason, Verdict } from "../engine/protocol.js" */
/** @import { MoveNode } from "./tree.js" */
import { scoreText, who } from "../board/words.js";
import { pitName, seatsOf } from "../engine/games.js";
import { unlessBadInput } from "../engine/requests.js";
import { anyOf, sentences, text, textOf } from "../text/index.js";
import { wholeReview } from "./reviewing.js";

/** The values of a fact that are pits. */
const PITS = /** @type {const} */ (["pit", "reply", "target"]);

/**
 * A fact as its message needs it, with a player in place of a seat and a name in place of each pit.
 * @template It
 * @typedef {It extends Fact ? { code: It["code"], values: { [Key in keyof It]: Key extends "who" ? Player
 *   : Key extends typeof PITS[number] ? string : It[Key] } } : never} Named
 */

/** @type {(players: Players, fact: Fact) => string} */
function factSentence(players, fact) {
  if (fact.code === "advice") return text(`idea-${fact.idea}.detail`);
  /** @type {Record<string, unknown>} */
  const values = { ...fact, who: "who" in fact && who(players, fact.who) };
  for (const key of PITS) if (key in values) values[key] = pitName(Number(values[key]));
  return textOf("reason", /** @type {Named<typeof fact>} */ ({ code: fact.code, values }));
}

/** @type {(players: Players, reason: Reason | null) => string} */
export const reasonSentence = (players, reason) => sentences(reason?.facts.map((fact) => factSentence(players, fact)));

/**
 * @param {Players} players
 * @param {Verdict} verdict
 * @returns {string}
 */
export function verdictSentence(players, { pit, loss, isChoice, turningPoint, reason }) {
  const move = { pit: pitName(pit) };
  return sentences(
    loss > 0 ? text("coach-costs", { ...move, loss }) : text(isChoice ? "coach-is-best" : "coach-no-choice", move),
    turningPoint && text("coach-changes-result", { before: turningPoint[0], after: turningPoint[1] }),
    reasonSentence(players, reason),
  );
}

/** @type {(players: Players, hint: Hint, seats: number) => string} */
export const hintSentence = (players, { seat, pit, reason, score, equals }, seats) =>
  sentences(
    text("coach-try", { pit: pitName(pit) }),
    reasonSentence(players, reason),
    seats === 2
      ? text("coach-best-ending", { score: scoreText(players, score, seatsOf(seats)) })
      : text("coach-sure-seeds", { seeds: score[seat] }),
    equals.length > 0 && text("coach-as-good", { pits: anyOf(equals.map(pitName)), count: equals.length }),
  );

/** @type {(players: Players, attempt: Attempt) => string} */
export const attemptSentence = (players, { pit, merit, reason, aim, outlook }) =>
  sentences(
    merit === "enough"
      ? text("coach-enough", { pit: pitName(pit), outlook })
      : text(merit === "best" ? "coach-right" : "coach-wrong", { pit: pitName(pit) }),
    merit === "wrong" && text("coach-changes-result", { before: aim, after: outlook }),
    reasonSentence(players, reason),
  );

/**
 * Each label is the seeds that the mover ends the round with, after that move.
 * @param {Analysis} analysis
 * @param {Position} position
 * @returns {Map<number, Label>}
 */
export function valueLabels({ moves }, { toMove }) {
  return new Map(
    moves.map(({ pit, score, loss }) => {
      const seeds = score[toMove ?? "S"];
      const tone = loss === 0 ? "best" : loss > 4 ? "poor" : "";
      const spoken = sentences(text("study-value", { seeds }), text("study-value-loss", { loss }));
      return [pit, { text: `${seeds}`, spoken, tone }];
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
  const values = { score: scoreText(players, score, seats) };
  if (seats.length === 3) return text("study-forecast-sure", values);
  if (!leader) return text("study-forecast-draw", values);
  return text("study-forecast-win", { ...values, winner: who(players, leader) });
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
  const review = await wholeReview(game, round).catch(unlessBadInput);
  judged.set(end, rounds.add(round));
  const moves = end.path().slice(first + 1);
  for (const [index, node] of moves.entries()) node.verdict = review?.moves[index] ?? node.verdict;
  return review !== undefined;
}
