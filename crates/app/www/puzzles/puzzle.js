// Plays one puzzle against the best defence.

/** @import { Grade, Idea, MatchState, Theme } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
import { Exercise, tryAgainButton } from "../board/exercise.js";
import { scoreText } from "../board/words.js";
import { ask } from "../engine/client.js";
import { newGame, pitName, rewound } from "../engine/games.js";
import { GRADES, THEMES } from "../engine/lists.js";
import { differences, gameRoute, unusualTitle } from "../play/rules-choice.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { draft, keepDraft } from "../shell/place.js";
import { finish } from "../shell/progress.js";
import { route } from "../shell/router.js";
import { attemptSentence, hintSentence, reasonSentence } from "../study/verdicts.js";
import { labelled, sentences, text } from "../text/index.js";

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
export function kindWords(kind) {
  const own = [...GRADES, ...THEMES].find((each) => each === kind);
  return labelled(own ? `puzzles-kind-${own}` : `idea-${/** @type {Idea} */ (kind)}`);
}

/**
 * @param {Listing} listing
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function openPuzzle(listing, signal) {
  const { kind, seed, rules } = listing;
  const grade = GRADES.find((grade) => grade === kind);
  const theme = grade ? null : /** @type {Theme} */ (kind);
  const puzzle = await (theme
    ? ask("themed_puzzle", { theme, seed, rules })
    : ask("puzzle", { grade: grade ?? "easy", seed, rules }));
  const canWin = puzzle.aim === "win";
  let game = newGame({ position: puzzle.position.text, rules }, draft(listing.name, ""));
  const view = new Exercise(listing.title);
  const badge = [unusualTitle(rules), kindWords(kind).label].filter(Boolean).join(" · ");
  view.aside.append(h("span", { class: "badge" }, badge));
  view.onPick = attemptMove;
  await resume();
  return view;

  async function begin() {
    game = rewound(game, 0);
    keepDraft(listing.name, "");
    await resume();
  }

  /** Shows the position after the last good move. */
  async function resume() {
    const state = await ask("state", { game });
    if (signal.aborted) return;
    if (state.toMove) return askForMove(state);
    view.show(state);
    congratulate(state);
  }

  /** @param {MatchState} state */
  function askForMove(state) {
    view.mine = ["S"];
    view.show(state);
    const { favoursStarter, starter } = state.position;
    const lastEight = favoursStarter && text("puzzles-last-eight", { youStarted: starter === "S" });
    const task = sentences(text("puzzles-task", { canWin }), lastEight, differences(rules));
    view.tell("task", state.game.moves ? text("puzzles-go-on", { canWin }) : task);
    offer(button(text("play-hint"), () => showHint(state), { icon: "hint", kind: "tool" }));
  }

  /** @param {MatchState} state */
  async function showHint({ game }) {
    const hint = await ask("hint", { game });
    if (view.state?.game.moves !== game.moves) return;
    view.board.mark("hint", [hint.pit]);
    view.tell("task", hintSentence(view.players, hint, game.settings.players), hint.reason);
  }

  /** @param {number} pit */
  async function attemptMove(pit) {
    const [played, attempt] = await Promise.all([ask("play", { game, pit }), ask("attempt", { game, pit, theme })]);
    // The whole exchange is worked out first, so that a lost connection leaves the board as it was.
    const turns = [played];
    for (const reply of attempt.replies)
      turns.push(await ask("play", { game: (turns.at(-1) ?? played).state.game, pit: reply }));
    const [isWrong, verdict] = [attempt.merit === "wrong", attemptSentence(view.players, attempt)];
    const { state } = turns.at(-1) ?? played;
    if (signal.aborted) return;
    // Progress is stored before the turns are shown, so that a reload during the sowing loses nothing.
    if (!isWrong) keepDraft(listing.name, attempt.solves && state.toMove ? "" : state.game.moves);
    if (attempt.solves) finish(listing.name);
    view.mine = [];
    offer();
    for (const turn of turns) {
      if (signal.aborted) return;
      await view.play(turn);
      if (turn === played && turns.length > 1 && !isWrong) view.tell("right", verdict);
    }
    if (isWrong) {
      view.tell("wrong", verdict, attempt.reason);
      return offer(tryAgainButton(resume));
    }
    game = state.game;
    if (attempt.solves) congratulate(state);
    else askForMove(state);
  }

  /** @param {MatchState} state */
  function congratulate({ position }) {
    const { next } = listing;
    const { line, reason, position: start } = puzzle;
    const score = scoreText(view.players, position.stores, position.seats);
    const result = position.toMove
      ? text("puzzles-solved-early", { canWin })
      : text("puzzles-solved", { canWin, score });
    const key = text("puzzles-key", { pit: pitName(line[0] ?? 0) });
    view.tell("right", sentences(result, key, reasonSentence(view.players, reason)), line.length === 1 ? reason : null);
    view.offer(
      button(text("learn-again"), begin, { icon: "again", kind: "tool" }),
      button(text("study-title"), route("study", { position: start.text, rules }), { icon: "study", kind: "tool" }),
      button(next.label, next.href, { kind: "primary" }),
    );
  }

  /** @param {...Child} tools shown after the link to the list of puzzles */
  function offer(...tools) {
    const list = gameRoute("puzzles", rules);
    view.offer(button(text("puzzles-title"), list, { icon: "puzzle", kind: "tool" }), ...tools);
  }
}
