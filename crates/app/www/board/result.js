/** @import { MatchState } from "../engine/protocol.js" */
/** @import { Players } from "./words.js" */
import { fill, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { seatMark } from "./board.js";
import { who } from "./words.js";

/** @typedef {{ title: string, winner: MatchState["winner"], score?: MatchState["standing"] }} Result */
/** Which match it is, the seeds so far in words, and what to show when it is over. @typedef {{ part: string, tally?: string, result?: Result }} Series */

/** The card that lies on the board when a round or the match is over. */
export class ResultCard {
  // The status line says the same, in full.
  #summary = h("div", { "aria-hidden": true });

  /** @param {HTMLElement} actions */
  constructor(actions) {
    this.element = h("div", { class: "result card", hidden: true }, this.#summary, actions);
  }

  /**
   * @param {Players} players
   * @param {MatchState} state
   * @param {Result} [result] in place of the match's own
   */
  show(players, state, result = resultOf(state)) {
    const { title, winner, score } = result;
    const columns = state.position.seats.map((seat) =>
      h("div", {}, h("b", {}, score?.[seat]), h("small", {}, seatMark(seat), h("span", {}, who(players, seat).name))),
    );
    fill(
      this.#summary,
      h("p", { class: "standing-line" }, title),
      h("p", { class: "verdict" }, text.board.verdict(winner && who(players, winner))),
      score && h("div", { class: "result-scores" }, columns),
    );
    this.element.hidden = false;
  }

  hide() {
    this.element.hidden = true;
  }
}

/**
 * @param {MatchState} state
 * @returns {Result}
 */
function resultOf({ toMove, winner, outcome, position, finishedRounds, game }) {
  const round = finishedRounds.at(-1);
  if (toMove && round) return { title: text.board.roundOver(finishedRounds.length), ...round };
  if (position.toMove) return { title: text.board.byResignation, winner };
  const title = game.settings.maxRounds === 1 ? text.board.onlyRoundOver : text.board.matchOver;
  return { title, winner, score: outcome?.score };
}
