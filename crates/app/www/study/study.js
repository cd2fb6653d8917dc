// The study screen is a board on which every side may be played, with exact values and variations.

import { MatchView } from "../board/match-view.js";
/** @import { Action, Game, MatchState, SittingState } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Subject } from "./subject.js" */
/** @import { MoveNode } from "./tree.js" */
import { asSentence } from "../board/words.js";
import { ask } from "../engine/client.js";
import { pitName, pitOf, SEATS, turnsBefore } from "../engine/games.js";
import { differences } from "../play/rules-choice.js";
import { noteStudy } from "../play/saved.js";
import { button, enable, iconButton, toggle } from "../shell/controls.js";
import { fill, h, redraw } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { announce, reportFailure, reportIn } from "../shell/notices.js";
import { draft, keepDraft, remember } from "../shell/place.js";
import { brokenLink, route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { health } from "../shell/storage.js";
import { sentences, text } from "../text/index.js";
import { openStudyMenu, sourceButtons } from "./menu.js";
import { moveList } from "./move-list.js";
import { leaveStudyAt, OpenStudy, placeIn, shownName, studies } from "./saved.js";
import { Stepper } from "./stepping.js";
import { subjectOf } from "./subject.js";
import { forecast, judgeLine, reasonSentence, valueLabels } from "./verdicts.js";

/**
 * The address of a saved study holds its record too, so it opens on any device.
 * @param {Visit} visit
 */
export async function showStudy({ root, query, signal }) {
  const id = query.get("saved");
  const saved = `${query}` ? studies.load(id ?? "") : studies.all()[0];
  if (id && !saved && !query.has("record")) throw brokenLink(text("study-no-such-study"));
  const subject = await subjectOf(saved ? new URLSearchParams({ record: saved.record }) : query);
  await noteStudy(subject.game, query.get("match"));
  const screen = new StudyScreen(subject, new OpenStudy(subject, saved), query, signal);
  await screen.open(query.get("at") ?? (saved ? placeIn(saved) : null));
  root.append(screen.view);
}

class StudyScreen {
  view = new MatchView(text("study-title"));
  #subject;
  #study;
  #signal;
  #node;
  /** This is the address's query, apart from the move on show. @type {Record<string, string>} */
  #query;
  #showsValues = draft("values", true);
  #forecast = h("p", { class: "forecast brief" });
  #comment = h("p", { class: "callout remark study-note" });
  #why = h("p", { class: "callout why study-note" });
  #moves = h("section");
  #best = button(text("study-best"), () => this.#playBest(), { icon: "star", kind: "tool" });
  #stepper = new Stepper(this.view, {
    first: () => this.#goTo(this.#study.tree),
    back: () => this.#goTo(this.#node.parent ?? this.#node),
    forward: () => this.#node.children[0] && this.#advance(this.#node.children[0]),
    last: () => this.#goTo(this.#node.end()),
  });

  /**
   * @param {Subject} subject
   * @param {OpenStudy} study
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(subject, study, query, signal) {
    this.#subject = subject;
    this.#study = study;
    this.#signal = signal;
    this.#query = Object.fromEntries(query);
    this.#node = study.tree;
    const { view } = this;
    view.classList.add("study");
    view.players = subject.players;
    view.mine = SEATS;
    view.board.isLabelled = true;
    view.isByHand = false;
    view.face(subject.people[0] ?? "S");
    view.onPick = (pit) => this.#play(pit);
    view.lead.append(this.#forecast);
    const openMenu = () => openStudyMenu({ view, study, node: this.#node, onEdit: (node) => this.#afterEdit(node) });
    const more = button(text("app-more"), openMenu, { icon: "more", kind: "tool" });
    this.#stepper.buttons.last.classList.add("to-end");
    view.tools.append(...Object.values(this.#stepper.buttons), this.#best, more);
    const switchValues = (/** @type {boolean} */ isOn) => {
      this.#showsValues = isOn;
      keepDraft("values", isOn);
      this.#goTo(this.#node).catch(reportFailure);
    };
    const explanation = text(subject.game.settings.players === 2 ? "study-values-for-two" : "study-values-for-three");
    const rules = h("p", { class: "callout" }, sentences(differences(subject.game.settings.rules)));
    const links = h("div", { class: "row" }, button(text("study-list-title"), "#/studies"), sourceButtons());
    const savedAs = h("small");
    keepDrawn(savedAs, () => this.#savedSentence(), signal);
    view.panel.append(
      this.#comment,
      this.#why,
      this.#moves,
      toggle(text("study-values"), this.#showsValues, switchValues, explanation),
      rules,
      h("div", { class: "stack" }, savedAs, links),
    );
    study.onKeep = () => this.#rememberPlace();
    addEventListener("online", () => this.#afterEdit(this.#node).catch(reportFailure), { signal });
    studies.onChange("", () => this.#followOtherTab().catch(reportFailure), signal);
  }

  /** @param {string | null} at a number of turns along the main line, or the moves themselves */
  async open(at) {
    const { tree } = this.#study;
    const size = tree.branch().length;
    // A review adds `lines` after the move `from`. Earlier releases wrote `tried=5BD` for `from=4&lines=B-D`.
    const [, turn = 1, letters = ""] = /^(\d+)([a-f]+)$/i.exec(this.#query.tried ?? "") ?? [];
    const from = tree.find(this.#query.from ?? `${Number(turn) - 1}`);
    for (const line of this.#query.lines?.match(/[a-f]+/gi) ?? letters)
      [...line].reduce((node, letter) => node.after(pitOf(letter)), from);
    await this.#goTo(at === null ? tree.end() : tree.find(at));
    // A link to the end of a round goes back one move, or it would show only the next round's opening.
    const { state } = this.view;
    if (at === null && state?.toMove && state.last?.ending) await this.#goTo(this.#node.parent ?? this.#node);
    if (this.#study.saved && tree.branch().length > size) this.#study.keep(this.#node);
    await this.#rememberRecord();
  }

  /** @returns {string} */
  #savedSentence() {
    const { saved } = this.#study;
    if (!saved || health.trouble) return "";
    const stored = studies.load(saved.id);
    return stored ? text("study-saved-as", { name: shownName(stored.name) }) : text("study-deleted");
  }

  /** Shows another tab's changes, unless a dialog is open. The dialog's edit is then saved as a separate study. */
  async #followOtherTab() {
    if (document.querySelector("dialog[open]") || !this.#study.catchUp()) return;
    await this.#afterEdit(this.#study.tree.follow(this.#node.directions()));
  }

  /**
   * @param {MoveNode} node
   * @returns {Game}
   */
  #gameAt(node) {
    const { game } = this.#subject;
    const moves = node.moves();
    return { ...game, moves, resigned: moves === game.moves ? game.resigned : [] };
  }

  /** One of two rounds stays so in study, but only play counts. @type {(node: MoveNode, action: Action) => Promise<SittingState>} */
  #ask(node, action) {
    const saved = { ...this.#subject.saved, game: this.#gameAt(node), entered: null };
    return ask("act", { saved, is_imported: false, action });
  }

  /**
   * Makes `node` the present move at once, so that each quick press moves one step.
   * It goes back if the engine refuses the line.
   * @template Answer
   * @param {MoveNode} node
   * @param {Promise<Answer>} question
   * @returns {Promise<Answer | undefined>} nothing if the user has since moved on
   */
  async #arrive(node, question) {
    const previous = this.#node;
    this.#node = node;
    this.#stepper.allow(node.parent !== null, node.children.length > 0);
    try {
      const answer = await question;
      if (!this.#isAt(node)) return undefined;
      this.#forecast.textContent = this.#why.textContent = "";
      this.#comment.textContent = node.comment;
      this.#rememberPlace();
      return answer;
    } catch (failure) {
      if (this.#node === node) this.#node = previous;
      this.#stepper.allow(this.#node.parent !== null, this.#node.children.length > 0);
      throw failure;
    }
  }

  /**
   * @param {MoveNode} node
   * @returns {boolean}
   */
  #isAt(node) {
    return this.#node === node && !this.#signal.aborted;
  }

  /** @param {MoveNode} node */
  async #goTo(node) {
    const answer = await this.#arrive(node, this.#ask(node, "show"));
    if (!answer) return;
    const { state } = answer;
    this.view.show(state);
    this.view.speak();
    await this.#showMoves(node, state);
    this.#showValues(node, state);
  }

  /**
   * @param {MoveNode} node a child of the move on show
   * @param {boolean} [isNew] a new move is stored after the engine has played it, and before it is shown
   */
  async #advance(node, isNew = false) {
    const question = this.#ask(this.#node, { play: node.pit }).then(({ played }) => played);
    const played = await this.#arrive(node, question).catch((failure) => {
      if (isNew) node.remove();
      throw failure;
    });
    if (isNew) this.#study.keep(node);
    if (!played) return;
    const [wasShown] = await Promise.all([
      this.view.play(played),
      this.#showMoves(node, played.state),
      isNew && this.#rememberRecord(),
    ]);
    if (wasShown) this.#showValues(node, played.state);
  }

  /** @param {number} pit */
  async #play(pit) {
    const isNew = !this.#node.children.some((child) => child.pit === pit);
    await this.#advance(this.#node.after(pit), isNew);
  }

  async #playBest() {
    const node = this.#node;
    const { pit } = await ask("hint", { game: this.#gameAt(node) });
    if (this.#isAt(node)) await this.#play(pit);
  }

  /**
   * @param {MoveNode} node
   * @param {MatchState} state
   */
  async #showValues(node, state) {
    if (!this.#showsValues) return;
    try {
      if (state.toMove) await this.#showForecast(node, state);
      const first = turnsBefore(state, state.round);
      for (const end of [node.end(), node.path()[first]?.end() ?? node]) {
        const hasNews = this.#isAt(node) && (await judgeLine(end, this.#gameAt(end), state.round, first));
        if (hasNews) await this.#showMoves(node, state);
      }
    } catch (failure) {
      if (this.#isAt(node)) reportIn(this.#forecast, failure);
    }
  }

  /**
   * @param {MoveNode} node
   * @param {MatchState} state
   */
  async #showForecast(node, { position, game }) {
    const { board, players } = this.view;
    const analysis = await ask("analyse", { game });
    const pit = analysis.moves.find(({ loss }) => loss === 0)?.pit ?? 0;
    const { isChoice, reason } = await ask("judge", { game, pit });
    if (!this.#isAt(node) || !this.#showsValues || this.view.isBusy) return;
    board.setLabels(valueLabels(analysis, position));
    const outlook = forecast(analysis, position, players);
    fill(this.#forecast, written(outlook));
    announce(asSentence(outlook));
    board.mark("named", (isChoice && reason?.pits) || []);
    const why = sentences(text("coach-is-best", { pit: pitName(pit) }), reasonSentence(players, reason));
    if (isChoice) fill(this.#why, written(why));
  }

  /**
   * @param {MoveNode} node
   * @param {MatchState} state
   */
  async #showMoves(node, state) {
    enable(this.#best, state.toMove !== null);
    const path = node.path();
    const start = path[turnsBefore(state, state.round)] ?? this.#study.tree;
    // A variation that was read from a record may turn illegal further on.
    const end = start.end();
    const whole = end === node ? state : await ask("state", { game: this.#gameAt(end) }).catch(() => state);
    if (!this.#isAt(node)) return;
    const length = whole.finishedRounds[state.round - 1]?.turns ?? Number.POSITIVE_INFINITY;
    const earlier = state.round > 1 && path[turnsBefore(state, state.round - 1)];
    const later = whole.round > state.round && end.path()[start.depth + length];
    const jump = (/** @type {MoveNode} */ to) => this.#goTo(to).catch(reportFailure);
    redraw(this.#moves, () => {
      const title = h("h2", { class: "eyebrow" }, text("play-history-round", { round: state.round }));
      const back = earlier && iconButton(text("study-earlier-round"), "back", () => jump(earlier));
      const forward = later && iconButton(text("study-later-round"), "forward", () => jump(later));
      const heading = h("div", { class: "inline round-pager" }, title, back, forward);
      const list = moveList(start, length, node, jump, this.#showsValues);
      return [heading, list.firstChild ? list : h("p", { class: "muted" }, text("study-no-moves"))];
    });
    this.view.reveal(node.comment ? this.#comment : this.#moves.querySelector("[aria-current]"));
  }

  #rememberPlace() {
    if (this.#signal.aborted) return;
    const { saved } = this.#study;
    const at = this.#node.place();
    remember(route("study", { ...this.#query, ...(saved && { saved: saved.id }), at }));
    if (saved) leaveStudyAt(saved.id, at);
  }

  async #rememberRecord() {
    if (!this.#study.saved) return;
    this.#query = { saved: this.#study.saved.id, record: await this.#study.record() };
    this.#rememberPlace();
  }

  /** @param {MoveNode} node */
  async #afterEdit(node) {
    // An edit to the move on show needs no engine, so it appears even if the server cannot be reached.
    const state = node === this.#node && this.view.state;
    if (state) this.#comment.textContent = node.comment;
    await Promise.all([state && this.#showMoves(node, state), this.#goTo(node), this.#rememberRecord()]);
  }
}
