// The organiser's actions: on the whole tournament, on a result, and on a player.

/** @import { Holder } from "../tables/api.js" */
/** @import { Attendance, Award, Pairing, Standing, Tournament } from "../tables/protocol.js" */
import { isRefusal, Refusal } from "../engine/requests.js";
import { dayOf } from "../play/records.js";
import { button, choice, field, nameInput } from "../shell/controls.js";
import { confirmed, item, openMenu } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { announce, toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { download } from "../shell/share.js";
import { openForm } from "../tables/layout.js";
import { keyItems, openWatchLink, organiserKey } from "../tables/sharing.js";
import { labelled, text } from "../text/index.js";
import { amend, enter, getFile, getSlips, pair, setLength, setResult } from "./api.js";
import { ALL_SEEDS, forfeitOf, hasNextRound, labelOf, pairingOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { awardOptions } from "./round-sheets.js";
import { forgetRole } from "./saved.js";
import { countdownButton, openTimeIsUp } from "./time.js";

/**
 * @param {Holder} organiser
 * @param {Tournament} tournament
 * @returns {HTMLElement} a card with the next thing to do
 */
export function nextStep(organiser, tournament) {
  const { id, phase, rounds, woodenBoards } = tournament;
  const round = rounds.length + 1;
  /** @type {(advice: string, ...buttons: (HTMLElement | false)[]) => HTMLElement} */
  const card = (advice, ...buttons) =>
    h("div", { class: "card stack next-step" }, h("p", {}, advice), h("div", { class: "row" }, buttons));
  if (phase === "over") {
    const saveStandings = () => downloadFile(organiser, "standings.csv");
    const standings = button(text("tournaments-run-standings"), saveStandings, { icon: "download", kind: "primary" });
    const saveRecords = () => downloadFile(organiser, "records.ogn");
    const records = button(text("tournaments-run-records"), saveRecords, { icon: "download" });
    return card(text("tournaments-run-over"), standings, records);
  }
  if (phase === "playing") {
    const countdown = countdownButton(organiser, tournament);
    const endRound = () => openTimeIsUp(organiser, tournament);
    const timeIsUp = button(text("tournaments-time-up"), endRound, { icon: "flag", kind: "primary" });
    if (!woodenBoards) return card(text("tournaments-run-playing"), countdown, timeIsUp);
    const [sheet, form] = [tournamentRoutes.pairings(id, rounds.length), tournamentRoutes.results(id, rounds.length)];
    const print = button(text("tournaments-sheet-print"), sheet, { icon: "print" });
    const enter = button(text("tournaments-results-enter"), form, { icon: "edit", kind: "primary" });
    return card(text("tournaments-run-wooden"), print, countdown, enter);
  }
  const pairLabel = text("tournaments-run-pair", { round });
  const start = () => pair(organiser, { round });
  const look = /** @type {const} */ ({ icon: "play", kind: "primary" });
  if (round === 1 && woodenBoards) return card(text("tournaments-run-first-wooden"), button(pairLabel, start, look));
  if (round === 1) {
    const slips = button(text("tournaments-run-tickets"), tournamentRoutes.slips(organiser.id), { icon: "print" });
    return card(text("tournaments-run-first"), slips, button(pairLabel, start, look));
  }
  const endLabel = text("tournaments-run-finish");
  const end = async () =>
    (await confirmed(labelled("tournaments-run-finish"))) && setLength(organiser, { rounds: round - 1 });
  // Pairing is still offered, since it may succeed once someone has come or returned.
  /** @param {unknown} failure */
  const offerEnd = (failure) => {
    if (!isRefusal(failure, "no-pairing")) throw failure;
    const finish = button(endLabel, end, { kind: "primary" });
    ready.replaceWith(card(failure.message, finish, button(pairLabel, start, { kind: "quiet" })));
    finish.focus();
    announce(failure.message);
  };
  const pairNext = button(pairLabel, () => start().catch(offerEnd), look);
  const advice = text("tournaments-run-ready", { round: round - 1 });
  const ready = card(advice, pairNext, button(endLabel, end, { kind: "quiet" }));
  return ready;
}

/** @type {(organiser: Holder, name: "standings.csv" | "records.ogn") => Promise<void>} */
async function downloadFile(organiser, name) {
  const type = name === "standings.csv" ? "text/csv" : "text/plain";
  download(`ba-awa-${dayOf(new Date())}-${name}`, await getFile(organiser, name), type);
}

/**
 * @param {Holder} organiser
 * @param {Tournament} tournament
 * @param {number} round the round on show, or 0 before the first
 */
export function openActions(organiser, tournament, round) {
  const { id, rounds, plannedRounds, phase, woodenBoards } = tournament;
  const changeLength = () => {
    const input = h("input", { type: "number", min: Math.max(1, rounds.length), value: plannedRounds, required: true });
    openForm(text("tournaments-run-length"), field(text("tournaments-new-rounds"), input), text("app-save"), () =>
      setLength(organiser, { rounds: input.valueAsNumber }),
    );
  };
  openMenu(text("app-more"), [
    round > 0 && item("tournaments-sheet-print", "print", tournamentRoutes.pairings(id, round)),
    round > 0 && item("tournaments-results-enter", "edit", tournamentRoutes.results(id, round)),
    woodenBoards &&
      phase === "playing" &&
      item("tournaments-time-up", "flag", () => openTimeIsUp(organiser, tournament)),
    item("tournaments-run-tickets", "print", tournamentRoutes.slips(id)),
    item("tournaments-run-standings", "download", () => downloadFile(organiser, "standings.csv")),
    item("tournaments-run-records", "download", () => downloadFile(organiser, "records.ogn")),
    item("tournaments-run-length", "edit", changeLength),
    item("tables-share-watch-title", "link", () => openWatchLink(tournamentRoutes.watch(id))),
    ...keyItems(organiserKey(organiser), () => forgetRole(organiser)),
  ]);
}

/**
 * @param {Holder} organiser
 * @param {Tournament} tournament
 * @param {{ round: number, board: number, pairing: Pairing }} game
 */
export function openResult(organiser, tournament, { round, board, pairing }) {
  const [first = "", second = ""] = pairing.players.map((player) => labelOf(tournament, player));
  const inputs = [0, 1].map((index) =>
    h("input", { type: "number", min: 0, max: ALL_SEEDS, value: pairing.points && pairing.seeds?.[index] }),
  );
  const fields = inputs.map((input, index) =>
    field(text("tournaments-result-seeds-of", { name: index ? second : first }), input),
  );
  const seeds = h("div", { class: "field-pair" }, fields);
  /** @type {Award | "seeds" | "tables"} */
  let kind = pairing.outcome ?? forfeitOf(tournament, pairing) ?? "seeds";
  seeds.hidden = kind !== "seeds";
  /** @type {{ value: Award | "seeds" | "tables", label: string, detail?: string }[]} */
  const kinds = [{ value: "seeds", ...labelled("tournaments-result-by-seeds") }, ...awardOptions([first, second])];
  if (pairing.mayRemove) kinds.push({ value: "tables", label: text("tournaments-result-remove") });
  const picker = choice(text("tournaments-result"), kinds, kind, (chosen) => {
    kind = chosen;
    seeds.hidden = chosen !== "seeds";
  });
  picker.classList.add("result-kinds");
  const save = async () => {
    if (kind !== "seeds") return setResult(organiser, { round, board, outcome: kind === "tables" ? undefined : kind });
    const [one = 0, other = 0] = inputs.map((input) => input.valueAsNumber);
    if (Number.isNaN(one + other)) throw new Refusal("bad-input", text("tournaments-result-needs-seeds"));
    return setResult(organiser, { round, board, seeds: [one, other] });
  };
  const notes = tournament.standings
    .filter(
      ({ player, attendance }) => !pairing.points && attendance === "withdrawn" && pairing.players.includes(player),
    )
    .flatMap(({ label: name, annulled }) => [
      h("p", {}, text("tournaments-player-withdrew", { name })),
      annulled && h("p", {}, text("tournaments-player-annulled", { name })),
    ]);
  const title = text("tournaments-round-and-board", { round, board });
  openForm(title, [...notes, picker, seeds], text("app-save"), save);
}

/** @type {(organiser: Holder, tournament: Tournament) => void} */
export function openEntry(organiser, { standings, woodenBoards }) {
  const [name, player] = [nameInput(""), standings.length];
  const save = async () => {
    await enter(organiser, { name: name.value, player });
    if (!woodenBoards) go(tournamentRoutes.slips(organiser.id, player));
  };
  const advice = h("p", { class: "muted" }, text("tournaments-player-add-advice"));
  const fields = [advice, field(text("tournaments-player-name"), name)];
  openForm(text("tournaments-player-add"), fields, text("tournaments-player-add-yes"), save);
}

/** @type {(organiser: Holder, tournament: Tournament, row: Standing) => void} */
export function openPlayerMenu(organiser, tournament, { player, name, label, attendance }) {
  const rename = () => {
    const input = nameInput(name);
    openForm(text("tournaments-player-rename"), field(text("tournaments-player-name"), input), text("app-save"), () =>
      amend(organiser, { player, name: input.value }),
    );
  };
  /** @param {Attendance} attendance */
  const mark = async (attendance) => {
    const latest = await amend(organiser, { player, attendance });
    const [pairing, round] = [pairingOf(latest, player), latest.rounds.length];
    if (attendance === "present" || pairing?.points !== null) return;
    if (attendance === "absent") return toast(text("tournaments-player-still-paired", { name: label }), "warning");
    openResult(organiser, latest, { round, board: 1 + (latest.rounds.at(-1)?.indexOf(pairing) ?? 0), pairing });
  };
  const replace = async () => {
    const question = labelled("tournaments-ticket-replace", { name: label });
    if (!(await confirmed(question, "tournaments-ticket-replace-yes"))) return;
    const slip = (await getSlips(organiser)).players[player]?.slip ?? 0;
    await amend(organiser, { player, slip: slip + 1 });
    go(tournamentRoutes.slips(organiser.id, player));
  };
  openMenu(label, [
    attendance !== "present" && item("tournaments-player-present", "check", () => mark("present")),
    attendance === "present" &&
      hasNextRound(tournament) &&
      item("tournaments-player-absent", "minus", () => mark("absent")),
    attendance !== "withdrawn" && item("tournaments-player-withdraw", "flag", () => mark("withdrawn")),
    item("tournaments-player-rename", "edit", rename),
    item("tournaments-ticket-show", "print", tournamentRoutes.slips(organiser.id, player)),
    item("tournaments-ticket-replace", "again", replace),
  ]);
}
