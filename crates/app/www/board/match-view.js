// Shows a match: the board, what is happening in words, a row of tools and a side panel.
// It plays no move itself. The screen that owns it answers `onPick`, and gives it turns to animate.

/** @import { MatchState, Played, Score, Seat } from "../engine/protocol.js" */
/** @import { Speed } from "./animation.js" */
/** @import { Parts, Players } from "./words.js" */
import { PITS, pitName, pitOf } from "../engine/games.js";
import { unusualTitle } from "../play/rules-choice.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { announce, reportFailure } from "../shell/notices.js";
import { preferences } from "../shell/preferences.js";
import { seatMark, written } from "../shell/sentences.js";
import { sentences, text } from "../text/index.js";
import { Animation } from "./animation.js";
import { BoardScreen } from "./board-screen.js";
import { ByHand } from "./by-hand.js";
import { ResultCard } from "./result.js";
import * as words from "./words.js";

const SETTLING_MS = 180;
const RESULT_PAUSE_MS = 3000;

/**
 * @param {Played} played
 * @returns {Played} the same turn, but if it ends the round, the board stays as it is and no next round begins
 */
export function withinRound(played) {
  return played.summary.ending
    ? { ...played, state: { ...played.state, position: played.after, toMove: null } }
    : played;
}

export class MatchView extends BoardScreen {
  /** The user may move for these seats. @type {Seat[]} */
  mine = [];
  /** This gets the legal pit that the user chose. A failure is shown. @type {(pit: number) => unknown} */
  onPick = () => {};
  /**
   * If this is set, a round's result stays on show until it settles.
   * @type {((played: Played) => Promise<void>) | null}
   */
  betweenRounds = null;
  /** This says whether the user's preference for previews applies. */
  allowsPreview = true;
  /** @type {MatchState | undefined} */
  state;

  /** This is shown on the board with the result of a round or match. Fill it with what to do next. */
  resultActions = h("div", { class: "result-actions" });
  /** Lessons and puzzles turn this off, because they say themselves whether a move was right. */
  showsResults = true;
  /** This says whether the caption describes the last turn. Passes and endings are always described. */
  narratesRest = true;
  /** A turn takes this many times longer than usual. */
  slowness = 1;
  /** If this is set, it overrides the user's preference for sowing by hand. @type {boolean | undefined} */
  isByHand;
  /** @type {Parts} */
  parts = "rounds";
  /** If this is set, it says where a result came from that was not played out. @type {string | undefined} */
  entryTitle;
  /** This title is shown in place of the round's number. @type {string | undefined} */
  label;
  /** A win by one of these seats is celebrated, as a win by "you" always is. @type {Seat[]} */
  celebrated = [];
  /** If this is set, it overrides the user's preference for the speed of sowing. @type {Speed | undefined} */
  speed;

  #result = new ResultCard(this.resultActions);
  #headline = h("p", { class: "headline" });
  /** This is shown in the headline's place while the card gives the result. */
  #over = h("p", { class: "over-line", "aria-hidden": true });
  #caption = h("p", { class: "caption" });
  #standing = h("p", { class: "standing-line" });
  #skip = button(text("board-skip"), () => this.skip(), { icon: "skip", class: "skip" });
  /** @type {Animation | undefined} */
  #animation;
  #isPicking = false;
  /** @type {number | null} */
  #previewed = null;
  #restingCaption = "";
  /** @type {((pit: number) => void) | undefined} */
  #onAnyPit;

