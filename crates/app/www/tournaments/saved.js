// The roles that this device holds in tournaments. A role is the organiser's or one player's.
// Several players may share a device, so it may hold several roles in one tournament.

import { brokenLink } from "../shell/router.js";
import { forgetSeries, StoredValues } from "../tables/saved.js";
import { text } from "../text/index.js";

/** The organiser's role has no `player`. The `title` may be empty. @typedef {{ id: string, token: string, title: string, player?: number, name?: string, used: number }} HeldRole */

/** @type {StoredValues<HeldRole>} */
const roles = new StoredValues("tournament.", ["id", "token", "title"]);

/** @type {(role: { id: string, player?: number }) => string} */
const keyOf = ({ id, player }) => `${id}.${player ?? "organiser"}`;

/** Lists the roles in one tournament, or in all of them. @type {(id?: string) => HeldRole[]} */
export const heldRoles = (id) => roles.all(id && `${id}.`);

/**
 * Finds a player's role or, with no player, the organiser's.
 * @type {(id: string, player?: number) => HeldRole | undefined}
 */
export const heldRole = (id, player) => roles.get(keyOf({ id, player }));

/** @type {(id: string, token?: string) => number | undefined} */
export const playerWith = (id, token) => heldRoles(id).find((role) => role.token === token)?.player;

/** @type {(role: Omit<HeldRole, "used">) => void} */
export const holdRole = (role) => roles.set(keyOf(role), { ...role, used: Date.now() });

/** @param {string} token */
export function forgetTournamentOf(token) {
  for (const role of heldRoles()) if (role.token === token) roles.delete(keyOf(role));
}

/** Forgets a role, and its seats at the tournament's tables. @param {{ token: string }} role */
export function forgetRole(role) {
  forgetTournamentOf(role.token);
  forgetSeries(role);
}

/**
 * @param {string} id
 * @returns {HeldRole} the organiser's role; it throws unless this device runs the tournament
 */
export function organiserOf(id) {
  const held = heldRole(id);
  if (!held) throw brokenLink(text("tournaments-not-here"));
  holdRole(held);
  return held;
}
