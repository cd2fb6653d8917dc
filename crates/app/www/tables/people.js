// Who is at a table, in words and as a list.

/** @import { Players } from "../board/words.js" */
/** @import { Chair, Seat, Table } from "./protocol.js" */
import { seatMark } from "../board/board.js";
import { who } from "../board/words.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";

/** @type {(chair: Chair) => boolean} */
const isEmpty = (chair) => !chair.person && !chair.computer;

/** The seats that someone can still take. @type {(table: Table) => Seat[]} */
export const emptySeats = (table) => (table.toMove ? table.seats.filter(isEmpty).map(({ seat }) => seat) : []);

/** @type {(table: Table) => string} */
export const tableTitle = ({ number }) => (number ? text.tables.numbered(number) : text.tables.table);

/**
 * @param {Chair} chair
 * @returns {string}
 */
function noteOn(chair) {
  const { presence } = text.tables;
  if (chair.computer) return text.board.levels[chair.computer];
  if (isEmpty(chair)) return presence.empty;
  return chair.connected ? presence.connected : presence.away;
}

/**
 * @param {Table} table
 * @param {Seat} [mine]
 * @returns {Players}
 */
export function playersAt(table, mine) {
  const hasOneComputer = table.seats.filter(({ computer }) => computer).length === 1;
  const entries = table.seats.map((chair) => {
    if (chair.seat === mine && !chair.computer) return [mine, { name: chair.name ?? text.board.you, you: true }];
    const own = chair.computer ? hasOneComputer && text.board.computer : chair.name;
    return [chair.seat, { name: own || text.board.seats[chair.seat], note: noteOn(chair) }];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Table} table
 * @param {{ mine?: Seat, showsPresence?: boolean }} [options]
 * @returns {HTMLElement}
 */
export function peopleList(table, { mine, showsPresence = true } = {}) {
  const players = playersAt(table);
  const rows = table.seats.map((chair) => {
    const isPerson = chair.person && !chair.computer;
    const name = (chair.person && (chair.name ?? text.board.seats[chair.seat])) || who(players, chair.seat).name;
    const note = chair.resigned ? text.tables.presence.resigned : (showsPresence || !isPerson) && noteOn(chair);
    return h(
      "li",
      {},
      seatMark(chair.seat),
      h("bdi", { class: isEmpty(chair) ? "muted" : null }, chair.seat === mine ? text.tables.yourself(name) : name),
      note && h("small", { class: isPerson && !chair.resigned && chair.connected ? "connected" : null }, note),
    );
  });
  return h("ul", { class: "people" }, rows);
}

/**
 * @param {Table} table
 * @param {Seat} [mine]
 * @returns {string} how the table stands, in a few words
 */
export function standingOf(table, mine) {
  const players = playersAt(table, mine);
  if (!table.toMove) return text.tables.list.result(table.winner && who(players, table.winner));
  if (emptySeats(table).length > 0) return text.tables.list.waiting;
  return text.board.turn(who(players, table.toMove));
}
