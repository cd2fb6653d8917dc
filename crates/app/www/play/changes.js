// How a stored match changes in play. Undo only moves a marker, so nothing is lost until another move is chosen.

/** @import { Level, MatchState, Seat } from "../engine/protocol.js" */
/** @import { SavedMatch } from "./saved.js" */
import { newId } from "../shell/collection.js";
import { handedOver, peopleOf } from "./saved.js";

/** The opening move and the reply. */
export const SET_IN_A_TEST = 2;

/** Plays on for whoever resigns from a match of three. @type {Level} */
export const SUCCESSOR = "easy";

/**
 * @param {SavedMatch} match
 * @param {MatchState} state after a move or a resignation
 * @returns {SavedMatch} a copy under a new id, if that would erase a result or imported moves
 */
export function advanced(match, { game, outcome }) {
  const isRetracing =
    match.game.moves.startsWith(game.moves) && game.resigned.every((seat) => match.game.resigned.includes(seat));
  const isAtTheEnd = game.moves === match.game.moves && !outcome === !match.result;
  if (isRetracing && (isAtTheEnd || !outcome)) return { ...match, at: isAtTheEnd ? null : game.moves.length };
  const erases = match.result || (match.source && !game.moves.startsWith(match.game.moves));
  const copy = erases && { id: newId(), created: Date.now() };
  return { ...match, ...copy, game, result: outcome, at: null, isPlayedOn: true };
}

/**
 * @param {SavedMatch} match
 * @param {number} turns
 * @returns {SavedMatch}
 */
export function markedAt(match, turns) {
  return { ...match, at: turns < match.game.moves.length ? turns : null };
}

/** @type {(match: SavedMatch) => Seat[]} */
export const seatsToPlay = (match) => peopleOf(match).filter((seat) => !handedOver(match).includes(seat));

/**
 * @param {SavedMatch} match
 * @returns {Partial<Record<Seat, Level>>} the seats that the computer plays
 */
export function levelsOf(match) {
  const chosen = Object.entries(match.sitters).flatMap(([seat, { level }]) => (level ? [[seat, level]] : []));
  return Object.fromEntries([...handedOver(match).map((seat) => [seat, SUCCESSOR]), ...chosen]);
}

/**
 * @param {SavedMatch} match
 * @param {MatchState} state as it is shown
 * @returns {number} the turns that Undo leaves, or -1 if there is nothing to take back
 */
export function undoTarget(match, { movers, toMove, position }) {
  const isConceded = !toMove && position.toMove;
  const turns = isConceded
    ? movers.length
    : Math.max(-1, ...seatsToPlay(match).map((seat) => movers.lastIndexOf(seat)));
  return match.isTest && turns < SET_IN_A_TEST ? -1 : turns;
}

/**
 * @param {SavedMatch} match
 * @param {MatchState} whole with nothing taken back
 * @returns {number} the turns up to a person's next one
 */
export function redoTarget(match, { movers }) {
  const turns = seatsToPlay(match).map((seat) => movers.indexOf(seat, (match.at ?? 0) + 1));
  return Math.min(movers.length, ...turns.filter((turn) => turn >= 0));
}
