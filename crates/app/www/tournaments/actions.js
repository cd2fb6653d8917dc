// The organiser's actions on the whole tournament: its next step, and a menu of the others.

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
import { keyItems, openWatchLink } from "../tables/sharing.js";
import { text } from "../text/index.js";
import { getFile, pair, setLength } from "./api.js";
import { tournamentRoutes } from "./links.js";
import { organiserKey } from "./list.js";
import { forgetRole } from "./saved.js";

/**
 * @param {Holder} organiser
 * @param {Tournament} tournament
 * @returns {HTMLElement | false} a card with the next thing to do, or nothing while the games are being played
 */
export function nextStep(organiser, { phase, rounds }) {
  const words = text.tournaments.run;
  const round = rounds.length + 1;
  /** @type {(advice: string, ...buttons: (HTMLElement | false)[]) => HTMLElement} */
  const card = (advice, ...buttons) =>
    h("div", { class: "card stack next-step" }, h("p", {}, advice), h("div", { class: "row" }, buttons));
  if (phase === "over") {
    const standings = button(words.downloadStandings, saveStandings(organiser), { icon: "download", kind: "primary" });
    const records = button(words.downloadRecords, saveRecords(organiser), { icon: "download" });
    return card(words.overAdvice, standings, records);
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

/** @type {(organiser: Holder, name: string, type: string) => Promise<void>} */
async function save(organiser, name, type) {
  download(`ba-awa-${dayOf(new Date())}-${name}`, await getFile(organiser, name), type);
}

/** @type {(organiser: Holder) => () => Promise<void>} */
const saveStandings = (organiser) => () => save(organiser, "standings.csv", "text/csv");

/** @type {(organiser: Holder) => () => Promise<void>} */
const saveRecords = (organiser) => () => save(organiser, "records.ogn", "text/plain");

/** @type {(organiser: Holder, tournament: Tournament) => void} */
export function openActions(organiser, { id, rounds, plannedRounds }) {
  const words = text.tournaments.run;
  const changeLength = () => {
    const input = h("input", { type: "number", min: Math.max(1, rounds.length), value: plannedRounds, required: true });
    openForm(words.length, field(text.tournaments.form.rounds, input), text.app.save, () =>
      setLength(organiser, { rounds: input.valueAsNumber }),
    );
  };
  openMenu(text.app.more, [
    { label: words.slips, icon: "print", action: tournamentRoutes.slips(id) },
    { label: words.downloadStandings, icon: "download", action: saveStandings(organiser) },
    { label: words.downloadRecords, icon: "download", action: saveRecords(organiser) },
    { label: words.length, icon: "edit", action: changeLength },
    { label: text.tables.share.watchTitle, icon: "link", action: () => openWatchLink(tournamentRoutes.watch(id)) },
    ...keyItems(organiserKey(organiser), () => forgetRole(organiser)),
  ]);
}
