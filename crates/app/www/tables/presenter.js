/** @import { MatchView } from "../board/match-view.js" */
/** @import { News } from "./feed.js" */
/** @import { Seat } from "./protocol.js" */
import { situation } from "../board/words.js";
import { pause } from "../engine/requests.js";
import { announce, reportFailure } from "../shell/notices.js";
import { preferences } from "../shell/preferences.js";
import { text } from "../text/index.js";
import { isCalledOff, partsAt, playersAt } from "./describe.js";
import { LookBack, moveAfter } from "./look-back.js";
import { chosenAt } from "./outbox.js";
import { isPlaying } from "./seat.js";
import { tellChanges, tellLapse } from "./status.js";

/** If more moves than this are waiting, the board animates only the last few. */
const MOST_BEHIND = 4;
/** This pause lets the user find the board before the moves that they missed are sown. */
const SETTLING_MS = 900;
/** At this slowness, the slow speed takes about as long as the normal one. */
const SLOW_AS_NORMAL = 0.3;

/** Puts a table's news on the board in order, and sows the moves that the user has missed. */
export class Presenter {
  /** The board shows this news, unless the user is looking back. @type {News | undefined} */
  shown;
  /** This is the number of moves that the user has seen, if it is known. @type {number | undefined} */
  seen;
  #view;
  #mine;
  #signal;
  #onChange;
  /** This news has arrived and is not yet fully shown. The oldest is first. @type {News[]} */
  #queue = [];
  #isSending = false;
  #isAdjudicated = false;

  /**
   * @param {MatchView} view
   * @param {Seat[]} mine
   * @param {() => void} onChange called once there is something on the board, and after each change
   * @param {AbortSignal} signal
   */
  constructor(view, mine, onChange, signal) {
    this.#view = view;
    this.#mine = mine;
    this.#onChange = onChange;
    this.#signal = signal;
    const onLook = () => {
      if (this.lookBack.turns === undefined && this.shown) this.#draw(this.shown);
      onChange();
    };
    this.lookBack = new LookBack(view, { shown: () => this.shown, mine, onChange: onLook });
    const catchUp = () => !document.hidden && this.latest && this.receive(this.latest);
    document.addEventListener("visibilitychange", catchUp, { signal });
  }

  /** @returns {News | undefined} the newest news, shown or not */
  get latest() {
    return this.#queue.at(-1) ?? this.shown;
  }

  /** @returns {boolean} whether the board shows the latest position, with nothing left to animate */
  get isAtRest() {
    return this.#queue.length === 0 && this.lookBack.turns === undefined;
  }

