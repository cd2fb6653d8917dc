/** @import { Grade } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Listing } from "./puzzle.js" */

import { boardPicture } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { GRADES } from "../engine/lists.js";
import { dayOf } from "../play/records.js";
import { button, page, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { finished } from "../shell/progress.js";
import { brokenLink } from "../shell/router.js";
import { text } from "../text/index.js";
import { openPuzzle } from "./puzzle.js";

/** @param {Visit} visit */
export async function showPuzzles({ root, path, signal }) {
  if (path.length === 0) return fill(root, await overview());
  const [first, second] = path;
  const isDaily = first === "daily";
  const grade = GRADES.find((grade) => grade === (isDaily ? (second ?? "easy") : first));
  if (!grade || !(isDaily || /^\d{1,9}$/.test(second ?? ""))) throw brokenLink(text.puzzles.noSuchPuzzle);
  root.append(await openPuzzle(isDaily ? daily(grade) : numbered(grade, Number(second)), signal));
}

/**
 * @param {Grade} grade
 * @returns {Listing} its seed is the date's digits, as in the terminal
 */
function daily(grade) {
  const seed = Number(dayOf(new Date()).replaceAll("-", ""));
  const next = { label: text.puzzles.more, href: "#/puzzles" };
  return { grade, seed, title: text.puzzles.today, name: `daily/${grade}/${seed}`, next };
}

/**
 * @param {Grade} grade
 * @param {number} seed
 * @returns {Listing}
 */
function numbered(grade, seed) {
  const next = { label: text.puzzles.next, href: `#/puzzles/${grade}/${seed + 1}` };
  return { grade, seed, title: text.puzzles.numbered(seed), name: `puzzle/${grade}/${seed}`, next };
}

/** @returns {Promise<HTMLElement>} */
async function overview() {
  const words = text.puzzles;
  const done = finished();
  const unsolved = GRADES.find((grade) => !done.has(daily(grade).name));
  const shown = daily(unsolved ?? "easy");
  const { position } = await ask("puzzle", { grade: shown.grade, seed: shown.seed });
  const todays = GRADES.map((grade) => {
    const { label } = words.grades[grade];
    const href = `#/puzzles/daily/${grade}`;
    if (!done.has(daily(grade).name)) return button(label, href, grade === unsolved ? { kind: "primary" } : {});
    const link = button(label, href, { icon: "check" });
    link.setAttribute("aria-label", words.solvedToday(label));
    return link;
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
    const solved = [...done].filter((name) => name.startsWith(`puzzle/${grade}/`)).length;
    let seed = 1;
    while (done.has(numbered(grade, seed).name)) seed++;
    const pips = h(
      "span",
      { class: "pips" },
      GRADES.slice(0, index + 1).map(() => h("i")),
    );
    return tile(`#/puzzles/${grade}/${seed}`, pips, { label, detail: words.withSolved(detail, solved) });
  });
  const tiles = h("div", { class: "tiles" }, practice, tile("#/sheet", icon("print"), text.learn.sheet));
  return page(words.title, words.introduction, today, h("h2", {}, words.practice), tiles);
}
