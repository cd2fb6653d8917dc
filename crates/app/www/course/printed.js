// The whole strategy, laid out for paper.

/** @import { Branch, Course, Spot } from "../engine/protocol.js" */
import { letterOf, PITS } from "../engine/games.js";
import { button, page } from "../shell/controls.js";
import { h } from "../shell/dom.js";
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
    return [h("h3", {}, words.chapter(index + 1, letterOf(reply))), h("ol", { class: "strategy-spots" }, items)];
  });
  const paper = h(
    "section",
    { class: "paper" },
    h("div", { class: "paper-heading" }, h("h2", {}, words.heading)),
    h("p", {}, words.key),
    sections,
  );
  const print = button(text.puzzles.sheet.print, () => window.print(), { icon: "print", kind: "primary" });
  const content = page(words.label, null, h("div", { class: "row no-print" }, print), paper);
  content.firstElementChild?.classList.add("no-print");
  return content;
}

/**
 * @param {Spot} spot
 * @param {number} number counted from 0
 * @returns {HTMLElement}
 */
function entry({ position, moves, pit, branches }, number) {
  const words = text.course.printed;
  const [south, north] = [PITS.slice(0, 6), PITS.slice(6).reverse()];
  /** @type {(row: number[]) => HTMLElement} */
  const letters = (row) =>
    h(
      "tr",
      {},
      row.map((pit) => h("th", {}, letterOf(pit))),
    );
  /** @type {(row: number[]) => HTMLElement} */
  const seeds = (row) =>
    h(
      "tr",
      {},
      row.map((other) => h("td", { class: other === pit ? "played" : null }, position.pits[other])),
    );
  /** @type {(branch: Branch) => string} */
  const onwards = ({ moves, spot, finish }) =>
    words.branch(moves.slice(1), spot === null ? null : spot + 1, finish ? letterOf(finish.pits[0] ?? 0) : null);
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, number + 1), h("span", { class: "line" }, moves)),
    h("table", {}, letters(north), seeds(north), seeds(south), letters(south)),
    h("p", {}, h("b", {}, words.play(letterOf(pit))), " ", words.stores(position.stores.S, position.stores.N)),
    h(
      "p",
      { class: "branches" },
      branches.map((branch) => h("span", {}, onwards(branch))),
    ),
  );
}
