// Tournaments: every route that begins `#/tournaments`.

/** @import { Visit } from "../shell/router.js" */
/** @import { Screens } from "../tables/index.js" */
import { showOneOf } from "../tables/index.js";
import { routes } from "../tables/links.js";
import { showNewTournament } from "./form.js";
import { showLessons } from "./lessons.js";
import { adoptTournament, showOrganiser, showSlips } from "./organiser.js";
import { showPlayer, showSlip } from "./player.js";
import { showProjector } from "./projector.js";

/** @type {Screens} */
const screens = {
  "": () => location.replace(routes.tables),
  new: showNewTournament,
  run: showOrganiser,
  slips: showSlips,
  lessons: showLessons,
  organiser: adoptTournament,
  slip: showSlip,
  player: showPlayer,
  watch: showProjector,
};

/** @type {(visit: Visit) => Promise<void>} */
export const showTournamentScreen = (visit) => showOneOf(screens, visit);
