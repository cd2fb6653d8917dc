// Shows how a tournament stands: its progress, its games' results and the standings.

/** @import { Child } from "../shell/dom.js" */
/** @import { Pairing, Standing, Tournament } from "../tables/protocol.js" */
import { gameTitle } from "../play/rules-choice.js";
import { each, h } from "../shell/dom.js";
import { routes } from "../tables/links.js";
import { text } from "../text/index.js";
import { hasNextRound, labelOf } from "./games.js";

/**
 * @param {Tournament} tournament
 * @returns {string}
 */
export function progressOf({ rules, system, rounds, plannedRounds, phase, standings }) {
  const words = text.tournaments;
  const games = (rounds.at(-1) ?? []).filter(({ tables }) => tables.length > 0);
  const winners = standings.filter(({ rank }) => rank === 1).map(({ label }) => label);
  const progress = {
    ready: () => words.progress.ready(rounds.length, plannedRounds, standings.length),
    playing: () =>
      words.progress.playing(rounds.length, plannedRounds, games.filter(({ points }) => points).length, games.length),
    over: () => words.progress.over(winners),
  };
  return [progress[phase](), rules && gameTitle(rules), words.systems[system].label].filter(Boolean).join(" · ");
}

/**
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 * @returns {string} the result, or the seeds so far
 */
export function outcomeOf(tournament, { players, points, seeds, adjudicated }) {
  const words = text.tournaments.outcome;
  if (!points) return tournament.woodenBoards ? words.awaited : words.playing(seeds);
  if (players.length === 1) return points[0] ? words.bye : words.rest;
  const winner = players[points.indexOf(1)];
  if (adjudicated && seeds)
    return winner === undefined ? words.drawnOnTime : words.wonOnTime(labelOf(tournament, winner), seeds);
  if (winner !== undefined) return words.won(labelOf(tournament, winner), seeds);
  return points[0] ? words.drawn : words.bothLost;
}

/**
 * @param {Pairing} pairing
 * @param {number | false} board
 * @param {HTMLElement} title
 * @param {string} outcome
 * @returns {HTMLElement} a line about a game, which links to its latest table if it has one
 */
export function pairingSummary({ tables }, board, title, outcome) {
  const [table, about] = [tables.at(-1), [h("b", {}, board), title, h("small", {}, outcome)]];
  return table ? h("a", { href: routes.watch(table) }, about) : h("div", {}, about);
}

/** Makes the head and the body of a table. @type {(headings: string[], rows: HTMLElement[]) => HTMLElement[]} */
export function tableParts(headings, rows) {
  const cells = headings.map((heading) => h("th", { scope: "col" }, heading));
  return [h("thead", {}, h("tr", {}, cells)), h("tbody", {}, rows)];
}

/**
 * @param {Tournament} tournament
 * @param {{ mine?: number, name?: (row: Standing) => Child, isBrief?: boolean }} [options] whose row stands out, how a name
 *   is shown, and whether the tie-breaks are explained only at the end
 * @returns {HTMLElement}
 */
export function standingsTable(tournament, { mine, name = ({ label }) => h("bdi", {}, label), isBrief = false } = {}) {
  const words = text.tournaments.standings;
  const { standings, tieBreaks, phase } = tournament;
  const hasResults = standings.some(({ points }) => points > 0);
  const showsOpponents = tieBreaks.includes("opponents-points");
  const headings = [words.rank, words.name, words.points, ...(showsOpponents ? [words.opponents] : []), words.seeds];
  const { points } = text.tournaments;
  const showsTieBreaks = phase === "over" || !isBrief;
  const rows = standings.map((row) => {
    const rank = h("td", {}, hasResults && row.rank);
    const tieBreak = showsTieBreaks && row.aheadOn && h("small", {}, words.aheadOn[row.aheadOn]);
    const player = h("th", { scope: "row" }, h("span", {}, name(row), attendanceNote(row, tournament), tieBreak));
    const opponents = showsOpponents ? [points(row.opponentsPoints)] : [];
    const scores = each("td", [h("b", {}, points(row.points)), ...opponents, row.seeds]);
    const classes = `${row.attendance} ${row.player === mine ? "mine" : ""}`;
    return h("tr", { class: classes, "data-key": row.player }, rank, player, scores);
  });
  return h("table", { class: "standings" }, h("caption", { class: "unseen" }, words.title), tableParts(headings, rows));
}

/**
 * @param {Tournament} tournament
 * @param {Parameters<typeof standingsTable>[1]} [options]
 * @returns {HTMLElement[]} the standings, and a note on how ties are broken
 */
export function standingsCard(tournament, options) {
  return [
    h("div", { class: "card standings-card" }, standingsTable(tournament, options)),
    h(
      "small",
      {},
      text.tournaments.standings.rules[tournament.scoring === "original" ? "original" : tournament.system],
    ),
  ];
}

/** @type {(row: Standing, tournament: Tournament) => HTMLElement | false} */
function attendanceNote({ attendance, absentIn, annulled }, tournament) {
  const words = text.tournaments.standings;
  if (attendance === "withdrawn") return h("small", {}, annulled ? words.annulled : words.withdrawn);
  const missesNext = attendance === "absent" && hasNextRound(tournament);
  const missed = [...(absentIn ? [absentIn] : []), ...(missesNext ? [tournament.rounds.length + 1] : [])];
  return missed.length > 0 && h("small", {}, words.absent(missed));
}
