// A teacher has two pages. One shows every table of a class as it is played, and one prints the tables' codes.

import { partName, scoreText } from "../board/words.js";
import { isRefusal } from "../engine/requests.js";
import { button, iconButton } from "../shell/controls.js";
import { confirmed, item, openDialog, openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { brokenLink } from "../shell/router.js";
import { written } from "../shell/sentences.js";
/** @import { Visit } from "../shell/router.js" */
/** @import { Listener, News } from "./feed.js" */
/** @import { Invitation, Table } from "./protocol.js" */
/** @import { HeldClass } from "./saved.js" */
import { when } from "../shell/when.js";
import { allOf, labelled, text } from "../text/index.js";
import { addTable, close, freeTable, getClass, getTable, vacate } from "./api.js";
import { BoardCard } from "./board-card.js";
import { emptySeats, hasFinalResult, nameOf, standingOf, tableTitle } from "./describe.js";
import { Feed } from "./feed.js";
import { connectionNotice, dashboard, listRow, noticeBox, showNotice } from "./layout.js";
import { routes } from "./links.js";
import { heldClasses, holdClass } from "./saved.js";
import { classKey, inviteCode, keyItems, slipsPage } from "./sharing.js";

/**
 * @param {string} id
 * @returns {Promise<HeldClass & { tables: Invitation[] }>}
 */
async function loadClass(id) {
  const held = heldClasses.get(id);
  if (!held) throw brokenLink(text("tables-class-not-here"));
  const { tables } = await getClass(held.token);
  holdClass({ ...held, count: tables.length });
  return { ...held, tables };
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showClass({ root, signal }, id) {
  const { token, title, tables } = await loadClass(id);
  const cards = tables.map((invitation) => new ClassTable(invitation, token));
  const grid = h("ul", { class: "tiles board-cards" }, ...cards.map((card) => card.element));
  const notice = noticeBox();
  const summary = h("p", { class: "muted" });
  /** @param {"waiting" | "playing" | "over"} phase */
  const count = (phase) =>
    text(`tables-class-count-${phase}`, { count: cards.filter((card) => card.phase === phase).length });
  let reconnectTimer = 0;
  /** @param {News} news */
  const onNews = (news) => {
    cards.find((card) => card.id === news.table.id)?.show(news);
    summary.textContent = [count("waiting"), count("playing"), count("over")].join(" · ");
    // Reconnect once, after all the updates that arrived together.
    if (news.table.rematch) {
      clearTimeout(reconnectTimer);
      reconnectTimer = setTimeout(() => feed.reconnect(), 50);
    }
  };
  /** @type {Listener} */
  const listener = {
    onNews,
    onGone: (id, failure) => cards.find((card) => card.id === id)?.showGone(failure),
    onConnection: (isLost) => showNotice(notice, () => connectionNotice(isLost)),
  };
  const feed = new Feed(() => ({ tables: cards.map(({ id }) => ({ id })), unseen: true }), listener, signal);

  const add = async () => {
    const number = 1 + Math.max(cards.length, ...cards.map((card) => card.table?.number ?? 0));
    for (const invitation of (await addTable(token, { number })).tables.slice(cards.length)) {
      const card = new ClassTable(invitation, token);
      cards.push(card);
      grid.append(card.element);
    }
    feed.reconnect();
    toast(text("tables-class-added", { number }));
  };
  const ownership = keyItems(classKey(token), () => heldClasses.delete(id));
  const freeAll = async () => {
    if (!(await confirmed(labelled("tables-class-free-all")))) return;
    await Promise.all(cards.filter((card) => card.phase).map(({ id }) => freeTable({ id, token })));
  };
  const openActions = () =>
    openMenu(text("app-more"), [
      item("tables-class-add", "plus", add),
      item("tables-class-free-all", "again", freeAll),
      ...ownership,
    ]);
  const actions = [
    button(text("tables-class-results"), () => openResults(cards), { icon: "history" }),
    button(text("tables-class-codes"), routes.codes(id), { icon: "print", kind: "primary" }),
    iconButton(text("app-more"), "more", openActions),
  ];
  fill(root, dashboard(title ?? text("tables-class"), summary, actions, notice, grid));
}

/** @type {(table: Table) => string} */
function resultOf(table) {
  const [result, score] = [standingOf(table), table.outcome?.score];
  const counts = score && table.seats.map(({ seat }) => score[seat]).sort((a, b) => b - a);
  return counts ? text("tables-class-result", { result, score: counts.join("–") }) : result;
}

/** @param {ClassTable[]} cards */
function openResults(cards) {
  const rows = cards.flatMap((card) =>
    card.results.map((table, index) =>
      listRow({
        href: routes.watch(table.id),
        title: allOf(table.seats.map((tableSeat) => nameOf(table, tableSeat))),
        status: resultOf(table),
        details: [tableTitle(table), text("tables-class-match", { match: index + 1 }), when(table.updated * 1000)],
      }),
    ),
  );
  const list = rows.length > 0 ? h("ul", { class: "match-list" }, rows) : h("p", {}, text("tables-class-no-results"));
  openDialog(text("tables-class-results"), list);
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showCodes({ root }, id) {
  const { title, tables } = await loadClass(id);
  const slips = tables.map(async ({ id, invite }) => {
    const table = await undamagedTable(id);
    return table ? [{ name: tableTitle(table), note: title, route: routes.join(invite), code: invite }] : [];
  });
  const back = button(text("tables-class-back"), routes.class(id));
  const printable = (await Promise.all(slips)).flat();
  fill(root, await slipsPage(text("tables-class-codes-title"), text("tables-class-codes-advice"), back, printable));
}

/**
 * Stores the class of a private link on this device, and takes the link's token out of the address bar.
 * @param {Visit} visit
 * @param {string} token
 */
export async function adoptClass({ signal }, token) {
  const { tables } = await getClass(token);
  const id = tables[0]?.id ?? "";
  holdClass({ id, token, title: (await undamagedTable(id))?.title ?? null, count: tables.length });
  if (!signal.aborted) location.replace(routes.class(id));
}

/** Skips a damaged table, so that the teacher can still use the others. @param {string} id */
function undamagedTable(id) {
  return getTable(id).catch((failure) => {
    if (!isRefusal(failure, "damaged")) throw failure;
  });
}

/** Shows one table of a class. It follows the table from rematch to rematch, and keeps each result. */
class ClassTable {
  /** @type {"waiting" | "playing" | "over" | undefined} */
  phase;
  /** These earlier matches have a result. The oldest is first. @type {Table[]} */
  earlier = [];
  /** @type {Table | undefined} */
  table;
  #card = new BoardCard();
  element = this.#card.element;
  #footer = h("small", { class: "board-card-footer" });
  #invite;
  #token;

  /**
   * @param {Invitation} invitation
   * @param {string} token the token of the class
   */
  constructor({ id, invite }, token) {
    this.id = id;
    this.#invite = invite;
    this.#token = token;
    this.element.hidden = true;
    this.element.append(this.#footer);
  }

  /** @returns {Table[]} every match here that has a result */
  get results() {
    return [...this.earlier, ...(this.table && hasFinalResult(this.table) ? [this.table] : [])];
  }

  /** @param {News} news */
  show(news) {
    const { table, state } = news;
    if (table.rematch) {
      if (hasFinalResult(table)) this.earlier.push(table);
      this.id = table.rematch.id;
      this.table = undefined;
      return;
    }
    const card = this.#card;
    if (this.element.hidden) {
      const label = text("tables-class-more", { table: tableTitle(table) });
      card.heading.append(iconButton(label, "more", () => this.#openActions()));
    }
    this.table = table;
    this.phase = emptySeats(table).length > 0 ? "waiting" : table.toMove ? "playing" : "over";
    this.element.hidden = false;
    card.link.textContent = tableTitle(table);
    card.link.href = routes.watch(table.id);
    const { round, standing, position, game } = state;
    const pits =
      game.settings.maxRounds !== 1 &&
      text("tables-class-progress", { round, score: scoreText({}, standing, position.seats) });
    const progress = this.phase === "playing" && (table.twoRounds ? partName("rounds", table.twoRounds.round) : pits);
    const phaseName = text(`tables-class-phase-${this.phase}`);
    card.setStatus(progress ? h("span", { class: "brief" }, written(progress)) : phaseName);
    const result = this.phase === "over" && resultOf(table);
    card.show(news, { code: this.phase === "waiting" && inviteCode(this.#invite), result });
    const [last, match] = [this.earlier.at(-1), this.earlier.length];
    fill(this.#footer, last && text("tables-class-earlier-result", { match, result: resultOf(last) }));
  }

  /** @param {Error} failure */
  showGone({ message }) {
    this.phase = undefined;
    this.table = undefined;
    this.element.hidden = false;
    fill(this.element, h("p", { class: "muted" }, message));
  }

  #openActions() {
    const { table } = this;
    if (!table) return;
    const holder = { id: table.id, token: this.#token };
    const people = table.toMove ? table.seats.filter(({ person, computer }) => person && !computer) : [];
    const freeing = people.map((tableSeat) => {
      const question = labelled("tables-class-free-seat", { name: nameOf(table, tableSeat) });
      const action = async () =>
        (await confirmed(question, "tables-class-free-seat-yes")) && vacate(holder, { seat: tableSeat.seat });
      return /** @type {const} */ ({ label: question.label, icon: "people", action });
    });
    const end = async () => (await confirmed(labelled("tables-class-end"))) && close(holder);
    const free = async () => (await confirmed(labelled("tables-class-free-table"))) && freeTable(holder);
    openMenu(tableTitle(table), [
      item("tables-join-watch", "eye", routes.watch(table.id)),
      ...freeing,
      table.mayEnd && item("tables-class-end", "flag", end),
      item("tables-class-free-table", "again", free),
    ]);
  }
}
