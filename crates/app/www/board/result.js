/** @import { MatchState, Outcome, Seat } from "../engine/protocol.js" */
/** @import { Parts, Player, Players } from "./words.js" */
import { fill, h, setVariables } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { seatMark } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { who } from "./words.js";

const STARS = 5;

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
   * @param {Seat[]} [celebrated] a final win by one of these seats, or by "you", is marked with stars
   */
  show(players, state, parts, celebrated = []) {
    const round = state.finishedRounds.at(-1);
    const { outcome } = state;
    const { winner = null, score } = outcome ?? round ?? {};
    const title = outcome ? titleOf(outcome, parts) : text.board.roundOver(round?.number ?? 1);
    const columns = state.position.seats.map((seat) =>
      h("div", {}, h("b", {}, score?.[seat]), h("small", {}, seatMark(seat), h("span", {}, who(players, seat).name))),
    );
    const isFinal = outcome !== null && outcome.scope !== "first-round";
    const isWon = isFinal && winner !== null && (who(players, winner).you === true || celebrated.includes(winner));
    fill(
      this.#summary,
      isWon &&
        h(
          "div",
          { class: "stars" },
          Array.from({ length: STARS }, (_, index) => star(index)),
        ),
      h("p", { class: "verdict" }, verdictOf(outcome, winner && who(players, winner))),
      h("p", { class: "standing-line" }, title),
      score && h("div", { class: "result-scores" }, columns),
    );
    this.element.hidden = false;
  }

  hide() {
    this.element.hidden = true;
  }
}

/** @type {(index: number) => SVGElement} */
function star(index) {
  const element = icon("star");
  const place = index - (STARS - 1) / 2;
  setVariables(element, { place, distance: Math.abs(place) });
  return element;
}

/** @type {(outcome: Outcome, parts: Parts) => string} */
function titleOf({ scope, cause, score }, parts) {
  const words = text.board;
  if (cause === "entry" || cause === "both-lose") return parts.byEntry ?? words.byEntry;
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
