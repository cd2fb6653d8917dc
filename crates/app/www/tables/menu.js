/** @import { MenuItem } from "../shell/dialogs.js" */
/** @import { IconName } from "../shell/icons.js" */
/** @import { News } from "./feed.js" */
/** @import { HeldSeat } from "./saved.js" */
import { downloadRecord, openShare } from "../play/records.js";
import { confirmResignation } from "../play/resign.js";
import { gameRoute } from "../play/rules-choice.js";
import { openMenu } from "../shell/dialogs.js";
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
  const words = text.tables;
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
  const alerts = isNotifying() ? words.alerts.stop : words.alerts.start;
  openMenu(text.app.more, [
    !!tournament && { label: text.tournaments.back, icon: "graph", action: tournament },
    { label: text.board.flip, icon: "flip", action: flip },
    { label: text.rules.title, icon: "rules", action: gameRoute("rules", state.game.settings.rules) },
    isOver && { label: text.play.studyThis, icon: "study", action: study },
    isOver
      ? { label: text.play.share.title, icon: "link", action: async () => openShare(await record()) }
      : { label: text.play.share.download, icon: "download", action: async () => downloadRecord(await record()) },
    held && !isOver && canNotify() && { label: alerts, icon: "sound", action: toggleNotifying },
    held && emptySeats(table).length > 0 && { label: words.sitHere, icon: "plus", action: sitHere },
    ...seats.flatMap((each) => seatItems(news, each, seats.length > 1)),
    held && { label: words.forget.label, icon: "trash", action: () => confirmForgetting(forget) },
  ]);
}

/**
 * @param {News} news
 * @param {HeldSeat} held
 * @param {boolean} isOneOfSeveral
 * @returns {MenuItem[]}
 */
function seatItems({ table, state }, held, isOneOfSeveral) {
  const words = text.tables;
  const tableSeat = table.seats.find(({ seat }) => seat === held.seat);
  if (!tableSeat) return [];
  const name = nameOf(table, tableSeat);
  /** @type {(label: string, icon: IconName, action: () => unknown) => MenuItem} */
  const item = (label, icon, action) => ({ label: isOneOfSeveral ? words.forSeat(label, name) : label, icon, action });
  const isOutsideTournament = !table.tournament;
  const plays = table.toMove !== null && isPlaying(held.seat, state);
  const closing = tableSeat.isOffered ? words.rematch.declineIt : words.closing.label;
  const mayStandUp = tableSeat.mayStandUp && (!!table.number || !tableSeat.mayClose);
  const seats = [held.seat];
  const choosesSuccessor = !state.onResigning[held.seat];
  const askToResign = () =>
    confirmResignation(
      { players: playersAt(table, seats), state, seats, parts: partsAt(table), choosesSuccessor },
      (_, successor) => resign(held, choosesSuccessor ? { successor } : {}),
    );
  return [
    isOutsideTournament && item(words.share.seatTitle, "people", () => openSeatLink(held, words.share.seatAdvice)),
    isOutsideTournament && plays && item(words.rename, "edit", () => openRenaming(held, tableSeat.name ?? "")),
    mayStandUp && item(words.standUp, "undo", () => vacate(held, {})),
    tableSeat.mayClose
      ? item(closing, "close", () => confirmClosing(held))
      : plays && emptySeats(table).length < table.seats.length - 1 && item(text.play.resign.label, "flag", askToResign),
  ];
}
