// The course: the starter's winning strategy, a chapter for each reply to the opening move.

/** @import { Chapter, Course } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
import { ask } from "../engine/client.js";
import { letterOf, pitName } from "../engine/games.js";
import { against, startMatch } from "../play/new-match.js";
import { cards, due, forget } from "../progress/cards.js";
import { dueCard } from "../progress/index.js";
import { hasBeatenDefence } from "../progress/ladder.js";
import { allMistakes, mistakeNamed } from "../progress/mistakes.js";
import { button, page, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { finish } from "../shell/progress.js";
import { brokenLink, go } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { Drill } from "./drill.js";
import { printedStrategy } from "./printed.js";
import { cardOf, mistakeTask, recallTask, showTask } from "./tasks.js";

/** New positions in one sitting, and old ones in one practice. */
const [MOST_NEW, MOST_DUE] = [5, 20];

/** @type {Course | undefined} */
let known;

/** @returns {Promise<Course>} */
async function theCourse() {
  known ??= await ask("course", {});
  return known;
}

/** @type {(course: Course, chapter: Chapter) => Course["spots"]} */
const spotsOf = ({ spots }, chapter) => chapter.spots.flatMap((number) => spots[number] ?? []);

/** @type {(course: Course, chapter: Chapter) => Course["spots"]} */
const unlearnt = (course, chapter) => spotsOf(course, chapter).filter((spot) => !cards()[cardOf(spot)]);

/** @type {(chapter: Chapter) => void} */
const startTest = ({ moves }) => startMatch({}, against("perfect"), { moves, isTest: true });

/** @param {Visit} visit */
export async function showCourse({ root, path: [name], signal }) {
  const course = await theCourse();
  if (!name) return fill(root, overview(course));
  if (name === "print") return fill(root, printedStrategy(course));
  const chapter = course.chapters.find(({ reply }) => letterOf(reply) === name);
  if (!chapter) throw brokenLink(text.course.noSuchChapter);
  const fresh = unlearnt(course, chapter).slice(0, MOST_NEW);
  // Each is asked once the next has been shown, so that the answer is not still before the eyes.
  const lagged = fresh.flatMap((spot, index) => [showTask(spot), ...fresh.slice(index - 1, index).map(recallTask)]);
  const tasks =
    fresh.length > 0 ? [...lagged, ...fresh.slice(-1).map(recallTask)] : spotsOf(course, chapter).map(recallTask);
  const words = text.course;
  const drill = new Drill(words.chapter(course.chapters.indexOf(chapter) + 1), tasks, signal, () => {
    const left = unlearnt(course, chapter).length;
    const next =
      left > 0
        ? button(words.learnMore, () => go(location.hash), { kind: "primary" })
        : button(words.takeTest, () => startTest(chapter), { kind: "primary" });
    return { words: left > 0 ? words.sittingOver(left) : words.chapterOver, next };
  });
  await drill.begin();
  root.append(drill.view);
}

/**
 * What is due today or, under `mistakes`, the user's mistakes whether due or not.
 * @param {Visit} visit
 */
export async function showPractice({ root, path: [kind], signal }) {
  const names = (kind === "mistakes" ? allMistakes() : due()).slice(0, MOST_DUE);
  const spots = names.every(mistakeNamed) ? [] : (await theCourse()).spots;
  const tasks = names.flatMap((name) => {
    const [mistake, spot] = [mistakeNamed(name), spots.find((spot) => cardOf(spot) === name)];
    // A later release may teach a smaller strategy.
    if (!mistake && !spot) forget(name);
    return mistake ? mistakeTask(name, mistake) : spot ? recallTask(spot) : [];
  });
  if (tasks.length === 0) return location.replace("#/progress");
  const words = text.course;
  const drill = new Drill(kind ? words.mistakes : words.practice, tasks, signal, () =>
    !kind && due().length > 0
      ? {
          words: words.moreDue(due().length),
          next: button(text.learn.next, () => go(location.hash), { kind: "primary" }),
        }
      : { words: words.practiceOver, next: button(words.done, "#/", { kind: "primary" }) },
  );
  await drill.begin();
  root.append(drill.view);
}

/**
 * @param {Course} course
 * @returns {HTMLElement}
 */
function overview(course) {
  const words = text.course;
  const isBeaten = (/** @type {Chapter} */ { reply }) => hasBeatenDefence(letterOf(reply));
  const current = course.chapters.find((chapter) => !isBeaten(chapter));
  if (!current) finish("course");
  const rows = course.chapters.map((chapter, index) => {
    const [all, left] = [chapter.spots.length, unlearnt(course, chapter).length];
    /** @type {(isNext: boolean) => { kind?: "primary" }} */
    const look = (isNext) => (isNext && chapter === current && due().length === 0 ? { kind: "primary" } : {});
    const learn = button(left > 0 ? words.learn : words.goOver, `#/course/${letterOf(chapter.reply)}`, look(left > 0));
    const test = button(words.test, () => startTest(chapter), look(left === 0));
    for (const action of [learn, test])
      action.setAttribute("aria-label", `${action.textContent}: ${words.chapter(index + 1)}`);
    const tick = h("span", { class: "tick", role: "img", "aria-label": text.progress.beaten }, icon("check"));
    const meter = chapter.spots.map((_, place) => h("i", { class: place < all - left ? "reached" : null }));
    return h(
      "li",
      { class: isBeaten(chapter) ? "done" : null, "aria-current": chapter === current },
      h("span", { class: "tile-picture" }, isBeaten(chapter) ? tick : index + 1),
      h(
        "span",
        {},
        h("strong", {}, written(words.defence(pitName(chapter.reply)))),
        h("small", {}, words.learnt(all - left, all)),
        h("span", { class: "meter" }, meter),
      ),
      learn,
      test,
    );
  });
  return page(
    words.title,
    words.introduction(course.spots.length),
    !current && h("p", { class: "callout good" }, words.summit),
    dueCard(),
    h("ol", { class: "card rungs" }, rows),
    h("p", { class: "muted" }, words.testDetail),
    tile("#/course/print", icon("print"), words.printed),
  );
}
