/** @import { Holder } from "../tables/api.js" */
/** @import { OnlyKey } from "../tables/sharing.js" */
import { listRow, when } from "../tables/rows.js";
import { forgetSeries } from "../tables/saved.js";
import { text } from "../text/index.js";
import { tournamentRoutes } from "./links.js";
import { forgetTournamentOf, heldParts } from "./saved.js";

/** With the seats at its tables. @param {{ token: string }} part */
export function forgetPart(part) {
  forgetTournamentOf(part.token);
  forgetSeries(part);
}

/** @type {(organiser: Holder) => OnlyKey} */
export const organiserKey = (organiser) => ({
  question: text.tournaments.run.forgetQuestion,
  route: tournamentRoutes.organiser(organiser),
  advice: text.tournaments.run.linkAdvice,
});

/** @returns {HTMLElement[]} a row for each part that this device has in a tournament, the last used first */
export function tournamentRows() {
  return heldParts().map((part) => {
    const { id, title, player, name, used } = part;
    const href = player === undefined ? tournamentRoutes.run(id) : tournamentRoutes.player({ id, player });
    return listRow({
      href,
      title,
      status: name ?? text.tournaments.organiser,
      details: [when(used)],
      forget: () => forgetPart(part),
      key: player === undefined ? organiserKey(part) : undefined,
    });
  });
}
