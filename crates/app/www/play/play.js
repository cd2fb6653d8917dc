// A match on this device, against people or the computer.

import { MatchView } from "../board/match-view.js";
import { ask } from "../engine/client.js";
import { turnsBefore } from "../engine/games.js";
import { pause, traffic } from "../engine/requests.js";
import { noteResult } from "../progress/ladder.js";
import { keepMistakes } from "../progress/mistakes.js";
import { button, enable } from "../shell/controls.js";
import { openMenu } from "../shell/dialogs.js";
import { fill, focusOn, h } from "../shell/dom.js";
import { announce, explain, reportFailure, toast } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { brokenLink, go, route } from "../shell/router.js";
import { askToPersist } from "../shell/storage.js";
import { hintSentence } from "../study/verdicts.js";
import { text } from "../text/index.js";
import { advanced, levelsOf, markedAt, redoTarget, seatsToPlay, undoTarget } from "./changes.js";
import { nextMatches, seriesOf } from "./ending.js";
import { matchHistory } from "./history.js";
import { openShare, recordOf } from "./records.js";
import { confirmResignation } from "./resign.js";
/** @import { MatchState, Seat } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { SavedMatch } from "./saved.js" */
import { gameRoute } from "./rules-choice.js";
import { gameShown, matches, peopleOf, playersOf } from "./saved.js";

/** Time to take in one's own move before the computer's begins. */
const COMPUTER_PAUSE_MS = 450;
/** And to read that one has been passed over. */
const PASS_PAUSE_MS = 1800;
/** Two strong computers may never finish. */
const MOST_SKIPPED_ROUNDS = 200;

/** @param {Visit} visit */
export async function showPlay({ root, path: [id = ""], signal }) {
  const match = matches.load(id);
  if (!match) throw brokenLink(text.play.noSuchMatch);
  const state = await ask("state", { game: gameShown(match) });
  if (signal.aborted) return;
  const session = new Session(match, signal);
  await session.resume(state);
  root.append(session.view);
}

class Session {
  view = new MatchView(text.play.title);
  #match;
  #signal;
  /** Rises whenever play takes a new course, so that answers to earlier questions are dropped. */
  #course = 0;
  /** @type {Awaited<ReturnType<typeof seriesOf>>} */
  #series;
  #hint = button(text.play.hint, () => this.#showHint(), { icon: "hint", kind: "tool" });
  #finish = button(text.play.skipToEnd, () => this.#skipToEnd(), { icon: "last", kind: "tool" });
  #undo = button(text.play.undo, () => this.#takeBack(), { icon: "undo", kind: "tool" });
  #redo = button(text.play.redo, () => this.#putBack(), { icon: "redo", kind: "tool" });
  #problem = h("div", { class: "callout bad row", role: "alert" });

