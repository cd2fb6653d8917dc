// All that needs the server: the routes that begin `#/tables` or `#/tournaments`, and the lists of tables.

/** @import { Visit } from "../shell/router.js" */
import { isRefusal } from "../engine/requests.js";
import { page, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { brokenLink } from "../shell/router.js";
import { text } from "../text/index.js";
import { tournamentRoutes } from "../tournaments/links.js";
import { tournamentScreens } from "../tournaments/screens.js";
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

export { MyTables };

/** @typedef {Record<string, (visit: Visit, first: string, second: string) => void | Promise<void>>} Screens */

/** @type {Screens} */
const tableScreens = {
  "": showHall,
  new: showNewTable,
  "new-class": showNewClass,
  join: (visit, invite) => (invite ? showInvitation(visit, invite) : showCodeForm(visit)),
  play: showTable,
  watch: (visit, id) => showTable(visit, id),
  seat: adoptSeat,
  class: showClass,
  codes: showCodes,
  teacher: adoptClass,
};

/** @type {(visit: Visit) => Promise<void>} */
export const showTableScreen = (visit) => showOneOf(tableScreens, visit);

/** @type {(visit: Visit) => Promise<void>} */
export const showTournamentScreen = (visit) => showOneOf(tournamentScreens, visit);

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
 * @param {Screens} screens
 * @param {Visit} visit
 */
async function showOneOf(screens, visit) {
  const [name = "", first = "", second = ""] = visit.path;
  const screen = Object.hasOwn(screens, name) && screens[name];
  if (!screen) throw brokenLink(text.app.noSuchPage);
  try {
    await screen(visit, first, second);
  } catch (failure) {
    throw isRefusal(failure, "no-table", "no-tournament", "no-token", "not-organiser", "not-found")
      ? brokenLink(failure.message)
      : failure;
  }
}

/** @param {Visit} visit */
function showHall({ root }) {
  const words = text.tables;
  const tiles = h(
    "div",
    { class: "table-tiles" },
    tile(routes.newTable, icon("plus"), words.tiles.table),
    tile(routes.code, icon("edit"), words.tiles.code),
    tile(routes.newClass, icon("people"), words.tiles.class),
    tile(tournamentRoutes.new, icon("flag"), text.tournaments.tile),
  );
  fill(root, page(words.title, words.introduction, tiles, new MyTables("whole")));
}
