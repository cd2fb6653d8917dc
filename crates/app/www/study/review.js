// Compares a round with best play, and lets the user try again at each mistake.

/** @import { Game, Verdict } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Review } from "./reviewing.js" */
/** @import { Subject } from "./subject.js" */
import { Exercise, tryAgainButton } from "../board/exercise.js";
import { withinRound } from "../board/match-view.js";
import { scoreText, who } from "../board/words.js";
import { ask } from "../engine/client.js";
import { letterOf, pitName, rewound, SEATS, turnsBefore } from "../engine/games.js";
import { pause } from "../engine/requests.js";
import { noteStudy } from "../play/saved.js";
import { button, section } from "../shell/controls.js";
import { fill, h, redraw } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { reportFailure } from "../shell/notices.js";
import { draft, keepDraft, remember } from "../shell/place.js";
import { brokenLink, go, route } from "../shell/router.js";
import { spoken, written } from "../shell/sentences.js";
import { anyOf, sentences, text } from "../text/index.js";
import { playOut } from "./comparison.js";
import { Graph } from "./graph.js";
import { accuracyList, mostImportant, noMistake, praise } from "./highlights.js";
import { moveButton } from "./move-list.js";
import { beginReview, extendReview, isWhole } from "./reviewing.js";
import { studyFrom } from "./saved.js";
import { Stepper } from "./stepping.js";
import { subjectOf } from "./subject.js";
import { reasonSentence, verdictSentence } from "./verdicts.js";

const SIDES = /** @type {const} */ (["happens", "better"]);
/** A review that is whole within this time is shown only then, so that the screen does not change as it appears. */
const QUICK_REVIEW_MS = 250;

/** @param {Visit} visit */
export async function showReview({ root, query, signal }) {
  const subject = await subjectOf(query);
  const state = await ask("state", { game: subject.game });
  const rounds = state.last?.ending && state.position.toMove ? state.round - 1 : state.round;
  const asked = query.get("round") ?? `${rounds}`;
  if (!/^\d{1,9}$/.test(asked)) throw brokenLink(text("app-no-such-page"));
  const round = Number(asked);
  const step = Number.parseInt(query.get("move") ?? "", 10) || 0;
  const review = await beginReview(subject.game, round);
  if (review.length === 0) throw brokenLink(text("review-nothing-yet"));
  while (!isWhole(review) && review.moves.length < step) await extendReview(review, subject.game, round);
  if (round > state.finishedRounds.length) await noteStudy(subject.game, query.get("match"));
  const place = { match: query.get("match"), saved: query.get("saved"), record: query.get("record"), round };
  const score = state.finishedRounds[round - 1]?.score;
  const result = score ? text("review-ended", { score: scoreText(subject.players, score, state.position.seats) }) : "";
  const reviewer = new Reviewer(subject, review, { place, rounds, result, first: turnsBefore(state, round), signal });
  const side = SIDES.find((side) => side === String(draft("comparison", "")));
  await reviewer.goTo(step);
  await Promise.race([reviewer.finish().catch(reportFailure), pause(QUICK_REVIEW_MS)]);
  root.append(reviewer.view);
  if (side && !signal.aborted) reviewer.compare(side).catch(reportFailure);
}

/**
 * @typedef {object} Context
 * @property {{ match: string | null, saved: string | null, record: string | null, round: number }} place what the address says
 * @property {number} rounds how many rounds can be reviewed
 * @property {string} result a sentence, if the round was finished
 * @property {number} first the turns before this round
 * @property {AbortSignal} signal
 */

class Reviewer {
  #subject;
  #review;
  #context;
  /** This is 0 for the summary. Otherwise it numbers a move, from 1, and the board stands before that move. */
  #step = 0;
  /** The summary shows the mistake with this number. It is 0 if there is none, or if the review is not yet whole. */
  #keyMoment = 0;
  /** This counts the changes of what is shown, so that an answer that comes too late is ignored. */
  #updates = 0;
  /** Only the mistakes of these seats are counted and visited. */
  #reviewedSeats;
  /** The user tried these moves in place of the real one. */
  #tried = "";
  /** @type {Graph | undefined} */
  #graph;
  #stepper;
  #moveList = h("div", { class: "moves" });
  #totals = h("div", { class: "review-totals" });
  #wellPlayed = h("p", { class: "inline well-played" });
  #comparisons = h("div", { class: "comparisons" });

