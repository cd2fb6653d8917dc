// Tells a newcomer what to do in the first turns of their first match.

/** @import { SittingState } from "../engine/protocol.js" */
import { text } from "../text/index.js";

const TIPS = /** @type {const} */ (["aim", "fours", "last-seed", "last-eight"]);

/**
 * @param {SittingState} sitting
 * @returns {string | undefined} the tip for this turn, if a person is to move and there is nothing more urgent to say
 */
export function tipFor({ state, people, saved }) {
  const { toMove, movers, last, refusals, position, game, round } = state;
  if (!toMove || !people.includes(toMove) || game.settings.position || round > 1 || saved.result) return undefined;
  if (last?.passed.length || refusals.some((refusal) => refusal?.kind === "does-not-feed")) return undefined;
  const tip = TIPS[[...movers].filter((seat) => seat === toMove).length];
  return tip && (tip !== "last-eight" || position.favoursStarter) ? text(`play-tip-${tip}`) : undefined;
}
