// Puzzles and their answers, laid out for paper.

/** @import { Grade, Puzzle, Theme } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
import { scoreText } from "../board/words.js";
import { ask } from "../engine/client.js";
import { pitName, randomSeed } from "../engine/games.js";
import { GRADES } from "../engine/lists.js";
import { ruleSet } from "../engine/rule-sets.js";
import { differences, gameStrip, gameTitle, linkName, rulesInLink } from "../play/rules-choice.js";
import { button, choice, field, paperHeading, printablePage, printButton, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { keepDrawn, surroundings } from "../shell/live.js";
import { explain } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { preferences } from "../shell/preferences.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { reasonSentence } from "../study/verdicts.js";
import { sentences, text } from "../text/index.js";
import { diagram } from "./diagram.js";
import { kindWords } from "./puzzle.js";

const COUNTS = [6, 12, 18];
const PER_PAGE = 6;
const SHEETS = 9999;
/** Each sheet has its own range of random seeds, apart from other sheets and from the numbered puzzles. */
const SEEDS_PER_SHEET = 100_000;

/** A sheet with a theme ignores the grade. @typedef {{ theme: Theme | "", grade: Grade | "mixed", count: number, number: number }} Order */
/** @typedef {{ puzzles: (Puzzle & { grade?: Grade })[], theme: Order["theme"], number: number }} Sheet */

/** @param {Visit} visit */
export async function showSheet({ root, query, signal }) {
  const anyNumber = () => 1 + (randomSeed() % SHEETS);
  // The link of a numbered sheet means Ba-awa unless it says otherwise.
  const rules = await rulesInLink(query, query.has("number") ? "" : preferences.rules);
  const asked = Number(query.get("number"));
  const themes = [...ruleSet(rules).ideas, ...ruleSet(rules).themes];
  /** @type {Order} */
  let order = {
    theme: themes.find((theme) => theme === query.get("theme")) ?? "",
    grade: GRADES.find((grade) => grade === query.get("grade")) ?? "mixed",
    count: COUNTS.find((count) => `${count}` === query.get("count")) ?? 6,
    number: Number.isInteger(asked) && asked >= 1 && asked <= SHEETS ? asked : anyNumber(),
  };
  /** These are the puzzles on show, or the reason why there are none. @type {Sheet | string} */
  let sheet = await sheetFor(order, rules, () => signal.aborted);
  let isBusy = false;
  const rememberOrder = () => remember(route("sheet", { ...order, rules: rules && linkName(rules) }));
  /** @param {Partial<Order>} change */
  const reorder = async (change) => {
    const wanted = { ...order, ...change };
    const isStale = () => order !== wanted || signal.aborted;
    [order, isBusy] = [wanted, true];
    rememberOrder();
    draw();
    const answer = await sheetFor(wanted, rules, isStale).catch(explain);
    if (isStale()) return;
    [sheet, isBusy] = [answer, false];
    draw();
  };
  /** @type {{ value: Order["grade"], label: string }[]} */
  const grades = [
    { value: "mixed", label: text("puzzles-sheet-mixed") },
    ...GRADES.map((value) => ({ value, label: kindWords(value).label })),
  ];
  /** @type {{ value: Order["theme"], label: string }[]} */
  const topics = [
    { value: "", label: text("puzzles-sheet-any-theme") },
    ...themes.map((value) => ({ value, label: kindWords(value).label })),
  ];
  const counts = COUNTS.map((value) => ({ value, label: value }));
  const view = () => {
    const { theme, grade, count } = order;
    const another = button(text("puzzles-sheet-another"), () => reorder({ number: anyNumber() }));
    const retry = typeof sheet === "string" && button(text("app-retry"), () => reorder({}));
    const controls = h(
      "div",
      { class: "row sheet-controls no-print" },
      field(
        text("puzzles-sheet-theme"),
        select(topics, theme, (theme) => reorder({ theme })),
      ),
      !theme && choice(text("puzzles-sheet-grade"), grades, grade, (grade) => reorder({ grade })),
      choice(text("puzzles-sheet-count"), counts, count, (count) => reorder({ count })),
      h("div", { class: "row" }, another, retry || printButton(text("puzzles-sheet-print"))),
    );
    const pages =
      typeof sheet === "string" ? h("p", { class: "callout bad", role: "alert" }, sheet) : pagesOf(sheet, rules);
    const paper = h("div", { class: "stack", "aria-busy": isBusy || null }, pages);
    return printablePage(
      text("puzzles-sheet-title"),
      text("puzzles-sheet-introduction"),
      gameStrip("sheet", rules, { theme, grade, count }),
      controls,
      paper,
    );
  };
  if (signal.aborted) return;
  rememberOrder();
  const draw = keepDrawn(root, view, signal);
  surroundings.addEventListener("change", () => typeof sheet === "string" && reorder({}), { signal });
}

