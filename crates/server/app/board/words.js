// Puts turns and results into sentences, for the eye and for a screen reader.

/** @import { MatchState, Outcome, Score, Seat, Setup, TurnEvent } from "../engine/protocol.js" */
import { letterOf, PITS, SEATS } from "../engine/games.js";
import { text } from "../text/index.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} [you] whether sentences address this player as "you"
 * @property {string} [note] a few words under the name, such as a level
 */
/** @typedef {Partial<Record<Seat, Player>>} Players */

/**
 * @param {number} pit
 * @returns {string} as it stands in a sentence, which must then be `written` or `spoken`
 */
export function pitName(pit) {
  return `⟦${letterOf(pit)}⟧`;
}

/**
 * @param {Players} players
 * @param {Seat} seat
 * @returns {Player}
 */
export function who(players, seat) {
  return players[seat] ?? { name: text.board.seats[seat] };
}

/**
 * @param {Score} score
 * @param {Seat[]} seats
 * @param {Seat | null} [first] whose count leads, if not South's
 * @returns {string}
 */
export function scoreText(score, seats, first) {
  const order = first ? [first, ...seats.filter((seat) => seat !== first)] : seats;
  return text.board.score(order.map((seat) => score[seat]));
}

/**
 * @param {Players} players
 * @param {Score} captured
 * @returns {[Player, number][]}
 */
function takings(players, captured) {
  return SEATS.filter((seat) => captured[seat] > 0).map((seat) => [who(players, seat), captured[seat]]);
}

/**
 * @param {Players} players
 * @param {TurnEvent} event
 * @returns {string} nothing for a lift or a drop
 */
export function eventSentence(players, event) {
  if (event.kind === "capture") return text.board.capture(who(players, event.by), pitName(event.pit), event.lastSeed);
  if (event.kind === "pass") return text.board.pass(who(players, event.seat));
  return event.kind === "end" ? text.board.ends[event.end](who(players, event.taker), event.seeds) : "";
}

/**
 * @param {Players} players
 * @param {Outcome} outcome
 * @returns {string} the passes that followed a turn, or why it ended the round
 */
export function aftermath(players, outcome) {
  const events = outcome.highlights.filter((event) => event.kind !== "capture");
  return events.map((event) => eventSentence(players, event)).join(" ");
}

/**
 * @param {Players} players
 * @param {Outcome} outcome
 * @returns {string}
 */
export function turnSentence(players, outcome) {
  const { seat, pit, laps, lastPit, captured } = outcome;
  const sowing = text.board.played(
    who(players, seat),
    pitName(pit),
    laps,
    pitName(lastPit),
    takings(players, captured),
  );
  return `${sowing} ${aftermath(players, outcome)}`.trim();
}

/**
 * @param {Players} players
 * @param {Outcome} outcome
 * @returns {string}
 */
export function previewSentence(players, { pit, laps, lastPit, captured }) {
  return text.board.preview(pitName(pit), laps, pitName(lastPit), takings(players, captured));
}

/**
 * @param {Players} players
 * @param {MatchState} state
 * @returns {string} the result of the latest finished round
 */
export function roundResult(players, { finishedRounds, position }) {
  const round = finishedRounds.at(-1);
  if (!round) return "";
  const score = scoreText(round.score, position.seats, round.winner);
  return text.board.roundResult(round.winner && who(players, round.winner), score);
}

/**
 * @param {Players} players
 * @param {MatchState} state
 * @returns {string} whose turn it is, or the result
 */
export function headline(players, state) {
  const { toMove, winner, standing, position, game } = state;
  if (toMove) return text.board.turn(who(players, toMove));
  if (winner && position.toMove) return text.board.wins(who(players, winner));
  if (game.settings.maxRounds === 1) return roundResult(players, state);
  return text.board.matchResult(winner && who(players, winner), scoreText(standing, position.seats, winner));
}

/**
 * @param {Players} players
 * @param {MatchState} state
 * @returns {string} what has just happened
 */
export function situation(players, state) {
  const { toMove, last, position, game } = state;
  if (!toMove && position.toMove) return game.resigned.map((seat) => text.board.resigned(who(players, seat))).join(" ");
  if (last && !last.end) return turnSentence(players, last);
  if (last && !toMove) return aftermath(players, last);
  const starter = who(players, position.starter);
  if (last) return `${roundResult(players, state)}. ${text.board.opening(starter)}`;
  return game.settings.position ? text.board.started(starter) : text.board.opening(starter);
}

/**
 * @param {Players} players
 * @param {Setup} setup
 * @returns {string} the whole board
 */
export function boardSentences(players, { seats, pits, owners, stores, starter }) {
  const sentences = seats.flatMap((seat) => {
    const owned = PITS.filter((pit) => owners[pit] === seat);
    if (owned.length === 0) return [];
    const row = text.board.row(
      who(players, seat),
      owned.map((pit) => [pitName(pit), pits[pit] ?? 0]),
    );
    return [row, text.board.store(who(players, seat), stores[seat], seat === starter)];
  });
  return sentences.join(" ");
}