  /**
   * @param {Subject} subject
   * @param {Review} review
   * @param {Context} context
   */
  constructor(subject, review, context) {
    this.#subject = subject;
    this.#review = review;
    this.#context = context;
    const { round, match } = context.place;
    const view = new Exercise(context.rounds > 1 ? text("review-title-of-round", { round }) : text("review-title"));
    this.view = view;
    view.classList.add("review");
    view.players = subject.players;
    view.board.isLabelled = true;
    view.isByHand = false;
    for (const side of SIDES) this.#comparisons.append(button(text(`review-show-${side}`), () => this.compare(side)));
    view.lead.append(this.#comparisons);
    view.heading.parentElement?.after(this.#wellPlayed);
    view.face(subject.people[0] ?? "S");
    view.onPick = (pit) => this.#attempt(pit);
    // The computer's mistakes are on the graph, but only a person's mistakes are counted and visited.
    const inRound = review.accuracy.map(([seat]) => seat);
    const people = inRound.filter((seat) => subject.people.includes(seat));
    this.#reviewedSeats = people.length > 0 ? people : inRound;
    this.#stepper = new Stepper(view, {
      first: () => this.goTo(0),
      back: () => this.goTo(this.#step - 1),
      forward: () => this.goTo(this.#step + 1),
      last: () => this.goTo(review.length),
    });
    if (match) view.aside.append(button(text("review-back-to-match"), `#/play/${match}`, { kind: "quiet" }));
    const moves = section(text("review-moves"), this.#moveList);
    view.panel.append(this.#totals, moves, this.#links());
    this.#showTotals();
  }

  /** Works out the rest of the review, and shows each part as it comes. */
  async finish() {
    const { signal, place } = this.#context;
    while (!isWhole(this.#review) && !signal.aborted) {
      await extendReview(this.#review, this.#subject.game, place.round);
      if (signal.aborted) return;
      this.#showTotals();
      if (this.#step === 0) await this.goTo(0);
      else if (this.view.tools.contains(this.#stepper.buttons.forward)) this.#offerSteps();
    }
  }

  /** Shows all that depends on how many moves have been reviewed. */
  #showTotals() {
    const [review, { players }] = [this.#review, this.view];
    const seats = SEATS.filter((seat) => players[seat]);
    if (isWhole(review)) this.#keyMoment = mostImportant(review.moves, (move) => this.#isMistake(move));
    this.#graph = new Graph(review, players, seats, (step) => this.goTo(step).catch(reportFailure));
    this.#graph.point(this.#number);
    this.#stepper.allow(this.#step > 0, this.#step < review.moves.length);
    const result = this.#context.result && h("p", { class: "study-note" }, written(this.#context.result));
    fill(this.#totals, result, this.#graph.element, accuracyList(review, players));
    redraw(this.#moveList, () => this.#moveButtons());
  }

  /** @type {(move: Verdict) => boolean} */
  #isMistake = ({ seat, loss }) => loss > 0 && this.#reviewedSeats.includes(seat);

  /** @returns {number} the number of the move on show, or 0 */
  get #number() {
    return this.#step || this.#keyMoment;
  }

  /** @returns {Verdict | undefined} */
  get #played() {
    return this.#review.moves[this.#number - 1];
  }

  /** @returns {Game} as it stood before the move on show */
  get #game() {
    return rewound(this.#subject.game, this.#context.first + Math.max(0, this.#number - 1));
  }

  /** @returns {() => boolean} a function that says whether a later update has begun */
  #beginUpdate() {
    const update = ++this.#updates;
    return () => update !== this.#updates || this.#context.signal.aborted;
  }

  /** @returns {Promise<boolean>} false if a later update began meanwhile */
  async #showBoard() {
    const isStale = this.#beginUpdate();
    const state = await ask("state", { game: this.#game });
    if (isStale()) return false;
    if (draft("comparison", "")) keepDraft("comparison", "");
    this.view.mine = this.#played ? SEATS : [];
    this.view.show(state);
    this.view.say("");
    this.#comparisons.hidden = true;
    this.#wellPlayed.hidden = true;
    return true;
  }

  /** @type {(step: number) => Promise<void>} */
  async goTo(step) {
    const { view } = this;
    const { moves } = this.#review;
    if (step !== this.#step) this.#tried = "";
    this.#step = Math.max(0, Math.min(moves.length, step));
    this.#stepper.allow(this.#step > 0, this.#step < moves.length);
    if (!(await this.#showBoard())) return;
    remember(route("review", { ...this.#context.place, move: this.#step || null }));
    this.#graph?.point(this.#number);
    redraw(this.#moveList, () => this.#moveButtons());
    const played = this.#played;
    if (played) {
      const { pit, loss } = played;
      const label = loss ? { text: `−${loss}`, tone: "poor" } : { text: "0", tone: "best" };
      view.board.mark("from", []);
      view.board.mark("chosen", [pit]);
      view.board.setLabels(new Map([[pit, { ...label, spoken: text("review-played", { loss }) }]]));
    }
    view.classList.toggle("at-move", this.#step > 0);
    if (this.#step === 0 || !played) return this.#showSummary();
    const place = { move: this.#step, moves: this.#review.length, who: who(view.players, played.seat) };
    this.#explain(sentences(text("review-move", place), verdictSentence(view.players, played)), played);
    this.#comparisons.hidden = !played.loss;
    this.#offerSteps();
  }

  /** @returns {Promise<void>} */
  async #showSummary() {
    const [{ view }, review, played] = [this, this.#review, this.#played];
    if (!isWhole(review)) {
      view.tell("task", text("review-working", { done: review.moves.length, moves: review.length }));
      return view.offer(this.#nextMistake(true));
    }
    const wellPlayed = praise(review, this.#reviewedSeats, view.players);
    this.#wellPlayed.hidden = !wellPlayed;
    fill(this.#wellPlayed, icon("check"), sentences(text("review-well-played"), wellPlayed));
    const allMoves = (/** @type {"primary" | "tool"} */ kind) =>
      button(text("review-all-moves"), () => this.goTo(1), { icon: "graph", kind });
    if (!played) {
      view.tell("right", noMistake(this.#reviewedSeats, view.players));
      return view.offer(allMoves("primary"));
    }
    const moment = text("review-biggest-mistake", { move: this.#keyMoment, who: who(view.players, played.seat) });
    // This reason names no better move, so that there is still something to find in another try.
    const isStale = this.#beginUpdate();
    const { reason } = await ask("second_try", { game: this.#game, pit: played.pit, mistake: null });
    if (isStale()) return;
    this.#explain(sentences(moment, reasonSentence(view.players, reason)), { ...played, reason });
    view.offer(allMoves("tool"), this.#compareTool("happens"), this.#retryButton());
  }

  /**
   * Gives a verdict. After a mistake that has an idea, a link leads to that idea's lesson.
   * @type {(verdict: string, move: Verdict) => void}
   */
  #explain(verdict, { reason, loss }) {
    const idea = loss > 0 ? reason?.idea : null;
    const link = idea && h("a", { href: `#/learn/${idea}` }, text("review-lesson", { idea: text(`idea-${idea}`) }));
    this.view.tell("task", verdict, reason, link ?? undefined);
  }

  #offerSteps() {
    const { back, forward } = this.#stepper.buttons;
    const retry = !!this.#played?.loss && this.#retryButton();
    this.view.offer(back, forward, this.#nextMistake(!retry), retry);
  }

  #retryButton = () => button(text("review-again"), () => this.#retry(), { kind: "primary" });

  /** @type {(side: "happens" | "better") => HTMLElement} */
  #compareTool = (side) => button(text(`review-show-${side}`), () => this.compare(side), { icon: "eye", kind: "tool" });

  /** @returns {HTMLElement[]} */
  #moveButtons() {
    return this.#review.moves.map((verdict, index) => {
      const [number, name] = [index + 1, letterOf(verdict.pit)];
      const move = text("play-history-move", { who: who(this.view.players, verdict.seat), pit: pitName(verdict.pit) });
      const choose = () => this.goTo(number).catch(reportFailure);
      return moveButton({ number, name, spoken: spoken(move), verdict, isCurrent: number === this.#number }, choose);
    });
  }

  /**
   * @param {boolean} isMain
   * @returns {HTMLElement | false}
   */
  #nextMistake(isMain) {
    const index = this.#review.moves.findIndex((move, index) => index >= this.#step && this.#isMistake(move));
    const label = this.#step ? text("review-next-mistake") : text("review-first-mistake");
    if (index < 0) return false;
    return button(label, () => this.goTo(index + 1), isMain ? { kind: "primary" } : { icon: "skip", kind: "tool" });
  }

  /** @returns {HTMLElement} */
  #returnTool() {
    return button(text("review-return"), () => this.goTo(this.#step), { icon: "graph", kind: "tool" });
  }

  /** @param {"happens" | "better"} side */
  async compare(side) {
    const { view } = this;
    keepDraft("comparison", side);
    const isStale = this.#beginUpdate();
    this.#wellPlayed.hidden = true;
    this.#comparisons.hidden = false;
    view.mine = [];
    view.board.setPlayable([]);
    view.offer(this.#returnTool(), this.#nextMistake(false), this.#retryButton());
    await playOut(view, this.#game, this.#played?.pit ?? 0, side, isStale);
  }

  async #retry() {
    const { view } = this;
    const played = this.#played;
    if (!played || !(await this.#showBoard())) return;
    const reveal = () => {
      view.board.mark("hint", played.best);
      view.tell("task", text("coach-best-move", { pits: anyOf(played.best.map(pitName)), count: played.best.length }));
    };
    view.tell("task", text("review-task", { who: who(view.players, played.seat), pit: pitName(played.pit) }));
    const answer = button(text("review-answer"), reveal, { icon: "eye", kind: "tool" });
    view.offer(this.#returnTool(), answer, this.#nextMistake(false));
  }

  /** @param {number} pit */
  async #attempt(pit) {
    const { view } = this;
    const isStale = this.#beginUpdate();
    const game = this.#game;
    const [played, verdict, { merit, reason }] = await Promise.all([
      ask("play", { game, pit }),
      ask("judge", { game, pit }),
      ask("second_try", { game, pit, mistake: this.#played?.pit ?? null }),
    ]);
    if (isStale()) return;
    this.#tried = this.#tried.replace(letterOf(pit), "") + letterOf(pit);
    this.#comparisons.hidden = true;
    view.mine = [];
    view.offer(this.#returnTool());
    await view.play(withinRound(played));
    if (isStale()) return;
    // The second try's reason names no better move, so the player can go on looking for it.
    if (merit === "enough") view.tell("right", text("course-wins-too", { pit: pitName(pit) }));
    else
      view.tell(merit === "wrong" ? "wrong" : "right", verdictSentence(view.players, { ...verdict, reason }), reason);
    const again = merit === "wrong" && tryAgainButton(() => this.#retry());
    view.offer(this.#returnTool(), this.#nextMistake(!again), again);
  }

  /** @returns {HTMLElement} */
  #links() {
    const { place, rounds } = this.#context;
    const { round, ...source } = place;
    const earlier = round > 1 && button(text("study-earlier-round"), route("review", { ...source, round: round - 1 }));
    const later = round < rounds && button(text("study-later-round"), route("review", { ...source, round: round + 1 }));
    const study = button(text("review-study"), () => go(this.#studyRoute()), { icon: "study" });
    return h("div", { class: "row" }, earlier, later, study);
  }

  /** @returns {string} the board on show, with each try and the line that was played out as variations */
  #studyRoute() {
    const { round: _, ...source } = this.#context.place;
    const { moves } = this.#game;
    const line = this.view.state?.game.moves.slice(moves.length) ?? "";
    const lines = [...this.#tried, line].filter(Boolean).join("-");
    const saved = source.saved ?? studyFrom(this.#subject.text, moves)?.id;
    // The main line here may be a variation in a saved study, where a number would mean another move.
    const from = (saved && moves) || moves.length;
    return route("study", { ...source, saved, from: lines && from, lines, at: line ? moves + line : from });
  }
}