/** @type {(order: Order, rules: string, isStale: () => boolean) => Promise<Sheet>} */
export async function sheetFor({ theme, grade: wanted, count, number }, rules, isStale) {
  /** @type {Sheet["puzzles"]} */
  const puzzles = [];
  for (let seed = number * SEEDS_PER_SHEET; puzzles.length < count && !isStale(); seed++) {
    const rising = GRADES[Math.floor((puzzles.length * GRADES.length) / count)] ?? "easy";
    const grade = wanted === "mixed" ? rising : wanted;
    const puzzle = theme
      ? await ask("themed_puzzle", { theme, seed, rules })
      : { grade, ...(await ask("puzzle", { grade, seed, rules })) };
    if (puzzles.every(({ position }) => position.text !== puzzle.position.text)) puzzles.push(puzzle);
  }
  return { puzzles, theme, number };
}

/** @type {(sheet: Sheet, rules: string, name?: string) => HTMLElement[]} */
export const pagesOf = (sheet, rules, name = text("puzzles-sheet-number", { number: `${sheet.number}` })) => [
  ...Array.from({ length: sheet.puzzles.length / PER_PAGE }, (_, page) => questions(sheet, rules, name, page)),
  answers(sheet, rules, name),
];

/** @type {(theme: Sheet["theme"]) => HTMLElement | null} */
const topicOf = (theme) => (theme ? h("small", {}, kindWords(theme).label) : null);

/**
 * @param {Sheet} sheet
 * @param {string} rules
 * @param {string} name
 * @param {number} page counted from 0
 * @returns {HTMLElement}
 */
function questions({ puzzles, theme }, rules, name, page) {
  const first = page * PER_PAGE;
  const items = puzzles.slice(first, first + PER_PAGE).map((puzzle, index) => {
    const grade = puzzle.grade && h("small", {}, kindWords(puzzle.grade).label);
    const goal = text("puzzles-sheet-goal", { number: first + index + 1, canWin: puzzle.aim === "win" });
    const title = h("h3", { class: "inline" }, goal, grade, h("span", { class: "answer-box" }));
    return h("li", {}, title, diagram(puzzle.position));
  });
  const pages = puzzles.length / PER_PAGE;
  const pageName = pages > 1 ? text("puzzles-sheet-page", { sheet: name, page: page + 1, pages }) : name;
  const nameLine = h("span", { class: "name-line" }, text("puzzles-sheet-name"));
  const title = text("puzzles-sheet-heading", { game: gameTitle(rules) });
  const heading = paperHeading(title, topicOf(theme), h("small", {}, pageName), nameLine);
  const lastEight = ruleSet(rules).favoursStarter && text("puzzles-sheet-starter-takes");
  const notes = sentences(text("puzzles-sheet-rules"), lastEight, differences(rules));
  const list = h("ol", { class: "tiles sheet-puzzles" }, items);
  return h("section", { class: "paper" }, heading, h("p", {}, notes), list);
}

/** @type {(sheet: Sheet, rules: string, name: string) => HTMLElement} */
function answers({ puzzles, theme }, rules, name) {
  const items = puzzles.map(({ line, reason, score, position }) => {
    const answer = sentences(
      text("puzzles-sheet-play", { pit: pitName(line[0] ?? 0) }),
      reasonSentence({}, reason),
      line.length > 1 && text("puzzles-sheet-line", { line: line.map(pitName).join(" ") }),
      text("coach-best-ending", { score: scoreText({}, score, position.seats) }),
    );
    return h("li", {}, written(answer));
  });
  const about = [h("small", {}, gameTitle(rules)), topicOf(theme), h("small", {}, name)];
  const heading = paperHeading(text("puzzles-sheet-answers"), ...about);
  const classes = `paper answers ${items.length > 2 * PER_PAGE ? "crowded" : ""}`;
  return h("section", { class: classes }, heading, h("ol", {}, items));
}
