// Keeps the user's own mistakes as puzzles.

/** @import { Game, Seat } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";
import { due, note } from "./cards.js";

const KIND = "mistake";

/**
 * Keeps a seat's mistakes in a round as cards. This works in the background.
 * @param {Game} game
 * @param {Seat} seat
 * @param {number} round
 */
export async function keepMistakes(game, seat, round) {
  try {
    for (const position of (await ask("mistakes", { game, round, seat })).positions)
      await note(`${KIND} ${position} ${game.settings.rules}`.trim(), "missed");
  } catch {
    // The round itself is saved, and its review shows the same mistakes.
  }
}

/**
 * @param {string} name the name of a card
 * @returns {{ position: string, rules: string } | undefined} nothing if the card is not for a mistake
 */
export function mistakeNamed(name) {
  const [kind, position, rules = ""] = name.split(" ");
  return kind === KIND && position ? { position, rules } : undefined;
}

/** @returns {string[]} their cards' names, the soonest due first */
export const allMistakes = () => due(Number.POSITIVE_INFINITY).filter(mistakeNamed);
