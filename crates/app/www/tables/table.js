// Shows a live table to its players or to a spectator. It offers no hints until the match is over.

/** @import { Visit } from "../shell/router.js" */
/** @import { Listener, News } from "./feed.js" */
/** @import { Notice } from "./layout.js" */
/** @import { Tournament } from "./protocol.js" */
/** @import { HeldSeat } from "./saved.js" */
import { MatchView } from "../board/match-view.js";
import { button, enable, page } from "../shell/controls.js";
import { fill, redraw } from "../shell/dom.js";
import { announce, reportFailure, toast } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { pairingAt } from "../tournaments/games.js";
import { Clocks } from "./clock.js";
import { emptySeats, tableTitle } from "./describe.js";
import { Feed } from "./feed.js";
import { heldTables, report, whileShown } from "./held-tables.js";
import { connectionNotice, noticeBox, showNotice } from "./layout.js";
import { routes } from "./links.js";
import { openTableMenu } from "./menu.js";
import { outbox, post, unconfirmedAt } from "./outbox.js";
import { panelOf, resultActions, reviewRecord } from "./panel.js";
import { Presenter } from "./presenter.js";
import { forgetSeat, heldSeat, heldSeats, keepSeat } from "./saved.js";
import { askToTakeBack, finishReplacing, openSeatLink } from "./seat.js";
import { openInvitation, openWatchLink } from "./sharing.js";
import { awaited } from "./status.js";

/** If the server has not confirmed a move after this long, the user is told, and the socket connects again. */
const CONFIRMATION_MS = 2000;

/**
 * @param {Visit} visit
 * @param {string} id
 * @param {string} [seat] without one, the user watches
 */
export async function showTable({ root, query, signal }, id, seat) {
  if (seat) whileShown(signal, id);
  if (seat) await Promise.all(heldSeats(id).map(finishReplacing));
  const held = heldSeat(id, seat);
  const others = heldSeats(id).filter((other) => other.seat !== seat);
  const screen = new TableScreen(id, held ? [held, ...others] : [], signal);
  await screen.open(() => fill(root, page(text("tables-table"), null, screen.notice)));
  if (signal.aborted) return;
  screen.view.heading.after(screen.notice);
  fill(root, screen.view);
  if (seat && !held) toast(text("tables-no-seat-here"), "problem");
  if (!held) return;
  remember(routes.play(held));
  if (query.has("invite")) screen.invite().catch(reportFailure);
  if (query.has("link")) openSeatLink(held, text("tables-share-replaced")).catch(reportFailure);
}

class TableScreen {
  view = new MatchView(text("tables-table"));
  notice = noticeBox();
  #id;
  /** The seat that the address names comes first. */
  #seats;
  #mine;
  #signal;
  #presenter;
  #clocks;
  /** @type {Feed | undefined} */
  #feed;
  /** @type {Tournament | undefined} */
  #tournament;
  #onShown = () => {};
  #isLost = false;
  /** This is when the unconfirmed move was chosen, or zero if that was on an earlier visit. */
  #movedAt = 0;
  /** The record is fetched once the match is over. @type {string | undefined} */
  #record;
  /** @type {HTMLDialogElement | undefined} */
  #invitation;
  #takeBack;
  #lookBack;

