// Prints the players' slips. A slip is a piece of paper with the code that takes a player to their games.

/** @import { Visit } from "../shell/router.js" */
import { button } from "../shell/controls.js";
import { fill } from "../shell/dom.js";
import { slipsPage } from "../tables/slips.js";
import { text } from "../text/index.js";
import { getSlips, getTournament } from "./api.js";
import { labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { organiserOf } from "./saved.js";

/**
 * @param {Visit} visit
 * @param {string} id
 * @param {string} only a player's number, for one slip alone
 */
export async function showSlips({ root }, id, only) {
  const words = text.tournaments.slips;
  const organiser = organiserOf(id);
  const [{ players }, tournament] = await Promise.all([getSlips(organiser), getTournament(id)]);
  const note = titleOf(tournament);
  const slips = players
    .map(({ code }, player) => ({ name: labelOf(tournament, player), note, route: tournamentRoutes.slip(code), code }))
    .filter((_, player) => !only || only === `${player}`);
  const back = button(text.tournaments.back, tournamentRoutes.run(id));
  fill(root, await slipsPage(words.title, words.introduction, back, slips));
}
