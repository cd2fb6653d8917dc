// Puts turns and results into sentences, for the eye and for a screen reader.

/** @import { HeadStart, IllegalMove, MatchState, Outcome, Score, Seat, Setup, Summary } from "../engine/protocol.js" */
import { PITS, pitName, SEATS, seatsOf } from "../engine/games.js";
import { share } from "../shell/sentences.js";
import { allOf, sentences, text } from "../text/index.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} [you] whether sentences address this player as "you"
 * @property {string} [note] a few words under the name, such as a level
 */
/** @typedef {Partial<Record<Seat, Player>>} Players */
/** What to call two rounds that count together. A tournament calls them halves. @typedef {"rounds" | "halves"} Parts */

/** @type {(parts: Parts, part: number) => string} */
export const partName = (parts, part) => text(`parts-${parts}-part`, { part });

/**
 * @param {Players} players
 * @param {Seat} seat
 * @returns {Player}
 */
export function who(players, seat) {
  return players[seat] ?? { name: text(`seat-${seat}`) };
}

/**
 * @param {Players} players
 * @param {Score} score
 * @param {Seat[]} seats
 * @returns {string} each count with its owner, in the seats' order. The text must then be `written` or `spoken`
 */
export function scoreText(players, score, seats) {
  return seats.map((seat) => share(seat, score[seat], text("board-holder", { who: who(players, seat) }))).join(", ");
}

/**
 * @param {Players} players
 * @param {Score} captured
 * @param {"board-took" | "board-takes"} id
 * @returns {string[]} a sentence for each player who takes seeds
 */
function takings(players, captured, id) {
  const takers = SEATS.filter((seat) => captured[seat] > 0);
  return takers.map((seat) => text(id, { who: who(players, seat), seeds: captured[seat] }));
}

/**
 * @param {Players} players
 * @param {Summary} summary
 * @returns {string} the passes that followed a turn, or why it ended the round
 */
export function aftermath(players, { passed, ending }) {
  if (!ending) return sentences(passed.map((seat) => text("board-pass", { who: who(players, seat) })));
  const { end, seeds, rest, unfed } = ending;
  if (rest.to === "no-one") return text("board-rest-no-one");
  const cause = text(`board-end-${unfed ? "unfed" : end}`, { seeds });
  if (rest.to === "both") return sentences(cause, text("board-rest-both", { seeds }));
  return sentences(cause, text(`board-rest-${rest.to}`, { who: who(players, rest.seat), seeds }));
}

/**
 * @param {Players} players
 * @param {IllegalMove} refusal
 * @returns {string}
 */
export function refusalSentence(players, refusal) {
  switch (refusal.kind) {
    case "not-owner":
      return text("board-not-owner", { pit: pitName(refusal.of.pit), owner: who(players, refusal.of.owner) });
    case "empty-pit":
      return text("board-empty-pit", { pit: pitName(refusal.of) });
    case "does-not-feed":
      return text("board-does-not-feed", { pit: pitName(refusal.of.pit), who: who(players, refusal.of.hungry) });
    case "round-over":
    case "match-over":
      return text("board-play-over");
  }
}

/**
 * @param {Players} players
 * @param {Summary} summary
 * @returns {string}
 */
export function turnSentence(players, summary) {
  const { seat, pit, laps, lastPit, captured } = summary;
  return sentences(
    text("board-played", { who: who(players, seat), pit: pitName(pit), laps, last: pitName(lastPit) }),
    takings(players, captured, "board-took"),
    summary.isCutShort && text("board-cut-short"),
    aftermath(players, summary),
  );
}

/**
 * @param {Players} players
 * @param {Summary} summary
 * @returns {string}
 */
export function previewSentence(players, { pit, laps, lastPit, captured }) {
  const sowing = text("board-preview", { pit: pitName(pit), laps, last: pitName(lastPit) });
  return sentences(sowing, takings(players, captured, "board-takes"));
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
  if (!round.winner) return text("result-draw-round", { score });
  return text("result-win-round", { who: who(players, round.winner), score });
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
  const { cause, scope } = outcome;
  if (cause === "both-lose") return text("result-both-lose");
  if (!score && !winner) return text("result-draw");
  if (!score && winner)
    return text(cause === "resignation" || cause === "time" ? "result-wins-match" : "result-wins", { who: winner });
  if (scope === "round" || scope === "match")
    return winner ? text(`result-win-${scope}`, { who: winner, score }) : text(`result-draw-${scope}`, { score });
  if (winner) return text(`parts-${parts}-win-${scope}`, { who: winner, score });
  return text(`parts-${parts}-draw-${scope}`, { score });
}

