// Ends a round on time: the countdown, and "Time is up", which has the server score the unfinished games.

/** @import { Holder } from "../tables/api.js" */
/** @import { Tournament } from "../tables/protocol.js" */
import { button, field } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { minutesAndSeconds } from "../tables/clock.js";
import { openForm } from "../tables/layout.js";
import { allOf, text } from "../text/index.js";
import { adjudicate, previewAdjudication, setCountdown } from "./api.js";
import { ALL_SEEDS, labelOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { tableHead } from "./standings.js";

const TICK_MS = 250;
const USUAL_MINUTES = 15;
const LOW_SECONDS = 60;

/**
 * @param {AbortSignal} signal
 * @returns {{ element: HTMLElement, show: (tournament: Tournament) => void }} the time left in the round, if it is counted down
 */
export function countdown(signal) {
  const label = text("tournaments-time-left");
  const element = h("p", { class: "countdown", role: "timer", "aria-label": label, hidden: true });
  /** @type {number | null} */
  let ends = null;
  let wasUp = false;
  // The end is by the server's clock, and this device's clock may be wrong.
  let serverAheadMs = 0;
  const compareClocks = (/** @type {Response} */ { headers }) => {
    serverAheadMs = Date.parse(headers.get("date") ?? "") - Date.now() || 0;
  };
  fetch("healthz", { cache: "no-store" }).then(compareClocks, () => {});
  const draw = () => {
    element.hidden = ends === null;
    if (ends === null) return;
    const seconds = Math.max(0, Math.floor(ends - (Date.now() + serverAheadMs) / 1000));
    const shown = seconds > 0 ? minutesAndSeconds(seconds) : text("tournaments-time-up");
    if (seconds === 0 && !wasUp) announce(shown);
    wasUp = seconds === 0;
    element.textContent = shown;
    element.classList.toggle("low", seconds <= LOW_SECONDS);
  };
  const timer = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  /** @param {Tournament} tournament */
  const show = ({ countdownEnds }) => {
    ends = countdownEnds;
    draw();
  };
  return { element, show };
}

/** @type {(organiser: Holder, tournament: Tournament) => HTMLElement} */
export function countdownButton(organiser, { rounds, roundMinutes, countdownEnds }) {
  const round = rounds.length;
  const start = () => {
    const input = h("input", { type: "number", min: 1, value: roundMinutes ?? USUAL_MINUTES, required: true });
    const minutes = field(text("tournaments-time-minutes"), input);
    const save = () => setCountdown(organiser, { round, minutes: input.valueAsNumber });
    openForm(text("tournaments-time-start"), minutes, text("tournaments-time-start-yes"), save);
  };
  return countdownEnds === null
    ? button(text("tournaments-time-start"), start, { icon: "history" })
    : button(text("tournaments-time-stop"), () => setCountdown(organiser, { round }));
}

/**
 * Shows how the unfinished games would be scored, and enters those scores if the organiser agrees.
 * @param {Holder} organiser
 * @param {Tournament} tournament
 */
export async function openTimeIsUp(organiser, tournament) {
  const round = tournament.rounds.length;
  const { games } = await previewAdjudication(organiser, { round });
  const rows = games.flatMap(({ board, seeds }) => {
    if (!seeds) return [];
    const sides = (tournament.rounds[round - 1]?.[board - 1]?.players ?? []).map((player, index) => {
      const number = index === 0 && h("th", { scope: "rowgroup", rowspan: 2 }, board);
      const name = h("th", { scope: "row" }, h("bdi", {}, labelOf(tournament, player)));
      const isWinner = (seeds[index] ?? 0) > ALL_SEEDS / 2;
      return h(
        "tr",
        { class: isWinner ? "winner" : null },
        number,
        name,
        h("td", {}, isWinner && icon("check"), seeds[index]),
      );
    });
    return h("tbody", {}, sides);
  });
  const unplayed = games.filter(({ seeds }) => !seeds).map(({ board }) => `${board}`);
  const values = { boards: allOf(unplayed), count: unplayed.length };
  const note = unplayed.length > 0 && h("p", { class: "callout" }, text("tournaments-time-unplayed", values));
  const entry = tournamentRoutes.results(organiser.id, round);
  if (rows.length === 0) {
    const enter = button(text("tournaments-results-enter"), entry, { icon: "edit", kind: "primary" });
    return void openDialog(text("tournaments-time-up"), h("p", {}, text("tournaments-time-nothing")), note, enter);
  }
  const scores = [
    note,
    h("p", {}, text("tournaments-time-explanation")),
    h("table", { class: "adjudicated" }, tableHead(["board", "players", "seeds"]), rows),
    h("small", {}, text("tournaments-time-may-change")),
  ];
  openForm(text("tournaments-time-up"), scores, text("tournaments-time-confirm"), async () => {
    if ((await adjudicate(organiser, { round })).phase === "playing") go(entry);
  });
}
