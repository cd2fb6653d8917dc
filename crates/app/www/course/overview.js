// Lists the chapters, each with its progress and its test.

/** @import { Chapter, Course } from "../engine/protocol.js" */
import { letterOf, pitName } from "../engine/games.js";
import { due } from "../progress/cards.js";
import { dueCard } from "../progress/index.js";
import { beatenDefences } from "../progress/ladder.js";
import { button, page, tick, tile } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { finish } from "../shell/progress.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { startTest, unlearnt } from "./chapters.js";

/**
 * @param {Course} course
 * @returns {HTMLElement}
 */
export function overview(course) {
  const words = text.course;
  const isBeaten = (/** @type {Chapter} */ { reply }) => beatenDefences().includes(letterOf(reply));
  const current = course.chapters.find((chapter) => !isBeaten(chapter));
  if (!current) finish("course");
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
