// Plays the moves that follow a mistake, or that follow the better move, and marks the captures.

/** @import { Exercise } from "../board/exercise.js" */
/** @import { Game, Played } from "../engine/protocol.js" */
import { withinRound } from "../board/match-view.js";
import { scoreText } from "../board/words.js";
import { ask } from "../engine/client.js";
import { pitName } from "../engine/games.js";
import { pause } from "../engine/requests.js";
import { sentences, text } from "../text/index.js";

/** This pause lets the user see which pit is about to be sown, and where its fours will be. */
const LOOK_MS = 800;
/** An ending can have many turns without a four, and they need less time. */
const QUIET_LOOK_MS = 300;

/** @type {(turns: Played[]) => number[]} */
const foursOf = (turns) => turns.flatMap(({ summary }) => summary.captures.map(({ pit }) => pit));

/**
 * @param {Exercise} view
 * @param {Game} game the game before the mistake
 * @param {number} pit the pit that was the mistake
 * @param {"happens" | "better"} side
 * @param {() => boolean} isStale
 * @returns {Promise<boolean>} whether it was shown to its end
 */
export async function playOut(view, game, pit, side, isStale) {
  const { moves: line, score } = (await ask("compare", { game, pit }))[side];
  const first = pitName(line[0] ?? pit);
  /** @type {Played[]} */
  const turns = [];
  for (const pit of line) turns.push(withinRound(await ask("play", { game: turns.at(-1)?.state.game ?? game, pit })));
  for (const [index, played] of turns.entries()) {
    if (isStale()) return false;
    view.tell("task", text("review-line-playing", { pit: first, move: index + 1, moves: line.length }));
    view.board.show(played.before);
    view.board.mark("chosen", [played.summary.pit]);
    view.board.mark("landing", foursOf([played]));
    await pause(index === 0 || played.summary.captures.length > 0 ? LOOK_MS : QUIET_LOOK_MS);
    if (isStale() || !(await view.play(played))) return false;
  }
  const end = turns.at(-1)?.after;
  if (isStale() || !end) return false;
  view.board.mark("from", []);
  view.board.mark("landing", foursOf(turns));
  const [stores, final] = [scoreText(view.players, end.stores, end.seats), scoreText(view.players, score, end.seats)];
  const sentence = end.toMove
    ? sentences(text("review-line-stopped", { pit: first, stores }), text("coach-best-ending", { score: final }))
    : text("review-line-ended", { pit: first, score: stores });
  view.tell(side === "better" ? "right" : "wrong", sentence);
  return true;
}
