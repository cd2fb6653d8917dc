/** @import { Refusal } from "../engine/requests.js" */
/** @import { Follow, MatchState, Played, Table, Tournament, Update } from "./protocol.js" */
import { ofSameVersion } from "../engine/build.js";
import { refusalOf, traffic } from "../engine/requests.js";
import { patched, tournamentOf } from "./patch.js";

/** @typedef {{ table: Table, state: MatchState, played?: Played }} News */
/**
 * @typedef {object} Listener
 * @property {(news: News) => void} [onNews] how a table stands, at first and after each change or reconnection
 * @property {(tournament: Tournament) => void} [onTournament] how a tournament stands, at the same times
 * @property {(id: string, failure: Refusal) => void} [onGone] the table cannot be shown, or the token has no seat there
 * @property {(isLost: boolean) => void} [onConnection]
 */

/** These refusals would only be repeated, so the feed does not try again. */
const PERMANENT = ["no-table", "no-token", "no-tournament", "damaged"];
/** The server sends something every 15 seconds. */
const SILENCE_MS = 22_000;
const OPENING_MS = 8000;
const WAITS_MS = [100, 500, 1000, 2000, 3000];
/** The user is told of a lost connection only after this long. */
const NOTICE_AFTER_MS = 700;
const SLOW_RETURN_MS = 2500;
/** A page that comes back into sight after this long without a message may have lost its socket while asleep. */
const STALE_MS = 3000;

/** Follows tables or a tournament over a WebSocket, and connects again whenever that breaks or falls silent. */
export class Feed {
  #request;
  #listener;
  #signal;
  /** Aborting this drops the present socket. */
  #attempt = new AbortController();
  #failures = 0;
  #heardAt = 0;
  #isLost = false;
  #timer = 0;
  #noticeTimer = 0;
  /** The tournament as the patches so far describe it. The first patch on each socket replaces all of it. */
  #columns = {};

  /**
   * @param {() => Follow} request says what to follow; it is called at each connection
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(request, listener, signal) {
    this.#request = request;
    this.#listener = listener;
    this.#signal = signal;
    const wake = () => !document.hidden && Date.now() - this.#heardAt > STALE_MS && this.reconnect();
    document.addEventListener("visibilitychange", wake, { signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.reconnect(), { signal });
    signal.addEventListener("abort", () => {
      this.#disconnect();
      clearTimeout(this.#noticeTimer);
    });
    this.reconnect();
  }

  reconnect() {
    if (this.#signal.aborted) return;
    this.#disconnect();
    if (this.#heardAt > 0 && this.#failures === 0) this.#noticeIn(SLOW_RETURN_MS);
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const socket = new WebSocket(new URL("api/live", location.href).href.replace(/^http/, "ws"));
    signal.addEventListener("abort", () => {
      // Closing a socket that is still opening would put an error on the console.
      if (socket.readyState === WebSocket.CONNECTING) socket.addEventListener("open", () => socket.close());
      else socket.close();
    });
    socket.addEventListener("open", () => socket.send(JSON.stringify({ ...this.#request(), patches: true })), {
      signal,
    });
    socket.addEventListener("message", ({ data }) => this.#receive(JSON.parse(data)), { signal });
    socket.addEventListener("close", () => this.#retry(), { signal });
    this.#timer = setTimeout(() => {
      socket.close();
      this.#retry();
    }, OPENING_MS);
  }

  /** @param {Update} update */
  #receive(update) {
    if (update.kind === "refused" && !PERMANENT.includes(update.error)) return this.#retry();
    clearTimeout(this.#timer);
    clearTimeout(this.#noticeTimer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
    this.#heardAt = Date.now();
    // The server may have been away for an upgrade.
    if (this.#failures > 0) fetch("./", { method: "HEAD" }).then(ofSameVersion, () => {});
    this.#failures = 0;
    this.#setLost(false);
    traffic.dispatchEvent(new Event("heard"));
    if (update.kind === "table") this.#listener.onNews?.(update);
    else if (update.kind === "tournament-patch") this.#receivePatch(update.patch);
    else if (update.kind === "move") this.#listener.onNews?.({ ...update, state: update.played.state });
    else if (update.kind === "refused") this.#listener.onGone?.(update.id ?? "", refusalOf(update));
  }

  /** @param {object} patch */
  #receivePatch(patch) {
    this.#columns = patched(this.#columns, patch);
    this.#listener.onTournament?.(tournamentOf(this.#columns));
  }

  #retry() {
    this.#disconnect();
    if (this.#failures === 0) this.#noticeIn(NOTICE_AFTER_MS);
    const wait = WAITS_MS[Math.min(this.#failures++, WAITS_MS.length - 1)] ?? 0;
    // The wait is random, so that after a restart the pages do not all come back in the same instant.
    this.#timer = setTimeout(() => this.reconnect(), wait * (0.5 + Math.random()));
  }

  /** @param {number} milliseconds */
  #noticeIn(milliseconds) {
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.#setLost(true), milliseconds);
  }

  #disconnect() {
    this.#attempt.abort();
    clearTimeout(this.#timer);
  }

  /** @param {boolean} isLost */
  #setLost(isLost) {
    if (isLost === this.#isLost) return;
    this.#isLost = isLost;
    this.#listener.onConnection?.(isLost);
  }
}
