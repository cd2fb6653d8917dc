// Offers what to play once a match is over. The engine gives the matches, and the ladder gives the next level.

/** @import { SittingState } from "../engine/protocol.js" */
/** @import { SavedMatch } from "./saved.js" */
import { courseOf, courseRoute } from "../course/courses.js";
import { nextLevel } from "../progress/ladder.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { against, startMatch, startSitting } from "./new-match.js";
import { secondRoundOf } from "./saved.js";

/** @typedef {{ label: string, action: string | (() => void) }} Offer */

/**
 * @param {SavedMatch} match a match that is over, whose credit has been noted
 * @param {SittingState} sitting
 * @returns {Offer} the one main step
 */
export function mainOffer(match, { state, next, again, credit }) {
  const { rules } = state.game.settings;
  const course = courseRoute(courseOf(rules));
  // Only a test of the course has no next match.
  if (!next && again && credit?.result !== "won") return replay(text("play-again"), again);
  if (!next) return { label: text("course-back"), action: course };
  if (state.outcome?.scope === "first-round") {
    const action = () => {
      const begun = secondRoundOf(match);
      if (begun) go(`#/play/${begun.id}`);
      else startSitting({ ...next, earlier: { id: match.id, game: state.game } });
    };
    return { label: text("play-second-round"), action };
  }
  const level = credit?.result === "won" && nextLevel();
  // Nobody beats the perfect computer without the course.
  if (level === "perfect") return { label: text("play-learn-to-win"), action: course };
  if (level) {
    const label = text("play-next-level", { level: text(`level-${level}`) });
    return { label, action: () => startMatch({ rules }, against(level)) };
  }
  // People take turns to start, but a person who has not yet beaten the computer keeps the same start.
  return credit || state.twoRounds ? replay(text("play-again"), again ?? next) : replay(text("play-rematch"), next);
}

/**
 * @param {SittingState} sitting
 * @returns {Offer[]} for the menu, the same match with each starter that the engine offers
 */
export function otherOffers({ state, next, again }) {
  if (state.outcome?.scope === "first-round") return [];
  const saved = [again, next].filter((saved) => saved !== null);
  return saved.map((one) => replay(text("play-again-from", { seat: text(`seat-${one.game.settings.first}`) }), one));
}

/** @type {(label: string, saved: SittingState["saved"]) => Offer} */
const replay = (label, saved) => ({ label, action: () => startSitting(saved) });
