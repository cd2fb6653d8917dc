// Drills the positions that are due, or the user's own mistakes.

/** @import { Visit } from "../shell/router.js" */
import { due, forget } from "../progress/cards.js";
import { allMistakes, mistakeNamed } from "../progress/mistakes.js";
import { button } from "../shell/controls.js";
import { draft, keepDraft } from "../shell/place.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { chaptersOf } from "./chapters.js";
import { COURSES } from "./courses.js";
import { showDrill } from "./drill.js";
import { mistakeTask } from "./tasks.js";

/** One drill asks at most this many positions. */
const MOST_DUE = 20;

/**
 * Asks what is due today. Under the path `mistakes`, it asks the user's mistakes, whether they are due or not.
 * @param {Visit} visit
 */
export async function showPractice(visit) {
  const [kind] = visit.path;
  // A mistake stays on its list when it is answered, so the drills of one visit note which they have asked.
  const asked = draft("asked", /** @type {string[]} */ ([]));
  const waiting = kind === "mistakes" ? allMistakes().filter((name) => !asked.includes(name)) : due();
  const names = waiting.slice(0, MOST_DUE);
  const courses = names.every(mistakeNamed) ? [] : await Promise.all(COURSES.map(chaptersOf));
  const taught = courses.flat().flatMap((chapter) => chapter.tasks);
  const tasks = names.flatMap((name) => {
    const mistake = mistakeNamed(name);
    const task = mistake ? mistakeTask(name, mistake) : taught.find(({ card }) => card === name);
    // A later release may teach fewer positions.
    if (!task) forget(name);
    return task ?? [];
  });
  if (tasks.length === 0) return location.replace("#/progress");
  const exit = { label: text("section-progress"), href: "#/progress" };
  await showDrill(visit, text(kind ? "course-mistakes" : "course-practice"), tasks, exit, () => {
    const left = kind ? waiting.length - names.length : due().length;
    keepDraft("asked", left > 0 ? [...asked, ...names] : []);
    if (left === 0)
      return { words: text("course-practice-over"), next: button(text("course-done"), "#/", { kind: "primary" }) };
    const next = button(text("learn-next"), () => go(location.hash), { kind: "primary" });
    return { words: text(kind ? "course-more-mistakes" : "course-more-due", { count: left }), next };
  });
}
