// Shows what is due for practice, the idea that the user misses most, their record against each level, and their course.

/** @import { Course } from "../course/courses.js" */
/** @import { LadderResult } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
import { courseOf, courseRoute } from "../course/courses.js";
import { against, startMatch } from "../play/new-match.js";
import { gameTitle } from "../play/rules-choice.js";
import { button, page, section, tick, tile } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { keepDrawn } from "../shell/live.js";
import { openPeople, playersName } from "../shell/people.js";
import { preferences } from "../shell/preferences.js";
import { labelled, sentences, text } from "../text/index.js";
import { nextDue } from "./cards.js";
import { ladderRules, nextLevel, records } from "./ladder.js";
import { mostMissed } from "./missed-ideas.js";
import { dueSentence } from "./next.js";

const RESULTS = /** @type {const} */ (["won", "helped", "drawn", "lost"]);

/** @param {Visit} visit */
export function showProgress({ root, signal }) {
  keepDrawn(root, progressPage, signal);
}

/** @returns {HTMLElement} */
function progressPage() {
  const about = sentences(text("progress-ladder-detail"), preferences.rules && text("progress-top-game"));
  const title = h("h2", {}, text("progress-ladder", { game: gameTitle(preferences.rules) }));
  const heading = h("div", {}, title, h("p", { class: "muted" }, about));
  const course = courseTile(courseOf(preferences.rules));
  const people = h("div", { class: "row" }, button(text("people-open"), openPeople, { icon: "people" }));
  const name = playersName();
  const whose = name ? text("progress-title-named", { name }) : text("progress-title");
  return page(whose, null, dueCard(), missedIdea(), heading, ladder(), course, people);
}

/** @type {(course: Course) => HTMLElement} */
export const courseTile = (course) =>
  tile(courseRoute(course), icon("summit"), labelled(`course-${course.game}-title`));

/** @returns {HTMLElement | undefined} nothing until the user has missed one idea in several rounds */
function missedIdea() {
  const most = mostMissed(preferences.rules);
  if (!most) return undefined;
  const { idea, missed, rounds } = most;
  const words = { label: text(`idea-${idea}`), detail: text("progress-missed-in", { missed, rounds }) };
  return section(text("progress-most-missed"), tile(`#/learn/${idea}`, icon("hint"), words));
}

/** @returns {HTMLElement | undefined} nothing until there is something to practise */
export function dueCard() {
  const [sentence, next] = [dueSentence(), nextDue()];
  if (!next) return undefined;
  const practise = sentence && button(text("progress-practise"), "#/practice", { icon: "play", kind: "primary" });
  const { count, days } = next;
  const later = days === 1 ? text("progress-due-tomorrow", { count }) : text("progress-due-later", { count, days });
  const about = h("p", {}, sentence || sentences(text("progress-nothing-due"), later));
  return h("section", { class: "card row spread due" }, about, practise);
}

/** @returns {HTMLElement} the list of levels, with the strongest at the top */
function ladder() {
  const next = nextLevel();
  const rows = records().map((record, index) => {
    const { level, won } = record;
    const name = text(`level-${level}`);
    const start = () => startMatch({ rules: ladderRules(level) }, against(level));
    const kind = level === next && !dueSentence() ? "primary" : undefined;
    const play = button(text("progress-play"), start, { kind, spoken: text("progress-play-level", { level: name }) });
    const picture = h("span", { class: "tile-picture" }, won ? tick(text("progress-beaten")) : index + 1);
    const count = (/** @type {LadderResult} */ kind) => text(`progress-count-${kind}`, { count: record[kind] });
    const counts = RESULTS.filter((kind) => record[kind] > 0).map(count);
    const tally = h("small", {}, counts.join(" · ") || text("progress-not-played"));
    const about = h("span", {}, h("strong", {}, name), tally);
    return h("li", { class: won ? "done" : null, "aria-current": level === next }, picture, about, play);
  });
  return h("ol", { class: "card stages", reversed: true }, rows.reverse());
}
