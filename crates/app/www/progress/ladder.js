// The user's record against each level. A result is a name in the saved progress, so it outlasts its match.

/** @import { Level } from "../engine/protocol.js" */
/** @import { SavedMatch } from "../play/saved.js" */
import { LEVELS } from "../engine/lists.js";
import { peopleOf } from "../play/saved.js";
import { finish, finished } from "../shell/progress.js";
import { text } from "../text/index.js";

/** @typedef {"won" | "helped" | "drawn" | "lost"} Result */

/**
 * A match counts if one person played it here against one computer. A set position or a head start is help.
 * @param {SavedMatch} match
 * @returns {{ level: Level, result: Result, defence?: string } | undefined} with the reply to A, if the course's aim was met
 */
function resultOf(match) {
  const { game, sitters, result, isAided } = match;
  const [seat, other] = peopleOf(match);
  const level = Object.values(sitters).find((sitter) => sitter.level)?.level;
  if (!result || !level || !seat || other || game.settings.players !== 2 || isAided === undefined) return undefined;
  if (result.winner !== seat) return { level, result: result.winner ? "lost" : "drawn" };
  if (isAided || game.settings.position) return { level, result: "helped" };
  const { rules, first, maxRounds } = game.settings;
  const isTheCourses = level === "perfect" && !rules && first === seat && maxRounds === 1;
  // From North's side the rows change names.
  return { level, result: "won", defence: isTheCourses ? game.moves.charAt(1).toLowerCase() : undefined };
}

/** @param {SavedMatch} match */
export function noteResult(match) {
  const { level, result, defence } = resultOf(match) ?? {};
  if (level && ![...finished()].some((name) => name.endsWith(`/${match.id}`)))
    finish(`result/${level}/${result}/${match.id}`);
  if (defence) finish(`defence/${defence}`);
}

/** @type {(letter: string) => boolean} */
export const hasBeatenDefence = (letter) => finished().has(`defence/${letter}`);

/**
 * @param {SavedMatch} match
 * @returns {string | undefined} what a win means for the ladder
 */
export function resultSentence(match) {
  const { level, result } = resultOf(match) ?? {};
  if (result === "helped") return text.progress.wonWithHelp;
  const next = nextRung();
  return level && result === "won"
    ? text.progress.wonUnaided(text.board.levels[level], next && text.board.levels[next])
    : undefined;
}

/** @returns {({ level: Level } & Record<Result, number>)[]} weakest first */
export function records() {
  const names = [...finished()];
  return LEVELS.map((level) => {
    const count = (/** @type {Result} */ result) =>
      names.filter((name) => name.startsWith(`result/${level}/${result}/`)).length;
    return { level, won: count("won"), helped: count("helped"), drawn: count("drawn"), lost: count("lost") };
  });
}

/** @returns {Level | undefined} the one above the strongest that has been beaten unaided */
export function nextRung() {
  return LEVELS[records().findLastIndex(({ won }) => won > 0) + 1];
}
