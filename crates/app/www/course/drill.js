// Asks one position after another. Whatever is missed is asked again before the end.

/** @import { Task } from "./tasks.js" */
import { Exercise } from "../board/exercise.js";
import { withinRound } from "../board/match-view.js";
import { ask } from "../engine/client.js";
import { pitOf, rewound } from "../engine/games.js";
import { note } from "../progress/cards.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { RECALLS } from "./tasks.js";

export class Drill {
  /** The first is on show. */
  #tasks;
  #signal;
  #whatFollows;
  /** Whether the task on show has had its first answer, which alone counts. */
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

  /** Shows the first task, after playing out any turns that lead to it. */
  async begin() {
    const { view } = this;
    const [task] = this.#tasks;
    if (!task) return this.#end();
    const { game, lead = 0 } = task;
    const turns = [];
    for (let turn = game.moves.length - lead; turn < game.moves.length; turn++)
      turns.push(await ask("play", { game: rewound(game, turn), pit: pitOf(game.moves.charAt(turn)) }));
    if (lead > 0) view.offer(this.#leaveTool());
    for (const played of turns) if (!this.#signal.aborted) await view.play(played);
    await this.#prompt(task, task.isShown);
    this.#isAnswered = false;
  }

  /**
   * @param {Task} task
   * @param {boolean} [givesAnswer]
   */
  async #prompt(task, givesAnswer) {
    const { view } = this;
    const state = await ask("state", { game: task.game });
    const seat = state.toMove ?? "S";
    const others = state.position.seats.map((other) => [other, { name: text.board.seats[other] }]);
    const players = { ...Object.fromEntries(others), [seat]: { name: text.board.you, you: true } };
    const answer = givesAnswer ? await task.answer(players) : undefined;
    if (this.#signal.aborted) return;
    view.players = players;
    view.mine = [seat];
    view.board.nearSeat = seat;
    view.onPick = (pit) => this.#try(task, pit);
    view.show(state);
    view.board.mark("hint", answer?.pits ?? []);
    view.tell("task", answer?.words ?? task.words);
    const left = this.#tasks.filter(({ card }) => card).length;
    fill(view.aside, left > 0 && h("span", { class: "badge" }, text.course.toGo(left)));
    const reveal = async () => {
      await this.#count(task, "wrong");
      await this.#prompt(task, true);
    };
    view.offer(this.#leaveTool(), !answer && button(text.course.showMe, reveal, { icon: "eye", kind: "tool" }));
  }

  /**
   * Before the turn is shown, so that a reload in mid-sowing loses nothing.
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
   * @param {number} pit
   */
  async #try(task, pit) {
    const { view } = this;
    const [played, { kind, words }] = await Promise.all([
      ask("play", { game: task.game, pit }),
      task.judge(pit, view.players),
    ]);
    await this.#count(task, kind);
    if (this.#signal.aborted) return;
    view.mine = [];
    view.offer(this.#leaveTool());
    await view.play(withinRound(played));
    if (this.#signal.aborted) return;
    view.tell(kind === "also" ? "task" : kind, words);
    if (kind === "right") {
      const followUp = task.followUp?.();
      this.#tasks.splice(0, 1, ...(followUp ? [followUp] : []));
      return view.offer(
        this.#leaveTool(),
        button(text.learn.next, () => this.begin(), { kind: "primary" }),
      );
    }
    const again = () => this.#prompt(task, task.isShown || (kind === "also" && !task.lead));
    view.offer(this.#leaveTool(), button(text.learn.tryAgain, again, { icon: "again", kind: "primary" }));
  }

  #end() {
    const { words, next } = this.#whatFollows();
    fill(this.view.aside);
    this.view.say("");
    this.view.tell("right", words);
    this.view.offer(this.#leaveTool(), next);
  }

  /** @returns {HTMLElement} */
  #leaveTool() {
    const isCourse = location.hash.startsWith("#/course");
    const [label, href] = isCourse ? [text.course.short, "#/course"] : [text.app.sections.progress, "#/progress"];
    return button(label, href, { icon: "summit", kind: "tool" });
  }
}
