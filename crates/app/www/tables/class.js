// A teacher's pages: every table of a class as it is played, and their codes to print.

/** @import { Visit } from "../shell/router.js" */
/** @import { News } from "./feed.js" */
/** @import { Invitation } from "./protocol.js" */
/** @import { HeldClass } from "./saved.js" */
import { boardPicture } from "../board/picture.js";
import { scoreText } from "../board/words.js";
import { button, page } from "../shell/controls.js";
import { openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { brokenLink } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { getClass, getTable } from "./api.js";
import { Feed } from "./feed.js";
import { reach, routes } from "./links.js";
import { Notice } from "./notice.js";
import { emptySeats, peopleList, standingOf, tableTitle } from "./people.js";
import { forgetClass, heldClass, holdClass } from "./saved.js";
import { confirmForgetting, inviteCode, localOnlyWarning, openPrivateLink, qrCode } from "./sharing.js";

/**
 * @param {string} id
 * @returns {Promise<HeldClass & { tables: Invitation[] }>}
 */
async function loadClass(id) {
  const held = heldClass(id);
  if (!held) throw brokenLink(text.tables.class.unknown);
  holdClass(held);
  return { ...held, tables: (await getClass(held.token)).tables };
}

/** One table, which it follows from rematch to rematch. */
class TableCard {
  /** @type {"waiting" | "playing" | "over" | undefined} */
  phase;
  element = h("li", { class: "card class-table" });
  #match = 1;
  #invite;
  #link = h("a");
  #status = h("span");
  #people = h("div");
  #board = boardPicture();
  #detail = h("small");

  /** @param {Invitation} invitation */
  constructor({ id, invite }) {
    this.id = id;
    this.#invite = invite;
    this.element.hidden = true;
    const heading = h("div", { class: "class-table-heading" }, h("h2", {}, this.#link), this.#status);
    this.element.append(heading, this.#board, this.#people, this.#detail);
  }

  /** @param {News} news */
  show({ table, state }) {
    if (table.rematch) {
      this.id = table.rematch.id;
      this.#match += 1;
      return;
    }
    const { position, toMove, round, standing, game } = state;
    this.phase = emptySeats(table).length > 0 ? "waiting" : toMove ? "playing" : "over";
    this.element.hidden = false;
    this.#link.textContent = tableTitle(table);
    this.#link.href = routes.watch(table.id);
    this.#status.textContent = standingOf(table);
    this.#status.className = this.phase === "over" ? "badge" : "muted";
    this.#board.show({ ...position, toMove });
    fill(this.#people, peopleList(table));
    const { maxRounds, goal } = game.settings;
    const progress = [
      this.#match > 1 && text.tables.class.match(this.#match),
      text.board.round(round, maxRounds, goal),
      maxRounds !== 1 && text.board.standing(scoreText({}, standing, position.seats)),
    ];
    const showsCode = this.phase === "waiting" && this.#match === 1;
    fill(
      this.#detail,
      showsCode
        ? inviteCode(this.#invite)
        : h("span", { class: "brief" }, written(progress.filter(Boolean).join(" · "))),
    );
  }
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showClass({ root, signal }, id) {
  const words = text.tables.class;
  const { token, title, tables } = await loadClass(id);
  const cards = tables.map((invitation) => new TableCard(invitation));
  const notice = new Notice();
  const summary = h("p", { class: "class-summary muted" });
  /** @type {(phase: TableCard["phase"]) => number} */
  const count = (phase) => cards.filter((card) => card.phase === phase).length;
  /** @param {News} news */
  const onNews = (news) => {
    cards.find((card) => card.id === news.table.id)?.show(news);
    summary.textContent = words.summary(count("waiting"), count("playing"), count("over"));
    // Once, after all the updates that came with this one.
    if (news.table.rematch) {
      clearTimeout(refollowing);
      refollowing = setTimeout(() => feed.reconnect(), 50);
    }
  };
  let refollowing = 0;
  const feed = new Feed(
    () => ({ tables: cards.map((card) => ({ id: card.id })), unseen: true }),
    { onNews, onGone: () => {}, onConnection: (isLost) => notice.showConnection(isLost) },
    signal,
  );

  const { share, forget } = text.tables;
  const openActions = () =>
    openMenu(text.app.more, [
      {
        label: share.seatTitle,
        icon: "people",
        action: () => openPrivateLink(routes.teacher(token), share.classAdvice),
      },
      { label: forget.label, icon: "trash", action: () => confirmForgetting(() => forgetClass(id)) },
    ]);
  const actions = h(
    "div",
    { class: "row" },
    summary,
    button(words.codes, routes.codes(id), { icon: "print", kind: "primary" }),
    button(text.app.more, openActions, { icon: "more", kind: "icon-only" }),
  );
  const grid = h(
    "ul",
    { class: "class-tables" },
    cards.map((card) => card.element),
  );
  fill(root, widePage(page(title ?? words.title, null, actions, notice.element, grid)));
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showCodes({ root }, id) {
  const words = text.tables.class;
  const [{ title, tables }, { linkTo, isLocalOnly }] = await Promise.all([loadClass(id), reach()]);
  const address = linkTo(routes.code).replace(/^http:\/\//, "");
  const slips = tables.map(async (invitation) => {
    const name = tableTitle(await getTable(invitation.id));
    return h(
      "li",
      {},
      h("h2", {}, name),
      title && h("small", {}, title),
      await qrCode(linkTo(routes.join(invitation.invite)), name),
      h("small", {}, words.scanOrType),
      h("span", { class: "slip-address", translate: "no" }, address),
      h("small", {}, words.andType),
      inviteCode(invitation.invite),
    );
  });
  const actions = h(
    "div",
    { class: "row no-print" },
    button(words.print, () => print(), { icon: "print", kind: "primary" }),
    button(words.back, routes.class(id)),
  );
  const sheet = h("ul", { class: "code-slips" }, await Promise.all(slips));
  fill(
    root,
    widePage(page(words.codesTitle, words.codesIntroduction, isLocalOnly && localOnlyWarning(), actions, sheet)),
  );
}

/**
 * Takes the class of a private link, and takes the link's token out of the address bar.
 * @param {Visit} visit
 * @param {string} token
 */
export async function adoptClass({ signal }, token) {
  const { tables } = await getClass(token);
  const { id, title } = await getTable(tables[0]?.id ?? "");
  holdClass({ id, token, title, count: tables.length });
  if (!signal.aborted) location.replace(routes.class(id));
}

/**
 * @param {HTMLElement} element
 * @returns {HTMLElement}
 */
function widePage(element) {
  element.classList.add("class-page");
  return element;
}
