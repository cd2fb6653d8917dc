// Puzzles and their answers, laid out for paper.

/** @import { Grade, Puzzle } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
import { scoreText } from "../board/words.js";
import { ask } from "../engine/client.js";
import { pitName, randomSeed } from "../engine/games.js";
import { GRADES } from "../engine/lists.js";
import { ruleSet } from "../engine/rule-sets.js";
import { differences, gameStrip, gameTitle, linkName, rulesInLink } from "../play/rules-choice.js";
import { button, choice, paperHeading, printablePage, printButton } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reportFailure } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { preferences } from "../shell/preferences.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { reasonSentence } from "../study/verdicts.js";
import { text } from "../text/index.js";
import { diagram } from "./diagram.js";

const COUNTS = [6, 12, 18];
const PER_PAGE = 6;
const SHEETS = 9999;
/** Each sheet has its own range of random seeds, apart from other sheets and from the numbered puzzles. */
const SEEDS_PER_SHEET = 100_000;

/** @typedef {{ grade: Grade | "mixed", count: number, number: number }} Order */

/** @param {Visit} visit */
export async function showSheet({ root, query, signal }) {
  const words = text.puzzles.sheet;
  const anyNumber = () => 1 + (randomSeed() % SHEETS);
  // The link of a numbered sheet means Ba-awa unless it says otherwise.
  const rules = await rulesInLink(query, query.has("number") ? "" : preferences.rules);
  const asked = Number(query.get("number"));
  /** @type {Order} */
  let order = {
    grade: GRADES.find((grade) => grade === query.get("grade")) ?? "mixed",
    count: COUNTS.find((count) => `${count}` === query.get("count")) ?? 6,
    number: Number.isInteger(asked) && asked >= 1 && asked <= SHEETS ? asked : anyNumber(),
  };
  const paper = h("div", { class: "stack" });
  /** @param {Partial<Order>} change */
  const draw = async (change) => {
    const wanted = { ...order, ...change };
    order = wanted;
    paper.setAttribute("aria-busy", "true");
    /** @type {(Puzzle & { grade: Grade })[]} */
    const puzzles = [];
    for (let seed = wanted.number * SEEDS_PER_SHEET; puzzles.length < wanted.count; seed++) {
      const rising = GRADES[Math.floor((puzzles.length * GRADES.length) / wanted.count)] ?? "easy";
      const grade = wanted.grade === "mixed" ? rising : wanted.grade;
      const puzzle = await ask("puzzle", { grade, seed, rules });
      if (puzzles.every(({ position }) => position.text !== puzzle.position.text)) puzzles.push({ grade, ...puzzle });
      if (order !== wanted || signal.aborted) return;
    }
    remember(route("sheet", { ...wanted, rules: rules && linkName(rules) }));
    paper.removeAttribute("aria-busy");
    const pages = Array.from({ length: wanted.count / PER_PAGE }, (_, page) =>
      questions(puzzles, rules, wanted.number, page),
    );
    fill(paper, pages, answers(puzzles, wanted.number));
  };
  await draw({});

  const redraw = (/** @type {Partial<Order>} */ change) => draw(change).catch(reportFailure);
  /** @type {{ value: Order["grade"], label: string }[]} */
  const grades = [
    { value: "mixed", label: words.mixed },
    ...GRADES.map((value) => ({ value, label: text.puzzles.grades[value].label })),
  ];
  const counts = COUNTS.map((value) => ({ value, label: value }));
  const another = button(words.another, () => draw({ number: anyNumber() }));
  const gradeChoice = choice(words.grade, grades, order.grade, (grade) => redraw({ grade }));
  const countChoice = choice(words.count, counts, order.count, (count) => redraw({ count }));
  const actions = h("div", { class: "row" }, another, printButton(words.print));
  const controls = h("div", { class: "row sheet-controls no-print" }, gradeChoice, countChoice, actions);
  fill(root, printablePage(words.title, words.introduction, gameStrip("sheet", rules), controls, paper));
}

/**
 * @param {(Puzzle & { grade: Grade })[]} puzzles
 * @param {string} rules
 * @param {number} number
 * @param {number} page counted from 0
 * @returns {HTMLElement}
 */
function questions(puzzles, rules, number, page) {
  const words = text.puzzles.sheet;
  const first = page * PER_PAGE;
  const items = puzzles.slice(first, first + PER_PAGE).map((puzzle, index) => {
    const grade = h("small", {}, text.puzzles.grades[puzzle.grade].label);
    const goal = `${first + index + 1}. ${words.goal(puzzle.aim === "win")}`;
    const title = h("h3", { class: "inline" }, goal, grade, h("span", { class: "answer-box" }));
    return h("li", {}, title, diagram(puzzle.position));
  });
  const pageNumber = h("small", {}, words.page(number, page + 1, puzzles.length / PER_PAGE));
  const nameLine = h("span", { class: "name-line" }, words.name);
  const heading = paperHeading(words.heading(gameTitle(rules)), pageNumber, nameLine);
  const notes = [words.rules, ...(ruleSet(rules).favoursStarter ? [words.starterTakes] : []), ...differences(rules)];
  const list = h("ol", { class: "tiles sheet-puzzles" }, items);
  return h("section", { class: "paper" }, heading, h("p", {}, notes.join(" ")), list);
}

/**
 * @param {Puzzle[]} puzzles
 * @param {number} number
 * @returns {HTMLElement}
 */
function answers(puzzles, number) {
  const words = text.puzzles.sheet;
  const items = puzzles.map(({ line, reason, score, position }) => {
    const answer = words.answer(line.map(pitName), reasonSentence({}, reason), scoreText({}, score, position.seats));
    return h("li", {}, written(answer));
  });
  const heading = paperHeading(words.answers, h("small", {}, words.number(number)));
  return h("section", { class: "paper answers" }, heading, h("ol", {}, items));
}
