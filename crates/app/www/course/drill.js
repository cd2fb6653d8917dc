// A drill asks for the move in one position after another. A position that is missed is asked again before the end.

/** @import { MatchState, Played } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */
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

/**
 * Returns as soon as the board is on the page, while the first task's opening turns are still being shown.
 * @param {Visit} visit
 * @param {string} title
 * @param {Task[]} tasks the first is on show, and each is removed when it is answered correctly
 * @param {{ label: string, href: string }} exit where the user goes if they leave the drill
 * @param {() => { words: string, next: HTMLElement }} whatFollows
 */
export async function showDrill({ root, signal }, title, tasks, exit, whatFollows) {
  const view = new Exercise(title);
  view.isByHand = false;
  view.classList.add("drill");
  /** Only the first answer to a task counts. This says whether the task on show has had it. */
  let isAnswered = false;
  await goOn();

  async function goOn() {
    const [task] = tasks;
    if (!task) return end();
    const { game, lead = 0 } = task;
    const state = await ask("state", { game });
    /** @type {Played[]} */
    const turns = [];
    for (let turn = game.moves.length - lead; turn < game.moves.length; turn++)
      turns.push(await ask("play", { game: rewound(game, turn), pit: pitOf(game.moves.charAt(turn)) }));
    if (!view.parentNode) root.append(view);
    present(task, state, turns).catch(reportFailure);
  }

  /**
   * Shows the turns that lead to a task, and then sets it.
   * @type {(task: Task, state: MatchState, turns: Played[]) => Promise<void>}
   */
  async function present(task, state, turns) {
    const seat = state.toMove ?? "S";
    const others = state.position.seats.map((other) => [other, { name: text(`seat-${other}`) }]);
    view.players = { ...Object.fromEntries(others), [seat]: { name: text("board-you"), you: true } };
    view.board.face(seat);
    isAnswered = false;
    const left = tasks.filter(({ card, isFinish }) => card && !isFinish).length;
    fill(view.aside, left > 0 && h("span", { class: "badge" }, text("course-to-go", { count: left })));
    offer();
    for (const played of turns) {
      if (signal.aborted) return;
      view.tell("task", text("course-watch", { pit: pitName(played.summary.pit) }));
      await view.play(played);
    }
    await askForMove(task, state, task.isShown);
  }

  /**
   * @param {Task} task
   * @param {MatchState} state
   * @param {boolean} [givesAnswer]
   */
  async function askForMove(task, state, givesAnswer) {
    const answer = givesAnswer ? await task.answer(view.players) : undefined;
    if (signal.aborted) return;
    view.mine = state.toMove ? [state.toMove] : [];
    view.onPick = (pit) => attemptMove(task, state, pit);
    view.show(state);
    view.board.mark("hint", answer?.pits ?? []);
    // The mark of a reason would hide the light on the pit to play.
    const reason = answer?.reason && {
      ...answer.reason,
      pits: answer.reason.pits.filter((pit) => !answer.pits.includes(pit)),
    };
    view.tell("task", answer?.words ?? task.words, reason);
    const reveal = async () => {
      await record(task, "wrong");
      await askForMove(task, state, true);
    };
    offer(!answer && button(text("learn-show-me"), reveal, { icon: "eye", kind: "tool" }));
  }

  /**
   * Records an answer. Call this before the turn is shown, so that a reload during the sowing loses nothing.
   * @param {Task} task
   * @param {keyof typeof RECALLS} kind
   */
  async function record(task, kind) {
    if (isAnswered || !task.card) return;
    await note(task.card, RECALLS[kind]);
    isAnswered = true;
    if (kind === "wrong") tasks.push({ ...task, followUp: undefined });
  }

  /**
   * @param {Task} task
   * @param {MatchState} state
   * @param {number} pit
   */
  async function attemptMove(task, state, pit) {
    const [played, { kind, words, reason }] = await Promise.all([
      ask("play", { game: task.game, pit }),
      task.judge(pit, view.players),
    ]);
    await record(task, kind);
    if (signal.aborted) return;
    view.mine = [];
    offer();
    await view.play(withinRound(played));
    if (signal.aborted) return;
    view.tell(kind === "also" ? "task" : kind, words, reason);
    if (kind === "right") {
      const followUp = task.followUp?.();
      tasks.splice(0, 1, ...(followUp ? [followUp] : []));
      return offer(button(text("learn-next"), goOn, { kind: "primary" }));
    }
    offer(tryAgainButton(() => askForMove(task, state, task.isShown || (kind === "also" && !task.isFinish))));
  }

  function end() {
    const { words, next } = whatFollows();
    fill(view.aside);
    view.say("");
    view.tell("right", words);
    offer(next);
  }

  /** @param {...Child} tools shown after the link that leaves the drill */
  function offer(...tools) {
    view.offer(button(exit.label, exit.href, { icon: "summit", kind: "tool" }), ...tools);
  }
}
