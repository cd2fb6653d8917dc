// The user's record against each level. A result is a name in the saved progress, so it outlasts its match.

/** @import { Level, Showing } from "../engine/protocol.js" */
/** @import { SavedMatch } from "../play/saved.js" */
import { ask } from "../engine/client.js";
import { letterOf } from "../engine/games.js";
import { LEVELS } from "../engine/lists.js";
import { peopleOf } from "../play/saved.js";
import { finish, finished } from "../shell/progress.js";
import { text } from "../text/index.js";

/**
 * Notes the result of a match that one person has played here against one computer. Noting it again changes nothing.
 * A test has its first moves set, so it counts only for its chapter.
 * @param {SavedMatch} match
 * @returns {Promise<string | undefined>} what a win means
 */
export async function noteResult(match) {
  const { id, game, sitters, isAided, isTest } = match;
  const [seat, other] = peopleOf(match);
  const level = Object.values(sitters).find((sitter) => sitter.level)?.level;
  if (!match.result || !level || !seat || other || isAided === undefined) return undefined;
  const { result, defence = null } = (await ask("credit", { game, seat, level, aided: isAided })) ?? {};
  const isNoted = [...finished()].some((name) => name.endsWith(`/${id}`));
  if (result && !isTest && !isNoted) finish(`result/${level}/${result}/${id}`);
  if (defence !== null) finish(`defence/${letterOf(defence)}`);
  const words = text.progress;
  if (result === "helped") return isTest ? words.testWithHelp : words.wonWithHelp;
  if (result !== "won") return undefined;
  if (isTest) return words.testPassed(beatenDefences().length);
  const next = nextRung();
  return words.wonUnaided(text.board.levels[level], next && text.board.levels[next]);
}

/** @type {() => string[]} the letters of the replies */
export const beatenDefences = () => [...finished()].flatMap((name) => /^defence\/(.)$/.exec(name)?.[1] ?? []);

/** @returns {({ level: Level } & Record<Showing, number>)[]} weakest first */
export function records() {
  const names = [...finished()];
  return LEVELS.map((level) => {
    const count = (/** @type {Showing} */ result) =>
      names.filter((name) => name.startsWith(`result/${level}/${result}/`)).length;
    return { level, won: count("won"), helped: count("helped"), drawn: count("drawn"), lost: count("lost") };
  });
}

/** @returns {Level | undefined} the one above the strongest that has been beaten unaided */
export function nextRung() {
  return LEVELS[records().findLastIndex(({ won }) => won > 0) + 1];
}
