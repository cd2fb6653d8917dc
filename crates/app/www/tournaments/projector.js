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
import { followTournament } from "./follow.js";
import { labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { inPages } from "./pages.js";
import { heldRole } from "./saved.js";
import { outcomeOf, progressOf, standingsTable } from "./standings.js";

/** Shows the games of the latest round. */
class Boards {
  element = h("ul", { class: "tiles board-cards" });
  /** @type {Tournament | undefined} */
  #tournament;
  /** @type {BoardCard[]} */
  #cards = [];
  /** Each board's latest news is kept, to draw it again. @type {News[]} */
  #news = [];
  /** A board has a table for each half, and only its latest table is followed. @type {string[]} */
  #ids = [];
  /** @type {Feed | undefined} */
  #feed;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** @param {Tournament} tournament */
  show(tournament) {
    const ids = (tournament.rounds.at(-1) ?? []).flatMap(({ tables }) => tables.slice(-1));
    if (tournament.rounds.length !== this.#tournament?.rounds.length) {
      this.#cards = ids.map(() => new BoardCard());
      this.#news = [];
      fill(this.element, ...this.#cards.map((card) => card.element));
    }
    this.#tournament = tournament;
    const hasNewTables = ids.join() !== this.#ids.join();
    this.#ids = ids;
    for (const board of ids.keys()) this.#draw(board);
    if (!hasNewTables) return;
    this.#feed?.reconnect();
    this.#feed ??= new Feed(
      () => ({ tables: this.#ids.map((id) => ({ id })), unseen: true }),
      { onNews: (news) => this.#receive(news) },
      this.#signal,
    );
  }

  /** @param {News} news */
  #receive(news) {
    const board = this.#ids.indexOf(news.table.id);
    if (board < 0) return;
    this.#news[board] = news;
    this.#draw(board);
  }

  /** @param {number} board counted from 0 */
  #draw(board) {
    const words = text.tournaments;
    const [tournament, card, news] = [this.#tournament, this.#cards[board], this.#news[board]];
    const pairing = tournament?.rounds.at(-1)?.[board];
    if (!tournament || !card || !pairing) return;
    card.link.textContent = words.board(board + 1);
    card.link.href = routes.watch(this.#ids[board] ?? "");
    card.setStatus(pairing.points ? words.finished : words.halves.part(pairing.tables.length));
    if (news) card.show(news, { result: pairing.points !== null && outcomeOf(tournament, pairing) });
  }
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showProjector({ root, signal }, id) {
  const words = text.tournaments.projector;
  const boards = new Boards(signal);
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
    boards.show(tournament);
    fill(standings, standingsTable(tournament));
  };
  const notice = await followTournament(id, show, signal);
  const [label, href] = heldRole(id) ? [text.tournaments.back, tournamentRoutes.run(id)] : [text.app.home, "#/"];
  const leave = button(label, href, { icon: "close", kind: "icon-only" });
  const lists = [inPages(boards.element, ".board-card", signal), inPages(standings, "tbody tr", signal)];
  const page = dashboard(title, summary, [leave], notice, h("div", { class: "tournament-columns" }, lists), note);
  page.classList.add("projector");
  fill(root, page);
}
