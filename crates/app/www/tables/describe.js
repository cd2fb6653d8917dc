// Describes a table: who is there, what they agreed to play, and the score.

/** @import { Parts, Players } from "../board/words.js" */
/** @import { Seat, Settings, Table, TableSeat, TimeControl } from "./protocol.js" */
import { headStartSentence, pastOutcome, scoreText, who } from "../board/words.js";
import { seatsOf } from "../engine/games.js";
import { lengthDetail } from "../play/options.js";
import { differences } from "../play/rules-choice.js";
import { h } from "../shell/dom.js";
import { seatMark } from "../shell/sentences.js";
import { allOf, sentences, text } from "../text/index.js";

/** @type {(tableSeat: TableSeat) => boolean} */
const isEmpty = (tableSeat) => !tableSeat.person && !tableSeat.computer;

/** Lists the seats that someone can still take. @type {(table: Table) => Seat[]} */
export const emptySeats = (table) => (table.toMove ? table.seats.filter(isEmpty).map(({ seat }) => seat) : []);

/** Says whether the table was closed with no result. @type {(table: Table) => boolean} */
export const isCalledOff = ({ status, outcome }) => status === "closed" && !outcome;

/** @type {(table: Table) => string} */
export function tableTitle({ number, tournament }) {
  if (!number) return text("tables-table");
  return tournament
    ? text("tournaments-round-and-board", { round: tournament.round, board: number })
    : text("tables-numbered", { number });
}

/** A record is in English, whatever the app's language. */
const SEAT_TAGS = { S: "South", E: "East", N: "North" };

/** Two people with one name are told apart by their seats. @type {(tableSeat: TableSeat, use?: "record") => string} */
function personName({ seat, name, hasNamesake }, use) {
  const seatName = use === "record" ? SEAT_TAGS[seat] : text(`seat-${seat}`);
  if (!name || !hasNamesake) return name ?? seatName;
  return use === "record" ? `${name} (${seatName})` : text("tables-namesake", { name, seat: seatName });
}

/** @type {(table: Table) => TableSeat[]} the seats that a computer took over */
const handedOver = (table) => table.seats.filter(({ handedOverAt }) => handedOverAt !== null);

/** @type {(table: Table) => [string, string][]} the tags of a record that name both players of those seats */
export const handoverTags = (table) =>
  handedOver(table).map((one) => [SEAT_TAGS[one.seat], `${personName(one, "record")}, then the computer`]);

/** @type {(table: Table, tableSeat: TableSeat) => string} */
export const nameOf = (table, { seat }) => who(playersThroughout(table), seat).name;

/** @type {(table: Table, mine: Seat[]) => string} */
export function opponentsOf(table, mine) {
  const others = table.seats.filter((tableSeat) => !mine.includes(tableSeat.seat) && !isEmpty(tableSeat));
  const names = others.map((tableSeat) => (tableSeat.person ? personName(tableSeat) : text("board-computer")));
  if (names.length > 0) return text("tables-list-with", { names: allOf([...new Set(names)]) });
  return text(table.toMove ? "tables-list-new" : "tables-table");
}

/**
 * @param {TableSeat} tableSeat
 * @returns {string}
 */
function noteOn(tableSeat) {
  if (tableSeat.computer) return text(`level-${tableSeat.computer}`);
  if (isEmpty(tableSeat)) return text("tables-presence-empty");
  return text(tableSeat.connected ? "tables-presence-online" : "tables-presence-away");
}

/**
 * @param {Table} table
 * @param {Seat[]} [mine] the seats at this device; a player is called "you" only if there is just one
 * @param {number} [turns] names the players as they were after this many turns, before any later resignation
 * @returns {Players}
 */
