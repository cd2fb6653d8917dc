/** @import { MenuItem } from "../shell/dialogs.js" */
/** @import { IconName } from "../shell/icons.js" */
/** @import { PlainId } from "../text/types.js" */
/** @import { News } from "./feed.js" */
/** @import { HeldSeat } from "./saved.js" */
import { downloadRecord, openShare } from "../play/records.js";
import { confirmResignation } from "../play/resign.js";
import { gameRoute } from "../play/rules-choice.js";
import { item, openMenu } from "../shell/dialogs.js";
import { go, route } from "../shell/router.js";
import { text } from "../text/index.js";
import { tournamentRoute } from "../tournaments/games.js";
import { forgetTournamentOf } from "../tournaments/saved.js";
import { canNotify, isNotifying, toggleNotifying } from "./alerts.js";
import { getTable, getTicket, resign, vacate } from "./api.js";
import { emptySeats, nameOf, partsAt, playersAt } from "./describe.js";
import { routes } from "./links.js";
import { forgetSeries } from "./saved.js";
import { confirmClosing, isPlaying, openRenaming, openSeatLink } from "./seat.js";
import { confirmForgetting } from "./sharing.js";

/**
 * The study board would give hints, so the items that lead to it appear only when the match is over.
 * @param {News} news
 * @param {HeldSeat[]} seats
 * @param {() => void} flip
 */
export function openTableMenu(news, seats, flip) {
  const { table, state } = news;
  const [held] = seats;
  const isOver = !table.toMove;
  const record = async () => (await getTable(table.id)).record;
  const forget = () => {
    for (const each of seats) {
      forgetSeries(each);
      forgetTournamentOf(each.token);
    }
  };
  const sitHere = async () => held && go(routes.join((await getTicket(held)).invite));
  const study = async () => go(route("study", { record: await record() }));
  const tournament = table.tournament ? tournamentRoute(table.tournament.id, held?.token) : undefined;
  const alerts = isNotifying() ? "tables-alerts-stop" : "tables-alerts-start";
  openMenu(text("app-more"), [
    !!tournament && item("tournaments-back", "graph", tournament),
    item("board-flip", "flip", flip),
    item("rules-title", "rules", gameRoute("rules", state.game.settings.rules)),
    isOver && item("play-study-this", "study", study),
    isOver
      ? item("play-share-title", "link", async () => openShare(await record()))
      : item("play-share-download", "download", async () => downloadRecord(await record())),
    held && !isOver && canNotify() && item(alerts, "sound", toggleNotifying),
    held && emptySeats(table).length > 0 && item("tables-menu-add-player", "plus", sitHere),
    ...seats.flatMap((each) => seatItems(news, each, seats.length > 1)),
    held && item("tables-forget-label", "trash", () => confirmForgetting(forget)),
  ]);
}

/**
 * @param {News} news
 * @param {HeldSeat} held
 * @param {boolean} isOneOfSeveral
 * @returns {MenuItem[]}
 */
function seatItems({ table, state }, held, isOneOfSeveral) {
  const tableSeat = table.seats.find(({ seat }) => seat === held.seat);
  if (!tableSeat) return [];
  const name = nameOf(table, tableSeat);
  /** @type {(id: PlainId, icon: IconName, action: () => unknown) => MenuItem} */
  const ofSeat = (id, icon, action) => {
    const label = isOneOfSeveral ? text("tables-menu-for-player", { action: text(id), name }) : text(id);
    return { label, icon, action };
  };
  const isOutsideTournament = !table.tournament;
  const plays = table.toMove !== null && isPlaying(held.seat, state);
  const closing = tableSeat.isOffered ? "tables-rematch-refuse-in-menu" : "tables-close";
  const mayStandUp = tableSeat.mayStandUp && (!!table.number || !tableSeat.mayClose);
  const seats = [held.seat];
  const choosesSuccessor = !state.onResigning[held.seat];
  const askToResign = () =>
    confirmResignation(
      { players: playersAt(table, seats), state, seats, parts: partsAt(table), choosesSuccessor },
      (_, successor) => resign(held, choosesSuccessor ? { successor } : {}),
    );
  return [
    isOutsideTournament &&
      ofSeat("tables-share-private-title", "people", () => openSeatLink(held, text("tables-share-seat-advice"))),
    isOutsideTournament &&
      plays &&
      ofSeat("tables-menu-rename", "edit", () => openRenaming(held, tableSeat.name ?? "")),
    mayStandUp && ofSeat("tables-menu-leave", "undo", () => vacate(held, {})),
    tableSeat.mayClose
      ? ofSeat(closing, "close", () => confirmClosing(held))
      : plays && emptySeats(table).length < table.seats.length - 1 && ofSeat("play-resign-label", "flag", askToResign),
  ];
}
