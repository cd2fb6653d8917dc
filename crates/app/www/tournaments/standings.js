// How a tournament stands, as every one of its pages shows it.

/** @import { Child } from "../shell/dom.js" */
/** @import { Pairing, Standing, Tournament } from "../tables/protocol.js" */
import { gameTitle } from "../play/rules-choice.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { labelOf } from "./games.js";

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
 * @returns {string} the result, or what there is of it
 */
export function outcomeOf(tournament, { players, points, seeds }) {
  const words = text.tournaments.outcome;
  if (!points) return words.playing(seeds);
  if (players.length === 1) return words.bye;
  const winner = players[points.indexOf(1)];
  if (winner !== undefined) return words.won(labelOf(tournament, winner), seeds);
  return points[0] ? words.drawn : words.bothLost;
}

/**
 * @param {Tournament} tournament
 * @param {{ mine?: number, name?: (row: Standing) => Child }} [options] whose row stands out, and what holds each name
 * @returns {HTMLElement}
 */
export function standingsTable({ standings, rounds }, { mine, name = ({ label }) => h("bdi", {}, label) } = {}) {
  const words = text.tournaments.standings;
  const hasResults = standings.some(({ points }) => points > 0);
  const headings = [words.rank, words.name, words.points, words.opponents, words.seeds];
  const rows = standings.map((row) =>
    h(
      "tr",
      { class: `${row.attendance} ${row.player === mine ? "mine" : ""}` },
      h("td", {}, hasResults && row.rank),
      h("th", { scope: "row" }, h("span", {}, name(row), attendanceNote(row, rounds.length))),
      h("td", {}, h("b", {}, text.tournaments.points(row.points))),
      h("td", {}, text.tournaments.points(row.opponentsPoints)),
      h("td", {}, row.seeds),
    ),
  );
  return h(
    "table",
    { class: "standings" },
    h("caption", { class: "unseen" }, words.title),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", {}, rows),
  );
}

/**
 * @param {Tournament} tournament
 * @param {Parameters<typeof standingsTable>[1]} [options]
 * @returns {HTMLElement[]} with how ties are broken
 */
export function standingsCard(tournament, options) {
  return [
    h("div", { class: "card standings-card" }, standingsTable(tournament, options)),
    h("small", {}, text.tournaments.standings.tieBreaks),
  ];
}

/** @type {(row: Standing, paired: number) => HTMLElement | false} */
function attendanceNote({ attendance, absentIn }, paired) {
  const words = text.tournaments.standings;
  if (attendance === "withdrawn") return h("small", {}, words.withdrawn);
  const missed = [...(absentIn ? [absentIn] : []), ...(attendance === "absent" ? [paired + 1] : [])];
  return missed.length > 0 && h("small", {}, words.absent(missed));
}
