// A live table, for one of its seats or for a spectator. It offers no hints until the match is over.

import { MatchView } from "../board/match-view.js";
/** @import { Visit } from "../shell/router.js" */
/** @import { News } from "./feed.js" */
/** @import { HeldSeat } from "./saved.js" */
import { isRefusal } from "../engine/requests.js";
import { matchHistory } from "../play/history.js";
import { button, enable, page } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { announce, reportFailure, toast } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { go, route } from "../shell/router.js";
import { text } from "../text/index.js";
import { getTable, takeBack } from "./api.js";
import { Feed } from "./feed.js";
import { routes } from "./links.js";
import { openTableMenu } from "./menu.js";
import { Notice } from "./notice.js";
import { emptySeats, peopleList, playersAt, tableTitle } from "./people.js";
import { heldSeat, holdSeat } from "./saved.js";
import { goToRematch, isPlaying, sendMove } from "./seat.js";
import { openInvitation, openWatchLink } from "./sharing.js";
import { awaited, tellChanges } from "./status.js";

/** With more moves than this waiting, the board jumps instead of acting them out. */
const MOST_BEHIND = 4;
/** A move that was saved but has not come back by now means that the socket is dead. */
const ECHO_MS = 2000;

/**
 * @param {Visit} visit
 * @param {string} id
 * @param {string} [seat] without one, the user watches
 */
export async function showTable({ root, query, signal }, id, seat) {
  const held = heldSeat(id, seat);
  const screen = new TableScreen(id, held, signal);
  await screen.open(() => fill(root, page(text.tables.table, null, screen.notice.element)));
  if (signal.aborted) return;
  screen.view.lead.append(screen.notice.element);
  fill(root, screen.view);
  if (seat && !held) toast(text.tables.noSeatHere, "problem");
  if (held && query.has("invite")) {
    remember(routes.play(held));
    screen.invite().catch(reportFailure);
  }
}

class TableScreen {
  view = new MatchView(text.tables.table);
  notice = new Notice();
  #id;
  #held;
  #signal;
  /** @type {Feed | undefined} */
  #feed;
  /** What the board shows. @type {News | undefined} */
  #shown;
  /** What has arrived and is not yet fully shown, oldest first. @type {News[]} */
  #queue = [];
  #isLost = false;
  #isSending = false;
  /** Fetched once the match is over. @type {string | undefined} */
  #record;
  /** @type {HTMLDialogElement | undefined} */
  #invitation;
  #takeBack = button(text.tables.takeBack.ask, () => this.#askToTakeBack(), { icon: "undo", kind: "tool" });

