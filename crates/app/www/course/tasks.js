// The tasks of a drill. Each task asks for a move, and judges it.

/** @import { Players } from "../board/words.js" */
/** @import { Finish, Game, Idea, Reason, Recall, CourseSpot } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";
import { newGame, pitName, pitOf, randomSeed } from "../engine/games.js";
import { differences } from "../play/rules-choice.js";
import { hintSentence, reasonSentence } from "../study/verdicts.js";
import { anyOf, sentences, text } from "../text/index.js";
import { STRATEGY_COURSE } from "./courses.js";

/**
 * `also` is another way to win, which is no mistake. `reason` is the one that the words give.
 * @typedef {{ kind: "right" | "also" | "wrong", words: string, reason?: Reason | null }} Judgement
 */

/**
 * @typedef {object} Task
 * @property {Game} game the game up to the move that is asked for
 * @property {string} words
 * @property {(pit: number, players: Players) => Judgement | Promise<Judgement>} judge
 * @property {(players: Players) => Answer | Promise<Answer>} answer
 * @property {boolean} [isShown] whether the answer is given at once
 * @property {boolean} [isFinish] whether it continues another task, and shares that task's card
 * @property {string} [card] the card whose due date the answer changes
 * @property {number} [lead] how many of the last turns are played out first
 * @property {() => Task | undefined} [followUp]
 */
/** @typedef {{ pits: number[], words: string, reason?: Reason | null }} Answer */

/** @type {(spot: CourseSpot) => string} */
const cardOf = ({ position }) => `${STRATEGY_COURSE.cardKind} ${position.text}`;

/** @type {(spot: CourseSpot, players: Players) => string} */
function why({ reason, wins, branches }, players) {
  const explanation = reasonSentence(players, reason);
  const others = wins.length === 1 ? text("course-only-win") : !explanation && text("course-easiest-win");
  return sentences(explanation, others, branches.every(({ spot }) => spot === null) && text("course-last-to-remember"));
}

/** @type {(pit: number, explanation: string, reason?: Reason | null) => Judgement} */
function rightMove(pit, explanation, reason) {
  return { kind: "right", words: sentences(text("course-right", { pit: pitName(pit) }), explanation), reason };
}

/**
 * @param {CourseSpot} spot
 * @returns {Task}
 */
export function recallTask(spot) {
  const { moves, pit: right, wins, branches, reason } = spot;
  const finishes = branches.flatMap(({ moves: onwards, finish }) =>
    finish ? [finishTask(spot, onwards, finish)] : [],
  );
  const played = [...moves].map((letter) => pitName(pitOf(letter))).join(" ");
  const taught = pitName(right);
  const shown = text(moves ? "course-show" : "course-show-first", { moves: played, pit: taught });
  return {
    game: newGame({}, moves),
    card: cardOf(spot),
    lead: /[a-f]*$/.exec(moves)?.[0].length,
    words: text(moves ? "course-ask" : "course-ask-first", { moves: played }),
    answer: (players) => ({ pits: [right], words: sentences(shown, why(spot, players)), reason }),
    judge: async (pit, players) => {
      if (pit === right) return rightMove(pit, why(spot, players), reason);
      if (wins.includes(pit)) return { kind: "also", words: text("course-also-wins", { pit: pitName(pit), taught }) };
      return refutation(newGame({}, moves), pit, players);
    },
    followUp: () => finishes[randomSeed() % finishes.length],
  };
}

/** @type {(task: Task) => Task} */
export const showTask = (task) => ({ ...task, isShown: true, card: undefined, followUp: undefined });

/**
 * @param {CourseSpot} spot
 * @param {string} onwards the moves that follow the spot's position
 * @param {Finish} finish
 * @returns {Task}
 */
function finishTask(spot, onwards, { pits, wins }) {
  const game = newGame({}, spot.moves + onwards);
  return {
    game,
    card: cardOf(spot),
    isFinish: true,
    lead: onwards.length - 1,
    words: text("course-finish"),
    answer: () => ({ pits, words: text("course-finish-with", { pits: anyOf(pits.map(pitName)) }) }),
    judge: async (pit, players) => {
      if (pits.includes(pit)) return { kind: "right", words: text("course-finished") };
      if (wins.includes(pit)) return { kind: "also", words: text("course-wins-later", { pit: pitName(pit) }) };
      return refutation(game, pit, players);
    },
  };
}

/**
 * @param {string} card
 * @param {{ position: string, rules: string }} mistake
 * @returns {Task}
 */
export function mistakeTask(card, { position, rules }) {
  const game = newGame({ position, rules });
  return {
    game,
    card,
    words: sentences(text("course-own-mistake"), differences(rules)),
    answer: async (players) => {
      const hint = await ask("hint", { game });
      return { pits: [hint.pit], words: hintSentence(players, hint, Object.keys(players).length), reason: hint.reason };
    },
    judge: async (pit, players) => {
      const { merit, reason } = await ask("second_try", { game, pit, mistake: null });
      const why = reasonSentence(players, reason);
      if (merit === "best") return rightMove(pit, why, reason);
      if (merit === "enough") return { kind: "right", words: text("course-wins-too", { pit: pitName(pit) }) };
      return { kind: "wrong", words: sentences(text("course-wrong"), why), reason };
    },
  };
}

/**
 * Asks for the one best move. The engine explains each move by the idea, where that fits.
 * @param {Game} game
 * @param {Idea} idea
 * @returns {Task}
 */
export function ideaTask(game, idea) {
  const attempt = (/** @type {number} */ pit) => ask("attempt", { game, pit, theme: idea });
  return {
    game,
    words: text("course-ask-ending"),
    answer: async (players) => {
      const { pit, reason } = await attempt((await ask("hint", { game })).pit);
      const words = sentences(reasonSentence(players, reason), text("course-now-play", { pit: pitName(pit) }));
      return { pits: [pit], words, reason };
    },
    judge: async (pit, players) => {
      const { merit, reason } = await attempt(pit);
      const why = reasonSentence(players, reason);
      if (merit === "best") return rightMove(pit, why, reason);
      return { kind: "wrong", words: sentences(text("course-wrong"), why), reason };
    },
  };
}

/** @type {(game: Game, pit: number, players: Players) => Promise<Judgement>} */
async function refutation(game, pit, players) {
  const { reason } = await ask("attempt", { game, pit, theme: null });
  const words = sentences(text("course-loses-the-win", { pit: pitName(pit) }), reasonSentence(players, reason));
  return { kind: "wrong", words, reason };
}

/** @type {Record<Judgement["kind"], Recall>} */
export const RECALLS = { right: "known", also: "unsure", wrong: "missed" };
