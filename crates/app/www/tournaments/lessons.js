// For the organiser: the positions in which the players most often go wrong, and how accurate each player is.

/** @import { Visit } from "../shell/router.js" */
/** @import { Lesson, Lessons, Tournament } from "../tables/protocol.js" */
import { ask } from "../engine/client.js";
import { pitName } from "../engine/games.js";
import { linkName } from "../play/rules-choice.js";
import { diagram } from "../puzzles/diagram.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reportFailure } from "../shell/notices.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { dashboard } from "../tables/layout.js";
import { text } from "../text/index.js";
import { getLessons, getTournament } from "./api.js";
import { labelOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { organiserOf } from "./saved.js";

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showLessons({ root, signal }, id) {
  const words = text.tournaments.lessons;
  const organiser = organiserOf(id);
  const [summary, columns] = [
    h("p", { class: "muted", role: "status" }),
    h("div", { class: "tournament-columns lessons" }),
  ];
  /** The server reviews a few tables at each request. */
  const advance = async () => {
    const lessons = await getLessons(organiser);
    const tournament = await getTournament(id);
    const cards = await Promise.all(lessons.mistakes.map((lesson) => lessonCard(tournament, lesson)));
    summary.textContent = words.progress(lessons.reviewed, lessons.tables);
    /** @type {(title: string, advice: string, content: HTMLElement) => HTMLElement} */
    const column = (title, advice, content) => h("section", {}, h("h2", {}, title), h("small", {}, advice), content);
    fill(
      columns,
      cards.length > 0 && column(words.mistakes, words.mistakesAdvice, h("ol", { class: "lesson-cards" }, cards)),
      lessons.players.length > 0 && column(words.accuracy, words.accuracyAdvice, accuracyCard(tournament, lessons)),
    );
    if (lessons.reviewed < lessons.tables && !signal.aborted) advance().catch(reportFailure);
  };
  await advance();
  fill(root, dashboard(words.title, summary, [button(text.tournaments.back, tournamentRoutes.run(id))], columns));
}

/** The answer is folded away, so that the class can be asked first. @type {(tournament: Tournament, lesson: Lesson) => Promise<HTMLElement>} */
async function lessonCard({ rules }, { position, times, players, played, best }) {
  const words = text.tournaments.lessons;
  const answer = words.answer(
    best.map(pitName),
    played.map(([pit, count]) => [pitName(pit), count]),
  );
  return h(
    "li",
    { class: "card" },
    h("h3", {}, words.times(times, players.length)),
    diagram(await ask("position", { text: position, rules: rules || null })),
    h(
      "details",
      {},
      h("summary", {}, words.showAnswer),
      h("p", {}, written(answer)),
      button(words.study, route("study", { position, rules: rules && linkName(rules) }), { icon: "study" }),
    ),
  );
}

/** @type {(tournament: Tournament, lessons: Lessons) => HTMLElement} */
function accuracyCard(tournament, { players }) {
  const words = text.tournaments.lessons;
  const rows = players.map(({ player, best, choices, seedsLost }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, labelOf(tournament, player))),
      h("td", {}, h("b", {}, words.share(best / choices))),
      h("td", {}, choices),
      h("td", {}, seedsLost),
    ),
  );
  const headings = words.columns.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "div",
    { class: "card standings-card" },
    h("table", { class: "standings accuracy-table" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
  );
}
