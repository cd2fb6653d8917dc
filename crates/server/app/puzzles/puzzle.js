// One puzzle, played out against the best defence.

/** @import { Grade, MatchState, Puzzle } from "../engine/protocol.js" */
import { Exercise } from "../board/exercise.js";
import { pitName, scoreText } from "../board/words.js";
import { ask } from "../engine/client.js";
import { newGame, rewound } from "../engine/games.js";
import { button, optionsOf } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { finish } from "../shell/progress.js";
import { route } from "../shell/router.js";
import { reasonSentence, verdictSentence } from "../study/verdicts.js";
import { text } from "../text/index.js";

export const GRADES = optionsOf(text.puzzles.grades).map(({ value }) => value);

/**
 * @param {Puzzle} puzzle
 * @returns {boolean} false if the aim is a draw
 */
export function canWin({ score }) {
  return score.S > score.N;
}

/**
 * @typedef {object} Listing
 * @property {Grade} grade
 * @property {number} seed
 * @property {string} title
 * @property {string} name under which it counts as finished
 * @property {{ label: string, href: string }} next
 */

/**
 * @param {Listing} listing
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function openPuzzle(listing, signal) {
  const { grade, seed } = listing;
  const attempt = new Attempt(await ask("puzzle", { grade, seed }), listing, signal);
  await attempt.begin();
  return attempt.view;
}

class Attempt {
  #puzzle;
  #listing;
  #signal;
  #game;

  /**
   * @param {Puzzle} puzzle
   * @param {Listing} listing
   * @param {AbortSignal} signal
   */
  constructor(puzzle, listing, signal) {
    this.#puzzle = puzzle;
    this.#listing = listing;
    this.#signal = signal;
    this.#game = newGame({ position: puzzle.position.text });
    this.view = new Exercise(listing.title);
    this.view.players = { S: { name: text.board.you, you: true } };
    this.view.aside.append(h("span", { class: "badge" }, text.puzzles.grades[listing.grade].label));
    this.view.onPick = (pit) => this.#try(pit);
  }

  async begin() {
    this.#game = rewound(this.#game, 0);
    await this.#resume();
  }

  /** Shows the position after the last good move. */
  async #resume() {
    const state = await ask("state", { game: this.#game });
    if (!this.#signal.aborted) this.#prompt(state);
  }

  /** @param {MatchState} state */
  #prompt(state) {
    const { view } = this;
    const words = text.puzzles;
    const isWin = canWin(this.#puzzle);
    view.mine = ["S"];
    view.show(state);
    view.tell("task", state.game.moves ? words.goOn(isWin) : words.task(isWin, state.position.starter === "S"));
    view.offer(
      this.#listTool(),
      button(text.play.hint, () => this.#hint(state), { icon: "hint", kind: "tool" }),
    );
  }

  /** @param {MatchState} state */
  async #hint({ game }) {
    const { moves } = await ask("analyse", { game });
    const best = moves.filter(({ loss }) => loss === 0).map(({ pit }) => pit);
    if (this.view.state?.game.moves !== game.moves) return;
    this.view.board.mark("hint", best);
    this.view.tell("task", text.coach.bestWas(best.map(pitName)));
  }

  /** @param {number} pit */
  async #try(pit) {
    const { view } = this;
    const game = this.#game;
    const [played, verdict] = await Promise.all([ask("play", { game, pit }), ask("judge", { game, pit })]);
    // The whole exchange is worked out first, so that a lost connection leaves the board as it was.
    const turns = [played];
    for (let { state } = played; state.toMove === "N"; ) {
      const reply = await ask("play", { game: state.game, pit: await ask("defend", { game: state.game }) });
      turns.push(reply);
      state = reply.state;
    }
    view.mine = [];
    view.offer(this.#listTool());
    for (const turn of turns) {
      if (this.#signal.aborted) return;
      await view.play(turn);
      if (turn === played && turns.length > 1 && !verdict.turningPoint) {
        view.tell("right", `${text.puzzles.good} ${reasonSentence(view.players, verdict.reason)}`);
      }
    }
    const { state } = turns.at(-1) ?? played;
    if (verdict.turningPoint) {
      view.tell("wrong", verdictSentence(view.players, verdict));
      view.offer(
        this.#listTool(),
        button(text.learn.tryAgain, () => this.#resume(), { icon: "again", kind: "primary" }),
      );
      return;
    }
    this.#game = state.game;
    if (state.toMove) this.#prompt(state);
    else this.#congratulate(state);
  }

  /** @param {MatchState} state */
  #congratulate({ position }) {
    const { name, next } = this.#listing;
    finish(name);
    const { line, reason } = this.#puzzle;
    const result = text.puzzles.solved(
      canWin(this.#puzzle),
      scoreText(position.stores, position.seats),
      pitName(line[0] ?? 0),
    );
    this.view.tell("right", `${result} ${reasonSentence(this.view.players, reason)}`);
    this.view.offer(
      button(text.learn.again, () => this.begin(), { icon: "again", kind: "tool" }),
      button(text.study.title, route("study", { position: this.#puzzle.position.text }), {
        icon: "study",
        kind: "tool",
      }),
      button(next.label, next.href, { kind: "primary" }),
    );
  }

  /** @returns {HTMLElement} */
  #listTool() {
    return button(text.puzzles.title, "#/puzzles", { icon: "puzzle", kind: "tool" });
  }
}
