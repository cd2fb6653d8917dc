// The organiser's page: the round and the standings.

/** @import { Visit } from "../shell/router.js" */
/** @import { Holder } from "../tables/api.js" */
/** @import { Pairing, Standing, Tournament } from "../tables/protocol.js" */
import { button, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { dashboard } from "../tables/layout.js";
import { routes } from "../tables/links.js";
import { text } from "../text/index.js";
import { nextStep, openActions } from "./actions.js";
import { getSlips, getTournament } from "./api.js";
import { followTournament } from "./follow.js";
import { labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { openResult } from "./result.js";
import { openEntry, openPlayerMenu } from "./roster.js";
import { holdPart, organiserOf } from "./saved.js";
import { outcomeOf, progressOf, standingsCard } from "./standings.js";

/**
 * @param {Visit} visit
 * @param {string} id
 */
export async function showOrganiser({ root, signal }, id) {
  const words = text.tournaments.run;
  const organiser = organiserOf(id);
  const summary = h("p", { class: "muted" });
  const [next, picker, pairings, standings] = [h("div"), h("div"), h("div"), h("div", { class: "stack" })];
  /** @type {Tournament} */
  let latest;
  let round = 0;

  const showRound = () => {
    const rows = (latest.rounds[round - 1] ?? []).map((pairing, index) =>
      pairingRow(organiser, latest, { round, board: index + 1, pairing }),
    );
    fill(pairings, rows.length > 0 && h("ol", { class: "card pairings" }, rows));
  };
  /** @param {Tournament} tournament */
  const show = (tournament) => {
    const before = latest;
    latest = tournament;
    const paired = tournament.rounds.length;
    summary.textContent = progressOf(tournament);
    if (before?.phase !== tournament.phase || before.rounds.length !== paired)
      fill(next, nextStep(organiser, tournament));
    if (paired !== before?.rounds.length) {
      round = paired;
      const options = tournament.rounds.map((_, index) => ({ value: `${index + 1}`, label: words.round(index + 1) }));
      const rounds = select(options, `${round}`, (chosen) => {
        round = Number(chosen);
        showRound();
      });
      rounds.setAttribute("aria-label", words.roundShown);
      fill(picker, paired > 1 && rounds);
    }
    showRound();
    /** @param {Standing} row */
    const name = (row) => button(row.label, () => openPlayerMenu(organiser, latest, row), { kind: "quiet" });
    fill(standings, standingsCard(tournament, { name }));
  };
  const notice = await followTournament(id, show, signal);

  /** @type {(title: string, control: HTMLElement, ...content: HTMLElement[]) => HTMLElement} */
  const column = (title, control, ...content) =>
    h("section", {}, h("div", { class: "column-heading" }, h("h2", {}, title), control), content);
  const add = button(text.tournaments.roster.add, () => openEntry(organiser, latest), { icon: "plus", kind: "quiet" });
  const columns = h(
    "div",
    { class: "tournament-columns" },
    column(words.pairings, picker, next, pairings),
    column(text.tournaments.standings.title, add, standings),
  );
  const actions = [
    button(words.projector, tournamentRoutes.watch(id), { icon: "eye" }),
    button(text.tournaments.lessons.title, tournamentRoutes.lessons(id), { icon: "learn" }),
    button(text.app.more, () => openActions(organiser, latest), { icon: "more", kind: "icon-only" }),
  ];
  fill(root, dashboard(organiser.title, summary, actions, notice, columns));
}

/**
 * @param {Holder} organiser
 * @param {Tournament} tournament
 * @param {{ round: number, board: number, pairing: Pairing }} game
 * @returns {HTMLElement}
 */
function pairingRow(organiser, tournament, game) {
  const words = text.tournaments.run;
  const { players, tables, points, entered } = game.pairing;
  const names = players.map((player, index) =>
    h("bdi", { class: points?.[index] === 1 && tables.length > 0 ? "winner" : null }, labelOf(tournament, player)),
  );
  const outcome = [outcomeOf(tournament, game.pairing), entered && words.entered].filter(Boolean).join(" · ");
  const about = [
    h("b", {}, tables.length > 0 && game.board),
    h("span", {}, names[0], names[1] && [h("small", {}, words.against), names[1]]),
    h("small", {}, outcome),
  ];
  const table = tables.at(-1);
  if (!table) return h("li", {}, h("div", {}, about));
  const edit = button(words.resultOf(game.board), () => openResult(organiser, tournament, game), {
    icon: "edit",
    kind: "icon-only",
  });
  return h("li", { class: points ? null : "in-play" }, h("a", { href: routes.watch(table) }, about), edit);
}

/**
 * Takes the tournament of a private link, and takes the link's token out of the address bar.
 * @param {Visit} visit
 * @param {string} id
 * @param {string} token
 */
export async function adoptTournament({ signal }, id, token) {
  const [tournament] = await Promise.all([getTournament(id), getSlips({ id, token })]);
  holdPart({ id, token, title: titleOf(tournament) });
  if (!signal.aborted) location.replace(tournamentRoutes.run(id));
}
