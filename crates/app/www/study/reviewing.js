// Collects the review of a round, which the engine sends in parts.

/** @import { Game, ReviewPart } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";

/** A review has the same form as a part, and holds all the moves that have come so far. @typedef {ReviewPart} Review */

/** @type {(game: Game, round: number) => Promise<Review>} */
export const beginReview = (game, round) => ask("review", { game, round, skipped: 0 });

/** @type {(review: Review) => boolean} */
export const isWhole = ({ moves, length }) => moves.length >= length;

/**
 * Adds the next part to a review.
 * @param {Review} review
 * @param {Game} game
 * @param {number} round
 */
export async function extendReview(review, game, round) {
  const part = await ask("review", { game, round, skipped: review.moves.length });
  review.moves.push(...part.moves);
  for (const [index, [, total]] of review.accuracy.entries())
    for (const count of /** @type {const} */ (["choices", "best", "seedsLost"]))
      total[count] += part.accuracy[index]?.[1][count] ?? 0;
}

/** @type {(game: Game, round: number) => Promise<Review>} */
export async function wholeReview(game, round) {
  const review = await beginReview(game, round);
  while (!isWhole(review)) await extendReview(review, game, round);
  return review;
}