  /** @param {News} news */
  async receive(news) {
    if (this.#queue.push(news) > 1) {
      // The browser pauses animations on a hidden page, so the queue would never empty.
      if (document.hidden) this.#view.skip();
      return;
    }
    for (let next = this.#queue[0]; next && !this.#signal.aborted; next = this.#queue[0]) {
      await this.#present(next).catch(reportFailure);
      this.shown = next;
      this.#queue.shift();
      if (!this.#signal.aborted) this.#onChange();
    }
  }

  /** Only the tournament knows this, and its news may come before or after the table's. @param {boolean} isAdjudicated */
  setAdjudicated(isAdjudicated) {
    if (isAdjudicated === this.#isAdjudicated) return;
    this.#isAdjudicated = isAdjudicated;
    this.#view.entryTitle = isAdjudicated ? text("tournaments-time-by-best-play") : undefined;
    if (this.shown && this.isAtRest) this.#draw(this.shown);
  }

  /** Marks a move that has yet to come back from the server, so that the page does not ask for it again. */
  showSending() {
    if (!this.shown || !this.isAtRest) return;
    const chosen = chosenAt(this.shown.table);
    if (chosen) this.#markSending(chosen.pit);
    else if (this.#isSending) this.#draw(this.shown);
  }

  /** @param {number} pit */
  #markSending(pit) {
    this.#isSending = true;
    this.#view.mine = [];
    this.#view.board.setPlayable([]);
    this.#view.board.mark("chosen", [pit]);
    this.#view.showHeadline(text("tables-move-sending"));
  }

  /** @param {News} news */
  async #present(news) {
    const { table, state } = news;
    const before = this.shown;
    const hasMoved =
      JSON.stringify([state.game, table.status, table.outcome]) !==
      JSON.stringify([before?.state.game, before?.table.status, before?.table.outcome]);
    if (hasMoved) this.lookBack.end();
    if (before) tellLapse(before, news, this.#mine);
    if (this.lookBack.turns !== undefined) return;

    this.#view.parts = partsAt(table);
    // The clocks wait only for a sowing at normal speed, so a slower one would cost the player time.
    if (table.clock) {
      this.#view.isByHand = false;
      this.#view.slowness = preferences.speed === "slow" ? SLOW_AS_NORMAL : 1;
    }
    const wasSown = await this.#sowUnseen(news);
    if (!document.hidden) this.seen = state.game.moves.length;
    const hasNewPlayers = JSON.stringify(playersAt(table, this.#mine)) !== JSON.stringify(this.#view.players);
    // After an animated turn, the board and its caption are already correct.
    const isDrawn = wasSown ? this.#view.state === news.played?.state : !hasMoved;
    if (!isDrawn || hasNewPlayers) this.#draw(news);
    if (before) tellChanges(this.#view, before, news, this.#mine, wasSown);
    else if (isCalledOff(table)) announce(text("tables-closed"));
    else this.#view.speak();
  }

  /**
   * @param {News} news
   * @returns {Promise<boolean>} whether it sowed anything
   */
  async #sowUnseen(news) {
    const view = this.#view;
    const { table, state, played } = news;
    const all = state.game.moves.length;
    const isHurried = () =>
      document.hidden || this.#signal.aborted || this.#queue.filter((waiting) => waiting.played).length > MOST_BEHIND;
    // A new device has no record of what was seen, so it shows the moves after the user's own last move.
    const sinceOwn =
      this.#mine.length > 0 && table.toMove
        ? 1 + Math.max(...this.#mine.map((seat) => state.movers.lastIndexOf(seat)))
        : all;
    const from = Math.max(this.seen ?? sinceOwn, all - MOST_BEHIND);
    if (from >= all || isHurried()) return false;
    if (played && from === all - 1 && this.shown?.table.turn === table.turn - 1) {
      view.players = playersAt(table, this.#mine, from);
      view.mine = this.#playing(news);
      this.#isSending = false;
      this.#onChange();
      await view.play(played);
      return true;
    }

    const turns = Array.from({ length: all - from }, (_, index) => from + index);
    const missed = await Promise.all(turns.map((turn) => moveAfter(news, turn))).catch(() => []);
    view.mine = [];
    for (const [index, move] of missed.entries()) {
      if (isHurried()) break;
      view.players = playersAt(table, this.#mine, from + index);
      if (index === 0) {
        view.board.show(move.before);
        view.board.setPlayable([]);
        view.showHeadline(text("tables-missed"));
        this.#onChange();
        if (preferences.speed !== "instant") await pause(SETTLING_MS);
      }
      await view.play(move);
    }
    return missed.length > 0;
  }

  /** @type {(news: News) => Seat[]} */
  #playing({ table, state }) {
    return table.toMove ? this.#mine.filter((seat) => isPlaying(seat, state)) : [];
  }

  /** @param {News} news */
  #draw(news) {
    const view = this.#view;
    const { table, state } = news;
    const chosen = chosenAt(table);
    const isClosed = isCalledOff(table);
    this.#isSending = false;
    view.players = playersAt(table, this.#mine);
    view.mine = this.#playing(news);
    view.showsResults = !isClosed;
    view.show(isClosed ? { ...state, toMove: null } : state);
    // The last move may be that of someone whose seat a computer has taken since.
    view.say(isClosed ? "" : situation(playersAt(table, this.#mine, state.game.moves.length - 1), state));
    if (isClosed) view.showHeadline(text("tables-closed"));
    if (chosen) this.#markSending(chosen.pit);
  }
}
