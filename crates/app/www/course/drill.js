// A drill asks for the move in one position after another. A position that is missed is asked again before the end.

/** @import { MatchState, Played } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Task } from "./tasks.js" */
import { Exercise, tryAgainButton } from "../board/exercise.js";
import { withinRound } from "../board/match-view.js";
import { ask } from "../engine/client.js";
import { pitName, pitOf, rewound } from "../engine/games.js";
import { note } from "../progress/cards.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reportFailure } from "../shell/notices.js";
import { text } from "../text/index.js";
import { RECALLS } from "./tasks.js";

export class Drill {
  /** These tasks remain. The first is on show. */
  #tasks;
  #signal;
  #whatFollows;
  /** Only the first answer to a task counts. This says whether the task on show has had it. */
  #isAnswered = false;

  /**
   * @param {string} title
   * @param {Task[]} tasks
   * @param {AbortSignal} signal
   * @param {() => { words: string, next: HTMLElement }} whatFollows
   */
  constructor(title, tasks, signal, whatFollows) {
    this.#tasks = tasks;
    this.#signal = signal;
    this.#whatFollows = whatFollows;
    this.view = new Exercise(title);
    this.view.isByHand = false;
    this.view.classList.add("drill");
  }

  /**
   * Returns as soon as the board is on the page, while its opening turns are still being shown.
   * @param {HTMLElement} root
   */
  async open(root) {
    const playOut = await this.#prepare();
    root.append(this.view);
    playOut().catch(reportFailure);
  }

  async #goOn() {
    await (await this.#prepare())();
  }

  /** @returns {Promise<() => Promise<void>>} a function that shows the turns before the next task, and then sets it */
  async #prepare() {
    const { view } = this;
    const [task] = this.#tasks;
    if (!task) return async () => this.#end();
    const { game, lead = 0 } = task;
    const state = await ask("state", { game });
    /** @type {Played[]} */
    const turns = [];
    for (let turn = game.moves.length - lead; turn < game.moves.length; turn++)
      turns.push(await ask("play", { game: rewound(game, turn), pit: pitOf(game.moves.charAt(turn)) }));
    return async () => {
      const seat = state.toMove ?? "S";
      const others = state.position.seats.map((other) => [other, { name: text.board.seats[other] }]);
      view.players = { ...Object.fromEntries(others), [seat]: { name: text.board.you, you: true } };
      view.board.nearSeat = seat;
      this.#isAnswered = false;
      const left = this.#tasks.filter(({ card, isFinish }) => card && !isFinish).length;
      fill(view.aside, left > 0 && h("span", { class: "badge" }, text.course.toGo(left)));
      this.#offer();
      for (const played of turns) {
        if (this.#signal.aborted) return;
        view.tell("task", text.course.watch(pitName(played.summary.pit)));
        await view.play(played);
      }
      await this.#prompt(task, state, task.isShown);
    };
  }

  /**
   * @param {Task} task
   * @param {MatchState} state
   * @param {boolean} [givesAnswer]
   */
  async #prompt(task, state, givesAnswer) {
    const { view } = this;
    const answer = givesAnswer ? await task.answer(view.players) : undefined;
    if (this.#signal.aborted) return;
    view.mine = state.toMove ? [state.toMove] : [];
    view.onPick = (pit) => this.#try(task, state, pit);
    view.show(state);
    view.board.mark("hint", answer?.pits ?? []);
    view.tell("task", answer?.words ?? task.words);
    const reveal = async () => {
      await this.#count(task, "wrong");
      await this.#prompt(task, state, true);
    };
    this.#offer(!answer && button(text.course.showMe, reveal, { icon: "eye", kind: "tool" }));
  }

  /**
   * Records an answer. Call this before the turn is shown, so that a reload during the sowing loses nothing.
   * @param {Task} task
   * @param {keyof typeof RECALLS} kind
   */
  async #count(task, kind) {
    if (this.#isAnswered || !task.card) return;
    await note(task.card, RECALLS[kind]);
    this.#isAnswered = true;
    if (kind === "wrong") this.#tasks.push({ ...task, followUp: undefined });
  }

  /**
   * @param {Task} task
   * @param {MatchState} state
   * @param {number} pit
   */
  async #try(task, state, pit) {
    const { view } = this;
    const [played, { kind, words }] = await Promise.all([
      ask("play", { game: task.game, pit }),
      task.judge(pit, view.players),
    ]);
    await this.#count(task, kind);
    if (this.#signal.aborted) return;
    view.mine = [];
    this.#offer();
    await view.play(withinRound(played));
    if (this.#signal.aborted) return;
    view.tell(kind === "also" ? "task" : kind, words);
    if (kind === "right") {
      const followUp = task.followUp?.();
      this.#tasks.splice(0, 1, ...(followUp ? [followUp] : []));
      return this.#offer(button(text.learn.next, () => this.#goOn(), { kind: "primary" }));
    }
    this.#offer(tryAgainButton(() => this.#prompt(task, state, task.isShown || (kind === "also" && !task.isFinish))));
  }

  #end() {
    const { words, next } = this.#whatFollows();
    fill(this.view.aside);
    this.view.say("");
    this.view.tell("right", words);
    this.#offer(next);
  }

  /** @param {...Child} tools shown after the link that leaves the drill */
  #offer(...tools) {
    const isCourse = location.hash.startsWith("#/course");
    const [label, href] = isCourse ? [text.course.short, "#/course"] : [text.app.sections.progress, "#/progress"];
    this.view.offer(button(label, href, { icon: "summit", kind: "tool" }), ...tools);
  }
}