  /**
   * @param {SavedMatch} match
   * @param {AbortSignal} signal
   */
  constructor(match, signal) {
    this.#match = match;
    this.#signal = signal;
    const { view } = this;
    view.face(peopleOf(match)[0] ?? "S");
    view.onPick = (pit) => this.#move(pit);
    view.lead.append(this.#problem);
    const more = button(text.app.more, () => this.#openMenu(), { icon: "more", kind: "tool" });
    view.tools.append(this.#hint, this.#finish, this.#undo, this.#redo, view.flipTool(), more);
    matches.onChange("", () => matches.isCurrent(this.#match) || this.#followOtherTab(), signal);
    const retry = () => this.#problem.querySelector("button")?.click();
    addEventListener("online", retry, { signal });
    traffic.addEventListener("answer", retry, { signal });
  }

  /** @param {MatchState} state */
  async resume(state) {
    const { view } = this;
    const isStale = this.#changeCourse();
    const series = await seriesOf(this.#match, state);
    if (isStale()) return;
    this.#series = view.series = series;
    view.players = playersOf(this.#match);
    view.mine = seatsToPlay(this.#match);
    view.show(state);
    if (this.#match.result && state.toMove) view.say(text.play.resultKept);
    view.speak();
    this.#proceed(state);
  }

  /** @returns {() => boolean} whether play has since taken yet another course */
  #changeCourse() {
    const course = ++this.#course;
    this.#problem.replaceChildren();
    return () => course !== this.#course || this.#signal.aborted;
  }

  /**
   * @param {SavedMatch} changed
   * @returns {boolean} false if another tab got there first, in which case this one follows it
   */
  #store(changed) {
    if (!matches.isCurrent(this.#match)) {
      this.#followOtherTab();
      return false;
    }
    if (changed.id !== this.#match.id) {
      matches.put({ ...this.#match, at: null });
      remember(`#/play/${changed.id}`);
      toast(text.play.copied);
    }
    this.#match = matches.put(changed);
    // In case the user leaves before the last turn has been shown.
    noteResult(this.#match).catch(reportFailure);
    askToPersist();
    return true;
  }

  /** @param {number} pit */
  async #move(pit) {
    const isStale = this.#changeCourse();
    const played = await ask("play", { game: gameShown(this.#match), pit });
    const { view } = this;
    const { state } = played;
    const series = state.toMove ? this.#series : await seriesOf(this.#match, state);
    // Stored before it is shown, so that a reload in mid-sowing loses nothing.
    if (isStale() || !this.#store(advanced(this.#match, state))) return;
    this.#series = view.series = series;
    if (played.summary.ending) keepMistakes(this.#match, state);
    this.#showTools(state);
    enable(this.#hint, false);
    fill(view.resultActions, this.#isWatching(state) && this.#skipButton());
    const lastRound = state.movers.slice(turnsBefore(state, state.finishedRounds.length));
    const tookPart = view.mine.some((seat) => lastRound.includes(seat) || state.standing[seat] > 0);
    view.betweenRounds = tookPart ? () => this.#awaitNextRound(state) : null;
    if ((await view.play(played)) && !isStale()) this.#proceed(state);
  }

  /** @param {MatchState} state */
  async #proceed(state) {
    const isStale = this.#changeCourse();
    const { game, toMove, rematch } = state;
    const level = toMove && levelsOf(this.#match)[toMove];
    this.#showHistory(state);
    this.#showTools(state);
    enable(this.#hint, toMove !== null && !level);
    if (rematch) {
      this.#offer(this.#reviewButton(state), ...nextMatches(this.#match, rematch));
      const credit = await noteResult(this.#match).catch(reportFailure);
      const news = !isStale() && (this.#series?.sentence ?? credit);
      if (news) this.view.say(news);
      if (news) announce(news);
    }
    if (!level) return;
    try {
      const paused = pause(state.last?.passed.length ? PASS_PAUSE_MS : COMPUTER_PAUSE_MS);
      const [pit] = await Promise.all([ask("choose", { game, level, seed: this.#match.seed }), paused]);
      if (!isStale()) await this.#move(pit);
    } catch (failure) {
      if (gameShown(this.#match).moves !== game.moves || this.#signal.aborted) return;
      const retry = button(text.app.retry, () => this.#proceed(state));
      fill(this.#problem, explain(failure), retry);
    }
  }

  /**
   * @param {MatchState} state
   * @returns {Seat[]} the people who are still in the match
   */
  #contenders({ toMove, standing }) {
    return toMove ? seatsToPlay(this.#match).filter((seat) => standing[seat] > 0) : [];
  }

  /**
   * @param {MatchState} state
   * @returns {boolean} whether only computers play on
   */
  #isWatching(state) {
    return state.toMove !== null && this.#contenders(state).length === 0;
  }

  /** @param {MatchState} state */
  #showTools(state) {
    this.#hint.hidden = this.#isWatching(state);
    this.#finish.hidden = !this.#hint.hidden;
    enable(this.#undo, undoTarget(this.#match, state) >= 0);
    enable(this.#redo, typeof this.#match.at === "number");
  }

  /**
   * @param {MatchState} state
   * @returns {Promise<void>}
   */
  #awaitNextRound(state) {
    this.#showHistory(state);
    return new Promise((resolve) => {
      const isOut = this.#isWatching(state);
      const next = button(text.play.nextRound, resolve, isOut ? {} : { kind: "primary" });
      if (isOut) this.#offer(next, this.#skipButton());
      else this.#offer(this.#reviewButton(state), next);
    });
  }

  /** @param {...(HTMLElement | false)} actions */
  #offer(...actions) {
    const { resultActions } = this.view;
    fill(resultActions, actions);
    if (this.view.contains(document.activeElement)) focusOn(resultActions.querySelector(".primary"));
  }

  /** @returns {HTMLElement} */
  #skipButton() {
    return button(text.play.skipToEnd, () => this.#skipToEnd(), { kind: "primary" });
  }

  /**
   * @param {MatchState} state
   * @returns {HTMLElement | false} for the last round that has a move
   */
  #reviewButton({ game, last, round, finishedRounds }) {
    const reviewed = last?.ending ? finishedRounds.length : round;
    return game.moves !== "" && button(text.play.review, this.#reviewRoute(reviewed), { icon: "graph" });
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
   * Goes straight to another state of the match.
   * @param {Promise<MatchState>} question
   * @param {(state: MatchState) => SavedMatch} change
   * @param {string} [news]
   */
  async #jump(question, change, news) {
    const before = this.#match.id;
    const state = await question;
    if (this.#signal.aborted || this.#match.id !== before || !this.#store(change(state))) return;
    if (news) announce(news);
    await this.resume(state);
  }

  async #takeBack() {
    if (!this.view.state) return;
    const undone = { ...this.#match, at: undoTarget(this.#match, this.view.state) };
    const question = ask("state", { game: gameShown(undone) });
    await this.#jump(question, () => ({ ...this.#match, at: undone.at, isAided: true }), text.play.undone);
  }

  async #putBack() {
    const turns = redoTarget(this.#match, await ask("state", { game: this.#match.game }));
    const question = ask("state", { game: gameShown(markedAt(this.#match, turns)) });
    await this.#jump(question, () => markedAt(this.#match, turns), text.play.redone);
  }

  /** @param {Seat} seat */
  async #resign(seat) {
    const game = gameShown(this.#match);
    const question = ask("state", { game: { ...game, resigned: [...game.resigned, seat] } });
    await this.#jump(question, (state) => advanced(this.#match, state));
  }

  /** Each round is stored and shown as it ends, so Undo or leaving stops it. */
  async #skipToEnd() {
    const isStale = this.#changeCourse();
    let { state } = this.view;
    try {
      for (let rounds = 0; state && this.#isWatching(state) && rounds < MOST_SKIPPED_ROUNDS; rounds++) {
        this.view.show(state);
        const next = await ask("play_out", { game: state.game, levels: levelsOf(this.#match), seed: this.#match.seed });
        if (isStale() || !this.#store(advanced(this.#match, next))) return;
        state = next;
      }
      if (state?.toMove) toast(text.play.stillGoing(MOST_SKIPPED_ROUNDS));
    } finally {
      if (state && !isStale()) await this.resume(state);
    }
  }

  async #showHint() {
    const course = this.#course;
    const hint = await ask("hint", { game: gameShown(this.#match) });
    if (course !== this.#course || (!this.#match.isAided && !this.#store({ ...this.#match, isAided: true }))) return;
    const advice = hintSentence(this.view.players, hint, this.#match.game.settings.players);
    this.view.board.mark("hint", [hint.pit]);
    this.view.say(advice);
    announce(advice);
  }

  /** Both tabs may then move for the computer, but its seed makes them agree. */
  async #followOtherTab() {
    const match = matches.load(this.#match.id);
    if (!match) {
      await go("#/matches");
      toast(text.play.deletedElsewhere, "problem");
      return;
    }
    const isSame = JSON.stringify(gameShown(match)) === JSON.stringify(this.view.state?.game);
    this.#match = match;
    if (isSame && this.view.isBusy) return;
    const isStale = this.#changeCourse();
    const state = await ask("state", { game: gameShown(match) }).catch(() => undefined);
    if (isStale()) return;
    if (state) await this.resume(state);
    else go(location.hash);
  }

  #openMenu() {
    const words = text.play;
    const { state, players } = this.view;
    const seats = state ? this.#contenders(state) : [];
    const resign = () => confirmResignation(players, seats, (seat) => this.#resign(seat));
    openMenu(text.app.more, [
      { label: words.newMatch, icon: "plus", action: "#/new" },
      { label: words.studyThis, icon: "study", action: route("study", { match: this.#match.id, at: this.#match.at }) },
      { label: words.share.title, icon: "link", action: async () => openShare(await recordOf(this.#match)) },
      { label: text.rules.title, icon: "rules", action: gameRoute("rules", this.#match.game.settings.rules) },
      seats.length > 0 && { label: words.resign.label, icon: "flag", action: resign },
    ]);
  }
}
