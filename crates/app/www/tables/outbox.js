// Moves on their way to the server. Each is stored first, and sent from whichever screen is open
// until the server takes or refuses it. Its turn makes sure that it is played at most once.

/** @import { Table } from "./protocol.js" */
/** @import { HeldSeat, Unsent } from "./saved.js" */
import { letterOf } from "../engine/games.js";
import { isRefusal, PASSING, pause } from "../engine/requests.js";
import { explain, toast } from "../shell/notices.js";
import { text } from "../text/index.js";
import { move } from "./api.js";
import { heldSeat, setUnsent, unsentAt, unsentMoves } from "./saved.js";

const RESEND_MS = 1000;

/** Fires `change` when a move joins or leaves. */
export const outbox = new EventTarget();
/** The tables whose moves this tab is sending. @type {Set<string>} */
const sending = new Set();
/** The last move that the server took at each table. @type {Map<string, Unsent>} */
const taken = new Map();

/** @type {(id: string, unsent?: Unsent) => void} */
function keep(id, unsent) {
  setUnsent(id, unsent);
  outbox.dispatchEvent(new Event("change"));
}

/**
 * @param {HeldSeat} held
 * @param {Omit<Unsent, "id" | "seat">} choice
 * @returns {Promise<void>} settles when the server has answered
 */
export function post({ id, seat }, choice) {
  keep(id, { id, seat, ...choice });
  return send(id, false);
}

/** Takes up the moves that an earlier visit left. */
export function sendUnsent() {
  for (const { id } of unsentMoves()) send(id, true);
}

/**
 * @param {Table} table
 * @returns {Unsent | undefined} the move at this turn, if the server has yet to answer it
 */
export function unconfirmedAt({ id, turn, toMove }) {
  const unsent = unsentAt(id);
  return toMove && unsent?.turn === turn ? unsent : undefined;
}

/**
 * @param {Table} table
 * @returns {Unsent | undefined} the move at this turn, answered or not: the table's own news may lag behind
 */
export function chosenAt(table) {
  const last = taken.get(table.id);
  return unconfirmedAt(table) ?? (table.toMove && last?.turn === table.turn ? last : undefined);
}

/**
 * @param {string} id
 * @param {boolean} isLate whether the player may have stopped looking, and should be told that it went
 */
async function send(id, isLate) {
  if (sending.has(id)) return;
  sending.add(id);
  let needsTelling = isLate;
  for (let unsent = unsentAt(id); unsent; unsent = unsentAt(id)) {
    const held = heldSeat(id, unsent.seat);
    try {
      if (held) await move(held, { pit: letterOf(unsent.pit), turn: unsent.turn });
      if (held) taken.set(id, unsent);
      if (held && needsTelling) toast(text.tables.outbox.sent);
    } catch (failure) {
      if (isRefusal(failure, ...PASSING)) {
        needsTelling = true;
        await pause(RESEND_MS);
        continue;
      }
      toast(text.tables.outbox.refused(explain(failure)), "problem");
    }
    // The next move may have been made already, if the table showed this one before its answer came.
    if (unsentAt(id)?.turn === unsent.turn) keep(id);
    needsTelling = false;
  }
  sending.delete(id);
}
