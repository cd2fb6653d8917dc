/** @import { Visit } from "../shell/router.js" */
/** @import { Lesson } from "./course.js" */
import { button, page, tick, tile } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { keepDrawn } from "../shell/live.js";
import { preferences } from "../shell/preferences.js";
import { finished } from "../shell/progress.js";
import { brokenLink, route } from "../shell/router.js";
import { text } from "../text/index.js";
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
  if (!lesson) throw brokenLink(text.learn.noSuchLesson);
  return lesson;
}

/** @returns {HTMLElement} */
function lessonList() {
  const words = text.learn;
  const done = finished();
  const tiles = LESSONS.map((lesson, index) => {
    const isDone = done.has(`lesson/${lesson.id}`);
    const element = tile(`#/learn/${lesson.id}`, isDone ? tick(words.done) : new Text(`${index + 1}`), lesson);
    element.classList.toggle("done", isDone);
    return element;
  });
  const firstSister = LESSONS.findIndex(({ rules }) => rules);
  const next = courseFor(preferences.rules).find(({ id }) => !done.has(`lesson/${id}`));
  const label = next && (next === LESSONS[0] ? words.begin : words.carryOn(next.label));
  const begin = label && button(label, `#/learn/${next.id}`, { icon: "play", kind: "primary" });
  const further = [
    tile(route("new", { level: "beginner" }), icon("play"), words.practise),
    tile("#/progress", icon("summit"), text.play.home.progress),
    tile("#/rules", icon("rules"), { ...text.play.home.rules, label: text.rules.title }),
    tile("#/origins", icon("history"), words.origins),
    tile("#/sheet", icon("print"), words.sheet),
  ];
  // The ideas stay folded away while the user has rules to learn.
  const ideas = h(
    "details",
    { class: "card idea-lessons", open: !next },
    h("summary", {}, words.ideas, h("small", {}, words.ideasDetail)),
    lessonLinks(ideaLessonsFor(preferences.rules), words.ideas),
  );
  return page(
    words.title,
    words.introduction,
    h("div", { class: "row" }, begin, button(text.kit.forTeachers, "#/kit", { icon: "people", kind: "quiet" })),
    h("div", { class: "tiles" }, tiles.slice(0, firstSister)),
    ideas,
    h("h2", {}, words.sisters),
    h("p", { class: "muted" }, words.sistersDetail),
    h("div", { class: "tiles" }, tiles.slice(firstSister)),
    h("h2", {}, words.further),
    h("div", { class: "tiles" }, further),
  );
}
