// What was agreed at a table, and the score of its series, in words.

/** @import { Series } from "../board/result.js" */
/** @import { Score, Seat, Settings, Table } from "./protocol.js" */
import { scoreText, who } from "../board/words.js";
import { GOALS } from "../engine/lists.js";
import { ruleSet } from "../engine/rule-sets.js";
import { differences } from "../play/rules-choice.js";
import { text } from "../text/index.js";
import { playersAt } from "./people.js";

/**
 * @param {Table} table
 * @param {Settings} settings
 * @returns {string[]} a sentence on the length, and one for anything unusual
 */
export function termsOfTable({ twoRounds, headStart }, { players, goal, maxRounds, rules }) {
  const words = text.tables.terms;
  const set = ruleSet(rules);
  const pace = (players === 3 && set.paceForThree) || set.pace;
  const match = () => text.play.matchDetail(goal, maxRounds, pace.rounds[goal - GOALS[0]] ?? 0);
  const length = twoRounds
    ? words.twoRounds
    : maxRounds === 1
      ? words.oneRound(text.play.roundDetail(pace.turns))
      : match();
  return [
    length,
    ...(headStart ? [words.headStart(text.board.seats[headStart.seat], headStart.pits)] : []),
    ...differences(rules),
  ];
}

/** @type {(table: Table, score: Score, mine?: Seat[]) => string} */
const scoreAt = (table, score, mine) =>
  scoreText(
    playersAt(table, mine),
    score,
    table.seats.map(({ seat }) => seat),
  );

/**
 * @param {Table} table
 * @param {Seat[]} [mine]
 * @returns {string | undefined} the wins of each seat, from the first rematch on; to be `written`
 */
export function runningScore(table, mine) {
  const { seats, series, twoRounds } = table;
  const decided = seats.reduce((sum, { wins }) => sum + wins, series.draws);
  const isDecidedHere = twoRounds ? twoRounds.isOver : ["won", "drawn"].includes(table.status);
  if (decided <= Number(isDecidedHere)) return undefined;
  const wins = { S: 0, E: 0, N: 0, ...Object.fromEntries(seats.map(({ seat, wins }) => [seat, wins])) };
  return text.tables.terms.wins(scoreAt(table, wins, mine), series.draws);
}

/**
 * @param {Table} table
 * @param {Seat[]} mine
 * @returns {Series | undefined} which of two rounds this is, and their total
 */
export function contestAt(table, mine) {
  if (!table.twoRounds) return undefined;
  const { round, seeds, isOver, winner } = table.twoRounds;
  const words = table.tournament ? text.tournaments.halves : text.play.twoRounds;
  const result = isOver ? { title: words.over, winner } : { title: words.firstOver, winner: table.winner };
  const tally = seeds.S + seeds.N > 0 ? text.play.twoRounds.tally(scoreAt(table, seeds, mine)) : undefined;
  return { part: words.part(round), tally, result: { ...result, score: seeds } };
}

/**
 * @param {Table} table
 * @param {Seat[]} mine
 * @returns {string | undefined} the headline for one of two rounds that was resigned, which wins no match
 */
export function resignedPart(table, mine) {
  const { twoRounds, winner, seats, tournament } = table;
  if (!twoRounds || !winner || !seats.some(({ resigned }) => resigned)) return undefined;
  return text.tables.resign.winsPart(who(playersAt(table, mine), winner), !!tournament);
}
