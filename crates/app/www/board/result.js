/** @import { MatchState, Outcome } from "../engine/protocol.js" */
/** @import { Parts, Player, Players } from "./words.js" */
import { fill, h } from "../shell/dom.js";
import { seatMark } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { who } from "./words.js";

/** The card that lies on the board when a round or the match is over. */
export class ResultCard {
  // A screen reader skips the card, because the status line says the same in full.
  #summary = h("div", { "aria-hidden": true });

  /** @param {HTMLElement} actions */
  constructor(actions) {
    this.element = h("div", { class: "result card", hidden: true }, this.#summary, actions);
  }

  /**
   * @param {Players} players
   * @param {MatchState} state
   * @param {Parts} parts
   */
  show(players, state, parts) {
    const round = state.finishedRounds.at(-1);
    const { outcome } = state;
    const { winner = null, score } = outcome ?? round ?? {};
    const title = outcome ? titleOf(outcome, parts) : text.board.roundOver(round?.number ?? 1);
    const columns = state.position.seats.map((seat) =>
      h("div", {}, h("b", {}, score?.[seat]), h("small", {}, seatMark(seat), h("span", {}, who(players, seat).name))),
    );
    fill(
      this.#summary,
      h("p", { class: "standing-line" }, title),
      h("p", { class: "verdict" }, verdictOf(outcome, winner && who(players, winner))),
      score && h("div", { class: "result-scores" }, columns),
    );
    this.element.hidden = false;
  }

  hide() {
    this.element.hidden = true;
  }
}

/** @type {(outcome: Outcome, parts: Parts) => string} */
function titleOf({ scope, cause, score }, parts) {
  const words = text.board;
  if (cause === "entry" || cause === "both-lose") return words.byEntry;
  if (cause === "time") return words.byTime;
  if (!score) return words.byResignation;
  return {
    round: words.onlyRoundOver,
    match: words.matchOver,
    "first-round": parts.firstOver,
    "both-rounds": parts.over,
  }[scope];
}

/** @type {(outcome: Outcome | null, winner: Player | null) => string} */
function verdictOf(outcome, winner) {
  if (outcome?.cause === "both-lose") return text.board.bothLose;
  return outcome?.scope === "first-round" ? text.board.leads(winner) : text.board.verdict(winner);
}
