/** @import { Parts, Players } from "../board/words.js" */
/** @import { MatchState, Seat } from "../engine/protocol.js" */
import { headStartSentence, partName, scoreText, who } from "../board/words.js";
import { pitName, pitOf, turnsBefore } from "../engine/games.js";
import { button, section } from "../shell/controls.js";
import { each, h } from "../shell/dom.js";
import { seatMark, spoken, written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { differences, unusualTitle } from "./rules-choice.js";

/** A match to twelve pits can run to thousands of rounds. */
const LISTED_ROUNDS = 50;

/**
 * Lists the moves of the present round and the results of earlier rounds, for a side panel.
 * @param {MatchState} state
 * @param {Players} players
 * @param {(round: number) => string | null} reviewRoute
 * @param {Parts} [parts] what to call two rounds, if they are not called rounds
 * @returns {HTMLElement[]}
 */
export function matchHistory(state, players, reviewRoute, parts) {
  const first = turnsBefore(state, state.round);
  const moves = [...state.game.moves.slice(first)].map((letter, index) => {
    const seat = /** @type {Seat} */ (state.movers[first + index]);
    const move = spoken(text("play-history-move", { who: who(players, seat), pit: pitName(pitOf(letter)) }));
    const unseen = h("span", { class: "unseen" }, move);
    return h("li", { class: "inline" }, seatMark(seat), h("span", { "aria-hidden": true }, letter), unseen);
  });
  // The result's card already gives the score of a single round, and its review.
  const isOnCard = state.game.settings.maxRounds === 1 && state.outcome?.scope !== "both-rounds";
  const numbered = isOnCard ? [] : [...state.finishedRounds.entries()].slice(-LISTED_ROUNDS).reverse();
  const rounds = numbered.map(([index, { number: round, score, winner }]) => {
    const href = reviewRoute(index + 1);
    const outcome = h("b", {}, winner ? text("result-won", { who: who(players, winner) }) : text("result-draw"));
    const name = parts && state.twoRounds ? partName(parts, round) : text("play-history-round", { round });
    const seeds = h("span", { class: "brief" }, written(scoreText(players, score, state.position.seats)));
    const purpose = text("play-history-review-round", { round });
    const review = href && button(text("play-review"), href, { kind: "quiet", spoken: purpose });
    return h("li", {}, h("span", {}, h("span", { class: "muted" }, name), " ", outcome), seeds, review);
  });
  const { rules } = state.game.settings;
  const notes = [...differences(rules), ...(state.headStart ? [headStartSentence(players, state.headStart)] : [])];
  /** @type {(title: string, list: HTMLElement) => HTMLElement[]} */
  const unlessEmpty = (title, list) => (list.firstChild ? [section(title, list)] : []);
  return [
    ...unlessEmpty(text("play-history-moves"), h("ol", { class: "move-chips" }, moves)),
    ...unlessEmpty(text("play-history-rounds"), h("ol", { class: "rounds" }, rounds)),
    ...unlessEmpty(unusualTitle(rules) ?? text("play-head-start"), h("ul", {}, each("li", notes))),
  ];
}
