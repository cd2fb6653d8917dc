// What was agreed at a table, and the score of its series, in words.

/** @import { Parts } from "../board/words.js" */
/** @import { Seat, Settings, Table } from "./protocol.js" */
import { headStartSentence, scoreText } from "../board/words.js";
import { seatsOf } from "../engine/games.js";
import { lengthDetail } from "../play/options.js";
import { differences } from "../play/rules-choice.js";
import { text } from "../text/index.js";
import { playersAt } from "./people.js";

/**
 * @param {Table} table
 * @param {Settings} settings
 * @returns {string[]} a sentence on the length, and one for anything unusual
 */
export function settingsSentences({ twoRounds, headStart }, settings) {
  const words = text.tables.summary;
  const length = settings.maxRounds === 1 ? words.oneRound(lengthDetail(settings)) : lengthDetail(settings);
  const given = headStart ? [headStartSentence({}, headStart)] : [];
  return [twoRounds ? words.twoRounds : length, ...given, ...differences(settings.rules)];
}

/** @type {(table: Table) => Parts} */
export const partsAt = ({ tournament }) => (tournament ? text.tournaments.halves : text.play.twoRounds);

/** The first of two rounds has no final result. @type {(table: Table) => boolean} */
export const hasFinalResult = ({ outcome }) => outcome !== null && outcome.scope !== "first-round";

/**
 * @param {Table} table
 * @param {Seat[]} [mine]
 * @returns {string | undefined} the wins of each seat, once there has been a rematch. The text must then be `written`
 */
export function runningScore(table, mine) {
  const { seats, series } = table;
  const decided = seats.reduce((sum, { wins }) => sum + wins, series.draws);
  if (decided <= Number(hasFinalResult(table))) return undefined;
  const wins = { S: 0, E: 0, N: 0, ...Object.fromEntries(seats.map(({ seat, wins }) => [seat, wins])) };
  return text.tables.summary.wins(scoreText(playersAt(table, mine), wins, seatsOf(seats.length)), series.draws);
}
