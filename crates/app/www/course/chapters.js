// The chapters of each course, and how far the user has come with them.

/** @import { Course as Strategy, Game } from "../engine/protocol.js" */
/** @import { Course } from "./courses.js" */
/** @import { Task } from "./tasks.js" */
import { ask } from "../engine/client.js";
import { letterOf, newGame } from "../engine/games.js";
import { rulesOf } from "../engine/rule-sets.js";
import { against, startSitting } from "../play/new-match.js";
import { cards } from "../progress/cards.js";
import { ENDINGS_COURSE } from "./courses.js";
import { ENDINGS } from "./endings.js";
import { ideaTask, recallTask } from "./tasks.js";

/** The strategy has a chapter for each of these replies to its first move. @typedef {"a" | "b" | "d" | "e" | "f"} Reply */
/** Each task has a card. `test` is the game that the test begins from. @typedef {{ name: Reply | (typeof ENDINGS)[number]["name"], tasks: Task[], test: Game }} Chapter */

/** @type {Strategy | undefined} */
let known;

/** @returns {Promise<Strategy>} */
export async function theStrategy() {
  known ??= await ask("course", {});
  return known;
}

/** @type {(course: Course) => Promise<Chapter[]>} */
export const chaptersOf = async (course) =>
  course === ENDINGS_COURSE ? endingChapters() : strategyChapters(await theStrategy());

/** There is a chapter for each reply to the opening move. @type {(strategy: Strategy) => Chapter[]} */
function strategyChapters({ spots, chapters }) {
  return chapters.map(({ reply, moves, spots: numbers }) => ({
    name: /** @type {Reply} */ (letterOf(reply)),
    tasks: numbers.flatMap((number) => spots[number] ?? []).map(recallTask),
    test: newGame({}, moves),
  }));
}

/** @returns {Chapter[]} */
function endingChapters() {
  const { game, cardKind } = ENDINGS_COURSE;
  const gameFrom = (/** @type {string} */ position) => newGame({ position, rules: rulesOf(game) });
  return ENDINGS.map(({ name, spots, test }) => ({
    name,
    tasks: spots.map(({ idea, position }) => ({
      ...ideaTask(gameFrom(position), idea),
      card: `${cardKind} ${position}`,
    })),
    test: gameFrom(test),
  }));
}

/** @type {(chapter: Chapter) => Task[]} */
export function unlearnt({ tasks }) {
  const all = cards();
  return tasks.filter(({ card = "" }) => !all[card] || all[card]?.isOnlyShown);
}

/** @type {(chapter: Chapter) => void} */
export const startTest = ({ test }) => startSitting({ game: test, sitters: against("perfect"), isTest: true });
