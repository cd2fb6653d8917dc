// The actions of a player at a table.

/** @import { News } from "./feed.js" */
/** @import { MatchState, Seat } from "./protocol.js" */
/** @import { HeldSeat } from "./saved.js" */
import { isRefusal } from "../engine/requests.js";
import { button, field, nameInput } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { toast } from "../shell/notices.js";
import { remember } from "../shell/place.js";
import { go } from "../shell/router.js";
import { labelled, text } from "../text/index.js";
import * as api from "./api.js";
import { openForm } from "./layout.js";
import { routes } from "./links.js";
import { heldSeats, holdSeat, keepSeat } from "./saved.js";
import { openPrivateLink } from "./sharing.js";

/**
 * Says whether a seat's person still plays: the match goes on, and they have neither resigned nor lost their last pit.
 * @param {Seat} seat
 * @param {MatchState} state
 * @returns {boolean}
 */
export function isPlaying(seat, { toMove, game, standing }) {
  return toMove !== null && !game.resigned.includes(seat) && standing[seat] > 0;
}

/**
 * Asks to take back the last move made at this device. The device's other seats agree at once.
 * @param {HeldSeat[]} seats
 * @param {News} news
 */
export async function askToTakeBack(seats, { table: { turn }, state }) {
  const playing = seats.filter(({ seat }) => isPlaying(seat, state));
  playing.sort((a, b) => state.movers.lastIndexOf(b.seat) - state.movers.lastIndexOf(a.seat));
  for (const [index, held] of playing.entries())
    await api.takeBack(held, { step: index === 0 ? "ask" : "accept", turn });
}

/** @type {(held: HeldSeat, name: string) => void} */
export function openRenaming(held, name) {
  const input = nameInput(name);
  openForm(text("tables-menu-rename"), field(text("tables-your-name"), input), text("app-save"), () =>
    api.rename(held, { name: input.value }),
  );
}

/** @param {HeldSeat} held */
export async function confirmClosing(held) {
  if (await confirmed(labelled("tables-close-title"), "tables-close")) await api.close(held);
}

/**
 * @param {HeldSeat} held
 * @param {string} advice
 */
export async function openSeatLink(held, advice) {
  // The request's key is stored before the table's page sends it. If the answer is lost, the page can ask again.
  const replace = async () => {
    if (!(await confirmed(labelled("tables-share-replace-title"), "tables-share-replace-yes"))) return;
    keepSeat({ ...held, replacing: api.newKey() });
    remember(`${routes.play(held)}?link`);
    go(location.hash);
  };
  const replacing = button(text("tables-share-replace"), replace, { icon: "again", kind: "quiet" });
  await openPrivateLink(routes.seat(held), advice, replacing);
}

/** @param {HeldSeat} held */
export async function finishReplacing(held) {
  if (!held.replacing) return;
  const ticket = await api.replaceToken(held, { key: held.replacing }).catch((failure) => {
    if (!isRefusal(failure, "no-token", "too-long")) throw failure;
    toast(failure.message, "problem");
    remember(routes.play(held));
  });
  for (const other of heldSeats().filter(({ token }) => token === held.token)) {
    keepSeat({ ...other, token: ticket?.token ?? held.token, replacing: undefined });
  }
}

/**
 * Opens the next table of the series, or goes to the one that is open. The same tokens hold the seats there.
 * @param {HeldSeat[]} seats
 * @param {AbortSignal} signal
 */
export async function goToRematch(seats, signal) {
  const [first] = seats;
  let rematch = first && (await api.rematch(first)).rematch;
  // A rematch that was declined is a closed table, so the next offer is made from that table.
  while (first && rematch?.declinedBy) {
    // That table's own news may come later, and until then the new table would send the player back to see its end.
    for (const held of heldSeats(rematch.id)) keepSeat({ ...held, isOver: true });
    rematch = (await api.rematch({ ...first, id: rematch.id })).rematch;
  }
  if (!rematch) return;
  const next = await api.getTable(rematch.id);
  // A player whose seat a computer took over has no seat there, unless they asked for the rematch.
  const kept = seats.filter((held) => next.seats.some(({ seat, person }) => seat === held.seat && person));
  for (const held of kept) holdSeat({ ...held, id: next.id });
  if (!signal.aborted) go(kept[0] ? routes.play({ ...kept[0], id: next.id }) : routes.watch(next.id));
}
