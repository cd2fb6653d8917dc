// Tournaments: every route that begins `#/tournaments`.

/** @import { Screens } from "../tables/served.js" */
import { routes } from "../tables/links.js";
import { showNewTournament } from "./form.js";
import { showLessons } from "./lessons.js";
import { adoptTournament, showOrganiser } from "./organiser.js";
import { showPlayer, showSlip } from "./player.js";
import { showProjector } from "./projector.js";
import { showSlips } from "./slips.js";

/** @type {Screens} */
export const tournamentScreens = {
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
