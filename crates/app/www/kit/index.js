// The club kit's screens: the list of sessions, one session, and a lesson in large type.

/** @import { Lesson } from "../learn/course.js" */
/** @import { Visit } from "../shell/router.js" */
import { hasServer } from "../engine/build.js";
import { gameOf, rulesOf } from "../engine/rule-sets.js";
import { courseFor } from "../learn/course.js";
import { ideaLessonsFor } from "../learn/ideas.js";
import { lessonNamed } from "../learn/index.js";
import { showLesson } from "../learn/lesson.js";
import { gameTitle, linkName, rulesInLink } from "../play/rules-choice.js";
import { pagesOf, sheetFor } from "../puzzles/sheet.js";
import { button, printablePage, printButton, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { preferences } from "../shell/preferences.js";
import { brokenLink, route } from "../shell/router.js";
import { labelled, text } from "../text/index.js";
import { countingPages, guide, planPage, scoreCard } from "./papers.js";
import { sessionsFor } from "./sessions.js";

/** In an address, this stands for the list of sessions in place of a session's number. */
const LIST = "0";

/** Every link names the game, so that it means the same on any device. @type {(path: string, rules: string) => string} */
const kitRoute = (path, rules) => route(path ? `kit/${path}` : "kit", { rules: linkName(rules) });

/** Shows `#/kit`, `#/kit/SESSION` or `#/kit/SESSION/LESSON/STEP`. @param {Visit} visit */
export async function showKit(visit) {
  const asked = await rulesInLink(visit.query, preferences.rules);
  // The kit has plans for only two games.
  const rules = rulesOf(gameOf(asked) === "nam-nam" ? "nam-nam" : "ba-awa");
  const [session = LIST, ...lessonPath] = visit.path;
  const [id] = lessonPath;
  if (!id)
    return fill(visit.root, await (session === LIST ? listPage(rules) : sessionPage(session, rules, visit.signal)));
  const addressOf = (/** @type {number} */ step) => kitRoute(`${session}/${id}/${step}`, rules);
  await showLesson({ ...visit, path: lessonPath }, lessonNamed(id), {
    rules,
    addressOf,
    back: kitRoute(session, rules),
  });
}

/** @type {(lesson: Lesson, session: string, rules: string) => HTMLElement} */
const projectButton = ({ id, title }, session, rules) =>
  button(text("kit-project", { lesson: text(title) }), kitRoute(`${session}/${id}/1`, rules), { icon: "eye" });

/** @type {(rules: string) => Promise<HTMLElement>} */
async function listPage(rules) {
  const games = [rulesOf("ba-awa"), rulesOf("nam-nam")].map((game) =>
    h("a", { href: kitRoute("", game), "aria-current": game === rules }, gameTitle(game)),
  );
  const tiles = sessionsFor(rules).map(({ name }, index) =>
    tile(kitRoute(`${index + 1}`, rules), new Text(`${index + 1}`), labelled(`kit-plan-${name}`)),
  );
  const lessons = [...courseFor(rules), ...ideaLessonsFor(rules)].map((lesson) => projectButton(lesson, LIST, rules));
  return printablePage(
    text("kit-title"),
    text("kit-introduction"),
    h("nav", { class: "game-strip", "aria-label": text("family-game") }, games),
    h("div", { class: "tiles" }, tiles),
    await guide(),
    h("div", { class: "row" }, printButton(text("kit-print"))),
    h("details", {}, h("summary", {}, text("kit-any-lesson")), h("div", { class: "row" }, lessons)),
  );
}

/** @type {(number: string, rules: string, signal: AbortSignal) => Promise<HTMLElement>} */
async function sessionPage(number, rules, signal) {
  const session = sessionsFor(rules)[Number(number) - 1];
  if (!session) throw brokenLink(text("kit-no-such-session"));
  const { name, lessons, sheet, games } = session;
  const title = text("kit-session", { number: Number(number), name: text(`kit-plan-${name}`) });
  const isCounting = "asks" in sheet;
  const sheetPages = isCounting
    ? await countingPages(sheet, title)
    : pagesOf(await sheetFor(sheet, rules, () => signal.aborted), rules, title);
  const actions = [
    printButton(text("kit-print-session")),
    ...lessons.map((id) => projectButton(lessonNamed(id), number, rules)),
    !!games && hasServer && button(text("kit-run-tournament"), "#/tournaments/new", { icon: "flag" }),
    !isCounting && button(text("kit-more-sheets"), route("sheet", { ...sheet, rules: linkName(rules) })),
    button(text("kit-back"), kitRoute("", rules), { icon: "back", kind: "quiet" }),
  ];
  const papers = h("div", { class: "stack" }, planPage(session, title, rules), sheetPages, !!games && scoreCard(games));
  return printablePage(title, null, h("div", { class: "row" }, actions), papers);
}
