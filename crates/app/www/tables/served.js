// Everything that needs the server: the routes that begin `#/tables` or `#/tournaments`, and the lists of tables.

/** @import { Screen, Visit } from "../shell/router.js" */
import { isRefusal } from "../engine/requests.js";
import { page, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { brokenLink } from "../shell/router.js";
import { labelled, text } from "../text/index.js";
import { showNewTournament } from "../tournaments/form.js";
import { showLessons } from "../tournaments/lessons.js";
import { tournamentRoutes } from "../tournaments/links.js";
import { adoptTournament, showOrganiser, showSlips } from "../tournaments/organiser.js";
import { showPlayer, showSlip } from "../tournaments/player.js";
import { showProjector } from "../tournaments/projector.js";
import { showPairingSheet, showResultsForm } from "../tournaments/round-sheets.js";
import { startAlerts } from "./alerts.js";
import { adoptClass, showClass, showCodes } from "./class.js";
import { showNewClass, showNewTable } from "./forms.js";
import { refresh } from "./held-tables.js";
import { adoptSeat, showCodeForm, showInvitation } from "./join.js";
import { routes } from "./links.js";
import { MyTables } from "./my-tables.js";
import { outbox, sendUnsent } from "./outbox.js";
import { onSeatsChange } from "./saved.js";
import { showTable } from "./table.js";

/** @type {(kind: "brief" | "finished") => HTMLElement} */
export const listOfTables = (kind) => new MyTables(kind);

export const showTableScreen = screenOf({
  "": showOverview,
  new: showNewTable,
  "new-class": showNewClass,
  join: (visit, invite) => (invite ? showInvitation(visit, invite) : showCodeForm(visit)),
  play: showTable,
  watch: (visit, id) => showTable(visit, id),
  seat: adoptSeat,
  class: showClass,
  codes: showCodes,
  teacher: adoptClass,
});

export const showTournamentScreen = screenOf({
  "": () => location.replace(routes.tables),
  new: showNewTournament,
  run: showOrganiser,
  slips: showSlips,
  pairings: showPairingSheet,
  results: showResultsForm,
  lessons: showLessons,
  organiser: adoptTournament,
  slip: showSlip,
  player: showPlayer,
  watch: showProjector,
});

/** Sends the moves that were left unsent, and from then on says when it is the user's turn. */
export function keepUpWithTables() {
  sendUnsent();
  startAlerts();
  onSeatsChange(refresh);
  addEventListener("hashchange", refresh);
  outbox.addEventListener("change", refresh);
  refresh();
}

/**
 * @param {Record<string, (visit: Visit, first: string, second: string) => void | Promise<void>>} screens
 * @returns {Screen} shows the screen that the path's first part names, and passes it the next two parts
 */
function screenOf(screens) {
  return async (visit) => {
    const [name = "", first = "", second = ""] = visit.path;
    const screen = Object.hasOwn(screens, name) && screens[name];
    if (!screen) throw brokenLink(text("app-no-such-page"));
    try {
      await screen(visit, first, second);
    } catch (failure) {
      throw isRefusal(failure, "no-table", "no-tournament", "no-token", "not-organiser", "not-found")
        ? brokenLink(failure.message)
        : failure;
    }
  };
}

/** @param {Visit} visit */
function showOverview({ root }) {
  const tiles = [
    tile(routes.newTable, icon("plus"), labelled("tables-tile-table")),
    tile(routes.code, icon("edit"), labelled("tables-tile-code")),
    tile(routes.newClass, icon("people"), labelled("tables-tile-class")),
    tile(tournamentRoutes.new, icon("flag"), labelled("tournaments-tile")),
  ];
  const choices = h("div", { class: "table-tiles" }, tiles);
  fill(root, page(text("friends-title"), text("tables-introduction"), choices, new MyTables("whole")));
}
