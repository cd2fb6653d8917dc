/** @import { Holder } from "../tables/api.js" */
/** @import { OnlyKey } from "../tables/sharing.js" */
import { listRow, when } from "../tables/rows.js";
import { text } from "../text/index.js";
import { tournamentRoutes } from "./links.js";
import { forgetRole, heldRoles } from "./saved.js";

/** @type {(organiser: Holder) => OnlyKey} */
export const organiserKey = (organiser) => ({
  question: text.tournaments.run.forgetQuestion,
  route: tournamentRoutes.organiser(organiser),
  advice: text.tournaments.run.linkAdvice,
});

/** @returns {HTMLElement[]} a row for each role that this device has in a tournament, the last used first */
export function tournamentRows() {
  return heldRoles().map((role) => {
    const { id, title, player, name, used } = role;
    const href = player === undefined ? tournamentRoutes.run(id) : tournamentRoutes.player({ id, player });
    return listRow({
      href,
      title,
      status: name ?? text.tournaments.organiser,
      details: [when(used)],
      forget: () => forgetRole(role),
      key: player === undefined ? organiserKey(role) : undefined,
    });
  });
}
