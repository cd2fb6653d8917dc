// Shows one table on a page of many. It has numbers in place of seeds, so that it can be read from far away.

/** @import { Child } from "../shell/dom.js" */
/** @import { News } from "./feed.js" */
/** @import { Position, TableSeat } from "./protocol.js" */
import { PITS } from "../engine/games.js";
import { fill, h, svg } from "../shell/dom.js";
import { seatMark } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { nameOf } from "./describe.js";

const CELL = 40;

/**
 * @param {Position} position
 * @returns {SVGElement}
 */
function smallBoard({ pits, owners }) {
  const hollows = PITS.map((pit) => {
    const [x, y] = pit < 6 ? [CELL * (pit + 0.5), 45] : [CELL * (11.5 - pit), 15];
    const hollow = svg("rect", { x: x - 18, y: y - 13.5, width: 36, height: 27, rx: owners[pit] === "N" ? 7 : 13.5 });
    const count = svg("text", { x, y }, pits[pit] || "");
    return svg("g", { "data-seat": owners[pit], class: pits[pit] ? null : "bare" }, hollow, count);
  });
  return svg("svg", { class: "small-board", viewBox: "0 0 240 60", "aria-hidden": true }, hollows);
}

/** Keeps each score on one line, since a browser would break it at the dash. @type {(result: string) => Child[]} */
const withWholeScore = (result) =>
  result.split(/(\d+(?:–\d+)+)/).map((part, index) => (index % 2 ? h("span", { class: "whole-score" }, part) : part));

export class BoardCard {
  link = h("a");
  #status = h("span", { class: "muted" });
  heading = h("div", { class: "inline board-card-heading" }, h("h2", {}, this.link), this.#status);
  #body = h("div", { class: "board-card-body" });
  element = h("li", { class: "card board-card" }, this.heading, this.#body);

  /** @param {Child} status */
  setStatus(status) {
    fill(this.#status, status);
  }

  /**
   * @param {News} news
   * @param {{ code?: HTMLElement | false, result?: string | false }} instead what to show in place of the board, if anything
   */
  show({ table, state: { position } }, { code, result }) {
    const { twoRounds } = table;
    const isLive = !code && !result;
    /** @param {TableSeat} tableSeat */
    const row = (tableSeat) => {
      const { seat, person, computer, connected } = tableSeat;
      const name =
        person || computer
          ? h("bdi", {}, nameOf(table, tableSeat))
          : h("span", { class: "muted" }, text("tables-presence-empty"));
      const isAway = isLive && table.toMove && person && !computer && !connected;
      const carried = isLive && table.toMove && twoRounds?.round === 2 && h("small", {}, `${twoRounds.seeds[seat]} + `);
      const player = h("span", { class: "name" }, name, " ", isAway && h("i", {}, text("tables-presence-away")));
      const store = isLive && h("b", {}, carried, position.stores[seat]);
      const isToMove = isLive && table.toMove === seat;
      return h("p", { class: `inline ${isToMove ? "to-move" : ""}` }, seatMark(seat), player, store);
    };
    const [south, ...others] = table.seats.map(row);
    const middle = result
      ? h("p", { class: "board-result" }, h("span", {}, withWholeScore(result)))
      : smallBoard(position);
    fill(this.#body, others.reverse(), code || middle, south);
  }
}
