// Asks again what is due, or the user's own mistakes.

/** @import { Visit } from "../shell/router.js" */
import { due, forget } from "../progress/cards.js";
import { allMistakes, mistakeNamed } from "../progress/mistakes.js";
import { button } from "../shell/controls.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { theCourse } from "./chapters.js";
import { Drill } from "./drill.js";
import { cardOf, mistakeTask, recallTask } from "./tasks.js";

/** In one sitting. */
const MOST_DUE = 20;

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
  await drill.open(root);
}
