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
  const printed = new Set();
  const sections = chapters.flatMap(({ reply, spots: numbers }, index) => {
    const own = numbers.filter((number) => !printed.has(number) && printed.add(number));
    const items = own.flatMap((number) => (spots[number] ? [entry(spots[number], number)] : []));
    const title = text("course-printed-chapter", { number: index + 1, reply: letterOf(reply) });
    return [h("h3", { class: "strategy-chapter" }, title), h("ol", { class: "tiles strategy-spots" }, items)];
  });
  const key = h("ul", {}, each("li", text("course-printed-key").split("\n")));
  const paper = h("section", { class: "paper" }, paperHeading(text("course-printed-heading")), key, sections);
  const controls = h("div", { class: "row no-print" }, printButton(text("puzzles-sheet-print")));
  return printablePage(text("course-printed"), null, controls, paper);
}

/**
 * @param {CourseSpot} spot
 * @param {number} number counted from 0
 * @returns {HTMLElement}
 */
function entry({ position, moves, pit, branches }, number) {
  const [south, north] = [PITS.slice(0, 6), PITS.slice(6).reverse()];
  /** @type {(row: number[]) => HTMLElement} */
  const letters = (row) => h("tr", {}, each("th", row.map(letterOf)));
  /** @type {(shown: number) => HTMLElement} */
  const cell = (shown) => h("td", { class: shown === pit ? "played" : null }, position.pits[shown]);
  const stores = text("course-printed-stores", { own: position.stores.S, other: position.stores.N });
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, number + 1), h("span", { class: "line" }, moves)),
    h("table", {}, letters(north), h("tr", {}, north.map(cell)), h("tr", {}, south.map(cell)), letters(south)),
    h("p", {}, h("b", {}, text("course-printed-play", { pit: letterOf(pit) })), " ", stores),
    h("p", { class: "branches" }, each("span", branches.map(onwards))),
  );
}

/** @type {(branch: Branch) => string} North's replies, and what follows them */
function onwards({ moves, spot, finish }) {
  const replies = moves.slice(1);
  if (spot !== null) return `${replies} → ${spot + 1}`.trim();
  const pit = letterOf(finish?.pits[0] ?? 0);
  return text(`course-printed-${replies ? "reply" : "then"}-${finish ? "move" : "won"}`, { replies, pit });
}
