// The tasks of a drill. Each task asks for a move, and judges it.

/** @import { Players } from "../board/words.js" */
/** @import { Finish, Game, Recall, CourseSpot } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";
import { newGame, pitName, pitOf, randomSeed } from "../engine/games.js";
import { differences } from "../play/rules-choice.js";
import { hintSentence, reasonSentence } from "../study/verdicts.js";
import { text } from "../text/index.js";

/**
 * `also` is another way to win, which is no mistake.
 * @typedef {{ kind: "right" | "also" | "wrong", words: string }} Judgement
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
/** @typedef {{ pits: number[], words: string }} Answer */

/** @type {(spot: CourseSpot) => string} */
export const cardOf = ({ position }) => `course ${position.text}`;

/** @type {(moves: string) => string[]} */
const names = (moves) => [...moves].map((letter) => pitName(pitOf(letter)));

/** @type {(spot: CourseSpot, players: Players) => string} */
function why({ reason, wins, branches }, players) {
  const isLast = branches.every(({ spot }) => spot === null);
  return text.course.why(reasonSentence(players, reason), wins.length === 1, isLast);
}

/**
 * @param {CourseSpot} spot
 * @returns {Task}
 */
export function recallTask(spot) {
  const words = text.course;
  const { moves, pit: right, wins, branches } = spot;
  const finishes = branches.flatMap(({ moves: onwards, finish }) =>
    finish ? [finishTask(spot, onwards, finish)] : [],
  );
  return {
    game: newGame({}, moves),
    card: cardOf(spot),
    lead: /[a-f]*$/.exec(moves)?.[0].length,
    words: words.ask(names(moves)),
    answer: (players) => ({ pits: [right], words: words.show(names(moves), pitName(right), why(spot, players)) }),
    judge: async (pit, players) => {
      if (pit === right) return { kind: "right", words: words.right(pitName(pit), why(spot, players)) };
      if (wins.includes(pit)) return { kind: "also", words: words.alsoWins(pitName(pit), pitName(right)) };
      return { kind: "wrong", words: await refutation(newGame({}, moves), pit, players) };
    },
    followUp: () => finishes[randomSeed() % finishes.length],
  };
}

/** @type {(spot: CourseSpot) => Task} */
export const showTask = (spot) => ({ ...recallTask(spot), isShown: true, card: undefined, followUp: undefined });

/**
 * @param {CourseSpot} spot
 * @param {string} onwards the moves that follow the spot's position
 * @param {Finish} finish
 * @returns {Task}
 */
function finishTask(spot, onwards, { pits, wins }) {
  const words = text.course;
  const game = newGame({}, spot.moves + onwards);
  return {
    game,
    card: cardOf(spot),
    isFinish: true,
    lead: onwards.length - 1,
    words: words.finish,
    answer: () => ({ pits, words: words.finishWith(pits.map(pitName)) }),
    judge: async (pit, players) => {
      if (pits.includes(pit)) return { kind: "right", words: words.finished };
      if (wins.includes(pit)) return { kind: "also", words: words.winsLater(pitName(pit)) };
      return { kind: "wrong", words: await refutation(game, pit, players) };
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
    words: [text.course.ownMistake, ...differences(rules)].join(" "),
    answer: async (players) => {
      const hint = await ask("hint", { game });
      return { pits: [hint.pit], words: hintSentence(players, hint, Object.keys(players).length) };
    },
    judge: async (pit, players) => {
      const { merit, reason } = await ask("second_try", { game, pit, mistake: null });
      const [name, why] = [pitName(pit), reasonSentence(players, reason)];
      if (merit === "best") return { kind: "right", words: text.course.right(name, why) };
      if (merit === "enough") return { kind: "right", words: text.course.winsToo(name) };
      return { kind: "wrong", words: text.course.wrong(name, why) };
    },
  };
}

/** @type {(game: Game, pit: number, players: Players) => Promise<string>} */
async function refutation(game, pit, players) {
  const { reason } = await ask("attempt", { game, pit, theme: null });
  return text.course.losesTheWin(pitName(pit), reasonSentence(players, reason));
}

/** @type {Record<Judgement["kind"], Recall>} */
export const RECALLS = { right: "known", also: "unsure", wrong: "missed" };
