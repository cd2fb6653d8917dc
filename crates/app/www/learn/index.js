/** @import { Visit } from "../shell/router.js" */
/** @import { Lesson } from "./course.js" */
import { button, page, tick, tile } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { keepDrawn } from "../shell/live.js";
import { preferences } from "../shell/preferences.js";
import { finished } from "../shell/progress.js";
import { brokenLink, route } from "../shell/router.js";
import { labelled, text } from "../text/index.js";
import { courseFor, LESSONS } from "./course.js";
import { IDEA_LESSONS, ideaLessonsFor } from "./ideas.js";
import { lessonLinks, showLesson } from "./lesson.js";

/** @param {Visit} visit */
export async function showLearn(visit) {
  const [id] = visit.path;
  if (!id) return void keepDrawn(visit.root, lessonList, visit.signal);
  await showLesson(visit, lessonNamed(id));
}

/** @type {(id: string) => Lesson} */
export function lessonNamed(id) {
  const lesson = [...LESSONS, ...IDEA_LESSONS].find((lesson) => lesson.id === id);
  if (!lesson) throw brokenLink(text("learn-no-such-lesson"));
  return lesson;
}

/** @returns {HTMLElement} */
function lessonList() {
  const done = finished();
  const tiles = LESSONS.map((lesson, index) => {
    const isDone = done.has(`lesson/${lesson.id}`);
    const element = tile(
      `#/learn/${lesson.id}`,
      isDone ? tick(text("learn-done")) : new Text(`${index + 1}`),
      labelled(lesson.title),
    );
    element.classList.toggle("done", isDone);
    return element;
  });
  const firstSister = LESSONS.findIndex(({ rules }) => rules);
  const next = courseFor(preferences.rules).find(({ id }) => !done.has(`lesson/${id}`));
  const label =
    next && (next === LESSONS[0] ? text("learn-begin") : text("learn-carry-on", { lesson: text(next.title) }));
  const begin = label && button(label, `#/learn/${next.id}`, { icon: "play", kind: "primary" });
  const further = [
    tile(route("new", { level: "beginner" }), icon("play"), labelled("learn-practise")),
    tile("#/progress", icon("summit"), labelled("play-home-progress")),
    tile("#/rules", icon("rules"), { label: text("rules-title"), detail: text("play-home-rules.detail") }),
    tile("#/origins", icon("history"), labelled("learn-origins")),
    tile("#/sheet", icon("print"), labelled("learn-sheet")),
  ];
  // The ideas stay folded away while the user has rules to learn.
  const ideas = h(
    "details",
    { class: "card idea-lessons", open: !next },
    h("summary", {}, text("learn-ideas"), h("small", {}, text("learn-ideas.detail"))),
    lessonLinks(ideaLessonsFor(preferences.rules), text("learn-ideas")),
  );
  return page(
    text("learn-title"),
    text("learn-introduction"),
    h("div", { class: "row" }, begin, button(text("learn-for-teachers"), "#/kit", { icon: "people", kind: "quiet" })),
    h("div", { class: "tiles" }, tiles.slice(0, firstSister)),
    ideas,
    h("h2", {}, text("learn-sisters")),
    h("p", { class: "muted" }, text("learn-sisters.detail")),
    h("div", { class: "tiles" }, tiles.slice(firstSister)),
    h("h2", {}, text("learn-further")),
    h("div", { class: "tiles" }, further),
  );
}
