// The outbox holds moves on their way to the server. Each is stored first, and sent from whichever screen is open
// until the server takes or refuses it. A move carries its turn number, so it is played at most once.

/** @import { Table } from "./protocol.js" */
/** @import { HeldSeat, Unsent } from "./saved.js" */
import { letterOf } from "../engine/games.js";
import { isRefusal, pause, TEMPORARY } from "../engine/requests.js";
import { explain, toast } from "../shell/notices.js";
import { onStoredChange } from "../shell/storage.js";
import { sentences, text } from "../text/index.js";
import { move } from "./api.js";
import { heldSeat, unsentMoves } from "./saved.js";

const RESEND_MS = 1000;

/** Fires `change` when a move enters or leaves the outbox. */
export const outbox = new EventTarget();
/** This tab is sending the moves of these tables. @type {Set<string>} */
const sending = new Set();
/** This holds the last move that the server took at each table. @type {Map<string, Unsent>} */
const taken = new Map();

/** @type {(id: string, unsent?: Unsent) => void} */
function keep(id, unsent) {
  if (unsent) unsentMoves.set(id, unsent);
  else unsentMoves.delete(id);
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

/** Sends the moves that an earlier visit left unsent, and from then on follows the moves that other tabs choose. */
export function sendUnsent() {
  for (const { id } of unsentMoves.all()) send(id, true);
  onStoredChange(unsentMoves.prefix, () => {
    outbox.dispatchEvent(new Event("change"));
    // The other tab may be closed before the connection is back.
    for (const { id, wasOffline } of unsentMoves.all()) if (wasOffline) send(id, true);
  });
}

/**
 * @param {Table} table
 * @returns {Unsent | undefined} the move at this turn, if the server has yet to answer it
 */
export function unconfirmedAt({ id, turn, toMove }) {
  const unsent = unsentMoves.get(id);
  return toMove && unsent?.turn === turn ? unsent : undefined;
}

/**
 * @param {Table} table
 * @returns {Unsent | undefined} the move chosen at this turn, even if the server took it before the table's update came
 */
export function chosenAt(table) {
  const last = taken.get(table.id);
  return unconfirmedAt(table) ?? (table.toMove && last?.turn === table.turn ? last : undefined);
}

/**
 * @param {string} id
 * @param {boolean} isLate whether the player may have stopped looking, and so should be told when the move is sent
 */
async function send(id, isLate) {
  if (sending.has(id)) return;
  sending.add(id);
  let needsTelling = isLate;
  // A move is sent until it has its own answer, even if another tab has stored a different move meanwhile.
  let unsent = unsentMoves.get(id);
  while (unsent) {
    const held = heldSeat(id, unsent.seat);
    try {
      if (held) await move(held, { pit: letterOf(unsent.pit), turn: unsent.turn });
      if (held) taken.set(id, unsent);
      if (held && needsTelling) toast(text("tables-move-sent"));
    } catch (failure) {
      if (isRefusal(failure, ...TEMPORARY)) {
        needsTelling = true;
        await pause(RESEND_MS);
        continue;
      }
      toast(sentences(text("tables-move-refused"), explain(failure)), "warning");
    }
    // The next move may have been made already, if the table showed this one before its answer came.
    if (unsentMoves.get(id)?.turn === unsent.turn) keep(id);
    needsTelling = false;
    unsent = unsentMoves.get(id);
  }
  sending.delete(id);
}
