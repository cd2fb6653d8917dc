// What is due, the ladder of levels, and the way to the course.

/** @import { Visit } from "../shell/router.js" */
import { against, startMatch } from "../play/new-match.js";
import { button, page, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { openPeople, playersName } from "../shell/people.js";
import { preferences } from "../shell/preferences.js";
import { text } from "../text/index.js";
import { nextDue } from "./cards.js";
import { nextLevel, records } from "./ladder.js";
import { dueSentence } from "./next.js";

/** @param {Visit} visit */
export function showProgress({ root }) {
  const words = text.progress;
  fill(
    root,
    page(
      words.title(playersName()),
      null,
      dueCard(),
      h("div", {}, h("h2", {}, words.ladder), h("p", { class: "muted" }, words.ladderDetail)),
      ladder(),
      tile("#/course", icon("summit"), { label: text.course.title, detail: text.course.inBrief }),
      h("div", { class: "row" }, button(text.people.open, openPeople, { icon: "people" })),
    ),
  );
}

/** @returns {HTMLElement | undefined} nothing until there is something to practise */
export function dueCard() {
  const words = text.progress;
  const [sentence, next] = [dueSentence(), nextDue()];
  if (!next) return undefined;
  const practise = sentence && button(words.next.practise, "#/practice", { icon: "play", kind: "primary" });
  return h("section", { class: "card due" }, h("p", {}, sentence || words.nothingDue(next.count, next.days)), practise);
}

/** @returns {HTMLElement} the strongest at the top */
function ladder() {
  const words = text.progress;
  const next = nextLevel();
  const rungs = records().map((record, index) => {
    const { level, won } = record;
    const name = text.board.levels[level];
    const tick = h("span", { class: "tick", role: "img", "aria-label": words.beaten }, icon("check"));
    const start = () => startMatch({ rules: preferences.rules }, against(level));
    const play = button(words.play, start, level === next && !dueSentence() ? { kind: "primary" } : {});
    play.setAttribute("aria-label", words.next.rung(name));
    return h(
      "li",
      { class: won ? "done" : null, "aria-current": level === next },
      h("span", { class: "tile-picture" }, won ? tick : index + 1),
      h("span", {}, h("strong", {}, name), h("small", {}, words.record(record))),
      play,
    );
  });
  return h("ol", { class: "card rungs", reversed: true }, rungs.reverse());
}
