// The projector's page shows the whole room who plays at which board, every board as it is played, and the standings.

/** @import { Visit } from "../shell/router.js" */
/** @import { News } from "../tables/feed.js" */
/** @import { Tournament } from "../tables/protocol.js" */
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { BoardCard } from "../tables/board-card.js";
import { Feed } from "../tables/feed.js";
import { dashboard } from "../tables/layout.js";
import { reach, routes } from "../tables/links.js";
import { text } from "../text/index.js";
import { followTournament, labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { inPages } from "./pages.js";
import { heldRole } from "./saved.js";
import { outcomeOf, progressOf, standingsTable } from "./standings.js";

/**
 * Shows the games of the latest round, and follows their tables.
 * @param {HTMLElement} list
 * @param {AbortSignal} signal
 * @returns {(tournament: Tournament) => void} to be called whenever the tournament changes
 */
function followBoards(list, signal) {
  const words = text.tournaments;
  /** @type {Tournament} */
  let latest;
  /** A board has a table for each half, and `id` is its latest. @type {{ card: BoardCard, id?: string, news?: News }[]} */
  let boards = [];
  /** @type {Feed | undefined} */
  let feed;

  /** @param {number} index */
  const draw = (index) => {
    const [board, pairing] = [boards[index], latest.rounds.at(-1)?.[index]];
    if (!board || !pairing) return;
    const { card, id = "", news } = board;
    card.link.textContent = words.board(index + 1);
    card.link.href = routes.watch(id);
    card.setStatus(pairing.points ? words.finished : words.halves.part(pairing.tables.length));
    if (news) card.show(news, { result: pairing.points !== null && outcomeOf(latest, pairing) });
  };
  /** @param {News} news */
  const onNews = (news) => {
    const index = boards.findIndex(({ id }) => id === news.table.id);
    if (boards[index]) boards[index].news = news;
    draw(index);
  };
  return (tournament) => {
    const ids = (tournament.rounds.at(-1) ?? []).flatMap(({ tables }) => tables.slice(-1));
    const hasNewTables = ids.join() !== boards.map(({ id }) => id).join();
    if (tournament.rounds.length !== latest?.rounds.length) {
      boards = ids.map(() => ({ card: new BoardCard() }));
      fill(list, ...boards.map(({ card }) => card.element));
    }
    latest = tournament;
    boards = boards.map((board, index) => ({ ...board, id: ids[index] }));
    for (const index of boards.keys()) draw(index);
    if (!hasNewTables) return;
    feed?.reconnect();
    feed ??= new Feed(() => ({ tables: boards.map(({ id = "" }) => ({ id })), unseen: true }), { onNews }, signal);
  };
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showProjector({ root, signal }, id) {
  const words = text.tournaments.projector;
  const boards = h("ul", { class: "tiles board-cards" });
  const showBoards = followBoards(boards, signal);
  const summary = h("p", { class: "muted" });
  const note = h("p", { class: "callout" });
  const standings = h("div", { class: "card standings-card" });
  const address = (await reach()).codeAddress;
  let title = "";
  /** @param {Tournament} tournament */
  const show = (tournament) => {
    title = titleOf(tournament);
    summary.textContent = progressOf(tournament);
    const byes = (tournament.rounds.at(-1) ?? []).filter(({ tables }) => tables.length === 0);
    const resting = byes.map(({ players }) => labelOf(tournament, players[0]));
    const notes = [resting.length > 0 && words.byes(resting), words.howToJoin(address)];
    note.textContent = notes.filter(Boolean).join(" · ");
    showBoards(tournament);
    fill(standings, standingsTable(tournament));
  };
  const notice = await followTournament(id, show, signal);
  const [label, href] = heldRole(id) ? [text.tournaments.back, tournamentRoutes.run(id)] : [text.app.home, "#/"];
  const leave = button(label, href, { icon: "close", kind: "icon-only" });
  const lists = [inPages(boards, ".board-card", signal), inPages(standings, "tbody tr", signal)];
  const page = dashboard(title, summary, [leave], notice, h("div", { class: "tournament-columns" }, lists), note);
  page.classList.add("projector");
  fill(root, page);
}
