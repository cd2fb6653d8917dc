// Puts turns and results into sentences, for the eye and for a screen reader.

/** @import { HeadStart, IllegalMove, MatchState, Outcome, Score, Seat, Setup, Summary } from "../engine/protocol.js" */
import { PITS, pitName, SEATS, seatsOf } from "../engine/games.js";
import { share } from "../shell/sentences.js";
import { text } from "../text/index.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} [you] whether sentences address this player as "you"
 * @property {string} [note] a few words under the name, such as a level
 */
/** @typedef {Partial<Record<Seat, Player>>} Players */
/** The words for two rounds that count together. A tournament calls them halves. @typedef {typeof text.tournaments.halves & { byEntry?: string }} Parts */

/**
 * @param {Players} players
 * @param {Seat} seat
 * @returns {Player}
 */
export function who(players, seat) {
  return players[seat] ?? { name: text.board.seats[seat] };
}

/**
 * @param {Players} players
 * @param {Score} score
 * @param {Seat[]} seats
 * @returns {string} each count with its owner, in the seats' order. The text must then be `written` or `spoken`
 */
export function scoreText(players, score, seats) {
  return seats.map((seat) => share(seat, score[seat], text.board.holder(who(players, seat)))).join(", ");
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
 * @param {Summary} summary
 * @returns {string} the passes that followed a turn, or why it ended the round
 */
export function aftermath(players, { passed, ending }) {
  if (!ending) return passed.map((seat) => text.board.pass(who(players, seat))).join(" ");
  const { end, seeds, rest, unfed } = ending;
  if (rest.to === "no-one") return text.board.nothingLeft;
  if (rest.to === "both") return text.board.sharedEnding(end, seeds);
  return text.board.ending(unfed ? "unfed" : end, seeds, who(players, rest.seat), rest.to === "starter");
}

/**
 * @param {Players} players
 * @param {IllegalMove} refusal
 * @returns {string}
 */
export function refusalSentence(players, refusal) {
  const words = text.board.refusals;
  switch (refusal.kind) {
    case "not-owner":
      return words.notOwner(pitName(refusal.of.pit), who(players, refusal.of.owner));
    case "empty-pit":
      return words.emptyPit(pitName(refusal.of));
    case "does-not-feed":
      return words.doesNotFeed(pitName(refusal.of.pit), who(players, refusal.of.hungry));
    case "round-over":
    case "match-over":
      return words.over;
  }
}

/**
 * @param {Players} players
 * @param {Summary} summary
 * @returns {string}
 */
export function turnSentence(players, summary) {
  const { seat, pit, laps, lastPit, captured } = summary;
  const sowing = text.board.played(
    who(players, seat),
    pitName(pit),
    laps,
    pitName(lastPit),
    takings(players, captured),
  );
  return [sowing, summary.isCutShort && text.board.cutShort, aftermath(players, summary)].filter(Boolean).join(" ");
}

/**
 * @param {Players} players
 * @param {Summary} summary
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
  const score = scoreText(players, round.score, position.seats);
  return text.board.roundResult(round.winner && who(players, round.winner), score);
}

/**
 * @param {Players} players
 * @param {Outcome} outcome
 * @returns {string} its score for each seat that has a player, or nothing if it has no score
 */
const scoreOf = (players, { score }) => (score ? scoreText(players, score, seatsOf(players.E ? 3 : 2)) : "");

/**
 * @param {Players} players
 * @param {Outcome} outcome
 * @param {Parts} parts
 * @returns {string} the outcome as a headline
 */
export function outcomeSentence(players, outcome, parts) {
  const [winner, score] = [outcome.winner && who(players, outcome.winner), scoreOf(players, outcome)];
  if (outcome.cause === "both-lose") return text.board.bothLose;
  if (!score)
    return ["resignation", "time"].includes(outcome.cause) && winner
      ? text.board.wins(winner)
      : text.board.verdict(winner);
  const { roundResult, matchResult } = text.board;
  const sentences = { round: roundResult, match: matchResult, "first-round": parts.lead, "both-rounds": parts.result };
  return sentences[outcome.scope](winner, score);
}

/**
 * @param {Players} players
 * @param {Outcome} outcome
 * @param {{ withScore?: boolean }} [options]
 * @returns {string} the outcome in a few words, for a list
 */
export function pastOutcome(players, outcome, { withScore } = {}) {
  if (outcome.cause === "both-lose") return text.board.bothLose;
  const { result, overallResult } = text.play.matches;
  const winner = outcome.winner && who(players, outcome.winner);
  return (outcome.scope === "both-rounds" ? overallResult : result)(winner, withScore ? scoreOf(players, outcome) : "");
}

/** @type {(players: Players, headStart: HeadStart) => string} */
export const headStartSentence = (players, { seat, pits }) => text.play.headStart.given(who(players, seat), pits);

/**
 * @param {Players} players
 * @param {MatchState} state
 * @param {Parts} parts
 * @returns {string} whose turn it is, or the result
 */
export function headline(players, state, parts) {
  if (state.toMove) return text.board.turn(who(players, state.toMove));
  return state.outcome ? outcomeSentence(players, state.outcome, parts) : roundResult(players, state);
}

/**
 * @param {Players} players
 * @param {MatchState} state
 * @returns {string} what has just happened
 */
export function situation(players, state) {
  const { toMove, last, position, game, outcome, headStart, resignedSeeds } = state;
  const counts = resignedSeeds ? [text.board.countsAs(scoreText(players, resignedSeeds, position.seats))] : [];
  const gaveUp = outcome?.cause === "time" ? text.board.outOfTime : text.board.resigned;
  if (outcome?.cause === "resignation" || outcome?.cause === "time")
    return [...game.resigned.map((seat) => gaveUp(who(players, seat))), ...counts].join(" ");
  if (outcome && outcome.cause !== "play") return text.tournaments.ended;
  const hunger = state.refusals.find((refusal) => refusal?.kind === "does-not-feed");
  if (hunger) return text.board.mustFeed(who(players, hunger.of.hungry));
  if (last && !last.ending) return turnSentence(players, last);
  if (last && !toMove) return aftermath(players, last);
  const starter = who(players, position.starter);
  if (last) return `${roundResult(players, state)}. ${text.board.opening(starter, position.favoursStarter)}`;
  const isUnderWay = position.toMove !== position.starter || position.pits.some((seeds) => seeds !== 4);
  const opening = (isUnderWay ? text.board.started : text.board.opening)(starter, position.favoursStarter);
  return headStart ? `${headStartSentence(players, headStart)} ${opening}` : opening;
}

/**
 * @param {Players} players
 * @param {Setup} setup
 * @param {boolean} [withStores]
 * @returns {string} the whole board
 */
export function boardSentences(players, { seats, pits, owners, stores, starter, favoursStarter }, withStores = true) {
  const sentences = seats.flatMap((seat) => {
    const owned = PITS.filter((pit) => owners[pit] === seat);
    if (owned.length === 0) return [];
    const row = text.board.row(
      who(players, seat),
      owned.map((pit) => [pitName(pit), pits[pit] ?? 0]),
    );
    if (!withStores) return [row];
    return [row, text.board.store(who(players, seat), stores[seat], favoursStarter && seat === starter)];
  });
  return sentences.join(" ");
}
