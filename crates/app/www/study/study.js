// A board on which every side may be played, with exact values and variations.

/** @import { Game, MatchState } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Subject } from "./subject.js" */
/** @import { MoveNode } from "./tree.js" */
import { MatchView } from "../board/match-view.js";
import { headline, situation } from "../board/words.js";
import { ask } from "../engine/client.js";
import { pitName, SEATS, turnsBefore } from "../engine/games.js";
import { houseRuleNames } from "../play/options.js";
import { writeRecord } from "../play/records.js";
import { button, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { announce, explain, reportFailure } from "../shell/notices.js";
import { remember, route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { load, save } from "../shell/storage.js";
import { text } from "../text/index.js";
import { openRecord, openStudyMenu } from "./menu.js";
import { moveList } from "./move-list.js";
import { Stepper } from "./stepping.js";
import { subjectOf } from "./subject.js";
import { tokensOf, treeOf } from "./tree.js";
import { forecast, valueLabels } from "./values.js";
import { reasonSentence } from "./verdicts.js";

/** The query of the last study that the user changed. */
const KEY = "study";

/** @param {Visit} visit */
export async function showStudy({ root, query, signal }) {
  const wanted = `${query}` ? query : new URLSearchParams(load(KEY, (data) => typeof data === "string"));
  const study = new Study(await subjectOf(wanted), wanted, signal);
  await study.open(wanted.get("at"));
  root.append(study.view);
}

class Study {
  view = new MatchView(text.study.title);
  #subject;
  #signal;
  #tree;
  #node;
  /** What the address says, apart from the move on show. @type {Record<string, string>} */
  #query;
  #showsValues = true;
  #forecast = h("p", { class: "forecast" });
  #why = h("p", { class: "callout why" });
  #moves = h("section");
  #stepper = new Stepper(this.view, {
    first: () => this.#goTo(this.#tree),
    back: () => this.#goTo(this.#node.parent ?? this.#node),
    forward: () => this.#node.children[0] && this.#advance(this.#node.children[0]),
    last: () => this.#goTo(this.#node.end()),
  });

  /**
   * @param {Subject} subject
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(subject, query, signal) {
    this.#subject = subject;
    this.#signal = signal;
    this.#query = Object.fromEntries(query);
    this.#tree = this.#node = treeOf(subject.line);
    const { view } = this;
    view.players = subject.players;
    view.mine = SEATS;
    view.board.nearSeat = subject.people[0] ?? "S";
    view.onPick = (pit) => this.#play(pit);
    view.lead.append(this.#forecast);
    const more = button(text.app.more, () => this.#openMenu(), { icon: "more", kind: "tool" });
    view.tools.append(...Object.values(this.#stepper.buttons), more);
    const switchValues = (/** @type {boolean} */ isOn) => {
      this.#showsValues = isOn;
      this.#goTo(this.#node).catch(reportFailure);
    };
    const explanation = text.study.valuesDetail(subject.game.settings.players);
    const rules = houseRuleNames(subject.game.settings.rules).map((name) => h("p", { class: "callout" }, name));
    const sources = h(
      "div",
      { class: "row" },
      button(text.study.editor.title, "#/editor"),
      button(text.study.openRecord, openRecord),
    );
    view.panel.append(
      this.#moves,
      this.#why,
      toggle(text.study.values, true, switchValues, explanation),
      ...rules,
      sources,
    );
  }

  /** @param {string | null} at a number of turns along the main line, or the moves themselves */
  async open(at) {
    const end = this.#tree.end();
    const onMainLine = at === null ? end : /^\d+$/.test(at) && (end.path()[Number(at)] ?? end);
    await this.#goTo(onMainLine || this.#tree.follow(at ?? ""));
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

  /**
   * Moves at once, so that quick presses add up, and goes back if the engine refuses the line.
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
      return this.#isAt(node) ? answer : undefined;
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
    const state = await this.#arrive(node, ask("state", { game: this.#gameAt(node) }));
    if (!state) return;
    this.view.show(state);
    announce(`${situation(this.view.players, state)} ${headline(this.view.players, state)}.`);
    await this.#showMoves(node, state);
    this.#showValues(node, state);
  }

  /** @param {MoveNode} node a child of the move on show */
  async #advance(node) {
    const played = await this.#arrive(node, ask("play", { game: this.#gameAt(this.#node), pit: node.pit }));
    if (!played) return;
    const [wasShown] = await Promise.all([this.view.play(played), this.#showMoves(node, played.state)]);
    if (wasShown) this.#showValues(node, played.state);
  }

  /** @param {number} pit */
  async #play(pit) {
    const isNew = !this.#node.children.some((child) => child.pit === pit);
    await Promise.all([this.#advance(this.#node.after(pit)), isNew && this.#keepChanges()]);
  }

  /**
   * @param {MoveNode} node
   * @param {MatchState} state
   */
  async #showValues(node, { position, game, toMove }) {
    const { board, players } = this.view;
    this.#forecast.textContent = this.#why.textContent = "";
    if (!this.#showsValues || !toMove) return;
    try {
      const analysis = await ask("analyse", { game });
      const pit = analysis.moves.find(({ loss }) => loss === 0)?.pit ?? 0;
      const { isChoice, reason } = await ask("judge", { game, pit });
      if (!this.#isAt(node) || !this.#showsValues || this.view.isBusy) return;
      board.setLabels(valueLabels(analysis, position));
      this.#forecast.textContent = forecast(analysis, position, players);
      announce(this.#forecast.textContent);
      if (isChoice) fill(this.#why, written(`${text.coach.isBest(pitName(pit))} ${reasonSentence(players, reason)}`));
    } catch (failure) {
      if (this.#isAt(node)) this.#forecast.textContent = explain(failure);
    }
  }

  /**
   * @param {MoveNode} node
   * @param {MatchState} state
   */
  async #showMoves(node, state) {
    this.#rememberPlace();
    const words = text.study;
    const path = node.path();
    const start = path[turnsBefore(state, state.round)] ?? this.#tree;
    // A variation that was read from a record may turn illegal further on.
    const whole = await ask("state", { game: this.#gameAt(start.end()) }).catch(() => state);
    if (!this.#isAt(node)) return;
    const length = whole.finishedRounds[state.round - 1]?.turns ?? Number.POSITIVE_INFINITY;
    const earlier = state.round > 1 && path[turnsBefore(state, state.round - 1)];
    const later = whole.round > state.round && start.end().path()[start.depth + length];
    const jump = (/** @type {MoveNode} */ to) => this.#goTo(to).catch(reportFailure);
    const heading = h(
      "div",
      { class: "round-pager" },
      h("h2", { class: "eyebrow" }, text.play.history.round(state.round)),
      earlier && button(words.earlierRound, () => jump(earlier), { icon: "back", kind: "icon-only" }),
      later && button(words.laterRound, () => jump(later), { icon: "forward", kind: "icon-only" }),
    );
    const list = moveList(start, length, node, jump);
    fill(this.#moves, heading, list.firstChild ? list : h("p", { class: "muted" }, words.noMoves));
    this.view.reveal(list.querySelector("[aria-current]"));
  }

  /** @returns {string} */
  #rememberPlace() {
    const node = this.#node;
    const address = route("study", { ...this.#query, at: node.isMainLine() ? node.depth : node.moves() });
    if (!this.#signal.aborted) remember(address);
    return address;
  }

  /** @returns {Promise<string>} */
  #record() {
    const { game, text: source } = this.#subject;
    return writeRecord(game, { source, line: tokensOf(this.#tree) });
  }

  async #keepChanges() {
    this.#query = { record: await this.#record() };
    save(KEY, this.#rememberPlace().split("?")[1]);
  }

  #openMenu() {
    /** @param {MoveNode} node */
    const onEdit = (node) => Promise.all([this.#goTo(node), this.#keepChanges()]);
    openStudyMenu({ view: this.view, node: this.#node, record: () => this.#record(), onEdit });
  }
}
