/** @import { Grade } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Listing } from "./puzzle.js" */

import { boardPicture } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { GRADES } from "../engine/lists.js";
import { dayOf } from "../play/records.js";
import { gameRoute, gameStrip, linkName, rulesInLink } from "../play/rules-choice.js";
import { button, page, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { preferences } from "../shell/preferences.js";
import { finished } from "../shell/progress.js";
import { brokenLink, route } from "../shell/router.js";
import { text } from "../text/index.js";
import { openPuzzle } from "./puzzle.js";

/** @param {Visit} visit */
export async function showPuzzles({ root, path, query, signal }) {
  if (path.length === 0) return fill(root, await overview(await rulesInLink(query, preferences.rules)));
  const rules = await rulesInLink(query);
  const [first, second] = path;
  const isDaily = first === "daily";
  const grade = GRADES.find((grade) => grade === (isDaily ? (second ?? "easy") : first));
  if (!grade || !(isDaily || /^\d{1,9}$/.test(second ?? ""))) throw brokenLink(text.puzzles.noSuchPuzzle);
  root.append(await openPuzzle(isDaily ? daily(grade, rules) : numbered(grade, Number(second), rules), signal));
}

/** A puzzle's link means Ba-awa unless it says otherwise. @type {(path: string, rules: string) => string} */
const link = (path, rules) => route(`puzzles/${path}`, { rules: rules && linkName(rules) });

/** Before the names under which one game's puzzles count as finished. @type {(rules: string) => string} */
const prefix = (rules) => rules && `${linkName(rules)}/`;

/**
 * @param {Grade} grade
 * @param {string} rules
 * @returns {Listing} its seed is the date's digits, as in the terminal
 */
function daily(grade, rules) {
  const seed = Number(dayOf(new Date()).replaceAll("-", ""));
  const next = { label: text.puzzles.more, href: gameRoute("puzzles", rules) };
  return { grade, seed, rules, title: text.puzzles.today, name: `${prefix(rules)}daily/${grade}/${seed}`, next };
}

/**
 * @param {Grade} grade
 * @param {number} seed
 * @param {string} rules
 * @returns {Listing}
 */
function numbered(grade, seed, rules) {
  const next = { label: text.puzzles.next, href: link(`${grade}/${seed + 1}`, rules) };
  const name = `${prefix(rules)}puzzle/${grade}/${seed}`;
  return { grade, seed, rules, title: text.puzzles.numbered(seed), name, next };
}

/**
 * @param {string} rules
 * @returns {Promise<HTMLElement>}
 */
async function overview(rules) {
  const words = text.puzzles;
  const done = finished();
  const unsolved = GRADES.find((grade) => !done.has(daily(grade, rules).name));
  const shown = daily(unsolved ?? "easy", rules);
  const { position } = await ask("puzzle", { grade: shown.grade, seed: shown.seed, rules });
  const todays = GRADES.map((grade) => {
    const { label } = words.grades[grade];
    const href = link(`daily/${grade}`, rules);
    if (!done.has(daily(grade, rules).name)) return button(label, href, grade === unsolved ? { kind: "primary" } : {});
    const solved = button(label, href, { icon: "check" });
    solved.setAttribute("aria-label", words.solvedToday(label));
    return solved;
  });
  const date = new Date().toLocaleDateString(text.app.locale, { weekday: "long", day: "numeric", month: "long" });
  const today = h(
    "section",
    { class: "card daily" },
    boardPicture(position),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, date),
      h("h2", {}, words.today),
      h("p", { class: "muted" }, words.todayDetail),
      h("div", { class: "row" }, todays),
    ),
  );
  const practice = GRADES.map((grade, index) => {
    const { label, detail } = words.grades[grade];
    const solved = [...done].filter((name) => name.startsWith(`${prefix(rules)}puzzle/${grade}/`)).length;
    let seed = 1;
    while (done.has(numbered(grade, seed, rules).name)) seed++;
    const pips = h(
      "span",
      { class: "pips" },
      GRADES.slice(0, index + 1).map(() => h("i")),
    );
    return tile(link(`${grade}/${seed}`, rules), pips, { label, detail: words.withSolved(detail, solved) });
  });
  const tiles = h(
    "div",
    { class: "tiles" },
    practice,
    tile(gameRoute("sheet", rules), icon("print"), text.learn.sheet),
  );
  return page(words.title, words.introduction, gameStrip("puzzles", rules), today, h("h2", {}, words.practice), tiles);
}
