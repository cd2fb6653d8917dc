// The screen of a match on this device, against people or the computer.
// The engine decides what each action does to the match. This screen stores the answer, and shows it.

import { MatchView } from "../board/match-view.js";
import { ask } from "../engine/client.js";
import { turnsBefore } from "../engine/games.js";
import { pause, traffic } from "../engine/requests.js";
import { noteCredit } from "../progress/ladder.js";
import { keepMistakes } from "../progress/mistakes.js";
import { button, enable } from "../shell/controls.js";
import { item, openMenu } from "../shell/dialogs.js";
import { fill, focusOn, h, redraw } from "../shell/dom.js";
import { announce, explain, toast } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { brokenLink, go, route } from "../shell/router.js";
import { askToPersist } from "../shell/storage.js";
import { hintSentence } from "../study/verdicts.js";
import { text } from "../text/index.js";
import { matchHistory } from "./history.js";
import { mainOffer, otherOffers } from "./next-match.js";
import { openShare, recordOf } from "./records.js";
import { confirmResignation } from "./resign.js";
/** @import { Action, MatchState, SittingState } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { SavedMatch } from "./saved.js" */
import { gameRoute } from "./rules-choice.js";
import { act, forEngine, isAsImported, matches, peopleOf, playersOf, withChanges } from "./saved.js";
import { tipFor } from "./tips.js";

/** This pause lets a person take in their own move before the computer's begins. */
const COMPUTER_PAUSE_MS = 450;
/** This longer pause lets them read that they had to pass. */
const PASS_PAUSE_MS = 1800;
/** Two strong computers may never finish a match. */
const MOST_SKIPPED_ROUNDS = 200;

/** @param {Visit} visit */
export async function showPlay({ root, path: [id = ""], signal }) {
  const match = matches.load(id);
  if (!match) throw brokenLink(text("play-no-such-match"));
  const sitting = await act(match, "show");
  if (!signal.aborted) root.append(new PlayScreen(match, sitting, signal).view);
}

class PlayScreen {
  view = new MatchView(text("play-title"));
  #match;
  /** What the engine last said about `#match`. */
  #sitting;
  #signal;
  /** This number rises whenever play takes a new course, so that answers to earlier questions are dropped. */
  #course = 0;
  #isNewcomer = !matches.all().some((match) => match.result && !isAsImported(match));
  #hint = button(text("play-hint"), () => this.#showHint(), { icon: "hint", kind: "tool" });
  #finish = button(text("play-skip-to-end"), () => this.#skipToEnd(), { icon: "last", kind: "tool" });
  #undo = button(text("play-undo"), () => this.#jump("undo", text("play-undone")), { icon: "undo", kind: "tool" });
  #redo = button(text("play-redo"), () => this.#jump("redo", text("play-redone")), { icon: "redo", kind: "tool" });
  #problem = h("div", { class: "callout bad row", role: "alert" });

