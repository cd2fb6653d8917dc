// Rebuilds a tournament from the server's patches. The server's `patch.rs` describes their form.

/** @import { Standing, Tournament } from "./protocol.js" */

/**
 * Returns the new value, and leaves the old one as it is.
 * @param {any} old
 * @param {object} patch
 * @returns {any}
 */
export function patched(old, patch) {
  if (Array.isArray(patch)) return patch[0];
  const changed = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, inner] of Object.entries(patch)) changed[key] = patched(old[key], inner);
  return changed;
}

/**
 * Turns an object with a list for each field into a list of objects.
 * @type {(columns: Record<string, unknown[]>) => unknown[]}
 */
function rowsOf(columns) {
  const fields = Object.entries(columns);
  const row = (/** @type {number} */ index) => Object.fromEntries(fields.map(([name, list]) => [name, list[index]]));
  return (fields[0]?.[1] ?? []).map((_, index) => row(index));
}

/**
 * The patches describe a tournament whose lists are in columns, and whose standings are in the order of entry.
 * @type {(columns: any) => Tournament}
 */
export function tournamentOf(columns) {
  const standings = /** @type {Standing[]} */ (rowsOf(columns.standings)).sort((one, other) => one.rank - other.rank);
  return { ...columns, standings, rounds: columns.rounds.map(rowsOf) };
}
