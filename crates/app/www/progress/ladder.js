// The user's record against each level. Each result is stored in their progress, so it stays when its match is deleted.

/** @import { Credit, LadderResult, Level } from "../engine/protocol.js" */
import { ENDINGS_COURSE, STRATEGY_COURSE, testName, testsPassed } from "../course/courses.js";
import { ENDINGS } from "../course/endings.js";
import { letterOf } from "../engine/games.js";
import { LADDER, LEVELS } from "../engine/lists.js";
import { preferences } from "../shell/preferences.js";
import { finish, finished } from "../shell/progress.js";
import { sentences, text } from "../text/index.js";

/**
 * Stores what a match counts for. Storing it again changes nothing.
 * @param {string} id the match's id
 * @param {Credit | null} credit
 * @returns {string | undefined} a sentence on what a win means
 */
export function noteCredit(id, credit) {
  if (!credit) return undefined;
  const { level, result, isOnLadder, defence, ending } = credit;
  const isNoted = [...finished()].some((name) => name.endsWith(`/${id}`));
  if (isOnLadder && !isNoted) finish(`result/${level}/${result}/${id}`);
  if (defence !== null) finish(testName(STRATEGY_COURSE, letterOf(defence)));
  const chapter = ENDINGS.find(({ test }) => test === ending);
  if (chapter) finish(testName(ENDINGS_COURSE, chapter.name));
  if (result === "helped") return text(isOnLadder ? "progress-won-with-help" : "progress-test-with-help");
  if (result !== "won") return result && !isOnLadder ? text("progress-test-failed") : undefined;
  const course = ending ? ENDINGS_COURSE : STRATEGY_COURSE;
  if (!isOnLadder) return text(`course-${course.game}-test-passed`, { passed: testsPassed(course) });
  const won = text("progress-won-unaided", { level: text(`level-${level}`) });
  if (level === LEVELS.at(-1)) return sentences(won, text("progress-at-top"));
  const next = nextLevel();
  return sentences(won, next && text("progress-next-level", { level: text(`level-${next}`) }));
}

/** @returns {({ level: Level } & Record<LadderResult, number>)[]} weakest first */
export function records() {
  const names = [...finished()];
  return LEVELS.map((level) => {
    const count = (/** @type {LadderResult} */ result) =>
      names.filter((name) => name.startsWith(`result/${level}/${result}/`)).length;
    return { level, won: count("won"), helped: count("helped"), drawn: count("drawn"), lost: count("lost") };
  });
}

/**
 * The ladder is played by the user's usual rules, apart from its top. Under some rules the starter cannot beat `perfect`,
 * and the course teaches how to do it in Ba-awa.
 * @type {(level: Level) => string}
 */
export const ladderRules = (level) => (level === "perfect" ? "" : preferences.rules);

/** @returns {Level | undefined} the level to play next, unless the user has beaten them all */
export function nextLevel() {
  const strongest = records().findLast(({ won }) => won > 0)?.level ?? null;
  return LADDER.find(({ beaten }) => beaten === strongest)?.next ?? undefined;
}