  /**
   * @param {SavedMatch} match
   * @param {SittingState} sitting
   * @param {AbortSignal} signal
   */
  constructor(match, sitting, signal) {
    this.#match = match;
    this.#sitting = sitting;
    this.#signal = signal;
    const { view } = this;
    view.face(peopleOf(match)[0] ?? "S");
    view.onPick = (pit) => this.#move(pit);
    view.label = match.isTest ? text("course-test-heading") : undefined;
    view.lead.append(this.#problem);
    const more = button(text("app-more"), () => this.#openMenu(), { icon: "more", kind: "tool" });
    view.tools.append(this.#hint, this.#finish, this.#undo, this.#redo, view.flipTool(), more);
    matches.onChange("", () => matches.isCurrent(this.#match) || this.#followOtherTab(), signal);
    const retry = () => this.#problem.querySelector("button")?.click();
    addEventListener("online", retry, { signal });
    traffic.addEventListener("answer", retry, { signal });
    this.#showAtOnce();
  }

  #showAtOnce() {
    const { view } = this;
    const { state, people, saved } = this.#sitting;
    view.players = playersOf(this.#match);
    view.mine = view.celebrated = people;
    view.show(state);
    if (saved.result && state.toMove) view.say(text("play-result-kept"));
    view.speak();
    this.#proceed();
  }

  /** @returns {() => boolean} whether play has since taken yet another course */
  #changeCourse() {
    const course = ++this.#course;
    this.#problem.replaceChildren();
    return () => course !== this.#course || this.#signal.aborted;
  }

  /**
   * Every change comes through here before it is shown. So nothing is lost if the user leaves during a sowing,
   * and every way of ending a match reaches the ladder and the practice cards.
   * @param {SittingState} sitting
   * @returns {boolean} false if another tab changed the match first, in which case this tab follows it
   */
  #store(sitting) {
    if (!matches.isCurrent(this.#match)) {
      this.#followOtherTab();
      return false;
    }
    // A copy gets a later time than its original, so that it is listed first.
    const { updated } = sitting.isCopy ? matches.put({ ...this.#match, at: null }) : this.#match;
    this.#match = matches.put({ ...withChanges(this.#match, sitting), updated });
    this.#sitting = sitting;
    if (sitting.isCopy) {
      remember(`#/play/${this.#match.id}`);
      toast(text("play-copied"));
    }
    noteCredit(this.#match.id, sitting.credit);
    if (sitting.practise) keepMistakes(this.#match.seed, sitting.state.game, ...sitting.practise);
    askToPersist();
    return true;
  }

  /** @param {number} pit */
  async #move(pit) {
    const isStale = this.#changeCourse();
    const sitting = await act(this.#match, { play: pit });
    const { state, played } = sitting;
    if (isStale() || !played || !this.#store(sitting)) return;
    const { view } = this;
    this.#showTools();
    enable(this.#hint, false);
    fill(view.resultActions, this.#isWatching && this.#skipButton());
    const lastRound = state.movers.slice(turnsBefore(state, state.finishedRounds.length));
    const tookPart = view.mine.some((seat) => lastRound.includes(seat) || state.standing[seat] > 0);
    view.betweenRounds = tookPart ? () => this.#awaitNextRound() : null;
    if ((await view.play(played)) && !isStale()) this.#proceed();
  }

  /** Offers what comes next, or lets the computer move. */
  async #proceed() {
    const isStale = this.#changeCourse();
    const sitting = this.#sitting;
    const { state, computer: level } = sitting;
    this.#showHistory();
    this.#showTools();
    enable(this.#hint, state.toMove !== null && !level);
    const isTestBeginning = this.#match.isTest && sitting.state.toMove && !sitting.canUndo;
    const tip = isTestBeginning ? text("course-test-aim") : this.#isNewcomer && tipFor(sitting);
    if (tip) this.view.instruct(tip);
    if (state.outcome) {
      const news = noteCredit(this.#match.id, sitting.credit);
      if (news) this.view.instruct(news);
      const { label, action } = mainOffer(this.#match, sitting);
      this.#offer(this.#reviewButton(state), button(label, action, { kind: "primary" }));
    }
    if (!level) return;
    try {
      const paused = pause(state.last?.passed.length ? PASS_PAUSE_MS : COMPUTER_PAUSE_MS);
      const [pit] = await Promise.all([ask("choose", { game: state.game, level, seed: this.#match.seed }), paused]);
      if (!isStale()) await this.#move(pit);
    } catch (failure) {
      if (this.#sitting !== sitting || this.#signal.aborted) return;
      const retry = button(text("app-retry"), () => this.#proceed());
      fill(this.#problem, explain(failure), retry);
    }
  }

  /** @returns {boolean} whether only computers play on */
  get #isWatching() {
    return this.#sitting.state.toMove !== null && this.#sitting.playing.length === 0;
  }

  #showTools() {
    this.#hint.hidden = this.#isWatching;
    this.#finish.hidden = !this.#isWatching;
    enable(this.#undo, this.#sitting.canUndo);
    enable(this.#redo, typeof this.#sitting.saved.at === "number");
  }

  /** @returns {Promise<void>} */
  #awaitNextRound() {
    this.#showHistory();
    return new Promise((resolve) => {
      const next = button(text("play-next-round"), resolve, this.#isWatching ? {} : { kind: "primary" });
      if (this.#isWatching) this.#offer(next, this.#skipButton());
      else this.#offer(this.#reviewButton(this.#sitting.state), next);
    });
  }

  /** @param {...(HTMLElement | false | null)} actions */
  #offer(...actions) {
    const { resultActions } = this.view;
    fill(resultActions, actions);
    if (this.view.contains(document.activeElement)) focusOn(resultActions.querySelector(".primary"));
  }

  /** @returns {HTMLElement} */
  #skipButton() {
    return button(text("play-skip-to-end"), () => this.#skipToEnd(), { kind: "primary" });
  }

  /**
   * @param {MatchState} state
   * @returns {HTMLElement | false} a link to the review of the last round that has a move
   */
  #reviewButton({ game, last, round, finishedRounds }) {
    const reviewed = last?.ending ? finishedRounds.length : round;
    return game.moves !== "" && button(text("play-review"), this.#reviewRoute(reviewed), { icon: "graph" });
  }

  /** @type {(round: number) => string} */
  #reviewRoute = (round) => route("review", { match: this.#match.id, round });

  #showHistory() {
    redraw(this.view.panel, () => matchHistory(this.#sitting.state, this.view.players, this.#reviewRoute));
  }

  /**
   * Changes the match with no animation.
   * @param {Action} action
   * @param {string} [news]
   * @returns {Promise<void>}
   */
  async #jump(action, news) {
    const match = this.#match;
    const sitting = await act(match, action);
    if (this.#signal.aborted) return;
    // The computer may have moved meanwhile. The action is then meant for the match as it is now.
    if (this.#match !== match) return this.#jump(action, news);
    if (!this.#store(sitting)) return;
    if (news) announce(news);
    this.#showAtOnce();
  }

  /** Each round is stored and shown as it ends, so Undo or leaving the page stops the skipping. */
  async #skipToEnd() {
    const isStale = this.#changeCourse();
    try {
      for (let rounds = 0; this.#isWatching && rounds < MOST_SKIPPED_ROUNDS; rounds++) {
        this.view.show(this.#sitting.state);
        const sitting = await ask("play_out", { ...forEngine(this.#match), seed: this.#match.seed });
        if (isStale() || !this.#store(sitting)) return;
      }
      if (this.#sitting.state.toMove) toast(text("play-still-going", { rounds: MOST_SKIPPED_ROUNDS }));
    } finally {
      if (!isStale()) this.#showAtOnce();
    }
  }

  async #showHint() {
    const course = this.#course;
    const sitting = await act(this.#match, "hint");
    if (course !== this.#course || !sitting.hint || !this.#store(sitting)) return;
    this.view.board.mark("hint", [sitting.hint.pit]);
    this.view.board.mark("named", sitting.hint.reason.pits);
    this.view.instruct(hintSentence(this.view.players, sitting.hint, this.#match.game.settings.players));
  }

  /** Both tabs may then move for the computer. They choose the same move, because they share its seed. */
  async #followOtherTab() {
    const match = matches.load(this.#match.id);
    if (!match) {
      await go("#/matches");
      toast(text("play-deleted-elsewhere"), "problem");
      return;
    }
    const isSame = JSON.stringify([match.game, match.at]) === JSON.stringify([this.#match.game, this.#match.at]);
    this.#match = match;
    if (isSame && this.view.isBusy) return;
    const isStale = this.#changeCourse();
    const sitting = await act(match, "show").catch(() => undefined);
    if (isStale()) return;
    if (!sitting) return void go(location.hash);
    this.#sitting = sitting;
    this.#showAtOnce();
  }

  #openMenu() {
    const { state, playing: seats } = this.#sitting;
    const resign = () =>
      confirmResignation({ players: this.view.players, state, seats }, (seat) => this.#jump({ resign: seat }));
    openMenu(text("app-more"), [
      ...otherOffers(this.#sitting).map((offer) => ({ ...offer, icon: /** @type {const} */ ("again") })),
      item("play-new-match", "plus", "#/new"),
      item("play-study-this", "study", route("study", { match: this.#match.id, at: this.#match.at })),
      item("play-share-title", "link", async () => openShare((await recordOf(this.#match)).text)),
      item("rules-title", "rules", gameRoute("rules", state.game.settings.rules)),
      seats.length > 0 && item("play-resign-label", "flag", resign),
    ]);
  }
}
