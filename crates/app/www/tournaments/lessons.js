// Shows the organiser the positions in which the players most often go wrong, and how accurate each player is.

/** @import { Visit } from "../shell/router.js" */
/** @import { Lesson, Lessons, Position, Tournament } from "../tables/protocol.js" */
import { ask } from "../engine/client.js";
import { pitName } from "../engine/games.js";
import { linkName } from "../play/rules-choice.js";
import { diagram } from "../puzzles/diagram.js";
import { button } from "../shell/controls.js";
import { each, fill, h, redraw } from "../shell/dom.js";
import { reportFailure } from "../shell/notices.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { dashboard } from "../tables/layout.js";
import { text } from "../text/index.js";
import { getLessons } from "./api.js";
import { followTournament, labelOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { organiserOf } from "./saved.js";
import { tableParts } from "./standings.js";

const ASK_AGAIN_MS = 1000;

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showLessons({ root, signal }, id) {
  const words = text.tournaments.lessons;
  const organiser = organiserOf(id);
  const summary = h("p", { class: "muted", role: "status" });
  const columns = h("div", { class: "tournament-columns lessons" });
  /** @type {(title: string, advice: string, content: HTMLElement) => HTMLElement} */
  const column = (title, advice, content) =>
    h("section", { "data-key": title }, h("h2", {}, title), h("small", {}, advice), content);
  let requests = 0;
  /** The server answers with the reviews that are ready, so this asks until all are. @param {Tournament} tournament */
  const advance = async (tournament) => {
    const request = ++requests;
    const lessons = await getLessons(organiser);
    const rules = tournament.rules || null;
    const boards = await Promise.all(
      lessons.mistakes.map(({ position }) => ask("position", { text: position, rules })),
    );
    if (request !== requests || signal.aborted) return;
    summary.textContent = words.progress(lessons.reviewed, lessons.tables);
    redraw(columns, () => {
      const cards = lessons.mistakes.map((lesson, index) => lessonCard(tournament, lesson, boards[index]));
      const mistakes = column(words.mistakes, words.mistakesAdvice, h("ol", { class: "tiles lesson-cards" }, cards));
      const accuracy = column(words.accuracy, words.accuracyAdvice, accuracyCard(tournament, lessons));
      return [cards.length > 0 && mistakes, lessons.players.length > 0 && accuracy];
    });
    const askAgain = () => request === requests && !signal.aborted && advance(tournament).catch(reportFailure);
    if (lessons.reviewed < lessons.tables) setTimeout(askAgain, ASK_AGAIN_MS);
  };
  const notice = await followTournament(id, (tournament) => advance(tournament).catch(reportFailure), signal);
  fill(
    root,
    dashboard(words.title, summary, [button(text.tournaments.back, tournamentRoutes.run(id))], notice, columns),
  );
}

/** The answer is hidden, so that the class can be asked first. @type {(tournament: Tournament, lesson: Lesson, board?: Position) => HTMLElement} */
function lessonCard({ rules }, { position, times, players, played, best }, board) {
  const words = text.tournaments.lessons;
  const mistakes = played.map(([pit, count]) => /** @type {[string, number]} */ ([pitName(pit), count]));
  const answer = words.answer(best.map(pitName), mistakes);
  const study = button(words.study, route("study", { position, rules: rules && linkName(rules) }), { icon: "study" });
  const details = h("details", {}, h("summary", {}, words.showAnswer), h("p", {}, written(answer)), study);
  const title = h("h3", {}, words.times(times, players.length));
  return h("li", { class: "card", "data-key": position }, title, board && diagram(board), details);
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
