// The tournaments that this device runs or plays in. Several players may share it.

import { brokenLink } from "../shell/router.js";
import { remove, save } from "../shell/storage.js";
import { all, withText } from "../tables/saved.js";
import { text } from "../text/index.js";

/** With no `player`, the token is the organiser's. @typedef {{ id: string, token: string, title: string, player?: number, name?: string, used: number }} HeldPart */

const PART = "tournament.";

/** @type {(data: unknown) => data is HeldPart} */
const isPart = withText(["id", "token", "title"]);

/** @type {(part: { id: string, player?: number }) => string} */
const keyOf = ({ id, player }) => `${PART}${id}.${player ?? "organiser"}`;

/** In one tournament, or in any. @type {(id?: string) => HeldPart[]} */
export const heldParts = (id) => all(id ? `${PART}${id}.` : PART, isPart);

/** @type {(part: Omit<HeldPart, "used">) => void} */
export const holdPart = (part) => save(keyOf(part), { ...part, used: Date.now() });

/** @param {string} token */
export function forgetTournamentOf(token) {
  for (const part of heldParts()) if (part.token === token) remove(keyOf(part));
}

/**
 * @param {string} id
 * @returns {HeldPart} throws unless this device runs the tournament
 */
export function organiserOf(id) {
  const held = heldParts(id).find(({ player }) => player === undefined);
  if (!held) throw brokenLink(text.tournaments.notHere);
  holdPart(held);
  return held;
}
