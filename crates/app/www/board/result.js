/** @import { MatchState, Outcome } from "../engine/protocol.js" */
/** @import { MatchView } from "./match-view.js" */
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
   * @param {Pick<MatchView, "parts" | "entryTitle" | "celebrated">} view
   */
  show(players, state, { parts, entryTitle, celebrated }) {
    const round = state.finishedRounds.at(-1);
    const { outcome } = state;
    const { winner = null, score } = outcome ?? round ?? {};
    const title = outcome
      ? titleOf(outcome, parts, entryTitle)
      : text("result-title-numbered", { round: round?.number ?? 1 });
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

/** @type {(outcome: Outcome, parts: Parts, entryTitle?: string) => string} */
function titleOf({ scope, cause, score }, parts, entryTitle) {
  if (cause === "entry" || cause === "both-lose") return entryTitle ?? text("result-title-entry");
  if (cause === "time") return text("result-title-time");
  if (!score) return text("result-title-gave-up");
  return text(scope === "round" || scope === "match" ? `result-title-${scope}` : `parts-${parts}-title-${scope}`);
}

/** @type {(outcome: Outcome | null, winner: Player | null) => string} */
function verdictOf(outcome, winner) {
  if (outcome?.cause === "both-lose") return text("result-both-lose");
  if (outcome?.scope === "first-round")
    return winner ? text("result-leads", { who: winner }) : text("result-no-leader");
  return winner ? text("result-wins", { who: winner }) : text("result-draw");
}
