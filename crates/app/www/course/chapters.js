// The course's positions, and how far the user has come with them.

/** @import { Chapter, Course } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";
import { newGame } from "../engine/games.js";
import { against, startSitting } from "../play/new-match.js";
import { cards } from "../progress/cards.js";
import { cardOf } from "./tasks.js";

/** @type {Course | undefined} */
let known;

/** @returns {Promise<Course>} */
export async function theCourse() {
  known ??= await ask("course", {});
  return known;
}

/** @type {(course: Course, chapter: Chapter) => Course["spots"]} */
export const spotsOf = ({ spots }, chapter) => chapter.spots.flatMap((number) => spots[number] ?? []);

/** @type {(course: Course, chapter: Chapter) => Course["spots"]} */
export function unlearnt(course, chapter) {
  const all = cards();
  return spotsOf(course, chapter).filter((spot) => !all[cardOf(spot)] || all[cardOf(spot)]?.isOnlyShown);
}

/** @type {(chapter: Chapter) => void} */
export const startTest = ({ moves }) =>
  startSitting({ game: newGame({}, moves), sitters: against("perfect"), isTest: true });
