// A match on this device, against people or the computer.

import { MatchView } from "../board/match-view.js";
import { ask } from "../engine/client.js";
import { rewound } from "../engine/games.js";
/** @import { MatchState } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { SavedMatch } from "./saved.js" */
import { pause } from "../engine/requests.js";
import { button, enable } from "../shell/controls.js";
import { openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { announce, explain } from "../shell/notices.js";
import { brokenLink, route } from "../shell/router.js";
import { hintSentence } from "../study/verdicts.js";
import { text } from "../text/index.js";
import { matchHistory } from "./history.js";
import { startMatch } from "./new-match.js";
import { openShare, recordOf } from "./records.js";
import { loadMatch, peopleOf, playersOf, saveMatch, watchMatch } from "./saved.js";

/** Time to take in one's own move before the computer's begins. */
const COMPUTER_PAUSE_MS = 450;
/** And to read that one has been passed over. */
const PASS_PAUSE_MS = 1800;

/** @param {Visit} visit */
export async function showPlay({ root, path: [id = ""], signal }) {
  const match = loadMatch(id);
  if (!match) throw brokenLink(text.play.noSuchMatch);
  const state = await ask("state", { game: match.game });
  if (signal.aborted) return;
  const session = new Session(match, signal);
  root.append(session.view);
  session.resume(state);
}

class Session {
  view = new MatchView(text.play.title);
  #match;
  #signal;
  /** Rises whenever play takes a new course, so that answers to earlier questions are dropped. */
  #course = 0;
  #hint = button(text.play.hint, () => this.#showHint(), { icon: "hint", kind: "tool" });
  #undo = button(text.play.undo, () => this.#takeBack(), { icon: "undo", kind: "tool" });
  #problem = h("div", { class: "callout bad row", role: "alert" });

  /**
   * @param {SavedMatch} match
   * @param {AbortSignal} signal
   */
  constructor(match, signal) {
    this.#match = match;
    this.#signal = signal;
    const { view } = this;
    view.players = playersOf(match);
    view.mine = peopleOf(match);
    view.board.nearSeat = view.mine[0] ?? "S";
    view.onPick = (pit) => this.#move(pit);
    if (view.mine.length > 0) view.betweenRounds = ({ state }) => this.#awaitNextRound(state);
    view.lead.append(this.#problem);
    const more = button(text.app.more, () => this.#openMenu(), { icon: "more", kind: "tool" });
    view.tools.append(this.#hint, this.#undo, view.flipTool(), more);
    watchMatch(match.id, () => this.#followOtherTab(), signal);
  }

  /** @param {MatchState} state */
  resume(state) {
    this.view.show(state);
    this.#proceed(state);
  }

  /** @returns {() => boolean} whether play has since taken yet another course */
  #changeCourse() {
    const course = ++this.#course;
    this.#problem.replaceChildren();
    return () => course !== this.#course || this.#signal.aborted;
  }

  /** @param {number} pit */
  async #move(pit) {
    const isStale = this.#changeCourse();
    const played = await ask("play", { game: this.#match.game, pit });
    if (isStale()) return;
    // Saved before it is shown, so that a reload in mid-sowing loses nothing.
    this.#match = saveMatch(this.#match, played.state);
    this.view.resultActions.replaceChildren();
    enable(this.#hint, false);
    enable(this.#undo, this.#ownLastTurn(played.state) >= 0);
    if ((await this.view.play(played)) && !isStale()) this.#proceed(played.state);
  }

  /** @param {MatchState} state */
  async #proceed(state) {
    const isStale = this.#changeCourse();
    const { game, toMove, rematch } = state;
    const level = toMove && this.#match.sitters[toMove]?.level;
    this.#showHistory(state);
    enable(this.#hint, toMove !== null && !level);
    enable(this.#undo, this.#ownLastTurn(state) >= 0);
    if (rematch) this.#offer(state, text.play.rematch, () => startMatch(rematch, this.#match.sitters));
    if (!level) return;
    try {
      const paused = pause(state.last?.passed.length ? PASS_PAUSE_MS : COMPUTER_PAUSE_MS);
      const [pit] = await Promise.all([ask("choose", { game, level, seed: this.#match.seed }), paused]);
      if (!isStale()) await this.#move(pit);
    } catch (failure) {
      if (this.#match.game.moves !== game.moves || this.#signal.aborted) return;
      fill(
        this.#problem,
        explain(failure),
        button(text.app.retry, () => this.#proceed(state)),
      );
    }
  }

  /**
   * @param {MatchState} state
   * @returns {Promise<void>}
   */
  #awaitNextRound(state) {
    this.#showHistory(state);
    return new Promise((resolve) => this.#offer(state, text.play.nextRound, resolve));
  }

  /**
   * @param {MatchState} state
   * @param {string} label
   * @param {() => void} action
   */
  #offer({ finishedRounds }, label, action) {
    const review =
      finishedRounds.length > 0 &&
      button(text.play.review, this.#reviewRoute(finishedRounds.length), { icon: "graph" });
    const next = button(label, action, { kind: "primary" });
    fill(this.view.resultActions, review, next);
    if (this.view.contains(document.activeElement)) next.focus({ preventScroll: true });
  }

  /**
   * @param {number} round
   * @returns {string}
   */
  #reviewRoute(round) {
    return route("review", { match: this.#match.id, round });
  }

  /** @param {MatchState} state */
  #showHistory(state) {
    fill(
      this.view.panel,
      matchHistory(state, this.view.players, (round) => this.#reviewRoute(round)),
    );
  }

  /**
   * @param {MatchState} state
   * @returns {number} the index of the last turn that a person played, or -1
   */
  #ownLastTurn({ movers }) {
    return Math.max(-1, ...this.view.mine.map((seat) => movers.lastIndexOf(seat)));
  }

  async #takeBack() {
    const shown = this.view.state;
    if (!shown) return;
    const state = await ask("state", { game: rewound(shown.game, this.#ownLastTurn(shown)) });
    if (this.#signal.aborted) return;
    this.#match = saveMatch(this.#match, state);
    this.resume(state);
    announce(text.play.undone);
  }

  async #showHint() {
    const course = this.#course;
    const hint = await ask("hint", { game: this.#match.game });
    if (course !== this.#course) return;
    const advice = hintSentence(this.view.players, hint, this.#match.game.settings.players);
    this.view.board.mark("hint", [hint.pit]);
    this.view.say(advice);
    announce(advice);
  }

  /** Both tabs may then move for the computer, but its seed makes them agree. */
  async #followOtherTab() {
    const match = loadMatch(this.#match.id);
    if (!match || match.game.moves === this.#match.game.moves) return;
    this.#match = match;
    const isStale = this.#changeCourse();
    const state = await ask("state", { game: match.game }).catch(() => undefined);
    if (state && !isStale()) this.resume(state);
  }

  #openMenu() {
    const words = text.play;
    openMenu(text.app.more, [
      { label: words.newMatch, icon: "plus", action: "#/new" },
      { label: words.studyThis, icon: "study", action: route("study", { match: this.#match.id }) },
      { label: words.share.title, icon: "link", action: async () => openShare(await recordOf(this.#match)) },
      { label: text.rules.title, icon: "rules", action: "#/rules" },
    ]);
  }
}
