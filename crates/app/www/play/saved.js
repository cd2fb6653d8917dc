// The matches kept in this browser. What is stored here must open in every later release.

import { randomSeed, seatsOf } from "../engine/games.js";
/** @import { Players } from "../board/words.js" */
/** @import { Game, Outcome, Seat, Sitter } from "../engine/protocol.js" */
import { LEVELS } from "../engine/lists.js";
import { Collection, isTime, newId } from "../shell/collection.js";
import { isObject } from "../shell/storage.js";
import { text } from "../text/index.js";

/** A match that was opened and never played may still be waiting in some tab for this long. */
const BLANK_MS = 7 * 24 * 60 * 60 * 1000;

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
 * @property {Outcome | null} result so that a list needs no engine
 * @property {number | null} [at] the turns that stand, if later ones were taken back. `game` keeps those for Redo
 * @property {boolean} [isUndated] whether `created` is only when it was imported
 * @property {boolean} [isPlayedOn] whether a move has been made here
 * @property {boolean} [isAided] whether a hint, Undo or study was used in it. Missing where that is not known
 * @property {boolean} [isTest] whether it is one of the course's, which begin after the computer's first reply
 * @property {boolean} [isFirstOfTwo] whether a second round is to count together with it
 * @property {{ id: string, game: Game }} [earlier] the first round, if it is that second one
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
 * @param {Record<string, unknown>} data
 * @returns {boolean}
 */
function isWhole({ game, sitters, result, created, seed, source, at = null, earlier = { game } }) {
  const hasGame =
    isObject(earlier) &&
    isObject(earlier.game) &&
    isObject(game) &&
    isObject(game.settings) &&
    Number.isInteger(game.settings.players) &&
    typeof game.settings.rules === "string" &&
    typeof game.moves === "string" &&
    Array.isArray(game.resigned);
  const hasResult = result === null || (isObject(result) && isObject(result.score));
  const hasNumbers = isTime(created) && Number.isInteger(seed) && (at === null || Number.isInteger(at));
  return hasGame && hasResult && hasNumbers && areSitters(sitters) && (source === null || typeof source === "string");
}

/** @type {(one: SavedMatch, other: SavedMatch) => boolean} */
const goesOnFrom = (one, other) =>
  other.result
    ? one.result !== null && one.game.moves === other.game.moves
    : one.game.moves.startsWith(other.game.moves);

/** @type {Collection<SavedMatch>} */
export const matches = new Collection("match", isWhole, goesOnFrom);

/** @type {(match: SavedMatch) => boolean} */
const isBlank = ({ game, source, result }) => !game.moves && !game.settings.position && !source && !result;

/** @returns {SavedMatch[]} the latest first, without those that were left before their first move */
export function listedMatches() {
  return matches.all().filter((match, index) => index === 0 || !isBlank(match));
}

export function sweepBlankMatches() {
  for (const match of matches.all())
    if (isBlank(match) && match.updated < Date.now() - BLANK_MS) matches.remove(match.id);
}

/**
 * @param {Game} game
 * @param {Sitters} sitters
 * @returns {SavedMatch} not yet stored
 */
export function newMatch(game, sitters) {
  const now = Date.now();
  return { id: newId(), game, sitters, seed: randomSeed(), source: null, created: now, updated: now, result: null };
}

/**
 * Notes that the values of a game are about to be seen, in any match that is being played and stands just so.
 * @param {Game} game
 * @param {string | null} id of the match that it came from, if any
 */
export function markAided({ moves, settings }, id) {
  for (const match of matches.all()) {
    const isSame = moves && gameShown(match).moves === moves && match.game.settings.rules === settings.rules;
    if (!match.result && match.isAided === false && (match.id === id || isSame))
      matches.put({ ...match, isAided: true });
  }
}

/**
 * @param {SavedMatch} match
 * @returns {Game} without what was taken back. A seat that was handed to the computer stays with it.
 */
export function gameShown(match) {
  const { game, at = null } = match;
  return at === null ? game : { ...game, moves: game.moves.slice(0, at), resigned: handedOver(match) };
}

/**
 * @param {SavedMatch} match
 * @returns {Seat[]} those that people have resigned, and that the computer plays on for
 */
export function handedOver({ game }) {
  return game.settings.players === 3 ? game.resigned : [];
}

/**
 * @param {SavedMatch} match
 * @returns {string} who plays whom
 */
export function matchTitle(match) {
  const players = Object.values(playersOf(match));
  return text.play.matches.versus(players.map(({ name, note }) => text.play.matches.player(name, note)));
}

/** The first release left no sign of play but the time. @type {(match: SavedMatch) => boolean} */
export const isAsImported = ({ source, created, updated, isUndated, isPlayedOn }) =>
  source !== null && (isUndated === undefined ? created === updated : !isPlayedOn);

/**
 * @param {SavedMatch} match
 * @returns {string} when it was last played, as nearly as is known
 */
export function matchDate(match) {
  const isOnlyRead = isAsImported(match);
  const date = new Date(isOnlyRead ? match.created : match.updated).toLocaleString(text.app.locale, {
    dateStyle: "medium",
    timeStyle: isOnlyRead ? undefined : "short",
  });
  return isOnlyRead && match.isUndated ? text.play.matches.importedOn(date) : date;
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
    if (!level && handedOver(match).includes(seat)) return [seat, { name: name || seatName, note: text.play.resigned }];
    if (level)
      return [
        seat,
        { name: seats.length - people === 1 ? text.board.computer : seatName, note: text.board.levels[level] },
      ];
    return [seat, !name && people === 1 ? { name: text.board.you, you: true } : { name: name || seatName }];
  });
  return Object.fromEntries(entries);
}
