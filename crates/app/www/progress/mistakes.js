// The user's own mistakes, kept as puzzles.

/** @import { MatchState } from "../engine/protocol.js" */
/** @import { SavedMatch } from "../play/saved.js" */
import { ask } from "../engine/client.js";
import { peopleOf } from "../play/saved.js";
import { cards, note } from "./cards.js";

const KIND = "mistake";

/**
 * Goes over a round that one person has just finished against the computer. Nothing waits for it.
 * @param {SavedMatch} match
 * @param {MatchState} state
 */
export async function keepMistakes(match, { game, finishedRounds }) {
  const [seat, other] = peopleOf(match);
  if (!seat || other) return;
  try {
    for (const position of await ask("mistakes", { game, round: finishedRounds.length, seat }))
      await note(`${KIND} ${position} ${game.settings.rules}`.trim(), "missed");
  } catch {
    // The round itself is saved, and its review shows the same mistakes.
  }
}

/**
 * @param {string} name a card's
 * @returns {{ position: string, rules: string } | undefined} nothing if it is no mistake
 */
export function mistakeNamed(name) {
  const [kind, position, rules = ""] = name.split(" ");
  return kind === KIND && position ? { position, rules } : undefined;
}

/** @returns {string[]} their cards' names, the soonest due first */
export function allMistakes() {
  const kept = Object.entries(cards()).filter(([name]) => mistakeNamed(name));
  return kept.sort(([, one], [, other]) => one.due - other.due).map(([name]) => name);
}