export function playersAt(table, mine = [], turns = Number.POSITIVE_INFINITY) {
  const hasOneComputer = table.seats.filter(({ computer }) => computer).length === 1;
  const entries = table.seats.map((now) => {
    const tableSeat = turns < (now.handedOverAt ?? -1) ? { ...now, computer: null } : now;
    const { seat, name, computer } = tableSeat;
    if (computer)
      return [seat, { name: hasOneComputer ? text("board-computer") : text(`seat-${seat}`), note: noteOn(tableSeat) }];
    if (mine.length === 1 && mine.includes(seat)) return [seat, { name: name ?? text("board-you"), you: true }];
    return [seat, { name: personName(tableSeat), note: mine.includes(seat) ? undefined : noteOn(tableSeat) }];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Table} table
 * @param {Seat[]} [mine]
 * @returns {Players} the players of the whole match, naming both players of a seat that a computer took over
 */
export function playersThroughout(table, mine) {
  const names = handedOver(table).map((tableSeat) => [
    tableSeat.seat,
    { name: text("tables-then-computer", { name: personName(tableSeat) }) },
  ]);
  return { ...playersAt(table, mine), ...Object.fromEntries(names) };
}

/**
 * @param {Table} table
 * @param {{ mine?: Seat[], showsPresence?: boolean }} [options]
 * @returns {HTMLElement}
 */
export function peopleList(table, { mine = [], showsPresence = true } = {}) {
  const rows = table.seats.map((tableSeat) => {
    const isPerson = tableSeat.person && !tableSeat.computer;
    const name =
      isPerson && mine.includes(tableSeat.seat)
        ? text("tables-yourself", { name: tableSeat.name ?? text(`seat-${tableSeat.seat}`) })
        : nameOf(table, tableSeat);
    const gaveUp = text(tableSeat.outOfTime ? "tables-presence-out-of-time" : "tables-presence-gave-up");
    const note = tableSeat.resigned ? gaveUp : (showsPresence || !isPerson) && noteOn(tableSeat);
    const isOnline = isPerson && !tableSeat.resigned && tableSeat.connected;
    const presence = note && h("small", { class: isOnline ? "connected" : null }, note);
    const label = h("bdi", { class: isEmpty(tableSeat) ? "muted" : null }, name);
    return h("li", { class: "inline" }, seatMark(tableSeat.seat), label, presence);
  });
  return h("ul", { class: "at-table" }, rows);
}

/**
 * @param {Table} table
 * @param {Seat[]} [mine]
 * @returns {string} how the table stands, in a few words
 */
export function standingOf(table, mine) {
  const players = playersAt(table, mine);
  const { toMove, outcome } = table;
  if (!toMove) return outcome ? pastOutcome(players, outcome) : text("tables-closed");
  return emptySeats(table).length > 0 ? text("tables-list-waiting") : text("board-turn", { who: who(players, toMove) });
}

/** @type {(clock: TimeControl) => string} */
const clockSentences = ({ seconds, increment }) =>
  sentences(
    seconds % 60
      ? text("tables-clock-has-seconds", { seconds })
      : text("tables-clock-has-minutes", { minutes: seconds / 60 }),
    text("tables-clock-adds", { seconds: increment }),
  );

/**
 * @param {Table} table
 * @param {Settings} settings
 * @returns {string[]} a sentence on the length, and one for anything unusual
 */
export function settingsSentences({ twoRounds, headStart, timeControl }, settings) {
  const length = sentences(settings.maxRounds === 1 && text("tables-one-round"), lengthDetail(settings));
  const given = headStart ? [headStartSentence({}, headStart)] : [];
  const clock = timeControl ? [clockSentences(timeControl)] : [];
  return [twoRounds ? text("tables-two-rounds") : length, ...given, ...clock, ...differences(settings.rules)];
}

/** @type {(table: Table) => Parts} */
export const partsAt = ({ tournament }) => (tournament ? "halves" : "rounds");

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
  const score = scoreText(playersAt(table, mine), wins, seatsOf(seats.length));
  return text("tables-wins", { score, draws: series.draws });
}
