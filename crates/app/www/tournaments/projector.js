// The projector's page shows who plays at which board, every board as it is played, and the standings.

/** @import { Visit } from "../shell/router.js" */
/** @import { News } from "../tables/feed.js" */
/** @import { Tournament } from "../tables/protocol.js" */
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { BoardCard } from "../tables/board-card.js";
import { Feed } from "../tables/feed.js";
import { dashboard } from "../tables/layout.js";
import { routes, serverAddress } from "../tables/links.js";
import { text } from "../text/index.js";
import { followTournament, labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { heldRole } from "./saved.js";
import { outcomeOf, progressOf, standingsTable } from "./standings.js";

const PAGE_MS = 10_000;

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
  /**
   * A board has a table for each half, and `id` is its latest.
   * @type {{ card: BoardCard, id?: string, news?: News }[]}
   */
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
      list.classList.toggle("up-to-six", boards.length <= 6);
      list.classList.toggle("up-to-two", boards.length <= 2);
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
  const address = (await serverAddress()).codeAddress;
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
    standings.classList.toggle("few-players", tournament.standings.length < 15);
  };
  const notice = await followTournament(id, show, signal);
  const [label, href] = heldRole(id) ? [text.tournaments.back, tournamentRoutes.run(id)] : [text.app.home, "#/"];
  const leave = button(label, href, { icon: "close", kind: "icon-only" });
  const lists = [inPages(boards, ".board-card", signal), inPages(standings, "tbody tr", signal)];
  const page = dashboard(title, summary, [leave], notice, h("div", { class: "tournament-columns" }, lists), note);
  page.classList.add("projector");
  fill(root, page);
  if (!signal.aborted) document.body.classList.add("with-projector");
  signal.addEventListener("abort", () => document.body.classList.remove("with-projector"));
}

/**
 * Shows a long list one page at a time, for a screen that no one scrolls.
 * The styles decide how much space there is. Where they set no limit, everything is shown.
 * @param {HTMLElement} content
 * @param {string} selector finds the items within `content`
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
function inPages(content, selector, signal) {
  const frame = h("div", { class: "pages-frame" }, content);
  const place = h("small");
  /** The items on show are from `first` to before `end`. */
  let [first, end, request] = [0, 0, 0];

  const layOut = () => {
    const items = /** @type {HTMLElement[]} */ ([...content.querySelectorAll(selector)]);
    const limit = () => frame.getBoundingClientRect().bottom + 1;
    /** @param {number} from */
    const endFrom = (from) => {
      for (const [index, item] of items.entries()) item.hidden = index < from;
      const past = items.findIndex((item, index) => index > from && item.getBoundingClientRect().bottom > limit());
      return past < 0 ? items.length : past;
    };
    if (first >= items.length || (first > 0 && endFrom(0) === items.length)) first = 0;
    end = endFrom(first);
    for (const item of items.slice(end)) item.hidden = true;
    place.textContent =
      end - first < items.length ? text.tournaments.projector.showing(first + 1, end, items.length) : "";
  };
  const layOutSoon = () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(layOut);
  };
  const timer = setInterval(() => {
    // Turning the page would take the keyboard's focus away.
    if (frame.querySelector(":focus-visible")) return;
    first = end;
    layOut();
  }, PAGE_MS);
  const [resizes, changes] = [new ResizeObserver(layOutSoon), new MutationObserver(layOutSoon)];
  resizes.observe(frame);
  changes.observe(content, { childList: true, subtree: true });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    resizes.disconnect();
    changes.disconnect();
  });
  return h("div", { class: "pages" }, frame, place);
}
