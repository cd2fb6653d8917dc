// Shows how a tournament stands: its progress, its games' results and the standings.

/** @import { Child } from "../shell/dom.js" */
/** @import { Pairing, Standing, Tournament } from "../tables/protocol.js" */
import { gameTitle } from "../play/rules-choice.js";
import { each, h } from "../shell/dom.js";
import { routes } from "../tables/links.js";
import { allOf, sentences, text } from "../text/index.js";
import { hasNextRound, labelOf } from "./games.js";

const MOST_WINNERS_LISTED = 3;

/**
 * @typedef {"rank" | "name" | "points" | "opponents" | "seeds" | "board" | "player" | "players" | "first-half"
 *   | "second-half" | "total" | "best" | "choices" | "seeds-lost"} Column
 */

/** @type {(points: number) => string} */
export const pointsText = (points) => `${points === 0.5 ? "" : Math.floor(points)}${points % 1 ? "½" : ""}`;

/** @type {(tournament: Tournament) => string} */
export function progressOf(tournament) {
  const { rules, system } = tournament;
  return [...stageOf(tournament), rules && gameTitle(rules), text(`tournaments-system-${system}`)]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(tournament: Tournament) => string[]} */
function stageOf({ rounds, plannedRounds, phase, standings }) {
  const place = { round: rounds.length, rounds: plannedRounds };
  if (phase === "playing") {
    const games = (rounds.at(-1) ?? []).filter(({ tables }) => tables.length > 0);
    const counts = { finished: games.filter(({ points }) => points).length, games: games.length };
    return [text("tournaments-in-round", place), text("tournaments-games-finished", counts)];
  }
  if (phase === "over") {
    const winners = standings.filter(({ rank }) => rank === 1).map(({ label }) => label);
    if (winners.length > MOST_WINNERS_LISTED) return [text("tournaments-shared-win", { count: winners.length })];
    return [text("tournaments-won-by", { names: allOf(winners), count: winners.length })];
  }
  if (rounds.length > 0) return [text("tournaments-after-round", place)];
  const players = text("tournaments-player-count", { count: standings.length });
  return [players, text("tournaments-round-count", { count: plannedRounds })];
}

/**
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 * @returns {string} the result, or the seeds so far
 */
export function outcomeOf(tournament, { players, points, seeds, adjudicated }) {
  if (!points && tournament.woodenBoards) return text("tournaments-game-no-result");
  if (!points && seeds) return text("tournaments-game-second-half", { score: seeds.join("–") });
  if (!points) return text("tournaments-game-playing");
  if (players.length === 1) return text(points[0] ? "tournaments-game-bye" : "tournaments-game-rest");
  const name = labelOf(tournament, players[points.indexOf(1)]);
  if (!name && adjudicated) return text("tournaments-game-draw-on-time");
  if (!name) return text(points[0] ? "tournaments-game-draw" : "tournaments-game-both-lose");
  if (!seeds) return text("tournaments-game-won", { name });
  const score = `${Math.max(...seeds)}–${Math.min(...seeds)}`;
  return text(adjudicated ? "tournaments-game-won-on-time" : "tournaments-game-won-by-seeds", { name, score });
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

/** @type {(columns: (Column | false)[]) => HTMLElement} */
export function tableHead(columns) {
  const cells = columns.map((column) => column && h("th", { scope: "col" }, text(`tournaments-column-${column}`)));
  return h("thead", {}, h("tr", {}, cells));
}

/**
 * @param {Tournament} tournament
 * @param {{ mine?: number, name?: (row: Standing) => Child, isBrief?: boolean }} [options] whose row stands out, how a name
 *   is shown, and whether the tie-breaks are explained only at the end
 * @returns {HTMLElement}
 */
export function standingsTable(tournament, { mine, name = ({ label }) => h("bdi", {}, label), isBrief = false } = {}) {
  const { standings, tieBreaks, phase } = tournament;
  const hasResults = standings.some(({ points }) => points > 0);
  const showsOpponents = tieBreaks.includes("opponents-points");
  const head = tableHead(["rank", "name", "points", showsOpponents && "opponents", "seeds"]);
  const showsTieBreaks = phase === "over" || !isBrief;
  const rows = standings.map((row) => {
    const rank = h("td", {}, hasResults && row.rank);
    const tieBreak = showsTieBreaks && row.aheadOn && h("small", {}, text(`tournaments-ahead-${row.aheadOn}`));
    const player = h("th", { scope: "row" }, h("span", {}, name(row), attendanceNote(row, tournament), tieBreak));
    const opponents = showsOpponents ? [pointsText(row.opponentsPoints)] : [];
    const scores = each("td", [h("b", {}, pointsText(row.points)), ...opponents, row.seeds]);
    const classes = `${row.attendance} ${row.player === mine ? "mine" : ""}`;
    return h("tr", { class: classes, "data-key": row.player }, rank, player, scores);
  });
  const caption = h("caption", { class: "unseen" }, text("tournaments-standings"));
  return h("table", { class: "standings" }, caption, head, h("tbody", {}, rows));
}

/**
 * @param {Tournament} tournament
 * @param {Parameters<typeof standingsTable>[1]} [options]
 * @returns {HTMLElement[]} the standings, and a note on how ties are broken
 */
export function standingsCard(tournament, options) {
  const ties = text(`tournaments-ties-${tournament.scoring === "original" ? "original" : tournament.system}`);
  return [
    h("div", { class: "card standings-card" }, standingsTable(tournament, options)),
    h("small", {}, sentences(text("tournaments-scoring"), ties)),
  ];
}

/** @type {(row: Standing, tournament: Tournament) => HTMLElement | false} */
function attendanceNote({ attendance, absentIn, annulled }, tournament) {
  if (attendance === "withdrawn")
    return h("small", {}, text(annulled ? "tournaments-annulled" : "tournaments-withdrawn"));
  const missesNext = attendance === "absent" && hasNextRound(tournament);
  const missed = [...(absentIn ? [absentIn] : []), ...(missesNext ? [tournament.rounds.length + 1] : [])];
  const values = { rounds: allOf(missed.map(String)), count: missed.length };
  return missed.length > 0 && h("small", {}, text("tournaments-absent-in", values));
}
