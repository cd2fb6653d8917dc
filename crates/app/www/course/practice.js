// Drills the positions that are due, or the user's own mistakes.

/** @import { Visit } from "../shell/router.js" */
import { due, forget } from "../progress/cards.js";
import { allMistakes, mistakeNamed } from "../progress/mistakes.js";
import { button } from "../shell/controls.js";
import { draft, keepDraft } from "../shell/place.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { theCourse } from "./chapters.js";
import { showDrill } from "./drill.js";
import { cardOf, mistakeTask, recallTask } from "./tasks.js";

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
  const spots = names.every(mistakeNamed) ? [] : (await theCourse()).spots;
  const tasks = names.flatMap((name) => {
    const [mistake, spot] = [mistakeNamed(name), spots.find((spot) => cardOf(spot) === name)];
    // A later release may teach a smaller strategy.
    if (!mistake && !spot) forget(name);
    return mistake ? mistakeTask(name, mistake) : spot ? recallTask(spot) : [];
  });
  if (tasks.length === 0) return location.replace("#/progress");
  const words = text.course;
  await showDrill(visit, kind ? words.mistakes : words.practice, tasks, () => {
    const left = kind ? waiting.length - names.length : due().length;
    keepDraft("asked", left > 0 ? [...asked, ...names] : []);
    if (left === 0) return { words: words.practiceOver, next: button(words.done, "#/", { kind: "primary" }) };
    const next = button(text.learn.next, () => go(location.hash), { kind: "primary" });
    return { words: kind ? words.moreMistakes(left) : words.moreDue(left), next };
  });
}
