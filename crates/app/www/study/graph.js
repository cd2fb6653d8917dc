/** @import { Players } from "../board/words.js" */
/** @import { Score, Seat } from "../engine/protocol.js" */
/** @import { Review } from "./reviewing.js" */
import { scoreText } from "../board/words.js";
import { fill, h, setVariables, svg } from "../shell/dom.js";
import { seatMark, spoken, written } from "../shell/sentences.js";
import { text } from "../text/index.js";

const HALF = 24;

/** Plots the value of a round, move by move. Keyboard users choose a move from the list of moves instead. */
export class Graph {
  #cursor = h("i", { class: "graph-cursor" });
  #readout = h("span", { class: "graph-readout brief" });
  #scores;

  /**
   * @param {Review} review
   * @param {Players} players
   * @param {Seat[]} seats
   * @param {(step: number) => void} onChoose
   */
  constructor({ start, moves }, players, seats, onChoose) {
    const values = [start, ...moves.map(({ after }) => after)];
    this.#scores = values.map((score) => scoreText(players, score, seats));
    const isDuel = seats.length === 2;
    const reach = Math.max(8, ...values.map((score) => Math.abs(score.S - HALF))) + 3;
    const most = Math.max(...values.flatMap((score) => Object.values(score))) + 4;
    /** Gives a percentage, measured from the top. @type {(score: Score, seat: Seat) => number} */
    const height = (score, seat) => (isDuel ? 50 - (50 * (score.S - HALF)) / reach : 90 - (90 * score[seat]) / most);
    /** @type {(seat: Seat) => string} */
    const points = (seat) => values.map((score, step) => `${this.#across(step)},${height(score, seat)}`).join(" ");

    const lines = isDuel
      ? [
          svg("rect", { "data-seat": "N", width: 100, height: 100 }),
          svg("polygon", { "data-seat": "S", points: `0,100 ${points("S")} 100,100` }),
          svg("path", { class: "level", d: "M0 50H100" }),
        ]
      : seats.map((seat) => svg("polyline", { "data-seat": seat, points: points(seat) }));
    const mistakes = moves.flatMap(({ seat, after, loss, turningPoint }, index) => {
      if (loss === 0) return [];
      const dot = h("i", { class: `graph-dot ${turningPoint ? "turning-point" : ""}` });
      setVariables(dot, { x: `${this.#across(index + 1)}%`, y: `${height(after, seat)}%` });
      return dot;
    });
    const keys = seats.map((seat) => {
      const key = h("span", { class: "inline graph-key" }, seatMark(seat));
      setVariables(key, { y: `${isDuel ? (seat === "N" ? 18 : 82) : height(start, seat)}%` });
      return key;
    });
    const picture = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines);
    const plot = h("div", { class: "graph-plot" }, picture, this.#cursor, mistakes);
    const label = spoken(text("review-graph", { scores: this.#scores.join("; ") }));
    this.element = h("div", { class: "graph", role: "img", "aria-label": label }, keys, plot, this.#readout);
    plot.addEventListener("click", ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      onChoose(Math.round(((clientX - left) / width) * moves.length));
    });
  }

  /** @param {number} step */
  point(step) {
    setVariables(this.#cursor, { x: `${this.#across(step)}%` });
    fill(this.#readout, h("small", {}, text("review-forecast")), written(this.#scores[step] ?? ""));
  }

  /**
   * @param {number} step
   * @returns {number} percent from the left
   */
  #across(step) {
    return (100 * step) / Math.max(1, this.#scores.length - 1);
  }
}
