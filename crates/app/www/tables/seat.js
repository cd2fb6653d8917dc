// What the holder of a seat can do at a table.

import { letterOf } from "../engine/games.js";
/** @import { MatchState } from "../engine/protocol.js" */
/** @import { Level, Table } from "./protocol.js" */
/** @import { HeldSeat } from "./saved.js" */
import { LEVELS } from "../engine/lists.js";
import { isRefusal, PASSING, pause } from "../engine/requests.js";
import { button, field, optionsOf, select } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import * as api from "./api.js";
import { routes } from "./links.js";
import { holdSeat } from "./saved.js";

const RESEND_MS = 1000;

/**
 * Whether a seat's person still plays: the match goes on, and they have neither resigned nor lost their last pit.
 * @param {HeldSeat} held
 * @param {MatchState} state
 * @returns {boolean}
 */
export function isPlaying({ seat }, { toMove, game, standing }) {
  return toMove !== null && !game.resigned.includes(seat) && standing[seat] > 0;
}

/**
 * Sends a move until the server answers. Its turn makes sure that it is played at most once.
 * @param {HeldSeat} held
 * @param {{ pit: number, turn: number }} move
 * @param {{ onDelay: () => void, signal: AbortSignal }} options
 */
export async function sendMove(held, { pit, turn }, { onDelay, signal }) {
  while (!signal.aborted) {
    try {
      await api.move(held, { pit: letterOf(pit), turn });
      return;
    } catch (failure) {
      if (!isRefusal(failure, ...PASSING)) throw failure;
      onDelay();
      await pause(RESEND_MS);
    }
  }
}

/**
 * @param {HeldSeat} held
 * @param {Table} table
 */
export async function confirmResignation(held, table) {
  const words = text.tables.resign;
  if (table.seats.length === 2) {
    if (await confirmed(words.title, words.question, words.label)) await api.resign(held, {});
    return;
  }
  /** @type {Level} */
  let successor = "easy";
  const levels = select(optionsOf(text.board.levels, LEVELS), successor, (level) => {
    successor = level;
  });
  const resign = async () => {
    await api.resign(held, { successor });
    dialog.close();
  };
  const cancel = button(text.app.cancel, () => dialog.close());
  const actions = h("div", { class: "row end" }, cancel, button(words.label, resign, { kind: "danger" }));
  const dialog = openDialog(words.title, h("p", {}, words.questionForThree), field(words.successor, levels), actions);
  cancel.focus();
}

/**
 * Opens the rematch, or goes to the one that someone else has opened. The same token holds the seat there.
 * @param {HeldSeat} held
 * @param {AbortSignal} signal
 */
export async function goToRematch(held, signal) {
  const { rematch } = await api.rematch(held);
  if (!rematch) return;
  const next = { ...held, id: rematch.id };
  holdSeat(next);
  if (!signal.aborted) go(routes.play(next));
}
