// What the organiser does to the tournament as a whole: its next step, and the menu of the rest.

/** @import { Holder } from "../tables/api.js" */
/** @import { Tournament } from "../tables/protocol.js" */
import { isRefusal } from "../engine/requests.js";
import { dayOf } from "../play/records.js";
import { button, field } from "../shell/controls.js";
import { confirmed, openMenu } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { download } from "../shell/share.js";
import { openForm } from "../tables/layout.js";
import { confirmForgetting, openPrivateLink, openWatchLink } from "../tables/sharing.js";
import { text } from "../text/index.js";
import { getFile, pair, setLength } from "./api.js";
import { tournamentRoutes } from "./links.js";
import { forgetPart, organiserKey } from "./list.js";

/**
 * @param {Holder} organiser
 * @param {Tournament} tournament
 * @returns {HTMLElement | false} the one thing to do now, unless that is to wait for the games
 */
export function nextStep(organiser, { phase, rounds }) {
  const words = text.tournaments.run;
  const round = rounds.length + 1;
  /** @type {(advice: string, ...buttons: (HTMLElement | false)[]) => HTMLElement} */
  const card = (advice, ...buttons) =>
    h("div", { class: "card stack next-step" }, h("p", {}, advice), h("div", { class: "row" }, buttons));
  if (phase === "over") {
    const standings = button(words.downloadStandings, () => save(organiser, "standings.csv"), {
      icon: "download",
      kind: "primary",
    });
    return card(
      words.overAdvice,
      standings,
      button(words.downloadRecords, () => save(organiser, "records.ogn"), { icon: "download" }),
    );
  }
  const start = () => pair(organiser, { round });
  const look = /** @type {const} */ ({ icon: "play", kind: "primary" });
  if (round === 1) {
    const slips = button(words.slips, tournamentRoutes.slips(organiser.id), { icon: "print" });
    return card(words.firstAdvice, slips, button(words.pair(round), start, look));
  }
  const end = async () =>
    (await confirmed(words.finish, words.finishQuestion, words.finish)) && setLength(organiser, { rounds: round - 1 });
  // Pairing is still offered, since it may succeed once someone has come or returned.
  /** @param {unknown} failure */
  const offerEnd = (failure) => {
    if (!isRefusal(failure, "no-pairing")) throw failure;
    const finish = button(words.finish, end, { kind: "primary" });
    ready.replaceWith(card(failure.message, finish, button(words.pair(round), start, { kind: "quiet" })));
    finish.focus();
    announce(failure.message);
  };
  const ready = card(
    words.readyAdvice(round - 1),
    button(words.pair(round), () => start().catch(offerEnd), look),
    button(words.finish, end, { kind: "quiet" }),
  );
  return phase === "ready" && ready;
}

/** @type {(organiser: Holder, name: "standings.csv" | "records.ogn") => Promise<void>} */
async function save(organiser, name) {
  download(
    `ba-awa-${dayOf(new Date())}-${name}`,
    await getFile(organiser, name),
    name.endsWith(".csv") ? "text/csv" : "text/plain",
  );
}

/** @type {(organiser: Holder, tournament: Tournament) => void} */
export function openActions(organiser, { id, rounds, plannedRounds }) {
  const words = text.tournaments.run;
  const { share, forget } = text.tables;
  const changeLength = () => {
    const input = h("input", { type: "number", min: Math.max(1, rounds.length), value: plannedRounds, required: true });
    openForm(words.length, field(text.tournaments.form.rounds, input), text.app.save, () =>
      setLength(organiser, { rounds: input.valueAsNumber }),
    );
  };
  openMenu(text.app.more, [
    { label: words.slips, icon: "print", action: tournamentRoutes.slips(id) },
    { label: words.downloadStandings, icon: "download", action: () => save(organiser, "standings.csv") },
    { label: words.downloadRecords, icon: "download", action: () => save(organiser, "records.ogn") },
    { label: words.length, icon: "edit", action: changeLength },
    { label: share.watchTitle, icon: "link", action: () => openWatchLink(tournamentRoutes.watch(id)) },
    {
      label: share.seatTitle,
      icon: "people",
      action: () => openPrivateLink(tournamentRoutes.organiser(organiser), words.linkAdvice),
    },
    {
      label: forget.label,
      icon: "trash",
      action: () => confirmForgetting(() => forgetPart(organiser), organiserKey(organiser)),
    },
  ]);
}
