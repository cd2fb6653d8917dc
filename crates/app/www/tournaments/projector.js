// The projector's page shows who plays at which board, every board as it is played, the time left and the standings.

/** @import { Visit } from "../shell/router.js" */
/** @import { News } from "../tables/feed.js" */
/** @import { Pairing, Tournament } from "../tables/protocol.js" */
import { iconButton } from "../shell/controls.js";
import { each, fill, h } from "../shell/dom.js";
import { BoardCard } from "../tables/board-card.js";
import { Feed } from "../tables/feed.js";
import { dashboard } from "../tables/layout.js";
import { routes, serverAddress } from "../tables/links.js";
import { allOf, text } from "../text/index.js";
import { followTournament, labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { heldRole } from "./saved.js";
import { outcomeOf, pointsText, progressOf, standingsTable } from "./standings.js";
import { countdown } from "./time.js";

const PAGE_MS = 10_000;

/**
 * Shows the games of the latest round, and follows their tables. A game with no move and no one connected may be on a
 * wooden board, so it shows only its players and its result.
 * @param {HTMLElement} list
 * @param {AbortSignal} signal
 * @returns {(tournament: Tournament) => void} to be called whenever the tournament changes
 */
function followBoards(list, signal) {
  /** @type {Tournament} */
  let latest;
  /** @type {{ card: BoardCard, wooden: HTMLElement, news?: News }[]} */
  let boards = [];
  /** @type {Feed | undefined} */
  let feed;

  /** @param {number} index */
  const draw = (index) => {
    const [board, pairing] = [boards[index], latest.rounds.at(-1)?.[index]];
    if (!board || !pairing) return;
    const { card, wooden, news } = board;
    if (!isOnScreens(news)) return fill(wooden, h("b", {}, index + 1), woodenRows(latest, pairing));
    card.link.textContent = text("tournaments-board", { board: index + 1 });
    card.link.href = routes.watch(pairing.tables.at(-1) ?? "");
    const half = text("tournaments-game-half", { half: pairing.tables.length });
    card.setStatus(pairing.points ? text("tournaments-game-finished") : half);
    if (news) card.show(news, { result: pairing.points !== null && outcomeOf(latest, pairing) });
  };
  const chooseCards = () =>
    fill(
      list,
      boards.map(({ card, wooden, news }) => (isOnScreens(news) ? card.element : wooden)),
    );
  /** @param {News} news */
  const onNews = (news) => {
    const index = latest.rounds.at(-1)?.findIndex(({ tables }) => tables[0] === news.table.series.first) ?? -1;
    if (boards[index]) boards[index].news = news;
    draw(index);
    chooseCards();
  };
  const latestTables = () =>
    (latest.rounds.at(-1) ?? []).flatMap(({ tables }) => tables.slice(-1)).map((id) => ({ id }));
  return (tournament) => {
    const isNewRound = tournament.rounds.length !== (latest?.rounds.length ?? 0);
    latest = tournament;
    if (isNewRound) {
      boards = latestTables().map(() => ({ card: new BoardCard(), wooden: h("li", { class: "card wooden-game" }) }));
      chooseCards();
      list.classList.toggle("up-to-six", boards.length <= 6);
      list.classList.toggle("up-to-two", boards.length <= 2);
      // With `onward`, the server moves on to each second half, so one connection serves the whole round.
      feed?.reconnect();
      if (!tournament.woodenBoards)
        feed ??= new Feed(() => ({ tables: latestTables(), unseen: true, onward: true }), { onNews }, signal);
    }
    for (const index of boards.keys()) draw(index);
  };
}

/** @type {(news?: News) => boolean} */
const isOnScreens = (news) =>
  !!news &&
  (news.table.turn > 0 || news.table.twoRounds?.round === 2 || news.table.seats.some(({ connected }) => connected));

/** @type {(tournament: Tournament, pairing: Pairing) => HTMLElement[]} */
function woodenRows(tournament, { players, points, seeds }) {
  const rows = players.map((player, index) => [
    h("bdi", { class: points?.[index] === 1 ? "winner" : null }, labelOf(tournament, player)),
    h("span", {}, points && (seeds ? seeds[index] : pointsText(points[index] ?? 0))),
  ]);
  return each("p", rows);
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showProjector({ root, signal }, id) {
  const boards = h("ul", { class: "tiles board-cards" });
  const timeLeft = countdown(signal);
  const showBoards = followBoards(boards, signal);
  const summary = h("p", { class: "muted" });
  const note = h("p", { class: "callout" });
  const standings = h("div", { class: "card standings-card" });
  const address = (await serverAddress()).codeAddress;
  let [title, isWooden] = ["", false];
  /** @param {Tournament} tournament */
  const show = (tournament) => {
    title = titleOf(tournament);
    summary.textContent = progressOf(tournament);
    const byes = (tournament.rounds.at(-1) ?? []).filter(({ tables }) => tables.length === 0);
    const resting = byes.map(({ players }) => labelOf(tournament, players[0]));
    const bye = resting.length > 0 && text("tournaments-byes", { names: allOf(resting), count: resting.length });
    const howToJoin = !tournament.woodenBoards && text("tournaments-projector-join", { address });
    note.textContent = [bye, howToJoin].filter(Boolean).join(" · ");
    note.hidden = !note.textContent;
    timeLeft.show(tournament);
    isWooden = tournament.woodenBoards;
    showBoards(tournament);
    fill(standings, standingsTable(tournament, { isBrief: true }));
    standings.classList.toggle("few-players", tournament.standings.length < 15);
  };
  const notice = await followTournament(id, show, signal);
  const [label, href] = heldRole(id) ? [text("tournaments-back"), tournamentRoutes.run(id)] : [text("app-home"), "#/"];
  const leave = iconButton(label, "close", href);
  const lists = [inPages(boards, ".board-card, .wooden-game", signal), inPages(standings, "tbody tr", signal)];
  const page = dashboard(
    title,
    summary,
    [timeLeft.element, leave],
    notice,
    h("div", { class: "tournament-columns" }, lists),
    note,
  );
  page.classList.add("projector");
  page.classList.toggle("wooden", isWooden);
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
    const range = { first: first + 1, last: end, all: items.length };
    place.textContent = end - first < items.length ? text("tournaments-projector-showing", range) : "";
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
