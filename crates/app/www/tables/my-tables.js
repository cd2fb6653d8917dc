// The tables and classes that this device holds, with those that need the user first.

/** @import { Chair, Table } from "./protocol.js" */
/** @import { HeldClass, HeldSeat } from "./saved.js" */
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { Feed } from "./feed.js";
import { routes } from "./links.js";
import { Notice } from "./notice.js";
import { emptySeats, standingOf, tableTitle } from "./people.js";
import { forgetClass, forgetSeat, heldClasses, heldSeat, heldSeats } from "./saved.js";
import { confirmForgetting } from "./sharing.js";

/** The most that one connection follows. Finished matches are left out first. */
const MOST_FOLLOWED = 100;
/** The first screen has room for this many, and for any more that need the user. */
const BRIEF_ROWS = 3;

/** `table` is null when the server no longer has it, or the seat. @typedef {{ held: HeldSeat, table: Table | null }} Entry */

/**
 * @param {Entry} entry
 * @returns {string | undefined} what the table wants of the user
 */
function call({ held: { seat }, table }) {
  const words = text.tables.list;
  if (table?.takeBack && !table.takeBack.declined && table.takeBack.awaiting.includes(seat)) return words.asked;
  if (table?.toMove === seat && table.seats.some((chair) => chair.seat === seat && !chair.resigned))
    return words.yourTurn;
  return table?.rematch && !heldSeat(table.rematch.id, seat) ? words.rematch : undefined;
}

/** @type {(entry: Entry) => number} */
const urgency = (entry) => (entry.table?.toMove ? 2 : 0) + (call(entry) ? 3 : 0);

/** @type {(milliseconds: number) => string} */
const when = (milliseconds) =>
  new Date(milliseconds).toLocaleString(text.app.locale, { dateStyle: "medium", timeStyle: "short" });

/** @type {(href: string, title: string, status: HTMLElement, details: (string | false)[]) => HTMLElement} */
const link = (href, title, status, details) =>
  h("a", { href }, h("strong", {}, title), status, h("small", {}, details.filter(Boolean).join(" · ")));

/** @type {(forget: () => void) => HTMLElement} */
const removeButton = (forget) =>
  button(text.tables.forget.label, () => confirmForgetting(forget), { icon: "trash", kind: "icon-only" });

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function seatRow(entry) {
  const words = text.tables.list;
  const { held, table } = entry;
  if (!table) {
    const remove = removeButton(() => forgetSeat(held));
    return h(
      "li",
      {},
      link(routes.play(held), text.tables.table, h("span", {}, words.gone), [when(held.used)]),
      remove,
    );
  }
  const others = table.seats.filter(({ seat }) => seat !== held.seat && !emptySeats(table).includes(seat));
  /** @type {(chair: Chair) => string} */
  const nameOf = ({ seat, person, name }) => (person ? (name ?? text.board.seats[seat]) : words.computer);
  const title = others.length > 0 ? words.against([...new Set(others.map(nameOf))]) : words.alone;
  const wanted = call(entry);
  const status = h("span", { class: wanted ? "badge" : null }, wanted ?? standingOf(table, held.seat));
  const details = [
    table.number !== null && tableTitle(table),
    words.seat(text.board.seats[held.seat]),
    when(table.updated * 1000),
  ];
  return h("li", {}, link(routes.play(held), title, status, details));
}

/**
 * @param {HeldClass} held
 * @returns {HTMLElement}
 */
function classRow({ id, title, count, used }) {
  const status = h("span", {}, text.tables.list.tables(count));
  return h(
    "li",
    {},
    link(routes.class(id), title ?? text.tables.class.title, status, [when(used)]),
    removeButton(() => forgetClass(id)),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement} list
 * @returns {HTMLElement}
 */
function section(title, list) {
  return h("section", {}, h("h2", { class: "eyebrow" }, title), list);
}

/** Follows the tables for as long as it is on the page. */
export class MyTables extends HTMLElement {
  #isBrief;
  #leaving = new AbortController();

  /** @param {{ isBrief: boolean }} options whether to leave out what needs no attention */
  constructor({ isBrief }) {
    super();
    this.#isBrief = isBrief;
  }

  connectedCallback() {
    this.#leaving = new AbortController();
    const words = text.tables.list;
    const everySeat = heldSeats().sort((a, b) => Number(a.isOver) - Number(b.isOver));
    const seats = everySeat.slice(0, MOST_FOLLOWED);
    const classes = heldClasses().slice(0, this.#isBrief ? 1 : undefined);
    const list = h("ul", { class: "card match-list" });
    const all = button(words.all(seats.length), routes.tables, { kind: "quiet" });
    const notice = new Notice();
    const tables = section(words.title, list);
    tables.append(all);
    tables.hidden = true;
    const classList = h("ul", { class: "card match-list" }, classes.map(classRow));
    fill(this, notice.element, tables, classes.length > 0 && section(words.classes, classList));
    this.hidden = seats.length + classes.length === 0;
    if (seats.length === 0) return;

    /** @type {Map<string, Table | null>} */
    const known = new Map();
    const tokens = new Map(seats.map(({ id, token }) => [id, token]));
    /** @type {(id: string, table: Table | null) => void} */
    const learn = (id, table) => {
      if (known.set(id, table).size < tokens.size) return;
      const entries = seats.map((held) => ({ held, table: known.get(held.id) ?? null }));
      entries.sort((a, b) => urgency(b) - urgency(a) || (b.table?.updated ?? 0) - (a.table?.updated ?? 0));
      const shown = entries.filter((entry, index) => !this.#isBrief || index < BRIEF_ROWS || call(entry));
      const focused = list.querySelector("a:focus")?.getAttribute("href");
      list.replaceChildren(...shown.map(seatRow));
      [...list.querySelectorAll("a")].find((row) => row.getAttribute("href") === focused)?.focus();
      all.hidden = shown.length === entries.length;
      tables.hidden = false;
    };
    new Feed(
      () => ({ tables: [...tokens].map(([id, token]) => ({ id, token })), unseen: true }),
      {
        onNews: ({ table }) => learn(table.id, table),
        onGone: (id) => learn(id, null),
        onConnection: (isLost) => notice.showConnection(isLost),
      },
      this.#leaving.signal,
    );
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }
}

customElements.define("baawa-my-tables", MyTables);
