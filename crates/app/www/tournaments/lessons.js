// Shows the organiser the positions in which the players most often go wrong, and how accurate each player is.

/** @import { Visit } from "../shell/router.js" */
/** @import { Lesson, Lessons, Tournament } from "../tables/protocol.js" */
import { ask } from "../engine/client.js";
import { pitName } from "../engine/games.js";
import { linkName } from "../play/rules-choice.js";
import { diagram } from "../puzzles/diagram.js";
import { button } from "../shell/controls.js";
import { each, fill, h } from "../shell/dom.js";
import { reportFailure } from "../shell/notices.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { dashboard } from "../tables/layout.js";
import { text } from "../text/index.js";
import { getLessons, getTournament } from "./api.js";
import { labelOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { organiserOf } from "./saved.js";
import { tableParts } from "./standings.js";

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showLessons({ root, signal }, id) {
  const words = text.tournaments.lessons;
  const organiser = organiserOf(id);
  const summary = h("p", { class: "muted", role: "status" });
  const columns = h("div", { class: "tournament-columns lessons" });
  /** The server reviews only a few tables at each request, so this asks until all are done. */
  const advance = async () => {
    const lessons = await getLessons(organiser);
    const tournament = await getTournament(id);
    const cards = await Promise.all(lessons.mistakes.map((lesson) => lessonCard(tournament, lesson)));
    const list = h("ol", { class: "tiles lesson-cards" }, cards);
    summary.textContent = words.progress(lessons.reviewed, lessons.tables);
    /** @type {(title: string, advice: string, content: HTMLElement) => HTMLElement} */
    const column = (title, advice, content) => h("section", {}, h("h2", {}, title), h("small", {}, advice), content);
    const accuracy = column(words.accuracy, words.accuracyAdvice, accuracyCard(tournament, lessons));
    const mistakes = column(words.mistakes, words.mistakesAdvice, list);
    fill(columns, cards.length > 0 && mistakes, lessons.players.length > 0 && accuracy);
    if (lessons.reviewed < lessons.tables && !signal.aborted) advance().catch(reportFailure);
  };
  await advance();
  fill(root, dashboard(words.title, summary, [button(text.tournaments.back, tournamentRoutes.run(id))], columns));
}

/** The answer is hidden, so that the class can be asked first. @type {(tournament: Tournament, lesson: Lesson) => Promise<HTMLElement>} */
async function lessonCard({ rules }, { position, times, players, played, best }) {
  const words = text.tournaments.lessons;
  const mistakes = played.map(([pit, count]) => /** @type {[string, number]} */ ([pitName(pit), count]));
  const answer = words.answer(best.map(pitName), mistakes);
  const study = button(words.study, route("study", { position, rules: rules && linkName(rules) }), { icon: "study" });
  const details = h("details", {}, h("summary", {}, words.showAnswer), h("p", {}, written(answer)), study);
  const board = diagram(await ask("position", { text: position, rules: rules || null }));
  return h("li", { class: "card" }, h("h3", {}, words.times(times, players.length)), board, details);
}

/** @type {(tournament: Tournament, lessons: Lessons) => HTMLElement} */
function accuracyCard(tournament, { players }) {
  const words = text.tournaments.lessons;
  const rows = players.map(({ player, best, choices, seedsLost }) => {
    const name = h("th", { scope: "row" }, h("bdi", {}, labelOf(tournament, player)));
    return h("tr", {}, name, each("td", [h("b", {}, words.share(best / choices)), choices, seedsLost]));
  });
  const table = h("table", { class: "standings accuracy-table" }, tableParts(words.columns, rows));
  return h("div", { class: "card standings-card" }, table);
}
