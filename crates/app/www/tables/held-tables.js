// Follows this device's tables whichever screen is open, for the lists and to say when it is the user's turn.

/** @import { Listener } from "./feed.js" */
/** @import { Table } from "./protocol.js" */
/** @import { HeldSeat } from "./saved.js" */
import { Feed } from "./feed.js";
import { chosenAt } from "./outbox.js";
import { heldSeat, heldSeats, keepSeat } from "./saved.js";

/** One connection follows at most this many tables. Finished matches are left out first. */
const MOST_FOLLOWED = 100;
/** A finished table is followed for this long, in case a rematch is offered. */
const RECENT_MS = 7 * 24 * 3600 * 1000;

/** A string in `table` is the kind of a refusal. @typedef {{ held: HeldSeat, table: Table | string }} Entry */

/** Fires `change` when there is news of a table or of the connection. */
export const heldTables = Object.assign(new EventTarget(), {
  isLost: false,
  /** This is the id of the table that the present screen follows by itself. */
  onScreen: /** @type {string | undefined} */ (undefined),
});

/** @type {Map<string, Table | string>} */
const known = new Map();
let lists = 0;
let followed = "";
let following = new AbortController();
let timer = 0;

/** @returns {HeldSeat[]} the seats to follow, and the same seats at any rematch that has been offered */
function wanted() {
  const isWanted = (/** @type {HeldSeat} */ held) => lists > 0 || !held.isOver || Date.now() - held.used < RECENT_MS;
  const seats = heldSeats().filter(isWanted);
  const next = seats.flatMap((held) => {
    const table = known.get(held.id);
    const id = typeof table === "object" && !table.rematch?.freed && table.rematch?.id;
    return id && !heldSeat(id, held.seat) && typeof known.get(id) !== "string" ? [{ ...held, id, seen: 0 }] : [];
  });
  return [...next, ...seats.sort((a, b) => Number(a.isOver) - Number(b.isOver))].slice(0, MOST_FOLLOWED);
}

/** Follows the tables where this device has a seat. Several calls in quick succession connect only once. */
export function refresh() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const seats = wanted().filter(({ id }) => id !== heldTables.onScreen);
    const tables = [...new Map(seats.map(({ id, token }) => [id, { id, token }])).values()];
    const request = JSON.stringify([...tables].sort((a, b) => a.id.localeCompare(b.id)));
    if (request !== followed) {
      followed = request;
      following.abort();
      following = new AbortController();
      heldTables.isLost = false;
      if (tables.length > 0) follow(tables, seats);
    }
    heldTables.dispatchEvent(new Event("change"));
  }, 30);
}

/** @type {(tables: { id: string, token: string }[], seats: HeldSeat[]) => void} */
function follow(tables, seats) {
  /** @param {{ table: Table }} news */
  const onNews = ({ table }) => {
    for (const seat of seats.filter(({ id }) => id === table.id)) {
      const stored = heldSeat(table.id, seat.seat);
      // The series may have been removed from the device meanwhile.
      const held = stored ?? (table.series.earlier && heldSeat(table.series.earlier, seat.seat) && seat);
      if (held && stored?.isOver !== !table.toMove)
        keepSeat({ ...held, isOver: !table.toMove, missedEnd: !!table.outcome });
    }
    report(table.id, table);
  };
  /** @param {boolean} isLost */
  const onConnection = (isLost) => {
    heldTables.isLost = isLost;
    refresh();
  };
  /** @type {Listener} */
  const listener = { onNews, onGone: (id, { kind }) => report(id, kind), onConnection };
  new Feed(() => ({ tables, unseen: true }), listener, following.signal);
}

/** @type {(id: string, table: Table | string) => void} */
export function report(id, table) {
  known.set(id, table);
  refresh();
}

/**
 * Until `signal` aborts, stops following the table `id`, because the screen that shows it follows it.
 * With no id, a list is on screen, so even the oldest tables are followed.
 * @param {AbortSignal} signal
 * @param {string} [id]
 */
export function whileShown(signal, id) {
  if (signal.aborted) return;
  if (id) heldTables.onScreen = id;
  else lists += 1;
  signal.addEventListener("abort", () => {
    if (id) heldTables.onScreen = undefined;
    else lists -= 1;
    refresh();
  });
  refresh();
}

/** @type {(id: string) => Table | undefined} */
export function knownTable(id) {
  const table = known.get(id);
  return typeof table === "object" ? table : undefined;
}

/** @returns {Entry[]} the seats whose tables the server has reported on */
export function entries() {
  return heldSeats().flatMap((held) => {
    const table = known.get(held.id);
    return table ? [{ held, table }] : [];
  });
}

/**
 * @param {Entry} entry
 * @returns {"take-back" | "your-turn" | "rematch" | undefined} what the user has to answer at this table
 */
export function awaitedAnswer({ held: { seat }, table }) {
  if (typeof table === "string" || chosenAt(table)) return undefined;
  const tableSeat = table.seats.find((tableSeat) => tableSeat.seat === seat);
  if (table.takeBack && !table.takeBack.declined && table.takeBack.awaiting.includes(seat)) return "take-back";
  if (table.toMove === seat && !tableSeat?.resigned) return "your-turn";
  const earlier = known.get(table.series.earlier ?? "");
  return tableSeat?.isOffered && typeof earlier === "object" && earlier.rematch?.by !== seat ? "rematch" : undefined;
}
