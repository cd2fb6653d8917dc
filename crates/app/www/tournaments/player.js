// A player's page between games, which takes them to the next one when it is paired.

/** @import { Visit } from "../shell/router.js" */
/** @import { Pairing, Tournament } from "../tables/protocol.js" */
import { isRefusal } from "../engine/requests.js";
import { button, section } from "../shell/controls.js";
import { fill, h, redraw } from "../shell/dom.js";
import { brokenLink, go } from "../shell/router.js";
import { narrowPage } from "../tables/layout.js";
import { confirmForgetting } from "../tables/sharing.js";
import { sentences, text } from "../text/index.js";
import { followTournament, hasNextRound, labelOf, pairingOf, takeGame, takeSlip, titleOf } from "./games.js";
import { forgetRole, heldRole, holdRole } from "./saved.js";
import { outcomeOf, pairingSummary, progressOf, standingsCard } from "./standings.js";

/**
 * Stores the role that a slip gives, and takes the slip's code out of the address bar.
 * @param {Visit} visit
 * @param {string} code
 */
export async function showSlip({ signal }, code) {
  const to = await takeSlip(code).catch((failure) => {
    throw isRefusal(failure, "no-tournament") ? brokenLink(text("tournaments-ticket-unknown")) : failure;
  });
  if (!signal.aborted) location.replace(to);
}

/**
 * @param {Visit} visit
 * @param {string} id
 * @param {string} number
 */
export async function showPlayer({ root, signal }, id, number) {
  const player = Number(number);
  const held = heldRole(id, player);
  if (!held) throw brokenLink(text("tournaments-ticket-not-here"));
  const [name, now, progress, rest] = [h("h2"), h("div", { class: "stack" }), h("small"), h("div", { class: "stack" })];
  const status = h("p", { role: "status" });
  /** @type {number | undefined} */
  let rounds;
  /** @param {Tournament} tournament */
  const show = (tournament) => {
    const pairing = pairingOf(tournament, player);
    const hasGame = pairing?.points === null;
    const play = () => go(takeGame(tournament, { ...held, player }) ?? location.hash);
    if (hasGame && rounds !== undefined && rounds < tournament.rounds.length) play();
    rounds = tournament.rounds.length;
    name.textContent = labelOf(tournament, player);
    holdRole({ ...held, name: name.textContent });
    progress.textContent = progressOf(tournament);
    status.textContent = situationOf(tournament, player);
    const playButton = hasGame && button(text("tournaments-you-play"), play, { icon: "play", kind: "primary" });
    redraw(now, () => [status, playButton]);
    redraw(rest, () => [standingsCard(tournament, { mine: player }), pastGames(tournament, player)]);
  };
  const notice = await followTournament(id, show, signal);
  const forget = () => confirmForgetting(() => forgetRole(held));
  const leave = button(text("tables-forget-label"), forget, { icon: "trash", kind: "quiet" });
  const card = h("div", { class: "card stack" }, h("div", {}, name, progress), now);
  fill(root, narrowPage(titleOf(held), null, notice, card, rest, leave));
}

/** @type {(pairing: Pairing, player: number) => number | undefined} */
const opponentIn = ({ players }, player) => players.find((other) => other !== player);

/** @type {(tournament: Tournament, player: number) => string} */
function situationOf(tournament, player) {
  const { phase, rounds, standings } = tournament;
  const pairing = pairingOf(tournament, player);
  const own = standings.find((row) => row.player === player);
  if (pairing?.points === null) {
    const board = 1 + (rounds.at(-1)?.indexOf(pairing) ?? 0);
    return text("tournaments-you-game", { board, opponent: labelOf(tournament, opponentIn(pairing, player)) });
  }
  if (phase === "over") return text("tournaments-you-over", { rank: own?.rank ?? 0, players: standings.length });
  const missed = !!own?.absentIn && text("tournaments-you-missed", { round: own.absentIn });
  const attendance = own?.attendance ?? "present";
  const hasNext = hasNextRound(tournament);
  const waiting = text(hasNext ? "tournaments-you-wait" : "tournaments-you-wait-for-end");
  const isWaiting = attendance === "present" || (attendance === "absent" && !hasNext);
  const next = isWaiting ? waiting : text(`tournaments-you-are-${attendance}`);
  return sentences(missed, pairing?.players.length === 1 && text("tournaments-you-bye"), next);
}

/** @type {(tournament: Tournament, player: number) => HTMLElement | false} */
function pastGames(tournament, player) {
  const rows = tournament.rounds.flatMap((pairings, index) => {
    const pairing = pairings.find(({ players, points }) => points && players.includes(player));
    if (!pairing) return [];
    const [round, opponent] = [index + 1, labelOf(tournament, opponentIn(pairing, player))];
    const title = opponent
      ? text("tournaments-you-round-against", { round, opponent })
      : text("tournaments-round", { round });
    return h("li", {}, pairingSummary(pairing, false, h("span", {}, title), outcomeOf(tournament, pairing)));
  });
  return rows.length > 0 && section(text("tournaments-you-games"), h("ol", { class: "card pairings" }, rows));
}
