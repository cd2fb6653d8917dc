// The matches kept in this browser. What is stored here must open in every later release.

import { randomSeed, seatsOf } from "../engine/games.js";
/** @import { Players } from "../board/words.js" */
/** @import { Game, MatchState, Score, Seat, Sitter } from "../engine/protocol.js" */
import { LEVELS } from "../engine/lists.js";
import { isObject, keys, load, remove, save, watch } from "../shell/storage.js";
import { text } from "../text/index.js";

const PREFIX = "match.";

/** @typedef {Partial<Record<Seat, Sitter>>} Sitters */

/**
 * @typedef {object} SavedMatch
 * @property {string} id
 * @property {Game} game
 * @property {Sitters} sitters
 * @property {number} seed for the computer's choices
 * @property {string | null} source the record that it was imported from
 * @property {number} created
 * @property {number} updated
 * @property {{ winner: Seat | null, score: Score } | null} result so that a list needs no engine
 */

/**
 * @param {unknown} data
 * @returns {data is Sitters}
 */
function areSitters(data) {
  const isLevel = (/** @type {unknown} */ level) => level === null || LEVELS.some((known) => known === level);
  const isSitter = (/** @type {unknown} */ one) => isObject(one) && typeof one.name === "string" && isLevel(one.level);
  return isObject(data) && Object.values(data).every(isSitter);
}

/**
 * The engine checks the game itself when it is opened.
 * @param {unknown} data
 * @returns {data is SavedMatch}
 */
function isSavedMatch(data) {
  if (!isObject(data) || !isObject(data.game)) return false;
  const { id, game, sitters, updated, result } = data;
  const hasGame = isObject(game.settings) && typeof game.moves === "string";
  const hasResult = result === null || (isObject(result) && isObject(result.score));
  return typeof id === "string" && hasGame && hasResult && areSitters(sitters) && Number.isFinite(updated);
}

/**
 * @param {string} id
 * @returns {SavedMatch | undefined}
 */
export function loadMatch(id) {
  return load(PREFIX + id, isSavedMatch);
}

/** @returns {SavedMatch[]} the latest first */
export function savedMatches() {
  const matches = keys(PREFIX).flatMap((key) => load(key, isSavedMatch) ?? []);
  return matches.sort((one, other) => other.updated - one.updated);
}

/**
 * @param {Game} game
 * @param {Sitters} sitters
 * @returns {SavedMatch} not yet stored
 */
export function newMatch(game, sitters) {
  const now = Date.now();
  const id = now.toString(36) + randomSeed().toString(36);
  return { id, game, sitters, seed: randomSeed(), source: null, created: now, updated: now, result: null };
}

/**
 * @param {SavedMatch} match
 * @param {MatchState} [state] how it now stands
 * @returns {SavedMatch} as stored
 */
export function saveMatch(match, state) {
  const saved = { ...match, updated: Date.now() };
  if (state) {
    const { game, toMove, winner, position, standing } = state;
    saved.game = game;
    saved.result = toMove ? null : { winner, score: game.settings.maxRounds === 1 ? position.stores : standing };
  }
  save(PREFIX + match.id, saved);
  return saved;
}

/** @param {string} id */
export function deleteMatch(id) {
  remove(PREFIX + id);
}

/**
 * @param {string} id
 * @param {() => void} onChange called when another tab plays in the same match
 * @param {AbortSignal} signal
 */
export function watchMatch(id, onChange, signal) {
  watch(PREFIX + id, onChange, signal);
}

/**
 * @param {SavedMatch} match
 * @returns {Seat[]}
 */
export function peopleOf({ game, sitters }) {
  return seatsOf(game.settings.players).filter((seat) => !sitters[seat]?.level);
}

/**
 * @param {SavedMatch} match
 * @returns {Players} what to call each seat on screen
 */
export function playersOf(match) {
  const seats = seatsOf(match.game.settings.players);
  const people = peopleOf(match).length;
  const entries = seats.map((seat) => {
    const { name = "", level = null } = match.sitters[seat] ?? {};
    const seatName = text.board.seats[seat];
    if (level)
      return [
        seat,
        { name: seats.length - people === 1 ? text.board.computer : seatName, note: text.board.levels[level] },
      ];
    return [seat, !name && people === 1 ? { name: text.board.you, you: true } : { name: name || seatName }];
  });
  return Object.fromEntries(entries);
}
