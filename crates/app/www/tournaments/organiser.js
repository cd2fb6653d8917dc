// The organiser's pages: the round and the standings, and the slips to print.

/** @import { Visit } from "../shell/router.js" */
/** @import { Holder } from "../tables/api.js" */
/** @import { Pairing, Standing, Tournament } from "../tables/protocol.js" */
import { dayOf } from "../play/records.js";
import { button, field, select } from "../shell/controls.js";
import { confirmed, openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { download } from "../shell/share.js";
import { dashboard, openForm } from "../tables/layout.js";
import { routes } from "../tables/links.js";
import { confirmForgetting, openPrivateLink, openWatchLink } from "../tables/sharing.js";
import { slipsPage } from "../tables/slips.js";
import { text } from "../text/index.js";
import { getFile, getSlips, getTournament, pair, setLength } from "./api.js";
import { followTournament } from "./follow.js";
import { labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { forgetPart } from "./list.js";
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
      fill(
        next,
        nextStep(organiser, () => latest),
      );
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
 * @param {() => Tournament} latest
 * @returns {HTMLElement | false} the one thing to do now, unless that is to wait for the games
 */
function nextStep(organiser, latest) {
  const words = text.tournaments.run;
  const { phase, rounds } = latest();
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
  const start = button(words.pair(round), () => pair(organiser, { round }), { icon: "play", kind: "primary" });
  if (round === 1)
    return card(words.firstAdvice, button(words.slips, tournamentRoutes.slips(organiser.id), { icon: "print" }), start);
  const end = async () =>
    (await confirmed(words.finish, words.finishQuestion, words.finish)) && setLength(organiser, { rounds: round - 1 });
  const finish = button(words.finish, end, { kind: "quiet" });
  return phase === "ready" && card(words.readyAdvice(round - 1), start, finish);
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

/** @type {(organiser: Holder, name: "standings.csv" | "records.ogn") => Promise<void>} */
async function save(organiser, name) {
  download(
    `ba-awa-${dayOf(new Date())}-${name}`,
    await getFile(organiser, name),
    name.endsWith(".csv") ? "text/csv" : "text/plain",
  );
}

/** @type {(organiser: Holder, tournament: Tournament) => void} */
function openActions(organiser, { id, rounds, plannedRounds }) {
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
    { label: forget.label, icon: "trash", action: () => confirmForgetting(() => forgetPart(organiser)) },
  ]);
}

/**
 * @param {Visit} visit
 * @param {string} id
 * @param {string} only a player's number, for one slip alone
 */
export async function showSlips({ root }, id, only) {
  const words = text.tournaments.slips;
  const organiser = organiserOf(id);
  const [{ players }, tournament] = await Promise.all([getSlips(organiser), getTournament(id)]);
  const slips = players
    .map(({ code }, player) => ({
      name: labelOf(tournament, player),
      note: titleOf(tournament),
      route: tournamentRoutes.slip(code),
      code,
    }))
    .filter((_, player) => !only || only === `${player}`);
  const back = button(text.tournaments.back, tournamentRoutes.run(id));
  fill(root, await slipsPage({ title: words.title, introduction: words.introduction, back }, slips));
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
