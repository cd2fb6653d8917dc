/** @import { Grade, Theme } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Listing } from "./puzzle.js" */
import { boardPicture } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { GRADES, THEMES } from "../engine/lists.js";
import { ruleSet } from "../engine/rule-sets.js";
import { dayOf } from "../play/records.js";
import { gameRoute, gameStrip, linkName, rulesInLink } from "../play/rules-choice.js";
import { allMistakes } from "../progress/mistakes.js";
import { button, page, tile } from "../shell/controls.js";
import { each, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { keepDrawn, surroundings } from "../shell/live.js";
import { preferences } from "../shell/preferences.js";
import { finished } from "../shell/progress.js";
import { brokenLink, route } from "../shell/router.js";
import { labelled, locale, text } from "../text/index.js";
import { kindWords, openPuzzle } from "./puzzle.js";

/** @param {Visit} visit */
export async function showPuzzles({ root, path, query, signal }) {
  if (path.length === 0) return showOverview(root, await rulesInLink(query, preferences.rules), signal);
  const rules = await rulesInLink(query);
  const [first, second] = path;
  const isDaily = first === "daily";
  const grade = GRADES.find((grade) => grade === (isDaily ? (second ?? "easy") : first));
  const kind = grade ?? [...THEMES, ...ruleSet(rules).ideas].find((theme) => theme === first);
  if (!kind || !(isDaily || /^\d{1,9}$/.test(second ?? ""))) throw brokenLink(text("puzzles-no-such-puzzle"));
  root.append(await openPuzzle(isDaily && grade ? daily(grade, rules) : numbered(kind, Number(second), rules), signal));
}

/** A puzzle's link means Ba-awa unless it says otherwise. @type {(path: string, rules: string) => string} */
const link = (path, rules) => route(`puzzles/${path}`, { rules: rules && linkName(rules) });

/** In the saved progress, the names of a game's puzzles begin with this. @type {(rules: string) => string} */
const prefix = (rules) => rules && `${linkName(rules)}/`;

/** A day's random seed is the digits of its date, as in the terminal. @type {(date: Date) => number} */
const seedOf = (date) => Number(dayOf(date).replaceAll("-", ""));

/**
 * @param {Grade} grade
 * @param {string} rules
 * @returns {Listing}
 */
function daily(grade, rules) {
  const seed = seedOf(new Date());
  const next = { label: text("puzzles-more"), href: gameRoute("puzzles", rules) };
  return {
    kind: grade,
    seed,
    rules,
    title: text("puzzles-today"),
    name: `${prefix(rules)}daily/${grade}/${seed}`,
    next,
  };
}

/** @returns {number} the days in a row with any daily puzzle solved. An unsolved today does not break the run. */
function streak() {
  const solved = new Set([...finished()].map((name) => Number(/(?:^|\/)daily\/\w+\/(\d+)$/.exec(name)?.[1])));
  const day = new Date();
  let days = Number(solved.has(seedOf(day)));
  while (solved.has(seedOf(new Date(day.setDate(day.getDate() - 1))))) days++;
  return days;
}

/**
 * @param {Grade | Theme} kind
 * @param {number} seed
 * @param {string} rules
 * @returns {Listing}
 */
function numbered(kind, seed, rules) {
  const next = { label: text("puzzles-next"), href: link(`${kind}/${seed + 1}`, rules) };
  const name = `${prefix(rules)}puzzle/${kind}/${seed}`;
  return { kind, seed, rules, title: text("puzzles-numbered", { number: `${seed}` }), name, next };
}

/**
 * @param {Grade | Theme} kind
 * @param {string} rules
 * @param {Node} picture
 * @returns {HTMLElement} a link to the first unsolved puzzle of that kind
 */
function kindTile(kind, rules, picture) {
  const done = finished();
  const { label, detail } = kindWords(kind);
  const solved = [...done].filter((name) => name.startsWith(`${prefix(rules)}puzzle/${kind}/`)).length;
  let seed = 1;
  while (done.has(numbered(kind, seed, rules).name)) seed++;
  const about = solved ? `${detail} · ${text("puzzles-solved-count", { count: solved })}` : detail;
  return tile(link(`${kind}/${seed}`, rules), picture, { label, detail: about });
}

/** @type {(rules: string) => Grade | undefined} */
const unsolvedToday = (rules) => GRADES.find((grade) => !finished().has(daily(grade, rules).name));

/** @type {(root: HTMLElement, rules: string, signal: AbortSignal) => Promise<void>} */
async function showOverview(root, rules, signal) {
  const question = () => ({ grade: unsolvedToday(rules) ?? "easy", seed: seedOf(new Date()), rules });
  const todaysPicture = async () => boardPicture((await ask("puzzle", question())).position);
  let picture = await todaysPicture();
  const draw = keepDrawn(root, () => overview(rules, picture), signal);
  const renewPicture = async () => {
    picture = await todaysPicture().catch(() => picture);
    draw();
  };
  surroundings.addEventListener("change", renewPicture, { signal });
}

/** @type {(rules: string, picture: HTMLElement) => HTMLElement} */
function overview(rules, picture) {
  const done = finished();
  const unsolved = unsolvedToday(rules);
  const todays = GRADES.map((grade) => {
    const { label } = kindWords(grade);
    const href = link(`daily/${grade}`, rules);
    if (!done.has(daily(grade, rules).name)) return button(label, href, grade === unsolved ? { kind: "primary" } : {});
    return button(label, href, { icon: "check", spoken: text("puzzles-solved-today", { grade: label }) });
  });
  const now = new Date();
  const weekday = now.toLocaleDateString(locale(), { weekday: "long" });
  const month = now.toLocaleDateString(locale(), { month: "long" });
  const about = [
    h("p", { class: "eyebrow" }, text("puzzles-date", { weekday, day: now.getDate(), month })),
    h("h2", {}, text("puzzles-today")),
    h("p", { class: "muted" }, text("puzzles-today-detail")),
    streak() > 0 && h("p", { class: "streak" }, icon("star"), text("puzzles-streak", { days: streak() })),
    h("div", { class: "row" }, todays),
  ];
  const today = h("section", { class: "card daily" }, picture, h("div", {}, about));
  const gradeDots = (/** @type {number} */ count) =>
    h("span", { class: "grade-dots" }, each("i", Array(count).fill(null)));
  const mistakes = allMistakes().length;
  const ownMistakes = { label: text("puzzles-mistakes"), detail: text("puzzles-mistakes-count", { count: mistakes }) };
  const practice = [
    ...GRADES.map((grade, index) => kindTile(grade, rules, gradeDots(index + 1))),
    mistakes > 0 && tile("#/practice/mistakes", icon("undo"), ownMistakes),
    tile(gameRoute("sheet", rules), icon("print"), labelled("learn-sheet")),
  ];
  const themes = ruleSet(rules).themes.map((theme) => kindTile(theme, rules, icon("puzzle")));
  const ideas = ruleSet(rules).ideas.map((idea) => kindTile(idea, rules, icon("hint")));
  return page(
    text("puzzles-title"),
    text("puzzles-introduction"),
    gameStrip("puzzles", rules),
    today,
    h("h2", {}, text("puzzles-practice")),
    h("div", { class: "tiles" }, practice),
    h("h2", {}, text("puzzles-by-idea")),
    h("div", { class: "tiles" }, ideas),
    h("h2", {}, text("puzzles-by-theme")),
    h("div", { class: "tiles" }, themes),
  );
}
