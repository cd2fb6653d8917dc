// A teacher's pages: every table of a class as it is played, and their codes to print.

/** @import { Visit } from "../shell/router.js" */
/** @import { Listener, News } from "./feed.js" */
/** @import { Invitation } from "./protocol.js" */
/** @import { HeldClass } from "./saved.js" */
import { isRefusal } from "../engine/requests.js";
import { button } from "../shell/controls.js";
import { openDialog, openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { brokenLink } from "../shell/router.js";
import { text } from "../text/index.js";
import { addTable, getClass, getTable } from "./api.js";
import { ClassTable } from "./class-table.js";
import { nameOf, standingOf, tableTitle } from "./describe.js";
import { Feed } from "./feed.js";
import { dashboard, Notice } from "./layout.js";
import { routes } from "./links.js";
import { listRow, when } from "./rows.js";
import { heldClasses, holdClass } from "./saved.js";
import { classKey, keyItems } from "./sharing.js";
import { slipsPage } from "./slips.js";

/**
 * @param {string} id
 * @returns {Promise<HeldClass & { tables: Invitation[] }>}
 */
async function loadClass(id) {
  const held = heldClasses.get(id);
  if (!held) throw brokenLink(text.tables.class.unknown);
  const { tables } = await getClass(held.token);
  holdClass({ ...held, count: tables.length });
  return { ...held, tables };
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showClass({ root, signal }, id) {
  const words = text.tables.class;
  const { token, title, tables } = await loadClass(id);
  const cards = tables.map((invitation) => new ClassTable(invitation, token));
  const grid = h("ul", { class: "tiles board-cards" }, ...cards.map((card) => card.element));
  const notice = new Notice();
  const summary = h("p", { class: "muted" });
  /** @type {(phase: ClassTable["phase"]) => number} */
  const count = (phase) => cards.filter((card) => card.phase === phase).length;
  let refollowing = 0;
  /** @param {News} news */
  const onNews = (news) => {
    cards.find((card) => card.id === news.table.id)?.show(news);
    summary.textContent = words.summary(count("waiting"), count("playing"), count("over"));
    // Reconnect once, after all the updates that arrived together.
    if (news.table.rematch) {
      clearTimeout(refollowing);
      refollowing = setTimeout(() => feed.reconnect(), 50);
    }
  };
  /** @type {Listener} */
  const listener = {
    onNews,
    onGone: (id, failure) => cards.find((card) => card.id === id)?.showGone(failure),
    onConnection: (isLost) => notice.showConnection(isLost),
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
    toast(words.added(number));
  };
  const ownership = keyItems(classKey(token), () => heldClasses.delete(id));
  const openActions = () => openMenu(text.app.more, [{ label: words.add, icon: "plus", action: add }, ...ownership]);
  const actions = [
    button(words.results, () => openResults(cards), { icon: "history" }),
    button(words.codes, routes.codes(id), { icon: "print", kind: "primary" }),
    button(text.app.more, openActions, { icon: "more", kind: "icon-only" }),
  ];
  fill(root, dashboard(title ?? words.title, summary, actions, notice.element, grid));
}

/** @param {ClassTable[]} cards */
function openResults(cards) {
  const words = text.tables.class;
  const rows = cards.flatMap((card) =>
    card.results.map((table, index) =>
      listRow({
        href: routes.watch(table.id),
        title: words.between(table.seats.map((tableSeat) => nameOf(table, tableSeat))),
        status: standingOf(table),
        details: [tableTitle(table), words.match(index + 1), when(table.updated * 1000)],
      }),
    ),
  );
  openDialog(words.results, rows.length > 0 ? h("ul", { class: "match-list" }, rows) : h("p", {}, words.noResults));
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showCodes({ root }, id) {
  const words = text.tables.class;
  const { title, tables } = await loadClass(id);
  const slips = tables.map(async ({ id, invite }) => {
    const table = await undamagedTable(id);
    return table ? [{ name: tableTitle(table), note: title, route: routes.join(invite), code: invite }] : [];
  });
  const back = button(words.back, routes.class(id));
  fill(root, await slipsPage(words.codesTitle, words.codesIntroduction, back, (await Promise.all(slips)).flat()));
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

/** One damaged table must not keep the teacher from the others. @param {string} id */
function undamagedTable(id) {
  return getTable(id).catch((failure) => {
    if (!isRefusal(failure, "damaged")) throw failure;
  });
}
