// Follows a tournament, and takes a player from it to their table and back.

/** @import { Award, Pairing, Table, Tournament } from "../tables/protocol.js" */
/** @import { Notice } from "../tables/layout.js" */
import { isRefusal, Refusal } from "../engine/requests.js";
import { button } from "../shell/controls.js";
import { go } from "../shell/router.js";
import { Feed } from "../tables/feed.js";
import { connectionNotice, noticeBox, showNotice } from "../tables/layout.js";
import { routes } from "../tables/links.js";
import { holdSeat } from "../tables/saved.js";
import { text } from "../text/index.js";
import { findEntrant, getTournament } from "./api.js";
import { tournamentRoutes } from "./links.js";
import { heldRole, holdRole, playerWith } from "./saved.js";

/** The seeds of both halves of a game add up to this. */
export const ALL_SEEDS = 96;

/** @type {(tournament: { title: string | null }) => string} */
export const titleOf = ({ title }) => title || text("tournaments-title");

/** @type {(tournament: Tournament, player: number | undefined) => string} */
export const labelOf = ({ standings }, player) => standings.find((row) => row.player === player)?.label ?? "";

/** @type {(tournament: Tournament) => boolean} */
export const hasNextRound = ({ rounds, plannedRounds }) => rounds.length < plannedRounds;

/** Looks only in the latest round. @type {(tournament: Tournament, player: number) => Pairing | undefined} */
export const pairingOf = ({ rounds }, player) => rounds.at(-1)?.find(({ players }) => players.includes(player));

/** @type {(tournament: Tournament, table: Table) => Pairing | undefined} */
export const pairingAt = ({ rounds }, { tournament, number }) =>
  rounds[(tournament?.round ?? 0) - 1]?.[(number ?? 0) - 1];

/** The result to offer for an unfinished game of a withdrawn player. @type {(tournament: Tournament, pairing: Pairing) => Award | undefined} */
export function forfeitOf({ standings }, { players, points }) {
  const [first, second] = players.map(
    (player) => standings.find((row) => row.player === player)?.attendance === "withdrawn",
  );
  if (points || !(first || second)) return undefined;
  return first && second ? "both-lose" : first ? "second-wins" : "first-wins";
}

/**
 * Takes the player's seat at the table of their present game.
 * @param {Tournament} tournament
 * @param {{ player: number, token: string }} entrant
 * @returns {string | undefined} the table's route, or nothing if the player has no game to play now
 */
export function takeGame(tournament, { player, token }) {
  const pairing = pairingOf(tournament, player);
  const id = pairing?.tables.at(-1);
  if (!pairing || !id || pairing.points) return undefined;
  const held = /** @type {const} */ ({ id, token, seat: pairing.players[0] === player ? "S" : "N" });
  holdSeat(held);
  return routes.play(held);
}

/**
 * @param {string} code
 * @returns {Promise<string>} the route to the player's game, or to where they wait for it
 */
export async function takeSlip(code) {
  const entrant = await findEntrant({ code }).catch((failure) => {
    throw isRefusal(failure, "no-token") ? new Refusal("bad-input", text("tournaments-ticket-replaced")) : failure;
  });
  const tournament = await getTournament(entrant.id);
  holdRole({ ...entrant, title: tournament.title ?? "", name: labelOf(tournament, entrant.player) });
  return takeGame(tournament, entrant) ?? tournamentRoutes.player(entrant);
}

/**
 * @param {string} id
 * @param {string} [token] the token of the user's seat, if they have one
 * @returns {string} the route to the user's own page of the tournament: a player's, the organiser's or a spectator's
 */
export function tournamentRoute(id, token) {
  const player = playerWith(id, token);
  if (player !== undefined) return tournamentRoutes.player({ id, player });
  return heldRole(id) ? tournamentRoutes.run(id) : tournamentRoutes.watch(id);
}

/**
 * @param {Tournament} tournament
 * @param {Table} table one of the tournament's tables
 * @param {string} [token]
 * @returns {Notice | undefined} a notice that a new round has begun, or that the organiser entered the result
 */
export function tournamentNotice(tournament, table, token) {
  const { id, rounds } = tournament;
  const round = table.tournament?.round ?? 0;
  const player = playerWith(id, token);
  const goOn = () =>
    go((token && player !== undefined && takeGame(tournament, { player, token })) || tournamentRoute(id, token));
  const actions = [button(text("tournaments-you-go-on"), goOn, { kind: "primary" })];
  if (token && round < rounds.length)
    return { sentence: text("tournaments-you-round-begun", { round: rounds.length }), actions };
  const { entered, adjudicated } = pairingAt(tournament, table) ?? {};
  const sentence = text(adjudicated ? "tournaments-time-scored" : "tournaments-you-result-entered");
  return entered ? { sentence, actions } : undefined;
}

/**
 * Calls `show` with the tournament now, and after each change.
 * @param {string} id
 * @param {(tournament: Tournament) => unknown} show
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>} a notice for when the connection is lost
 */
export async function followTournament(id, show, signal) {
  const notice = noticeBox();
  const onTournament = (/** @type {Tournament} */ tournament) => signal.aborted || show(tournament);
  await onTournament(await getTournament(id));
  const onConnection = (/** @type {boolean} */ isLost) =>
    showNotice(notice, () => connectionNotice(isLost, text("tournaments-reconnecting")));
  const onGone = () => go(location.hash);
  new Feed(() => ({ tables: [], tournaments: [id] }), { onTournament, onGone, onConnection }, signal);
  return notice;
}
