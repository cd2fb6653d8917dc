// One puzzle, played out against the best defence.

import { Exercise } from "../board/exercise.js";
import { scoreText } from "../board/words.js";
import { ask } from "../engine/client.js";
import { newGame, pitName, rewound } from "../engine/games.js";
import { GRADES } from "../engine/lists.js";
/** @import { Grade, MatchState, Puzzle, Theme } from "../engine/protocol.js" */
import { differences, gameRoute, unusualTitle } from "../play/rules-choice.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { draft, keepDraft } from "../shell/place.js";
import { finish } from "../shell/progress.js";
import { route } from "../shell/router.js";
import { attemptSentence, hintSentence, reasonSentence } from "../study/verdicts.js";
import { text } from "../text/index.js";

/**
 * @typedef {object} Listing
 * @property {Grade | Theme} kind
 * @property {number} seed
 * @property {string} rules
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
  const { kind, seed, rules } = listing;
  const grade = GRADES.find((grade) => grade === kind);
  const theme = /** @type {Theme} */ (kind);
  const puzzle = await (grade ? ask("puzzle", { grade, seed, rules }) : ask("themed_puzzle", { theme, seed, rules }));
  const sitting = new Sitting(puzzle, listing, signal);
  await sitting.resume();
  return sitting.view;
}

class Sitting {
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
    this.#game = newGame({ position: puzzle.position.text, rules: listing.rules }, draft(listing.name, ""));
    this.view = new Exercise(listing.title);
    this.view.players = { S: { name: text.board.you, you: true } };
    this.view.aside.append(
      h(
        "span",
        { class: "badge" },
        [unusualTitle(listing.rules), { ...text.puzzles.grades, ...text.puzzles.themes }[listing.kind].label]
          .filter(Boolean)
          .join(" · "),
      ),
    );
    this.view.onPick = (pit) => this.#try(pit);
  }

  async begin() {
    this.#game = rewound(this.#game, 0);
    keepDraft(this.#listing.name, "");
    await this.resume();
  }

  /** Shows the position after the last good move. */
  async resume() {
    const state = await ask("state", { game: this.#game });
    if (this.#signal.aborted) return;
    if (state.toMove) return this.#prompt(state);
    this.view.show(state);
    this.#congratulate(state);
  }

  /** @param {MatchState} state */
  #prompt(state) {
    const { view } = this;
    const words = text.puzzles;
    const isWin = this.#puzzle.aim === "win";
    view.mine = ["S"];
    view.show(state);
    const { favoursStarter, starter } = state.position;
    const terms = [favoursStarter ? words.lastEight(starter === "S") : [], differences(this.#listing.rules)].flat();
    view.tell("task", state.game.moves ? words.goOn(isWin) : [words.task(isWin), ...terms].join(" "));
    view.offer(
      this.#listTool(),
      button(text.play.hint, () => this.#hint(state), { icon: "hint", kind: "tool" }),
    );
  }

  /** @param {MatchState} state */
  async #hint({ game }) {
    const hint = await ask("hint", { game });
    if (this.view.state?.game.moves !== game.moves) return;
    this.view.board.mark("hint", [hint.pit]);
    this.view.tell("task", hintSentence(this.view.players, hint, game.settings.players));
  }

  /** @param {number} pit */
  async #try(pit) {
    const { view } = this;
    const game = this.#game;
    const [played, attempt] = await Promise.all([ask("play", { game, pit }), ask("attempt", { game, pit })]);
    // The whole exchange is worked out first, so that a lost connection leaves the board as it was.
    const turns = [played];
    for (const reply of attempt.replies)
      turns.push(await ask("play", { game: (turns.at(-1) ?? played).state.game, pit: reply }));
    const [isWrong, verdict] = [attempt.merit === "wrong", attemptSentence(view.players, attempt)];
    const { state } = turns.at(-1) ?? played;
    if (this.#signal.aborted) return;
    // Kept before it is shown, so that a reload in mid-sowing loses nothing.
    if (!isWrong) keepDraft(this.#listing.name, attempt.solves && state.toMove ? "" : state.game.moves);
    if (attempt.solves) finish(this.#listing.name);
    view.mine = [];
    view.offer(this.#listTool());
    for (const turn of turns) {
      if (this.#signal.aborted) return;
      await view.play(turn);
      if (turn === played && turns.length > 1 && !isWrong) view.tell("right", verdict);
    }
    if (isWrong) {
      view.tell("wrong", verdict);
      view.offer(
        this.#listTool(),
        button(text.learn.tryAgain, () => this.resume(), { icon: "again", kind: "primary" }),
      );
      return;
    }
    this.#game = state.game;
    if (attempt.solves) this.#congratulate(state);
    else this.#prompt(state);
  }

  /** @param {MatchState} state */
  #congratulate({ position }) {
    const { next } = this.#listing;
    const { line, reason } = this.#puzzle;
    const result = text.puzzles.solved(
      this.#puzzle.aim === "win",
      position.toMove ? null : scoreText(this.view.players, position.stores, position.seats),
      pitName(line[0] ?? 0),
    );
    this.view.tell("right", `${result} ${reasonSentence(this.view.players, reason)}`);
    this.view.offer(
      button(text.learn.again, () => this.begin(), { icon: "again", kind: "tool" }),
      button(text.study.title, route("study", { position: this.#puzzle.position.text, rules: this.#listing.rules }), {
        icon: "study",
        kind: "tool",
      }),
      button(next.label, next.href, { kind: "primary" }),
    );
  }

  /** @returns {HTMLElement} */
  #listTool() {
    return button(text.puzzles.title, gameRoute("puzzles", this.#listing.rules), { icon: "puzzle", kind: "tool" });
  }
}