  /**
   * @param {string} id
   * @param {HeldSeat[]} seats
   * @param {AbortSignal} signal
   */
  constructor(id, seats, signal) {
    this.#id = id;
    this.#seats = seats;
    this.#signal = signal;
    const { view } = this;
    this.#mine = seats.map(({ seat }) => seat);
    const presenter = new Presenter(view, this.#mine, () => this.#showSurroundings(), signal);
    this.#presenter = presenter;
    this.#clocks = new Clocks(this.#mine, signal);
    view.lead.append(this.#clocks.element);
    presenter.seen = seats[0]?.seen;
    view.allowsPreview = false;
    view.face(seats[0]?.seat ?? "S");
    view.onPick = (pit) => this.#move(pit);
    const takeBack = () => presenter.shown && askToTakeBack(seats, presenter.shown);
    const share = () => (this.#hasFreeSeat() ? this.invite() : openWatchLink(routes.watch(id)));
    const openMenu = () => presenter.latest && openTableMenu(presenter.latest, seats, () => view.flip());
    this.#takeBack = button(text("tables-take-back"), takeBack, { icon: "undo", kind: "tool" });
    const lookBack = () => presenter.lookBack.begin();
    this.#lookBack = button(text("tables-look-back"), lookBack, { icon: "history", kind: "tool" });
    view.tools.append(button(text("tables-share"), share, { icon: "link", kind: "tool" }), this.#lookBack);
    if (seats.length > 0) view.tools.append(this.#takeBack);
    view.tools.append(button(text("app-more"), openMenu, { icon: "more", kind: "tool" }));
    outbox.addEventListener("change", () => presenter.showSending(), { signal });
    outbox.addEventListener("change", () => this.#showNotice(), { signal });
    // Only the rematch's own table says whether it can still be declined.
    heldTables.addEventListener("change", () => presenter.shown?.table.rematch && this.#showNotice(), { signal });
  }

  /**
   * @param {() => void} onDelay called if the server cannot be reached at first
   * @returns {Promise<void>} settles when the table is first shown
   */
  open(onDelay) {
    const presenter = this.#presenter;
    const [first, ...others] = this.#seats;
    return new Promise((resolve, reject) => {
      this.#onShown = resolve;
      this.#signal.addEventListener("abort", () => resolve());
      /** @type {(held: HeldSeat | undefined, listener: Listener) => Feed} */
      const follow = (held, listener) => {
        /** @type {Listener["onGone"]} */
        const onGone = (_, failure) => {
          if (held && failure.kind === "no-token") this.#leave(held);
          else if (presenter.latest) go(location.hash);
          else reject(failure);
        };
        const request = { tables: [{ id: this.#id, token: held?.token }] };
        return new Feed(() => request, { ...listener, onGone }, this.#signal);
      };
      /** @param {boolean} isLost */
      const onConnection = (isLost) => {
        this.#isLost = isLost;
        if (!isLost) announce(text("tables-reconnected"));
        else if (!presenter.latest) onDelay();
        this.#showNotice();
      };
      this.#feed = follow(first, { onNews: (news) => this.#receive(news), onConnection });
      // The other seats are followed only so that they show as connected.
      for (const held of others) follow(held, {});
    });
  }

  async invite() {
    const [held] = this.#seats;
    if (held && this.#hasFreeSeat()) this.#invitation = (await openInvitation(held)) ?? this.#invitation;
  }

  /** @returns {boolean} whether there is a free seat, and the user can offer it */
  #hasFreeSeat() {
    const table = this.#presenter.latest?.table;
    return this.#seats.length > 0 && table !== undefined && emptySeats(table).length > 0;
  }

  /** @param {News} news */
  #receive(news) {
    if (!this.#presenter.latest && this.#goesToMissedEnd(news)) return;
    this.#clocks.show(news.table);
    const { tournament } = news.table;
    if (tournament && !this.#presenter.latest) {
      /** @param {Tournament} latest */
      const onTournament = (latest) => {
        this.#tournament = latest;
        this.#presenter.setAdjudicated(!!pairingAt(latest, news.table)?.adjudicated);
        this.#showNotice();
      };
      new Feed(() => ({ tables: [], tournaments: [tournament.id] }), { onTournament }, this.#signal);
    }
    if (this.#seats.length > 0) report(this.#id, news.table);
    this.#presenter.receive(news);
  }

  /**
   * A player who has not seen how the table before this one ended is shown that first. It then offers this table.
   * @param {News} news
   * @returns {boolean} whether the page is leaving for that table
   */
  #goesToMissedEnd({ table, state }) {
    const earlier = table.series.earlier && heldSeat(table.series.earlier, this.#mine[0]);
    if (!earlier || (earlier.isOver && !earlier.missedEnd) || state.movers.includes(earlier.seat)) return false;
    // This is stored at once, so that a table which cannot be shown does not bar the way for ever.
    keepSeat({ ...earlier, isOver: true, missedEnd: false });
    location.replace(routes.play(earlier));
    return true;
  }

  /**
   * Leaves a seat that was given up, or freed by the teacher, or whose link was replaced.
   * @param {HeldSeat} held
   */
  #leave(held) {
    const stored = heldSeat(held.id, held.seat);
    if (stored && (stored.replacing || stored.token !== held.token)) return void go(location.hash);
    forgetSeat(held);
    const [other] = heldSeats(held.id);
    const to = other ? routes.play(other) : this.#presenter.latest?.table.number ? routes.code : routes.watch(held.id);
    remember(to);
    go(to).then(() => toast(text("tables-seat-gone"), "warning"));
  }

  #showSurroundings() {
    const { view } = this;
    const presenter = this.#presenter;
    const news = presenter.shown ?? presenter.latest;
    if (!news) return;
    const { table, state } = news;
    const mine = this.#mine;
    for (const stored of heldSeats(this.#id).filter(({ seat }) => mine.includes(seat))) {
      keepSeat({ ...stored, used: Date.now(), isOver: !table.toMove, missedEnd: false, seen: presenter.seen });
    }
    // A tournament's table reopens when its entered result is removed.
    if (table.toMove) this.#record = undefined;
    view.heading.textContent = tableTitle(table);
    const mayAsk = !table.takeBack || (table.takeBack.declined && !mine.includes(table.takeBack.by));
    enable(this.#takeBack, presenter.isAtRest && mayAsk && view.mine.some((seat) => state.movers.includes(seat)));
    enable(this.#lookBack, presenter.isAtRest && state.game.moves !== "");
    if (!this.#hasFreeSeat()) this.#invitation?.close();
    this.#showNotice();
    redraw(view.panel, () => panelOf(news, mine, this.#record));
    redraw(view.resultActions, () => !table.toMove && resultActions(news, this.#seats, this.#record, this.#signal));
    if (!table.toMove && !this.#record) this.#fetchRecord(news);
    this.#onShown();
  }

  #showNotice() {
    showNotice(this.notice, () => this.#noticeNow());
  }

  /** @returns {Notice} */
  #noticeNow() {
    const { shown, latest, isAtRest, lookBack } = this.#presenter;
    const unsent = latest && unconfirmedAt(latest.table);
    if (unsent?.wasOffline) return { sentence: text("tables-move-waiting"), isProblem: true };
    if (unsent && Date.now() - this.#movedAt >= CONFIRMATION_MS)
      return { sentence: text("tables-move-unconfirmed"), isProblem: true };
    if (this.#isLost || !shown) return connectionNotice(this.#isLost);
    if (lookBack.turns !== undefined || (!isAtRest && shown.table.takeBack)) return {};
    const screen = { invite: () => this.invite(), tournament: this.#tournament, record: this.#record };
    return awaited(shown, this.#seats, { ...screen, signal: this.#signal });
  }

  /**
   * If this fails, the connection is down. It is tried again at the next update.
   * @param {News} news
   */
  async #fetchRecord(news) {
    this.#record = await reviewRecord(news).catch(() => undefined);
    if (this.#record && !this.#signal.aborted) this.#showSurroundings();
  }

  /** @param {number} pit */
  async #move(pit) {
    const table = this.#presenter.shown?.table;
    const held = this.#seats.find(({ seat }) => seat === table?.toMove);
    if (!held || !table) return;
    this.#movedAt = Date.now();
    setTimeout(() => {
      if (this.#signal.aborted || this.#presenter.latest?.table.turn !== table.turn) return;
      this.#movedAt = 0;
      this.#showNotice();
      if (!this.#isLost) this.#feed?.reconnect();
    }, CONFIRMATION_MS);
    await post(held, { pit, turn: table.turn, wasOffline: this.#isLost });
  }
}
