// Who is at a table, in words and as a list.

/** @import { Players } from "../board/words.js" */
/** @import { TableSeat, Seat, Table } from "./protocol.js" */
import { seatMark } from "../board/board.js";
import { pastOutcome, who } from "../board/words.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";

/** @type {(tableSeat: TableSeat) => boolean} */
const isEmpty = (tableSeat) => !tableSeat.person && !tableSeat.computer;

/** The seats that someone can still take. @type {(table: Table) => Seat[]} */
export const emptySeats = (table) => (table.toMove ? table.seats.filter(isEmpty).map(({ seat }) => seat) : []);

/** Whether the table was closed with no result. @type {(table: Table) => boolean} */
export const isCalledOff = ({ status, outcome }) => status === "closed" && !outcome;

/** @type {(table: Table) => string} */
export function tableTitle({ number, tournament }) {
  if (!number) return text.tables.table;
  return tournament ? text.tournaments.roundAndBoard(tournament.round, number) : text.tables.numbered(number);
}

/** Two people with one name are told apart by their seats. @type {(tableSeat: TableSeat) => string} */
function personName({ seat, name, hasNamesake }) {
  return name && hasNamesake ? text.tables.namesake(name, text.board.seats[seat]) : (name ?? text.board.seats[seat]);
}

/** @type {(table: Table, tableSeat: TableSeat) => string} */
export const nameOf = (table, { seat }) => who(playersThroughout(table), seat).name;

/** @type {(table: Table, mine: Seat[]) => string} */
export function opponentsOf(table, mine) {
  const words = text.tables.list;
  const others = table.seats.filter((tableSeat) => !mine.includes(tableSeat.seat) && !isEmpty(tableSeat));
  const names = others.map((tableSeat) => (tableSeat.person ? personName(tableSeat) : words.computer));
  return names.length > 0 ? words.against([...new Set(names)]) : table.toMove ? words.alone : text.tables.table;
}

/**
 * @param {TableSeat} tableSeat
 * @returns {string}
 */
function noteOn(tableSeat) {
  const { presence } = text.tables;
  if (tableSeat.computer) return text.board.levels[tableSeat.computer];
  if (isEmpty(tableSeat)) return presence.empty;
  return tableSeat.connected ? presence.connected : presence.away;
}

/**
 * @param {Table} table
 * @param {Seat[]} [mine] only someone who is alone at the device is "you"
 * @param {number} [turns] for the move that was made after so many, which a person who has resigned since may have made
 * @returns {Players}
 */
export function playersAt(table, mine = [], turns = Number.POSITIVE_INFINITY) {
  const hasOneComputer = table.seats.filter(({ computer }) => computer).length === 1;
  const entries = table.seats.map((now) => {
    const tableSeat = turns < (now.handedOverAt ?? -1) ? { ...now, computer: null } : now;
    const { seat, name, computer } = tableSeat;
    if (computer)
      return [seat, { name: hasOneComputer ? text.board.computer : text.board.seats[seat], note: noteOn(tableSeat) }];
    if (mine.length === 1 && mine.includes(seat)) return [seat, { name: name ?? text.board.you, you: true }];
    return [seat, { name: personName(tableSeat), note: mine.includes(seat) ? undefined : noteOn(tableSeat) }];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Table} table
 * @param {Seat[]} [mine]
 * @returns {Players} for the match as a whole, so a seat that changed hands is named for both who played it
 */
export function playersThroughout(table, mine) {
  const shared = table.seats.filter(({ handedOverAt }) => handedOverAt !== null);
  const names = shared.map((tableSeat) => [tableSeat.seat, { name: text.tables.thenComputer(personName(tableSeat)) }]);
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
        ? text.tables.yourself(tableSeat.name ?? text.board.seats[tableSeat.seat])
        : nameOf(table, tableSeat);
    const note = tableSeat.resigned ? text.tables.presence.resigned : (showsPresence || !isPerson) && noteOn(tableSeat);
    return h(
      "li",
      {},
      seatMark(tableSeat.seat),
      h("bdi", { class: isEmpty(tableSeat) ? "muted" : null }, name),
      note && h("small", { class: isPerson && !tableSeat.resigned && tableSeat.connected ? "connected" : null }, note),
    );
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
  if (!toMove) return outcome ? pastOutcome(players, outcome) : text.tables.closed;
  return emptySeats(table).length > 0 ? text.tables.list.waiting : text.board.turn(who(players, toMove));
}