  /**
   * @param {string} id
   * @param {HeldSeat | undefined} held
   * @param {AbortSignal} signal
   */
  constructor(id, held, signal) {
    this.#id = id;
    this.#held = held;
    this.#signal = signal;
    const { view } = this;
    view.allowsPreview = false;
    view.face(held?.seat ?? "S");
    view.onPick = (pit) => this.#move(pit);
    const share = button(text.tables.share.share, () => this.#share(), { icon: "link", kind: "tool" });
    const more = button(text.app.more, () => this.#shown && openTableMenu(this.#shown, held), {
      icon: "more",
      kind: "tool",
    });
    view.tools.append(share, ...(held ? [this.#takeBack] : []), view.flipTool(), more);
  }

  /**
   * @param {() => void} onDelay called if the server cannot be reached at first
   * @returns {Promise<void>} settles when the table is first shown
   */
  open(onDelay) {
    return new Promise((resolve, reject) => {
      const request = () => ({ tables: [{ id: this.#id, token: this.#held?.token }] });
      const listener = {
        onNews: (/** @type {News} */ news) => {
          this.#receive(news).catch(reportFailure);
          resolve();
        },
        onGone: (/** @type {string} */ _, /** @type {Error} */ failure) =>
          this.#shown ? go(location.hash) : reject(failure),
        onConnection: (/** @type {boolean} */ isLost) => {
          this.#isLost = isLost;
          if (!isLost) announce(text.tables.reconnected);
          else if (!this.#shown) onDelay();
          this.#showNotice();
        },
      };
      this.#feed = new Feed(request, listener, this.#signal);
    });
  }

  async invite() {
    if (this.#held && this.#hasRoom()) this.#invitation = (await openInvitation(this.#held)) ?? this.#invitation;
  }

  /** @returns {boolean} */
  #hasRoom() {
    return this.#shown !== undefined && emptySeats(this.#shown.table).length > 0;
  }

  /** @param {News} news */
  async #receive(news) {
    if (this.#queue.push(news) > 1) {
      // A hidden page's animations stand still, and its title must still say whose turn it is.
      if (document.hidden) this.view.skip();
      return;
    }
    for (let next = this.#queue[0]; next && !this.#signal.aborted; next = this.#queue[0]) {
      await this.#present(next).catch(reportFailure);
      this.#queue.shift();
    }
  }

  /** @param {News} news */
  async #present(news) {
    const { view } = this;
    const { table, state, played } = news;
    const before = this.#shown;
    const players = playersAt(table, this.#held?.seat);
    const hasNewPlayers = JSON.stringify(players) !== JSON.stringify(view.players);
    view.players = players;
    view.mine = this.#held && isPlaying(this.#held, state) ? [this.#held.seat] : [];
    const isNext = before?.table.turn === table.turn - 1;
    const keepsUp = !document.hidden && this.#queue.filter((waiting) => waiting.played).length <= MOST_BEHIND;
    if (played && isNext && keepsUp) {
      enable(this.#takeBack, false);
      if (before.table.takeBack && !this.#isLost) this.notice.show();
      await view.play(played);
    } else {
      const hasMoved = JSON.stringify(state.game) !== JSON.stringify(before?.state.game);
      if (hasMoved || hasNewPlayers) view.show(state);
      if (before) tellChanges(view, before, news, this.#held);
      else view.speak();
    }
    if (this.#signal.aborted) return;
    this.#shown = news;
    if (this.#held && before?.table.status !== table.status) holdSeat(this.#held, !table.toMove);
    this.#showSurroundings(news);
    if (!table.toMove && !this.#record) this.#fetchRecord(news);
  }

  /** @param {News} news */
  #showSurroundings({ table, state }) {
    const { view } = this;
    const seat = this.#held?.seat;
    const isMyTurn = table.toMove !== null && view.mine.includes(table.toMove);
    view.heading.textContent = isMyTurn ? text.tables.yourTurnTitle(tableTitle(table)) : tableTitle(table);
    document.title = text.app.documentTitle(view.heading.textContent);
    const mayAsk = !table.takeBack || (table.takeBack.declined && table.takeBack.by !== seat);
    enable(this.#takeBack, mayAsk && view.mine.some((mine) => state.movers.includes(mine)));
    if (!this.#hasRoom()) this.#invitation?.close();
    this.#showNotice();

    const record = this.#record;
    const reviewRoute = (/** @type {number} */ round) => (record ? route("review", { record, round }) : null);
    const audience = [!seat && text.tables.watching, table.spectators > 0 && text.tables.spectators(table.spectators)];
    const people = h(
      "section",
      {},
      h("h2", { class: "eyebrow" }, table.number ? tableTitle(table) : text.tables.people),
      peopleList(table, { mine: seat }),
      h(
        "small",
        { class: "audience" },
        audience.map((words) => words && h("span", {}, words)),
      ),
    );
    fill(view.panel, people, matchHistory(state, view.players, reviewRoute));
    const review = state.finishedRounds.length > 0 && reviewRoute(state.finishedRounds.length);
    if (!table.toMove)
      fill(view.resultActions, review && button(text.play.review, review, { icon: "graph" }), this.#rematchButton());
  }

  /** @returns {HTMLElement | undefined} */
  #rematchButton() {
    const words = text.tables.rematch;
    const held = this.#held;
    const rematch = this.#shown?.table.rematch;
    if (!held) return rematch ? button(words.watch, routes.watch(rematch.id), { kind: "primary" }) : undefined;
    return button(rematch ? words.join : text.play.rematch, () => goToRematch(held, this.#signal), { kind: "primary" });
  }

  #showNotice() {
    if (this.#isSending) return this.notice.show(text.tables.sending, { isProblem: true });
    if (this.#isLost || !this.#shown) return this.notice.showConnection(this.#isLost);
    const { sentence, actions } = awaited(this.#shown.table, this.#held, () => this.invite());
    this.notice.show(sentence, { actions });
  }

  /**
   * If this fails the connection is down, and the news that follows its return asks again.
   * @param {News} news
   */
  async #fetchRecord(news) {
    this.#record = (await getTable(this.#id).catch(() => undefined))?.record;
    if (this.#record && !this.#signal.aborted) this.#showSurroundings(this.#shown ?? news);
  }

  /** @param {number} pit */
  async #move(pit) {
    if (!this.#held || !this.#shown) return;
    const { turn } = this.#shown.table;
    const setSending = (/** @type {boolean} */ isSending) => {
      this.#isSending = isSending;
      this.#showNotice();
    };
    this.view.board.mark("chosen", [pit]);
    try {
      await sendMove(this.#held, { pit, turn }, { onDelay: () => setSending(true), signal: this.#signal });
    } catch (failure) {
      this.view.board.mark("chosen", []);
      // The page was behind, or this was a second tap. The news that is on its way explains it.
      if (!isRefusal(failure, "wrong-turn", "over")) throw failure;
    } finally {
      if (this.#isSending) setSending(false);
    }
    setTimeout(() => (this.#queue.at(-1) ?? this.#shown)?.table.turn === turn && this.#feed?.reconnect(), ECHO_MS);
  }

  async #askToTakeBack() {
    if (this.#held && this.#shown) await takeBack(this.#held, { step: "ask", turn: this.#shown.table.turn });
  }

  /** @returns {Promise<void>} */
  #share() {
    return this.#held && this.#hasRoom() ? this.invite() : openWatchLink(this.#id);
  }
}
