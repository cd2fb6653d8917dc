// Suggests one thing for the user to do next.

/** @import { Course } from "../course/courses.js" */
import { courseOf, courseRoute, STRATEGY_COURSE, testsPassed } from "../course/courses.js";
import { courseFor } from "../learn/course.js";
import { against, startMatch } from "../play/new-match.js";
import { gameTitle } from "../play/rules-choice.js";
import { isAsImported, matches, matchTitle, secondRoundOf } from "../play/saved.js";
import { preferences } from "../shell/preferences.js";
import { finished } from "../shell/progress.js";
import { text } from "../text/index.js";
import { cards, due } from "./cards.js";
import { ladderRules, nextLevel, records } from "./ladder.js";
import { mistakeNamed } from "./mistakes.js";

/** @typedef {{ label: string, detail: string, action: string | (() => void) }} Step */

/** @returns {string} nothing if nothing is due */
export function dueSentence() {
  const names = due();
  const mistakes = names.filter(mistakeNamed).length;
  const positions = names.length - mistakes;
  if (mistakes === 0) return positions > 0 ? text("progress-due-course", { positions }) : "";
  return text(positions > 0 ? "progress-due-both" : "progress-due-mistakes", { positions, mistakes });
}

/** @returns {Step | undefined} nothing for a new user, or for one who has beaten every level */
export function nextStep() {
  const match = unfinishedMatch();
  if (match) {
    const detail = [text("play-home-in-play", { match: matchTitle(match) }), dueSentence()].filter(Boolean).join(" · ");
    return { label: text("play-home-resume"), detail, action: `#/play/${match.id}` };
  }
  if (dueSentence()) return { label: text("progress-practise"), detail: dueSentence(), action: "#/practice" };
  const done = finished();
  const own = courseOf(preferences.rules);
  if (hasBegun(own) && !done.has(own.doneName)) return courseStep(own);
  const hasPlayed = records().some(({ won, helped, drawn, lost }) => won + helped + drawn + lost > 0);
  const lesson = courseFor(preferences.rules).find(({ id }) => !done.has(`lesson/${id}`));
  const isLearning = [...done].some((name) => /^(step|lesson)\//.test(name));
  if (lesson && isLearning && !hasPlayed) {
    const label = text("learn-carry-on", { lesson: text(lesson.title) });
    return { label, detail: text("progress-lesson-detail"), action: `#/learn/${lesson.id}` };
  }
  const level = nextLevel();
  // The top of every ladder is played in Ba-awa, so Ba-awa's course follows the user's own.
  const course = [own, STRATEGY_COURSE].find(({ doneName }) => !done.has(doneName));
  if (level === "perfect" && course) return courseStep(course);
  if (!level || !(hasPlayed || isLearning)) return undefined;
  const action = () => startMatch({ rules: ladderRules(level) }, against(level));
  const label = text("progress-play-level", { level: text(`level-${level}`) });
  return { label, detail: text("progress-level-detail", { game: gameTitle(ladderRules(level)) }), action };
}

/** @type {(course: Course) => boolean} */
const hasBegun = (course) =>
  testsPassed(course) > 0 || Object.keys(cards()).some((name) => name.startsWith(`${course.cardKind} `));

/** @type {(course: Course) => Step} */
function courseStep(course) {
  const detail = text(`course-${course.game}-invitation`);
  return { label: text("progress-course"), detail, action: courseRoute(course) };
}

/** @returns {import("../play/saved.js").SavedMatch | undefined} the latest match in play. A match that was only imported does not count */
function unfinishedMatch() {
  return matches.all().find((match) => {
    const { game, result, created, updated, isFirstOfTwo, isContinued, earlier } = match;
    if (isAsImported(match)) return false;
    return result
      ? isFirstOfTwo && !isContinued && !secondRoundOf(match)
      : earlier || (game.moves && updated > created);
  });
}
