// The whole strategy, laid out for paper.

/** @import { Branch, Course, CourseSpot } from "../engine/protocol.js" */
import { letterOf, PITS } from "../engine/games.js";
import { paperHeading, printablePage, printButton } from "../shell/controls.js";
import { each, h } from "../shell/dom.js";
import { text } from "../text/index.js";

/**
 * @param {Course} course
 * @returns {HTMLElement}
 */
export function printedStrategy({ spots, chapters }) {
  const words = text.course.printed;
  const printed = new Set();
  const sections = chapters.flatMap(({ reply, spots: numbers }, index) => {
    const own = numbers.filter((number) => !printed.has(number) && printed.add(number));
    const items = own.flatMap((number) => (spots[number] ? [entry(spots[number], number)] : []));
    const heading = h("h3", { class: "strategy-chapter" }, words.chapter(index + 1, letterOf(reply)));
    return [heading, h("ol", { class: "tiles strategy-spots" }, items)];
  });
  const paper = h("section", { class: "paper" }, paperHeading(words.heading), h("p", {}, words.key), sections);
  const controls = h("div", { class: "row no-print" }, printButton(text.puzzles.sheet.print));
  return printablePage(words.label, null, controls, paper);
}

/**
 * @param {CourseSpot} spot
 * @param {number} number counted from 0
 * @returns {HTMLElement}
 */
function entry({ position, moves, pit, branches }, number) {
  const words = text.course.printed;
  const [south, north] = [PITS.slice(0, 6), PITS.slice(6).reverse()];
  /** @type {(row: number[]) => HTMLElement} */
  const letters = (row) => h("tr", {}, each("th", row.map(letterOf)));
  /** @type {(shown: number) => HTMLElement} */
  const cell = (shown) => h("td", { class: shown === pit ? "played" : null }, position.pits[shown]);
  /** @type {(branch: Branch) => string} */
  const onwards = ({ moves, spot, finish }) =>
    words.branch(moves.slice(1), spot === null ? null : spot + 1, finish ? letterOf(finish.pits[0] ?? 0) : null);
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, number + 1), h("span", { class: "line" }, moves)),
    h("table", {}, letters(north), h("tr", {}, north.map(cell)), h("tr", {}, south.map(cell)), letters(south)),
    h("p", {}, h("b", {}, words.play(letterOf(pit))), " ", words.stores(position.stores.S, position.stores.N)),
    h("p", { class: "branches" }, each("span", branches.map(onwards))),
  );
}
