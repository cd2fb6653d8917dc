// The organiser's pages: the round with the standings, and the players' slips.
// A slip is a piece of paper with the code that takes a player to their games.

/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Holder } from "../tables/api.js" */
/** @import { Pairing, Standing, Tournament } from "../tables/protocol.js" */
import { button, iconButton, select } from "../shell/controls.js";
import { fill, h, redraw } from "../shell/dom.js";
import { dashboard } from "../tables/layout.js";
import { slipsPage } from "../tables/sharing.js";
import { text } from "../text/index.js";
import { nextStep, openActions, openEntry, openPlayerMenu, openResult } from "./actions.js";
import { getSlips, getTournament } from "./api.js";
import { followTournament, labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { holdRole, organiserOf } from "./saved.js";
import { outcomeOf, pairingSummary, progressOf, standingsCard } from "./standings.js";
import { countdown } from "./time.js";

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showOrganiser({ root, signal }, id) {
  const organiser = organiserOf(id);
  const summary = h("p", { class: "muted" });
  const next = h("div");
  const timeLeft = countdown(signal);
  const columns = h("div", { class: "tournament-columns" });
  /** @type {Tournament} */
  let latest;
  let round = 0;

  /** @type {(title: string, control: Child, ...content: Child[]) => HTMLElement} */
  const column = (title, control, ...content) =>
    h("section", {}, h("div", { class: "spread column-heading" }, h("h2", {}, title), control), content);
  const view = () => {
    const numbers = latest.rounds.map((_, index) => index + 1);
    const options = numbers.map((round) => ({ value: `${round}`, label: text("tournaments-round", { round }) }));
    const choose = (/** @type {string} */ chosen) => showRound(Number(chosen));
    const picker = options.length > 1 && select(options, `${round}`, choose, text("tournaments-run-round-shown"));
    const rows = (latest.rounds[round - 1] ?? []).map((pairing, index) =>
      pairingRow(organiser, latest, { round, board: index + 1, pairing }),
    );
    const pairings = h("div", {}, rows.length > 0 && h("ol", { class: "card pairings numbered" }, rows));
    /** @param {Standing} row */
    const name = (row) => button(row.label, () => openPlayerMenu(organiser, latest, row), { kind: "quiet" });
    const standings = h("div", { class: "stack with-player-menus" }, standingsCard(latest, { name }));
    const enter = () => openEntry(organiser, latest);
    const add = button(text("tournaments-player-add"), enter, { icon: "plus", kind: "quiet" });
    return [
      column(text("tournaments-run-games"), h("div", { class: "inline" }, timeLeft.element, picker), next, pairings),
      column(text("tournaments-standings"), latest.phase !== "over" && add, standings),
    ];
  };
  /** @param {number} chosen */
  const showRound = (chosen) => {
    round = chosen;
    redraw(columns, view);
  };
  /** @param {Tournament} tournament */
  const show = (tournament) => {
    const isNewRound = tournament.rounds.length !== latest?.rounds.length;
    // The card of the next step holds the answer to a failed pairing, so it stays until the step changes.
    if (tournament.phase === "playing") redraw(next, () => nextStep(organiser, tournament));
    else if (isNewRound || tournament.phase !== latest.phase) fill(next, nextStep(organiser, tournament));
    timeLeft.show(tournament);
    latest = tournament;
    summary.textContent = progressOf(tournament);
    showRound(isNewRound ? tournament.rounds.length : round);
  };
  const notice = await followTournament(id, show, signal);
  const actions = [
    button(text("tournaments-run-projector"), tournamentRoutes.watch(id), { icon: "eye" }),
    button(text("tournaments-teach"), tournamentRoutes.lessons(id), { icon: "learn" }),
    iconButton(text("app-more"), "more", () => openActions(organiser, latest, round)),
  ];
  fill(root, dashboard(titleOf(organiser), summary, actions, notice, columns));
}

/**
 * @param {Holder} organiser
 * @param {Tournament} tournament
 * @param {{ round: number, board: number, pairing: Pairing }} game
 * @returns {HTMLElement}
 */
function pairingRow(organiser, tournament, game) {
  const { players, tables, points, entered, adjudicated } = game.pairing;
  const names = players.map((player, index) =>
    h("bdi", { class: points?.[index] === 1 && tables.length > 0 ? "winner" : null }, labelOf(tournament, player)),
  );
  const source = entered && !adjudicated && text("tournaments-game-entered");
  const outcome = [outcomeOf(tournament, game.pairing), source].filter(Boolean).join(" · ");
  const against = h("span", {}, names[0], names[1] && [" – ", names[1]]);
  const label = text("tournaments-run-result", { board: game.board });
  const edit = iconButton(label, "edit", () => openResult(organiser, tournament, game));
  const hasTable = tables.length > 0;
  const summary = pairingSummary(game.pairing, hasTable && game.board, against, outcome);
  return h("li", { class: hasTable && !points ? "in-play" : null, "data-key": game.board }, summary, hasTable && edit);
}

/**
 * Stores the tournament of a private link on this device, and takes the link's token out of the address bar.
 * @param {Visit} visit
 * @param {string} id
 * @param {string} token
 */
export async function adoptTournament({ signal }, id, token) {
  const [tournament] = await Promise.all([getTournament(id), getSlips({ id, token })]);
  holdRole({ id, token, title: tournament.title ?? "" });
  if (!signal.aborted) location.replace(tournamentRoutes.run(id));
}

/**
 * @param {Visit} visit
 * @param {string} id
 * @param {string} only a player's number, for one slip alone
 */
export async function showSlips({ root }, id, only) {
  const organiser = organiserOf(id);
  const [{ players }, tournament] = await Promise.all([getSlips(organiser), getTournament(id)]);
  const note = titleOf(tournament);
  const slips = players
    .map(({ code }, player) => ({ name: labelOf(tournament, player), note, route: tournamentRoutes.slip(code), code }))
    .filter((_, player) => !only || only === `${player}`);
  const back = button(text("tournaments-back"), tournamentRoutes.run(id));
  fill(root, await slipsPage(text("tournaments-tickets-title"), text("tournaments-tickets-advice"), back, slips));
}
