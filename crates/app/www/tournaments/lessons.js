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
import { anyOf, labelled, sentences, text } from "../text/index.js";
import { getLessons } from "./api.js";
import { followTournament, labelOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { organiserOf } from "./saved.js";
import { tableHead } from "./standings.js";

const ASK_AGAIN_MS = 1000;

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showLessons({ root, signal }, id) {
  const organiser = organiserOf(id);
  const summary = h("p", { class: "muted", role: "status" });
  const columns = h("div", { class: "tournament-columns lessons" });
  /** @type {(topic: "mistakes" | "accuracy", content: HTMLElement) => HTMLElement} */
  const column = (topic, content) => {
    const { label, detail } = labelled(`tournaments-teach-topic-${topic}`);
    return h("section", { "data-key": topic }, h("h2", {}, label), h("small", {}, detail), content);
  };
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
    summary.textContent = progressOf(lessons);
    redraw(columns, () => {
      const cards = lessons.mistakes.map((lesson, index) => lessonCard(tournament, lesson, boards[index]));
      const mistakes = column("mistakes", h("ol", { class: "tiles lesson-cards" }, cards));
      const accuracy = column("accuracy", accuracyCard(tournament, lessons));
      return [cards.length > 0 && mistakes, lessons.players.length > 0 && accuracy];
    });
    const askAgain = () => request === requests && !signal.aborted && advance(tournament).catch(reportFailure);
    if (lessons.reviewed < lessons.tables) setTimeout(askAgain, ASK_AGAIN_MS);
  };
  const notice = await followTournament(id, (tournament) => advance(tournament).catch(reportFailure), signal);
  const back = button(text("tournaments-back"), tournamentRoutes.run(id));
  fill(root, dashboard(text("tournaments-teach"), summary, [back], notice, columns));
}

/** @type {(lessons: Lessons) => string} */
function progressOf({ reviewed, tables: halves }) {
  if (reviewed < halves) return text("tournaments-teach-reviewing", { reviewed, halves });
  return halves > 0 ? text("tournaments-teach-from", { halves }) : text("tournaments-teach-nothing");
}

/** The answer is hidden, so that the class can be asked first. @type {(tournament: Tournament, lesson: Lesson, board?: Position) => HTMLElement} */
function lessonCard({ rules }, { position, times, players, played, best }, board) {
  const mistakes = played.map(([pit, count]) => text("tournaments-teach-played", { pit: pitName(pit), count }));
  const answer = text("tournaments-teach-best", { pits: anyOf(best.map(pitName)), count: best.length });
  const link = route("study", { position, rules: rules && linkName(rules) });
  const study = button(text("tournaments-teach-study"), link, { icon: "study" });
  const summary = h("summary", {}, text("tournaments-teach-answer"));
  const details = h("details", {}, summary, h("p", {}, written(sentences(answer, mistakes))), study);
  const title = h("h3", {}, text("tournaments-teach-missed", { count: times, players: players.length }));
  return h("li", { class: "card", "data-key": position }, title, board && diagram(board), details);
}

/** @type {(tournament: Tournament, lessons: Lessons) => HTMLElement} */
function accuracyCard(tournament, { players }) {
  const rows = players.map(({ player, best, choices, seedsLost }) => {
    const name = h("th", { scope: "row" }, h("bdi", {}, labelOf(tournament, player)));
    const share = text("tournaments-teach-share", { share: best / choices });
    return h("tr", {}, name, each("td", [h("b", {}, share), choices, seedsLost]));
  });
  const head = tableHead(["name", "best", "choices", "seeds-lost"]);
  const table = h("table", { class: "standings accuracy-table" }, head, h("tbody", {}, rows));
  return h("div", { class: "card standings-card" }, table);
}
