// The course: the starter's winning strategy, a chapter for each reply to the opening move.

/** @import { Visit } from "../shell/router.js" */
import { letterOf } from "../engine/games.js";
import { button } from "../shell/controls.js";
import { fill } from "../shell/dom.js";
import { brokenLink, go } from "../shell/router.js";
import { text } from "../text/index.js";
import { spotsOf, startTest, theCourse, unlearnt } from "./chapters.js";
import { showDrill } from "./drill.js";
import { overview } from "./overview.js";
import { printedStrategy } from "./printed.js";
import { recallTask, showTask } from "./tasks.js";

/** One drill teaches at most this many new positions. */
const MOST_NEW = 5;

/** @param {Visit} visit */
export async function showCourse(visit) {
  const [name] = visit.path;
  const course = await theCourse();
  if (!name) return fill(visit.root, overview(course));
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
