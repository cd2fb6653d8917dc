// Shows what is due for practice, the idea that the user misses most, their record against each level, and their course.

/** @import { Course } from "../course/courses.js" */
/** @import { Visit } from "../shell/router.js" */
import { courseOf, courseRoute, courseWords } from "../course/courses.js";
import { against, startMatch } from "../play/new-match.js";
import { gameTitle } from "../play/rules-choice.js";
import { button, page, section, tick, tile } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { keepDrawn } from "../shell/live.js";
import { openPeople, playersName } from "../shell/people.js";
import { preferences } from "../shell/preferences.js";
import { text } from "../text/index.js";
import { nextDue } from "./cards.js";
import { ladderRules, nextLevel, records } from "./ladder.js";
import { mostMissed } from "./missed-ideas.js";
import { dueSentence } from "./next.js";

/** @param {Visit} visit */
export function showProgress({ root, signal }) {
  keepDrawn(root, progressPage, signal);
}

/** @returns {HTMLElement} */
function progressPage() {
  const words = text.progress;
  const detail = h("p", { class: "muted" }, words.ladderDetail, preferences.rules && ` ${words.topGame}`);
  const heading = h("div", {}, h("h2", {}, words.ladder(gameTitle(preferences.rules))), detail);
  const course = courseTile(courseOf(preferences.rules));
  const people = h("div", { class: "row" }, button(text.people.open, openPeople, { icon: "people" }));
  return page(words.title(playersName()), null, dueCard(), missedIdea(), heading, ladder(), course, people);
}

/** @type {(course: Course) => HTMLElement} */
export function courseTile(course) {
  const { title, inBrief } = courseWords(course);
  return tile(courseRoute(course), icon("summit"), { label: title, detail: inBrief });
}

/** @returns {HTMLElement | undefined} nothing until the user has missed one idea in several rounds */
function missedIdea() {
  const most = mostMissed(preferences.rules);
  if (!most) return undefined;
  const words = { label: text.ideas[most.idea].label, detail: text.progress.missedIn(most.missed, most.rounds) };
  return section(text.progress.mostMissed, tile(`#/learn/${most.idea}`, icon("hint"), words));
}

/** @returns {HTMLElement | undefined} nothing until there is something to practise */
export function dueCard() {
  const words = text.progress;
  const [sentence, next] = [dueSentence(), nextDue()];
  if (!next) return undefined;
  const practise = sentence && button(words.next.practise, "#/practice", { icon: "play", kind: "primary" });
  const about = h("p", {}, sentence || words.nothingDue(next.count, next.days));
  return h("section", { class: "card row spread due" }, about, practise);
}

/** @returns {HTMLElement} the list of levels, with the strongest at the top */
function ladder() {
  const words = text.progress;
  const next = nextLevel();
  const rows = records().map((record, index) => {
    const { level, won } = record;
    const name = text.board.levels[level];
    const start = () => startMatch({ rules: ladderRules(level) }, against(level));
    const kind = level === next && !dueSentence() ? "primary" : undefined;
    const play = button(words.play, start, { kind, spoken: words.next.level(name) });
    const picture = h("span", { class: "tile-picture" }, won ? tick(words.beaten) : index + 1);
    const about = h("span", {}, h("strong", {}, name), h("small", {}, words.record(record)));
    return h("li", { class: won ? "done" : null, "aria-current": level === next }, picture, about, play);
  });
  return h("ol", { class: "card stages", reversed: true }, rows.reverse());
}