  /** @param {string} title the screen's heading */
  constructor(title) {
    super(title);
    this.lead.append(
      h("div", { class: "status" }, this.#standing, this.#headline, this.#over, this.#caption, this.#skip),
    );
    this.board.append(this.#result.element);
    this.board.onPit = (pit, isTouch) => this.#choose(pit, isTouch);
    this.board.onPoint = (pit) => this.#preview(pit);
    this.shortcuts.push((event) => this.#onKey(event));
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.skip();
  }

  /** New players appear at the next `show`. @param {Players} players */
  set players(players) {
    this.board.players = players;
  }

  /** @returns {Players} */
  get players() {
    return this.board.players;
  }

  /** Says whether a turn is being animated. @returns {boolean} */
  get isBusy() {
    return this.#animation !== undefined;
  }

  /**
   * Shows how a match stands, at once, ending any animation.
   * @param {MatchState} state
   */
  show(state) {
    this.#setAnimation(undefined);
    const { position, toMove, last, game, outcome } = state;
    this.state = state;
    this.board.seeds.setPace(preferences.speed === "instant" || !this.isConnected ? 0 : SETTLING_MS);
    this.board.show({ ...position, toMove });
    const barred = PITS.filter((pit) => state.refusals[pit]?.kind === "does-not-feed");
    this.board.mark("barred", barred);
    this.board.setPlayable(toMove && this.mine.includes(toMove) ? state.legal.map(({ pit }) => pit) : []);
    this.board.mark("from", last && !last.ending ? [last.pit] : []);
    this.#showStanding(state);
    this.showHeadline(words.headline(this.players, state, this.parts), toMove ?? outcome?.winner);
    this.say(
      this.narratesRest ? words.situation(this.players, state) : last ? words.aftermath(this.players, last) : "",
    );
    if (!toMove) this.#showResult(state);
    this.dataset.turns = String(game.moves.length);
    this.dataset.toMove = toMove ?? "";
  }

  /**
   * Shows the line above the headline: which game and round this is, and the pits or seeds so far.
   * @param {MatchState} state
   */
  #showStanding({ game, round, standing, position, twoRounds, headStart, outcome }) {
    const { maxRounds, goal, rules } = game.settings;
    const score = (/** @type {Score} */ counts) => words.scoreText(this.players, counts, position.seats);
    const seeds = twoRounds && (outcome ? outcome.score : twoRounds.round === 2 && twoRounds.seeds);
    const tally =
      maxRounds === 1
        ? seeds && text("board-total", { score: score(seeds) })
        : text("board-standing", { score: score(standing) });
    const names = [unusualTitle(rules), headStart && text("play-head-start")].filter(Boolean);
    const number = maxRounds ? text("board-round-of", { round, limit: maxRounds }) : text("board-round", { round });
    // Beside the game's name, a phone has room for the goal only in brief.
    const aim = text(names.length > 0 ? "board-goal-brief" : "board-goal", { goal });
    const length = maxRounds === 1 ? text("board-one-round") : `${number} · ${aim}`;
    const part = twoRounds ? words.partName(this.parts, twoRounds.round) : length;
    const counts = tally && h("span", { class: "brief" }, written(tally));
    fill(this.#standing, h("span", {}, [...names, this.label ?? part].join(" · ")), counts);
  }

  /** Tells a screen reader what has just happened, and whose turn it is. */
  speak() {
    const { players, state } = this;
    if (!state) return;
    announce(sentences(words.situation(players, state), words.asSentence(words.headline(players, state, this.parts))));
  }

  /**
   * Acts out a turn, speaks it, and shows the state after it. A later `show` or `play` cuts it short.
   * @param {Played} played
   * @returns {Promise<boolean>} false if it was cut short in that way
   */
  async play(played) {
    const { before, after, summary, state } = played;
    const isByHand = this.#isPicking && (this.isByHand ?? preferences.byHand);
    const byHand = isByHand ? new ByHand(this.board, (sentence) => this.instruct(sentence)) : undefined;
    let animation = this.#setAnimation(new Animation(this.board, this.slowness, byHand, this.speed));
    this.state = state;
    this.board.show(before);
    this.board.setPlayable([]);
    this.board.mark("from", [summary.pit]);
    const who = words.who(this.players, summary.seat);
    this.showHeadline(text("board-sowing", { who, pit: pitName(summary.pit) }), summary.seat);
    if (!byHand) announce(words.turnSentence(this.players, summary));
    await animation.sow(played, (sentence) => this.say(sentence));
    if (this.#animation !== animation) return false;
    if (byHand) announce(words.turnSentence(this.players, summary));

    if (summary.ending && state.toMove) {
      animation = this.#setAnimation(new Animation(this.board));
      this.#showRoundEnd(played);
      announce(words.asSentence(words.roundResult(this.players, state)));
      this.classList.toggle("waiting", this.betweenRounds !== null);
      await (this.betweenRounds?.(played) ?? animation.wait(RESULT_PAUSE_MS));
      if (this.#animation !== animation) return false;
      animation = this.#setAnimation(new Animation(this.board));
      await this.#handOver(played, animation);
      if (this.#animation !== animation) return false;
    }
    this.show(state);
    if (summary.ending && state.toMove) {
      const gained = PITS.filter((pit) => after.owners[pit] !== state.position.owners[pit]);
      this.board.mark("gained", gained);
      this.say(sentences(this.#pitsSentence(played), words.starterSentence(this.players, state.position)));
    }
    if (this.narratesRest) announce(words.asSentence(words.headline(this.players, state, this.parts)));
    return true;
  }

  /**
   * Shows the board that a round's last turn left, and the result.
   * @param {Played} played
   */
  #showRoundEnd({ after, summary, state }) {
    this.board.show(after);
    this.board.setPlayable([]);
    this.showHeadline(words.roundResult(this.players, state), state.finishedRounds.at(-1)?.winner);
    this.say(words.aftermath(this.players, summary));
    this.#showResult(state);
  }

  /** @param {MatchState} state */
  #showResult(state) {
    if (!this.showsResults) return;
    this.#result.show(this.players, state, this);
    const isMatch = state.outcome?.scope === "match" || state.outcome?.scope === "both-rounds";
    this.#over.textContent = text(isMatch ? "result-match-over" : "result-round-over");
    this.#headline.classList.add("unseen");
    this.classList.toggle("with-score", state.outcome?.score !== null);
  }

  /**
   * Until the next turn, any pit may be chosen, and the choice is an answer and not a move.
   * @param {(pit: number) => void} onAnswer
   */
  askForPit(onAnswer) {
    this.#onAnyPit = onAnswer;
    this.board.setPlayable(PITS);
  }

  /** Jumps to the end of the turn that is being acted out. */
  skip() {
    this.#animation?.skip();
  }

  /**
   * Replaces the line under the headline, until the next turn.
   * @param {string} sentence
   */
  say(sentence) {
    this.#restingCaption = sentence;
    fill(this.#caption, written(sentence));
  }

  /**
   * @param {Played} played
   * @param {Animation} animation
   */
  async #handOver(played, animation) {
    const { after, state, handover } = played;
    const hasChanged = after.owners.join() !== state.position.owners.join();
    this.showHeadline(text(hasChanged ? "board-handover" : "board-no-handover"));
    this.say(this.#pitsSentence(played));
    announce(this.#pitsSentence(played));
    await animation.refill(after, handover?.fills ?? []);
  }

  /**
   * @param {Played} played
   * @returns {string}
   */
  #pitsSentence({ state: { position, standing }, handover }) {
    if (handover?.oddPit) return text("board-odd-pit", { who: words.who(this.players, handover.oddPit) });
    return sentences(
      text("board-fours-fill-pits"),
      position.seats.map((seat) => text("board-owns", { who: words.who(this.players, seat), pits: standing[seat] })),
    );
  }

  /**
   * @template {Animation | undefined} Next
   * @param {Next} animation
   * @returns {Next}
   */
  #setAnimation(animation) {
    this.#animation?.skip();
    this.#animation = animation;
    this.#previewed = null;
    this.#isPicking = false;
    this.#onAnyPit = undefined;
    const losesFocus = !animation && document.activeElement === this.#skip;
    if (losesFocus || this.resultActions.contains(document.activeElement)) this.focusHeading();
    this.#result.hide();
    this.classList.toggle("busy", animation !== undefined);
    this.classList.toggle("by-hand", animation?.byHand !== undefined);
    this.classList.remove("waiting", "with-score");
    return animation;
  }

  /**
   * Replaces the headline, until the next turn.
   * @param {string} headline
   * @param {Seat | null} [seat] the seat that the headline is about
   */
  showHeadline(headline, seat) {
    this.#headline.classList.remove("unseen");
    this.#over.textContent = "";
    // A long name is cut short, so that the rest of the sentence shows. Where the name stands depends on the language.
    const name = seat ? words.who(this.players, seat).name : "";
    const start = name ? ` ${headline.split("⟦")[0]}`.indexOf(` ${name}`) : -1;
    const subject = start >= 0 && [headline.slice(0, start), h("span", { class: "subject" }, name)];
    const sentence = [...(subject || []), ...written(subject ? headline.slice(start + name.length) : headline)];
    fill(this.#headline, seat && seatMark(seat), h("span", { class: "brief" }, sentence));
  }

  /**
   * @param {number} pit
   * @param {boolean} isTouch
   */
  async #choose(pit, isTouch) {
    if (this.#animation?.byHand) return this.#animation.byHand.choose(pit);
    if (this.isBusy) return this.skip();
    if (this.#onAnyPit) return this.#onAnyPit(pit);
    const { state } = this;
    if (this.#isPicking || !state?.toMove || !this.mine.includes(state.toMove)) return;
    const refusal = state.refusals[pit];
    if (refusal) return this.instruct(words.refusalSentence(this.players, refusal));
    if (isTouch && this.#previewed !== pit && this.#preview(pit)) {
      this.#caption.append(` ${text("board-tap-again")}`);
      return;
    }
    this.#isPicking = true;
    try {
      await this.onPick(pit);
    } catch (failure) {
      reportFailure(failure);
    }
    if (this.state === state) this.#isPicking = false;
  }

  /** Shows a sentence, and speaks it. @param {string} sentence */
  instruct(sentence) {
    this.say(sentence);
    announce(sentence);
  }

  /**
   * @param {number | null} pit
   * @returns {boolean} whether a preview is now on show
   */
  #preview(pit) {
    if (this.isBusy || !this.allowsPreview || !preferences.preview) return false;
    const move = this.state?.legal.find((move) => move.pit === pit && this.mine.includes(move.seat));
    this.#previewed = move ? pit : null;
    this.board.mark("chosen", move ? [move.pit] : []);
    this.board.mark("landing", move ? [move.lastPit] : []);
    fill(this.#caption, written(move ? words.previewSentence(this.players, move) : this.#restingCaption));
    if (move) announce(words.previewSentence(this.players, move));
    return move !== undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.state) return;
    const { position, toMove } = this.state;
    if (event.key === "Escape") this.skip();
    else if (event.key.toLowerCase() === "r") announce(words.boardSentences(this.players, position));
    else if (pitOf(event.key) >= 0 && !event.repeat) {
      // A capital or a small letter means the mover's pit, unless the mover owns both pits with that letter.
      const named = [event.key, event.key.toUpperCase(), event.key.toLowerCase()].map(pitOf);
      const owned = this.#onAnyPit ? undefined : named.find((pit) => position.owners[pit] === toMove);
      const awaited = named.find((pit) => pit === this.#animation?.byHand?.pit);
      this.#choose(awaited ?? owned ?? pitOf(event.key), false);
    }
  }
}

customElements.define("baawa-match", MatchView);
