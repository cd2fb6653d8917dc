// The course: the starter's winning strategy, a chapter for each reply to the opening move.

/** @import { Chapter, Course } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
import { letterOf, pitName } from "../engine/games.js";
import { due } from "../progress/cards.js";
import { dueCard } from "../progress/index.js";
import { beatenDefences } from "../progress/ladder.js";
import { button, page, tick, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { keepDrawn } from "../shell/live.js";
import { finish, finished } from "../shell/progress.js";
import { brokenLink, go } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { spotsOf, startTest, theCourse, unlearnt } from "./chapters.js";
import { showDrill } from "./drill.js";
import { printedStrategy } from "./printed.js";
import { recallTask, showTask } from "./tasks.js";

/** One drill teaches at most this many new positions. */
const MOST_NEW = 5;

/** @param {Visit} visit */
export async function showCourse(visit) {
  const [name] = visit.path;
  const course = await theCourse();
  if (!name) return void keepDrawn(visit.root, () => overview(course), visit.signal);
  if (name === "print") return fill(visit.root, printedStrategy(course));
  const chapter = course.chapters.find(({ reply }) => letterOf(reply) === name);
  if (!chapter) throw brokenLink(text.course.noSuchChapter);
  const fresh = unlearnt(course, chapter).slice(0, MOST_NEW);
  // Each position is asked only after the next has been shown, so that its answer is not still on the screen.
  const lagged = fresh.flatMap((spot, index) => [showTask(spot), ...fresh.slice(index - 1, index).map(recallTask)]);
  const tasks =
    fresh.length > 0 ? [...lagged, ...fresh.slice(-1).map(recallTask)] : spotsOf(course, chapter).map(recallTask);
  const words = text.course;
  await showDrill(visit, words.chapter(course.chapters.indexOf(chapter) + 1), tasks, () => {
    const left = unlearnt(course, chapter).length;
    const next =
      left > 0
        ? button(words.learnMore, () => go(location.hash), { kind: "primary" })
        : button(words.takeTest, () => startTest(chapter), { kind: "primary" });
    return { words: left > 0 ? words.drillOver(left) : words.chapterOver, next };
  });
}

/**
 * Lists the chapters, each with its progress and its test.
 * @param {Course} course
 * @returns {HTMLElement}
 */
function overview(course) {
  const words = text.course;
  const isBeaten = (/** @type {Chapter} */ { reply }) => beatenDefences().includes(letterOf(reply));
  const current = course.chapters.find((chapter) => !isBeaten(chapter));
  if (!current && !finished().has("course")) finish("course");
  const rows = course.chapters.map((chapter, index) => {
    const [all, left] = [chapter.spots.length, unlearnt(course, chapter).length];
    /** @type {(label: string, action: string | (() => void), isNext: boolean) => HTMLElement} */
    const chapterButton = (label, action, isNext) => {
      const kind = isNext && chapter === current && due().length === 0 ? "primary" : undefined;
      return button(label, action, { kind, spoken: `${label}: ${words.chapter(index + 1)}` });
    };
    const learn = chapterButton(left > 0 ? words.learn : words.goOver, `#/course/${letterOf(chapter.reply)}`, left > 0);
    const test = chapterButton(words.test, () => startTest(chapter), left === 0);
    const meter = chapter.spots.map((_, place) => h("i", { class: place < all - left ? "reached" : null }));
    const about = [
      h("strong", {}, written(words.defence(pitName(chapter.reply)))),
      h("small", {}, words.learnt(all - left, all)),
      h("span", { class: "meter" }, meter),
    ];
    const picture = h("span", { class: "tile-picture" }, isBeaten(chapter) ? tick(text.progress.beaten) : index + 1);
    const attributes = { class: isBeaten(chapter) ? "done" : null, "aria-current": chapter === current };
    return h("li", attributes, picture, h("span", {}, about), learn, test);
  });
  return page(
    words.title,
    words.introduction(course.spots.length),
    !current && h("p", { class: "callout good" }, words.summit),
    dueCard(),
    h("ol", { class: "card stages chapters" }, rows),
    h("p", { class: "muted" }, words.testDetail),
    tile("#/course/print", icon("print"), words.printed),
  );
}