/**
 * @param {Players} players
 * @param {Outcome} outcome
 * @param {{ withScore?: boolean }} [options]
 * @returns {string} the outcome in a few words, for a list
 */
export function pastOutcome(players, outcome, { withScore } = {}) {
  if (outcome.cause === "both-lose") return text("result-both-lose");
  const isOverall = outcome.scope === "both-rounds";
  const result = outcome.winner
    ? text(isOverall ? "result-won-overall" : "result-won", { who: who(players, outcome.winner) })
    : text(isOverall ? "result-draw-overall" : "result-draw");
  const score = withScore && scoreOf(players, outcome);
  return score ? text("result-with-score", { result, score }) : result;
}

/** @type {(players: Players, headStart: HeadStart) => string} */
export const headStartSentence = (players, { seat, pits }) =>
  text("board-head-start", { who: who(players, seat), pits });

/** Ends a headline with a full stop, so that another sentence can follow it. @type {(label: string) => string} */
export const asSentence = (label) => text("board-as-sentence", { label });

/**
 * @param {Players} players
 * @param {Setup} setup
 * @param {"board-starts" | "board-started"} [id]
 * @returns {string} who starts the round, and what becomes of the last eight seeds
 */
export function starterSentence(players, { starter, favoursStarter }, id = "board-starts") {
  return text(id, { who: who(players, starter), isFavoured: favoursStarter });
}

/**
 * @param {Players} players
 * @param {MatchState} state
 * @param {Parts} parts
 * @returns {string} whose turn it is, or the result
 */
export function headline(players, state, parts) {
  if (state.toMove) return text("board-turn", { who: who(players, state.toMove) });
  return state.outcome ? outcomeSentence(players, state.outcome, parts) : roundResult(players, state);
}

/**
 * @param {Players} players
 * @param {MatchState} state
 * @returns {string} what has just happened
 */
export function situation(players, state) {
  const { toMove, last, position, game, outcome, headStart, resignedSeeds } = state;
  if (outcome?.cause === "resignation" || outcome?.cause === "time") {
    const id = outcome.cause === "time" ? "result-out-of-time" : "result-gave-up";
    return sentences(
      game.resigned.map((seat) => text(id, { who: who(players, seat) })),
      resignedSeeds && text("result-counts-as", { score: scoreText(players, resignedSeeds, position.seats) }),
    );
  }
  if (outcome && outcome.cause !== "play") return text("tournaments-ended");
  const hunger = state.refusals.find((refusal) => refusal?.kind === "does-not-feed");
  if (hunger) return text("board-must-feed", { who: who(players, hunger.of.hungry) });
  if (last && !last.ending) return turnSentence(players, last);
  if (last && !toMove) return aftermath(players, last);
  if (last) return sentences(asSentence(roundResult(players, state)), starterSentence(players, position));
  const isUnderWay = position.toMove !== position.starter || position.pits.some((seeds) => seeds !== 4);
  const opening = starterSentence(players, position, isUnderWay ? "board-started" : "board-starts");
  return sentences(headStart && headStartSentence(players, headStart), opening);
}

/** @type {(owner: Player, seeds: number, isFavoured: boolean) => string} */
export const storeSentence = (owner, seeds, isFavoured) =>
  sentences(text("board-store", { owner, seeds }), isFavoured && text("board-gets-last-eight", { who: owner }));

/**
 * @param {Players} players
 * @param {Setup} setup
 * @param {boolean} [withStores]
 * @returns {string} the whole board
 */
export function boardSentences(players, { seats, pits, owners, stores, starter, favoursStarter }, withStores = true) {
  const sides = seats.flatMap((seat) => {
    const owned = PITS.filter((pit) => owners[pit] === seat);
    if (owned.length === 0) return [];
    const owner = who(players, seat);
    const counts = owned.map((pit) => text("board-pit-count", { pit: pitName(pit), seeds: pits[pit] ?? 0 }));
    const store = withStores && storeSentence(owner, stores[seat], favoursStarter && seat === starter);
    return [text("board-side", { owner, pits: allOf(counts) }), store];
  });
  return sentences(sides);
}
