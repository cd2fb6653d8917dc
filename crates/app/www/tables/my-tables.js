// Lists this device's tables, classes and tournaments. Tables that are waiting for the user come first.

import { partName } from "../board/words.js";
import { button, section } from "../shell/controls.js";
import { fill, h, redraw } from "../shell/dom.js";
import { surroundings } from "../shell/live.js";
import { when } from "../shell/when.js";
/** @import { Entry } from "./held-tables.js" */
/** @import { Table } from "./protocol.js" */
import { allOf, text, textIfAny } from "../text/index.js";
import { titleOf } from "../tournaments/games.js";
import { tournamentRoutes } from "../tournaments/links.js";
import { forgetRole, heldRoles } from "../tournaments/saved.js";
import { opponentsOf, partsAt, runningScore, standingOf, tableTitle } from "./describe.js";
import { awaitedAnswer, entries, heldTables, whileShown } from "./held-tables.js";
import { connectionNotice, listRow, noticeBox, showNotice } from "./layout.js";
import { routes } from "./links.js";
import { unconfirmedAt } from "./outbox.js";
import { forgetSeries, heldClasses, heldSeats } from "./saved.js";
import { classKey, organiserKey } from "./sharing.js";

/** The first screen lists this many tables, and any others that are waiting for the user. */
const BRIEF_ROWS = 3;

/** @type {(entry: Entry) => Table | undefined} */
const tableOf = ({ table }) => (typeof table === "object" ? table : undefined);

/** @type {(entry: Entry) => number} */
const urgency = (entry) => (tableOf(entry)?.toMove ? 2 : 0) + (awaitedAnswer(entry) ? 3 : 0);

/** @type {(entry: Entry) => boolean} */
const isFinished = (entry) => !!tableOf(entry)?.outcome;

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function seatRow(entry) {
  const { held, table } = entry;
  const href = routes.play(held);
  if (typeof table === "string") {
    const [title, status] = [text("tables-table"), textIfAny(`tables-gone-${table}`) ?? ""];
    return listRow({ href, title, status, details: [when(held.used)], forget: () => forgetSeries(held) });
  }
  const mine = heldSeats(held.id).map(({ seat }) => seat);
  const call = awaitedAnswer(entry);
  const standing = unconfirmedAt(table) ? text("tables-list-unsent") : standingOf(table, mine);
  const details = [
    table.title,
    table.number !== null && tableTitle(table),
    text("tables-list-seats", { seats: allOf(mine.map((seat) => text(`seat-${seat}`))), count: mine.length }),
    table.twoRounds && partName(partsAt(table), table.twoRounds.round),
    runningScore(table, mine),
    when(table.updated * 1000),
  ];
  const status = call ? text(`tables-call-${call}`) : standing;
  return listRow({ href, title: opponentsOf(table, mine), status, isUrgent: !!call, details });
}

/** @returns {Entry[]} one for each table, the most urgent first */
function tablesHeld() {
  const all = entries().sort(
    (a, b) => urgency(b) - urgency(a) || (tableOf(b)?.updated ?? 0) - (tableOf(a)?.updated ?? 0),
  );
  return all.filter((entry, index) => all.findIndex(({ held }) => held.id === entry.held.id) === index);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 * @param {HTMLElement | false} [more]
 * @returns {HTMLElement | false}
 */
function listSection(title, rows, more) {
  const list = h("ul", { class: "card match-list" }, rows);
  return rows.length > 0 && section(title, list, more);
}

/** Follows the tables for as long as it is on the page. */
export class MyTables extends HTMLElement {
  #kind;
  #notice = noticeBox();
  #lists = h("div", { class: "stack" });
  #leaving = new AbortController();

  /** @param {"brief" | "whole" | "finished"} kind `brief` and `whole` list only the latest table of each series */
  constructor(kind) {
    super();
    this.#kind = kind;
  }

  connectedCallback() {
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    fill(this, this.#notice, this.#lists);
    whileShown(signal);
    for (const source of [heldTables, surroundings]) source.addEventListener("change", () => this.#draw(), { signal });
    this.#draw();
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  #draw() {
    const finished = () => listSection(text("tables-list-finished"), tablesHeld().filter(isFinished).map(seatRow));
    redraw(this.#lists, () => (this.#kind === "finished" ? finished() : this.#current()));
    showNotice(this.#notice, () => connectionNotice(heldTables.isLost));
    this.hidden = !this.#lists.firstChild && !heldTables.isLost;
  }

  /** @returns {(HTMLElement | false)[]} */
  #current() {
    const isBrief = this.#kind === "brief";
    const all = tablesHeld();
    const earlier = new Set(all.map((entry) => tableOf(entry)?.series.earlier));
    // A tournament's own row leads to its games once they are over.
    const latest = all.filter(
      (entry) => !earlier.has(entry.held.id) && !(tableOf(entry)?.tournament && !tableOf(entry)?.toMove),
    );
    const shown = latest.filter((entry, index) => !isBrief || index < BRIEF_ROWS || awaitedAnswer(entry));
    const more =
      shown.length < latest.length &&
      button(text("tables-list-all", { count: latest.length }), routes.tables, { kind: "quiet" });
    const classes = heldClasses.all().map(({ id, token, title, count, used }) =>
      listRow({
        href: routes.class(id),
        title: title ?? text("tables-class"),
        status: text("tables-list-count", { count }),
        details: [when(used)],
        forget: () => heldClasses.delete(id),
        key: classKey(token),
      }),
    );
    return [
      listSection(text("tables-list-title"), shown.map(seatRow), more),
      listSection(text("tournaments-mine"), tournamentRows().slice(0, isBrief ? 1 : undefined)),
      listSection(text("tables-list-classes"), classes.slice(0, isBrief ? 1 : undefined)),
    ];
  }
}

/** @returns {HTMLElement[]} a row for each role that this device has in a tournament, the last used first */
function tournamentRows() {
  return heldRoles().map((role) => {
    const { id, player, name, used } = role;
    const href = player === undefined ? tournamentRoutes.run(id) : tournamentRoutes.player({ id, player });
    const status = name ?? text("tournaments-organiser");
    const key = player === undefined ? organiserKey(role) : undefined;
    return listRow({ href, title: titleOf(role), status, details: [when(used)], forget: () => forgetRole(role), key });
  });
}

customElements.define("baawa-my-tables", MyTables);
