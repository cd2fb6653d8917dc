// Shows a course: its list of chapters, or the drill of one chapter.

/** @import { Visit } from "../shell/router.js" */
/** @import { Chapter } from "./chapters.js" */
/** @import { Course } from "./courses.js" */
import { rulesInLink } from "../play/rules-choice.js";
import { due } from "../progress/cards.js";
import { courseTile, dueCard } from "../progress/index.js";
import { button, page, tick, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { keepDrawn } from "../shell/live.js";
import { preferences } from "../shell/preferences.js";
import { finish, finished } from "../shell/progress.js";
import { brokenLink, go } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { labelled, text } from "../text/index.js";
import { chaptersOf, startTest, theStrategy, unlearnt } from "./chapters.js";
import { COURSES, courseOf, courseRoute, ENDINGS_COURSE, STRATEGY_COURSE, testName } from "./courses.js";
import { showDrill } from "./drill.js";
import { ENDINGS } from "./endings.js";
import { printedStrategy } from "./printed.js";
import { showTask } from "./tasks.js";

/** One drill teaches at most this many new positions. */
const MOST_NEW = 5;

/** @param {Visit} visit */
export async function showCourse(visit) {
  const [name] = visit.path;
  if (name === "print") return fill(visit.root, printedStrategy(await theStrategy()));
  if (name) return showChapter(visit, name);
  const course = courseOf(await rulesInLink(visit.query, preferences.rules));
  const chapters = await chaptersOf(course);
  keepDrawn(visit.root, () => overview(course, chapters), visit.signal);
}

/** No two chapters have the same name, so the name also says which course it is. @type {(visit: Visit, name: string) => Promise<void>} */
async function showChapter(visit, name) {
  const course = ENDINGS.some((chapter) => chapter.name === name) ? ENDINGS_COURSE : STRATEGY_COURSE;
  const chapters = await chaptersOf(course);
  const chapter = chapters.find((chapter) => chapter.name === name);
  if (!chapter) throw brokenLink(text("course-no-such-chapter"));
  const fresh = unlearnt(chapter).slice(0, MOST_NEW);
  // Each position is asked only after the next has been shown, so that its answer is not still on the screen.
  const lagged = fresh.flatMap((task, index) => [showTask(task), ...fresh.slice(index - 1, index)]);
  const tasks = fresh.length > 0 ? [...lagged, ...fresh.slice(-1)] : [...chapter.tasks];
  const exit = { label: text("course-short"), href: courseRoute(course) };
  await showDrill(visit, text("course-chapter", { number: chapters.indexOf(chapter) + 1 }), tasks, exit, () => {
    const left = unlearnt(chapter).length;
    const next =
      left > 0
        ? button(text("course-learn-more"), () => go(location.hash), { kind: "primary" })
        : button(text("course-take-test"), () => startTest(chapter), { kind: "primary" });
    return { words: left > 0 ? text("course-drill-over", { left }) : text("course-chapter-over"), next };
  });
}

/**
 * Lists the chapters, each with its progress and its test.
 * @param {Course} course
 * @param {Chapter[]} chapters
 * @returns {HTMLElement}
 */
function overview(course, chapters) {
  const isBeaten = (/** @type {Chapter} */ { name }) => finished().has(testName(course, name));
  const current = chapters.find((chapter) => !isBeaten(chapter));
  if (!current && !finished().has(course.doneName)) finish(course.doneName);
  const rows = chapters.map((chapter, index) => {
    const [all, left] = [chapter.tasks.length, unlearnt(chapter).length];
    /** @type {(name: "learn" | "repeat" | "test", action: string | (() => void), isNext: boolean) => HTMLElement} */
    const chapterButton = (name, action, isNext) => {
      const kind = isNext && chapter === current && due().length === 0 ? "primary" : undefined;
      const spoken = text(`course-button-${name}.spoken`, { number: index + 1 });
      return button(text(`course-button-${name}`), action, { kind, spoken });
    };
    const learn = chapterButton(left > 0 ? "learn" : "repeat", `#/course/${chapter.name}`, left > 0);
    const test = chapterButton("test", () => startTest(chapter), left === 0);
    const meter = chapter.tasks.map((_, place) => h("i", { class: place < all - left ? "reached" : null }));
    const about = [
      h("strong", {}, written(text(`course-chapter-name-${chapter.name}`))),
      h("small", {}, text("course-learnt", { learnt: all - left, all })),
      h("span", { class: "meter" }, meter),
    ];
    const picture = h("span", { class: "tile-picture" }, isBeaten(chapter) ? tick(text("progress-beaten")) : index + 1);
    const attributes = { class: isBeaten(chapter) ? "done" : null, "aria-current": chapter === current };
    return h("li", attributes, picture, h("span", {}, about), learn, test);
  });
  const positions = new Set(chapters.flatMap(({ tasks }) => tasks.map(({ card }) => card))).size;
  const printed = course === STRATEGY_COURSE && tile("#/course/print", icon("print"), labelled("course-printed"));
  return page(
    text(`course-${course.game}-title`),
    text(`course-${course.game}-introduction`, { positions }),
    !current && h("p", { class: "callout good" }, text(`course-${course.game}-complete`)),
    dueCard(),
    h("ol", { class: "card stages chapters" }, rows),
    h("p", { class: "muted" }, text(`course-${course.game}-tests`)),
    h("div", { class: "tiles" }, printed, COURSES.filter((other) => other !== course).map(courseTile)),
  );
}
