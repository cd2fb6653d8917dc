// Makes the panel beside a live table's board, and the buttons that are shown with the result.

/** @import { Child } from "../shell/dom.js" */
/** @import { News } from "./feed.js" */
/** @import { Seat } from "./protocol.js" */
/** @import { HeldSeat } from "./saved.js" */
import { matchHistory } from "../play/history.js";
import { writeRecord } from "../play/records.js";
import { button, section } from "../shell/controls.js";
import { each, h } from "../shell/dom.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { tournamentRoute } from "../tournaments/games.js";
import { getTable } from "./api.js";
import { handoverTags, partsAt, peopleList, playersThroughout, runningScore, tableTitle } from "./describe.js";
import { routes } from "./links.js";
import { heldSeat } from "./saved.js";
import { goToRematch } from "./seat.js";

/**
 * @param {News} news
 * @returns {Promise<string>} the record, which names both players of a seat that a computer took over
 */
export async function reviewRecord({ table, state }) {
  const { record } = await getTable(table.id);
  const tags = handoverTags(table);
  return tags.length > 0 ? writeRecord(state.game, { source: record, tags }) : record;
}

/**
 * @param {News} news
 * @param {Seat[]} mine
 * @param {string | undefined} record
 * @returns {Child[]}
 */
export function panelOf({ table, state }, mine, record) {
  const audience = [
    mine.length === 0 && text("tables-watching"),
    table.spectators > 0 && text("tables-spectators", { count: table.spectators }),
  ];
  const notes = h("small", { class: "spread audience" }, each("span", audience.filter(Boolean)));
  const people = section(table.number ? tableTitle(table) : text("tables-people"), peopleList(table, { mine }), notes);
  const { earlier } = table.series;
  const held = earlier && heldSeat(earlier, mine[0]);
  const score = runningScore(table, mine);
  const back = text(table.twoRounds?.round === 2 ? `parts-${partsAt(table)}-first` : "tables-earlier-match");
  const link =
    earlier && button(back, held ? routes.play(held) : routes.watch(earlier), { icon: "back", kind: "quiet" });
  const series = link && h("section", { class: "series" }, score && h("p", {}, written(score)), link);
  const reviewRoute = (/** @type {number} */ round) => (record ? route("review", { record, round }) : null);
  const parts = table.tournament ? partsAt(table) : undefined;
  return [people, series, ...matchHistory(state, playersThroughout(table, mine), reviewRoute, parts)];
}

/**
 * @param {News} news
 * @param {HeldSeat[]} seats
 * @param {string | undefined} record
 * @param {AbortSignal} signal
 * @returns {Child[]}
 */
export function resultActions(news, seats, record, signal) {
  const review =
    record &&
    news.state.game.moves !== "" &&
    button(text("play-review"), route("review", { record }), { icon: "graph" });
  return [review, onwardButton(news, seats, signal)];
}

/**
 * @param {News} news
 * @param {HeldSeat[]} seats
 * @param {AbortSignal} signal
 * @returns {HTMLElement | undefined} a button that leads to the second round, the tournament or a rematch
 */
export function onwardButton({ table }, seats, signal) {
  const { rematch, outcome, tournament } = table;
  if (rematch?.freed) return undefined;
  const isSecondRound = rematch && outcome?.scope === "first-round";
  const look = /** @type {const} */ ({ kind: "primary" });
  if (tournament && !isSecondRound)
    return button(text("tournaments-back"), tournamentRoute(tournament.id, seats[0]?.token), look);
  const mine = table.seats.filter((tableSeat) => seats.some(({ seat }) => seat === tableSeat.seat));
  const parts = partsAt(table);
  const watch = text(isSecondRound ? `parts-${parts}-watch-second` : "tables-rematch-watch");
  if (rematch && !mine.some(({ isInRematch }) => isInRematch)) return button(watch, routes.watch(rematch.id), look);
  if (seats.length === 0) return undefined;
  const id = rematch && !rematch.declinedBy ? "tables-rematch-join" : "play-rematch";
  return button(text(isSecondRound ? `parts-${parts}-play-second` : id), () => goToRematch(seats, signal), look);
}
