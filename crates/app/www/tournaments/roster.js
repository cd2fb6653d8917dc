// The organiser's actions on players: adding, renaming, marking attendance and replacing a slip.

/** @import { Holder } from "../tables/api.js" */
/** @import { Attendance, Standing, Tournament } from "../tables/protocol.js" */
import { field } from "../shell/controls.js";
import { confirmed, openMenu } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { nameInput } from "../tables/forms.js";
import { openForm } from "../tables/layout.js";
import { text } from "../text/index.js";
import { amend, enter, getSlips } from "./api.js";
import { pairingOf } from "./games.js";
import { tournamentRoutes } from "./links.js";

/** @type {(organiser: Holder, tournament: Tournament) => void} */
export function openEntry(organiser, { standings }) {
  const words = text.tournaments.roster;
  const [name, player] = [nameInput(""), standings.length];
  const save = async () => {
    await enter(organiser, { name: name.value, player });
    go(tournamentRoutes.slips(organiser.id, player));
  };
  openForm(words.add, [h("p", { class: "muted" }, words.addAdvice), field(words.name, name)], words.addYes, save);
}

/** @type {(organiser: Holder, tournament: Tournament, row: Standing) => void} */
export function openPlayerMenu(organiser, tournament, { player, name, label, attendance }) {
  const words = text.tournaments.roster;
  const rename = () => {
    const input = nameInput(name);
    openForm(words.rename, field(words.name, input), text.app.save, () =>
      amend(organiser, { player, name: input.value }),
    );
  };
  /** @param {Attendance} attendance */
  const mark = async (attendance) => {
    await amend(organiser, { player, attendance });
    if (attendance !== "present" && pairingOf(tournament, player)?.points === null)
      toast(words.stillPaired(label), "warning");
  };
  const replace = async () => {
    if (!(await confirmed(words.replace, words.replaceQuestion(label), words.replaceYes))) return;
    const slip = (await getSlips(organiser)).players[player]?.slip ?? 0;
    await amend(organiser, { player, slip: slip + 1 });
    go(tournamentRoutes.slips(organiser.id, player));
  };
  openMenu(label, [
    attendance !== "present" && { label: words.present, icon: "check", action: () => mark("present") },
    attendance === "present" && { label: words.absent, icon: "minus", action: () => mark("absent") },
    attendance !== "withdrawn" && { label: words.withdraw, icon: "flag", action: () => mark("withdrawn") },
    { label: words.rename, icon: "edit", action: rename },
    { label: words.showSlip, icon: "print", action: tournamentRoutes.slips(organiser.id, player) },
    { label: words.replace, icon: "again", action: replace },
  ]);
}
