// Suggests one thing for the user to do next.

import { courseFor } from "../learn/course.js";
import { against, startMatch } from "../play/new-match.js";
import { gameTitle } from "../play/rules-choice.js";
import { isAsImported, matches, matchTitle, secondRoundOf } from "../play/saved.js";
import { preferences } from "../shell/preferences.js";
import { finished } from "../shell/progress.js";
import { text } from "../text/index.js";
import { cards, due } from "./cards.js";
import { beatenDefences, ladderRules, nextLevel, records } from "./ladder.js";
import { mistakeNamed } from "./mistakes.js";

/** @typedef {{ label: string, detail: string, action: string | (() => void) }} Step */

/** @returns {string} nothing if nothing is due */
export function dueSentence() {
  const names = due();
  const mistakes = names.filter(mistakeNamed).length;
  return names.length > 0 ? text.progress.dueToday(names.length - mistakes, mistakes) : "";
}

/** @returns {Step | undefined} nothing for a new user, or for one who has beaten every level */
export function nextStep() {
  const words = text.progress.next;
  const match = unfinishedMatch();
  if (match) {
    const detail = [`${text.play.home.inPlay(matchTitle(match))}`, dueSentence()].filter(Boolean).join(". ");
    return { label: text.play.home.resume, detail, action: `#/play/${match.id}` };
  }
  if (dueSentence()) return { label: words.practise, detail: dueSentence(), action: "#/practice" };
  const done = finished();
  const course = { label: words.course, detail: words.courseDetail, action: "#/course" };
  const hasBegunCourse = beatenDefences().length > 0 || Object.keys(cards()).some((name) => !mistakeNamed(name));
  if (hasBegunCourse && !done.has("course")) return course;
  const hasPlayed = records().some(({ won, helped, drawn, lost }) => won + helped + drawn + lost > 0);
  const lesson = courseFor(preferences.rules).find(({ id }) => !done.has(`lesson/${id}`));
  const isLearning = [...done].some((name) => /^(step|lesson)\//.test(name));
  if (lesson && isLearning && !hasPlayed)
    return { label: text.learn.carryOn(lesson.label), detail: words.lessonDetail, action: `#/learn/${lesson.id}` };
  const level = nextLevel();
  if (level === "perfect" && !done.has("course")) return course;
  if (!level || !(hasPlayed || isLearning)) return undefined;
  const action = () => startMatch({ rules: ladderRules(level) }, against(level));
  return {
    label: words.level(text.board.levels[level]),
    detail: words.levelDetail(gameTitle(ladderRules(level))),
    action,
  };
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
