// One puzzle, played out against the best defence.

/** @import { Grade, MatchState, Puzzle, Theme } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
import { Exercise, tryAgainButton } from "../board/exercise.js";
import { scoreText } from "../board/words.js";
import { ask } from "../engine/client.js";
import { newGame, pitName, rewound } from "../engine/games.js";
import { GRADES } from "../engine/lists.js";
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
 * @property {string} name its name in the saved progress
 * @property {{ label: string, href: string }} next
 */

/** @type {(kind: Grade | Theme) => { label: string, detail: string }} */
export const kindWords = (kind) => ({ ...text.puzzles.grades, ...text.puzzles.themes })[kind];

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
  const screen = new PuzzleScreen(puzzle, listing, signal);
  await screen.resume();
  return screen.view;
}

class PuzzleScreen {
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
    const badge = [unusualTitle(listing.rules), kindWords(listing.kind).label].filter(Boolean).join(" · ");
    this.view.aside.append(h("span", { class: "badge" }, badge));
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
    const notes = [favoursStarter ? words.lastEight(starter === "S") : [], differences(this.#listing.rules)].flat();
    view.tell("task", state.game.moves ? words.goOn(isWin) : [words.task(isWin), ...notes].join(" "));
    this.#offer(button(text.play.hint, () => this.#hint(state), { icon: "hint", kind: "tool" }));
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
    // Progress is stored before the turns are shown, so that a reload during the sowing loses nothing.
    if (!isWrong) keepDraft(this.#listing.name, attempt.solves && state.toMove ? "" : state.game.moves);
    if (attempt.solves) finish(this.#listing.name);
    view.mine = [];
    this.#offer();
    for (const turn of turns) {
      if (this.#signal.aborted) return;
      await view.play(turn);
      if (turn === played && turns.length > 1 && !isWrong) view.tell("right", verdict);
    }
    if (isWrong) {
      view.tell("wrong", verdict);
      return this.#offer(tryAgainButton(() => this.resume()));
    }
    this.#game = state.game;
    if (attempt.solves) this.#congratulate(state);
    else this.#prompt(state);
  }

  /** @param {MatchState} state */
  #congratulate({ position }) {
    const { next, rules } = this.#listing;
    const { line, reason, position: start } = this.#puzzle;
    const result = text.puzzles.solved(
      this.#puzzle.aim === "win",
      position.toMove ? null : scoreText(this.view.players, position.stores, position.seats),
      pitName(line[0] ?? 0),
    );
    this.view.tell("right", `${result} ${reasonSentence(this.view.players, reason)}`);
    this.view.offer(
      button(text.learn.again, () => this.begin(), { icon: "again", kind: "tool" }),
      button(text.study.title, route("study", { position: start.text, rules }), { icon: "study", kind: "tool" }),
      button(next.label, next.href, { kind: "primary" }),
    );
  }

  /** @param {...Child} tools shown after the link to the list of puzzles */
  #offer(...tools) {
    const list = gameRoute("puzzles", this.#listing.rules);
    this.view.offer(button(text.puzzles.title, list, { icon: "puzzle", kind: "tool" }), ...tools);
  }
}
