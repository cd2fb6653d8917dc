// What follows a match on this device: its part in a contest of two rounds, and the next one to play.

import { scoreText, who } from "../board/words.js";
import { ask } from "../engine/client.js";
import { button } from "../shell/controls.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
/** @import { Series } from "../board/result.js" */
/** @import { MatchState } from "../engine/protocol.js" */
/** @import { SavedMatch } from "./saved.js" */
import { SET_IN_A_TEST } from "./changes.js";
import { startMatch } from "./new-match.js";
import { matches, playersOf } from "./saved.js";

/**
 * @param {SavedMatch} match
 * @param {MatchState} state
 * @returns {Promise<Series & { sentence?: string } | undefined>} nothing if the match stands alone
 */
export async function seriesOf(match, { game, outcome, position }) {
  const words = text.play.twoRounds;
  if (match.isTest) return { part: text.course.testTitle };
  if (match.isFirstOfTwo) {
    const result = outcome && !position.toMove ? { title: words.firstOver, ...outcome } : undefined;
    return { part: words.part(1), result };
  }
  if (!match.earlier) return undefined;
  const { seeds, isOver, winner } = await ask("two_rounds", { first: match.earlier.game, second: game });
  const players = playersOf(match);
  const score = scoreText(players, seeds, position.seats);
  const series = { part: words.part(2), tally: words.tally(score) };
  if (!isOver) return series;
  const sentence = words.result(winner && who(players, winner), score);
  return { ...series, result: { title: words.over, winner, score: seeds }, sentence };
}

/** @type {(first: SavedMatch) => SavedMatch | undefined} */
export const secondRoundOf = (first) => matches.all().find(({ earlier }) => earlier?.id === first.id);

/**
 * @param {SavedMatch} match
 * @param {MatchState["rematch"] & {}} rematch
 * @returns {HTMLElement[]} the main one last
 */
export function nextMatches(match, rematch) {
  const words = text.play;
  const { id, game, sitters, isFirstOfTwo, earlier, isTest } = match;
  if (isFirstOfTwo) {
    const goOn = () => {
      const begun = secondRoundOf(match);
      if (begun) go(`#/play/${begun.id}`);
      else startMatch(rematch, sitters, { earlier: { id, game } });
    };
    return [button(words.twoRounds.second, goOn, { kind: "primary" })];
  }
  if (earlier) {
    const again = () => startMatch(earlier.game.settings, sitters, { isFirstOfTwo: true });
    return [button(words.playAgain, again, { kind: "primary" })];
  }
  const again = button(words.playAgain, () =>
    startMatch(game.settings, sitters, isTest ? { isTest, moves: game.moves.slice(0, SET_IN_A_TEST) } : {}),
  );
  if (isTest) return [again, button(text.course.back, "#/course", { kind: "primary" })];
  const swap = button(words.rematch, () => startMatch(rematch, sitters), { kind: "primary" });
  return rematch.first === game.settings.first ? [swap] : [again, swap];
}
