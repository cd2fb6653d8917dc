/** @import { Position, Seat } from "../engine/protocol.js" */
import { heap } from "../board/geometry.js";
import { boardSentences } from "../board/words.js";
import { letterOf, PITS } from "../engine/games.js";
import { svg } from "../shell/dom.js";
import { spoken } from "../shell/sentences.js";
import { text } from "../text/index.js";

const CELL = 50;

/**
 * Draws a position for two players in plain lines, which any printer or photocopier can manage.
 * @param {Position} position
 * @param {{ showsStores?: boolean }} [options] the stores also say who gets the last eight
 * @returns {SVGElement}
 */
export function diagram(position, { showsStores = true } = {}) {
  const pits = PITS.flatMap((pit) => {
    const isSouth = pit < 6;
    const centre = { x: CELL * (isSouth ? pit + 0.5 : 11.5 - pit), y: isSouth ? 142 : 62 };
    const seeds = heap(centre, position.pits[pit] ?? 0, CELL);
    return [
      svg("circle", { class: "outline", cx: centre.x, cy: centre.y, r: 22 }),
      ...seeds.map(({ x, y, scale }) => svg("circle", { cx: x, cy: y, r: scale * 0.095 })),
      svg("text", { class: "numeral", x: centre.x, y: isSouth ? 117 : 98 }, position.pits[pit]),
      svg("text", { class: "name", x: centre.x, y: isSouth ? 182 : 31 }, letterOf(pit)),
    ];
  });
  /** @type {(seat: Seat, y: number) => SVGElement} */
  const side = (seat, y) => {
    const isFavoured = position.favoursStarter && seat === position.starter;
    const values = { seat: text(`seat-${seat}`), seeds: position.stores[seat] };
    return svg("text", { x: 150, y }, text(isFavoured ? "puzzles-sheet-starter-store" : "puzzles-sheet-store", values));
  };
  const label = spoken(boardSentences({}, position, showsStores));
  const attributes = { class: "diagram", viewBox: "-18 0 336 204", role: "img", "aria-label": label };
  const edge = svg("rect", { class: "outline", x: -3, y: 36, width: 306, height: 132, rx: 27 });
  const arrows = svg("path", { class: "outline", d: "M311 118V86m-4 6 4-6 4 6M-11 86v32m-4-6 4 6 4-6" });
  return svg("svg", attributes, edge, arrows, pits, showsStores ? [side("N", 13), side("S", 200)] : []);
}
