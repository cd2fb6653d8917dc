// The notation of pits, and games as the engine takes them. No rule is written here.

/** @import { Game, MatchState, Seat, Settings } from "./protocol.js" */
import { limitsOf } from "./rule-sets.js";

const LETTERS = "ABCDEFabcdef";

/** @type {Seat[]} */
export const SEATS = ["S", "E", "N"];

export const PITS = [...LETTERS].map((_, pit) => pit);

/**
 * @param {number} pit
 * @returns {string}
 */
export function letterOf(pit) {
  return LETTERS.charAt(pit);
}

/** Marks a pit's letter for a sentence, which must then be `written` or `spoken`. @type {(pit: number) => string} */
export const pitName = (pit) => `⟦${letterOf(pit)}⟧`;

/**
 * @param {string} letter
 * @returns {number} -1 if it names no pit
 */
export function pitOf(letter) {
  return letter.length === 1 ? LETTERS.indexOf(letter) : -1;
}

/**
 * @param {number} players
 * @returns {Seat[]}
 */
export function seatsOf(players) {
  return players === 3 ? SEATS : ["S", "N"];
}

/**
 * @param {Partial<Settings>} [settings] one round for two, unless these say otherwise
 * @param {string} [moves]
 * @returns {Game}
 */
export function newGame(settings = {}, moves = "") {
  /** @type {Settings} */
  const usual = { players: 2, ...limitsOf("round"), first: "S", rules: "", position: null };
  return { settings: { ...usual, ...settings }, moves, resigned: [] };
}

/** Writes a position for two, with six pits each. @type {(pits: string, stores: string, starter?: Seat) => string} */
export const southToMove = (pits, stores, starter = "S") => `${pits}/SSSSSSNNNNNN/${stores}/S/${starter}`;

/**
 * @param {Game} game
 * @param {number} turns
 * @returns {Game} the game as it stood after so many turns
 */
export function rewound(game, turns) {
  return turns >= game.moves.length ? game : { ...game, moves: game.moves.slice(0, turns), resigned: [] };
}

/**
 * @param {MatchState} state
 * @param {number} round counted from 1
 * @returns {number} the turns that were played before it
 */
export function turnsBefore(state, round) {
  return state.finishedRounds.slice(0, round - 1).reduce((sum, { turns }) => sum + turns, 0);
}

/** @returns {number} 32 random bits */
export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
