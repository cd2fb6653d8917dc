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
export function tableTitle({ number, tournament }) {
  if (!number) return text.tables.table;
  return tournament ? text.tournaments.roundAndBoard(tournament.round, number) : text.tables.numbered(number);
}

/** Two people with one name are told apart by their seats. @type {(chair: Chair) => string} */
function personName({ seat, name, hasNamesake }) {
  return name && hasNamesake ? text.tables.namesake(name, text.board.seats[seat]) : (name ?? text.board.seats[seat]);
}

/** @type {(table: Table, chair: Chair) => string} */
export const nameOf = (table, { seat }) => who(playersThroughout(table), seat).name;

/** @type {(table: Table, mine: Seat[]) => string} */
export function opponentsOf(table, mine) {
  const words = text.tables.list;
  const others = table.seats.filter((chair) => !mine.includes(chair.seat) && !isEmpty(chair));
  const names = others.map((chair) => (chair.person ? personName(chair) : words.computer));
  return names.length > 0 ? words.against([...new Set(names)]) : table.toMove ? words.alone : text.tables.table;
}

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
 * @param {Seat[]} [mine] only someone who is alone at the device is "you"
 * @param {number} [turns] for the move that was made after so many, which a person who has resigned since may have made
 * @returns {Players}
 */
export function playersAt(table, mine = [], turns = Number.POSITIVE_INFINITY) {
  const hasOneComputer = table.seats.filter(({ computer }) => computer).length === 1;
  const entries = table.seats.map((now) => {
    const chair = turns < (now.handedOverAt ?? -1) ? { ...now, computer: null } : now;
    const { seat, name, computer } = chair;
    if (computer)
      return [seat, { name: hasOneComputer ? text.board.computer : text.board.seats[seat], note: noteOn(chair) }];
    if (mine.length === 1 && mine.includes(seat)) return [seat, { name: name ?? text.board.you, you: true }];
    return [seat, { name: personName(chair), note: mine.includes(seat) ? undefined : noteOn(chair) }];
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
  const names = shared.map((chair) => [chair.seat, { name: text.tables.resign.thenComputer(personName(chair)) }]);
  return { ...playersAt(table, mine), ...Object.fromEntries(names) };
}

/**
 * @param {Table} table
 * @param {{ mine?: Seat[], showsPresence?: boolean }} [options]
 * @returns {HTMLElement}
 */
export function peopleList(table, { mine = [], showsPresence = true } = {}) {
  const rows = table.seats.map((chair) => {
    const isPerson = chair.person && !chair.computer;
    const name =
      isPerson && mine.includes(chair.seat)
        ? text.tables.yourself(chair.name ?? text.board.seats[chair.seat])
        : nameOf(table, chair);
    const note = chair.resigned ? text.tables.presence.resigned : (showsPresence || !isPerson) && noteOn(chair);
    return h(
      "li",
      {},
      seatMark(chair.seat),
      h("bdi", { class: isEmpty(chair) ? "muted" : null }, name),
      note && h("small", { class: isPerson && !chair.resigned && chair.connected ? "connected" : null }, note),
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
  const words = text.tables.list;
  const players = playersAt(table, mine);
  const { toMove, twoRounds } = table;
  if (table.status === "closed") return text.tables.closed;
  if (twoRounds?.isOver) return words.contestResult(twoRounds.winner && who(players, twoRounds.winner));
  if (!toMove) return words.result(table.winner && who(players, table.winner));
  return emptySeats(table).length > 0 ? words.waiting : text.board.turn(who(players, toMove));
}
