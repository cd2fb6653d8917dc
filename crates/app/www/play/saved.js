// The matches kept in this browser. What is stored here must open in every later release.

import { ask } from "../engine/client.js";
import { randomSeed, seatsOf } from "../engine/games.js";
/** @import { Players } from "../board/words.js" */
/** @import { Action, Game, SavedSitting, Seat, Sitter, SittingState } from "../engine/protocol.js" */
import { LEVELS } from "../engine/lists.js";
import { unlessBadInput } from "../engine/requests.js";
import { Collection, isTime, newId } from "../shell/collection.js";
import { isObject, save } from "../shell/storage.js";
import { when } from "../shell/when.js";
import { allOf, text } from "../text/index.js";

/** A match that was opened and never played may still be waiting in some tab for this long. */
const BLANK_MS = 7 * 24 * 60 * 60 * 1000;

/** @typedef {Partial<Record<Seat, Sitter>>} Sitters */

/**
 * The fields that the app stores beside the engine's. `crates/api/src/saved.rs` describes the engine's.
 * @typedef {object} AppFields
 * @property {string} id
 * @property {number} seed the seed of the computer's choices
 * @property {string | null} source the record that the match was imported from
 * @property {number} created
 * @property {number} updated
 * @property {boolean} [isUndated] whether `created` is only the time of the import
 * @property {boolean} [isPlayedOn] whether a move has been made here
 * @property {boolean} [isContinued] whether this is a first round whose second was begun and then deleted
 * @property {string} [versionOf] the id that the match arrived with, if a different version here already had that id
 * @property {string} [firstRoundId] the first round, if this is a second round that was read from a record
 */
/** @typedef {SavedSitting & AppFields} SavedMatch */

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
  const hasResult = result === null || (isObject(result) && (result.score === null || isObject(result.score)));
  const hasNumbers = isTime(created) && Number.isInteger(seed) && (at === null || Number.isInteger(at));
  return hasGame && hasResult && hasNumbers && areSitters(sitters) && (source === null || typeof source === "string");
}

/** @type {Collection<SavedMatch>} */
export const matches = new Collection("match", isWhole);

/** @type {(match: SavedMatch) => boolean} */
const isBlank = ({ game, source, result }) => !game.moves && !game.settings.position && !source && !result;

/** @returns {SavedMatch[]} the latest first, without those that were left before their first move */
export function listedMatches() {
  return matches.all().filter((match, index) => index === 0 || !isBlank(match));
}

export function deleteOldBlankMatches() {
  for (const match of matches.all())
    if (isBlank(match) && match.updated < Date.now() - BLANK_MS) matches.remove(match.id);
}

/**
 * @param {SavedSitting} saved
 * @returns {SavedMatch} a match that is not yet stored
 */
export function newMatch(saved) {
  const now = Date.now();
  return { result: null, ...saved, id: newId(), seed: randomSeed(), source: null, created: now, updated: now };
}

/** The source can be long, and play does not need it. @param {SavedMatch} match */
export const forEngine = ({ source, ...saved }) => ({ saved, is_imported: source !== null });

/** Asks what an action does to a match. @type {(match: SavedMatch, action: Action) => Promise<SittingState>} */
export const act = (match, action) => ask("act", { ...forEngine(match), action });

/**
 * @param {SavedMatch} match
 * @param {SittingState} answer
 * @returns {SavedMatch} the match as the answer leaves it, under a new id if it must be a copy
 */
export function withChanges(match, { saved, isCopy }) {
  const hasMoved = saved.game.moves !== match.game.moves || saved.game.resigned.length !== match.game.resigned.length;
  const copy = isCopy && { id: newId(), created: Date.now(), isContinued: undefined, versionOf: undefined };
  return { ...match, ...saved, ...copy, ...(hasMoved && { isPlayedOn: true }) };
}

/**
 * The user is about to see the values of a game. This tells the engine, for each match that stands at that point.
 * @param {Game} game
 * @param {string | null} id the match that the game came from, if any
 */
export async function noteStudy({ moves, settings }, id) {
  for (const match of matches.all().filter(({ isAided }) => isAided === false)) {
    const { game, at } = match;
    const isSame = moves && game.moves.slice(0, at ?? undefined) === moves && game.settings.rules === settings.rules;
    if (match.id !== id && !isSame) continue;
    const answer = await act(match, "study").catch(unlessBadInput);
    if (answer?.saved.isAided && matches.isCurrent(match)) matches.put(withChanges(match, answer));
  }
}

/** Earlier releases stored no head start, no cause of a result and no total of two rounds. This adds them, once. */
export async function completeOlderMatches() {
  for (const match of matches.all().filter(({ headStart }) => headStart === undefined)) {
    const { game, isFirstOfTwo, earlier } = match;
    const isUnusual = isFirstOfTwo || earlier || game.settings.position || game.resigned.length > 0;
    const answer = isUnusual && (await act(match, "show").catch(unlessBadInput));
    if (answer && matches.isCurrent(match)) save(...matches.entry(withChanges(match, answer)));
  }
}

/** @type {(match: SavedMatch) => string | undefined} */
export const firstRoundIdOf = ({ earlier, firstRoundId }) => earlier?.id ?? firstRoundId;

/** @type {(first: SavedMatch) => SavedMatch | undefined} */
export const secondRoundOf = (first) => matches.all().find((match) => firstRoundIdOf(match) === first.id);

/** @param {SavedMatch} match */
export function deleteMatch(match) {
  matches.remove(match.id);
  const firstId = firstRoundIdOf(match);
  const first = firstId && matches.load(firstId);
  if (first) save(...matches.entry({ ...first, isContinued: true }));
}

/**
 * @param {SavedMatch} match
 * @returns {string} who plays whom
 */
export function matchTitle(match) {
  const players = Object.values(playersOf(match));
  const names = players.map(({ name, note }) => (note ? text("play-matches-player", { name, note }) : name));
  const [first = "", second = ""] = names;
  return names.length === 2 ? text("play-matches-against", { first, second }) : allOf(names);
}

/**
 * Says whether a match was imported and not played on since. The first release stored no `isPlayedOn`.
 * @type {(match: SavedMatch) => boolean}
 */
export const isAsImported = ({ source, created, updated, isUndated, isPlayedOn }) =>
  source !== null && (isUndated === undefined ? created === updated : !isPlayedOn);

/**
 * @param {SavedMatch} match
 * @returns {string} when it was last played, as nearly as is known
 */
export function matchDate(match) {
  const isOnlyRead = isAsImported(match);
  const date = when(isOnlyRead ? match.created : match.updated, !isOnlyRead);
  return isOnlyRead && match.isUndated ? text("play-matches-imported-on", { date }) : date;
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
    const seatName = text(`seat-${seat}`);
    if (!level && seats.length === 3 && match.game.resigned.includes(seat))
      return [seat, { name: name || seatName, note: text("play-resigned") }];
    if (level)
      return [
        seat,
        { name: seats.length - people === 1 ? text("board-computer") : seatName, note: text(`level-${level}`) },
      ];
    return [seat, !name && people === 1 ? { name: text("board-you"), you: true } : { name: name || seatName }];
  });
  return Object.fromEntries(entries);
}
