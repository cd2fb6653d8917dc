// The dialog that asks before a resignation, on this device or at a table.

/** @import { Parts, Players } from "../board/words.js" */
/** @import { Level, MatchState, Seat } from "../engine/protocol.js" */
import { outcomeSentence, who } from "../board/words.js";
import { LEVELS, USUAL_LEVEL } from "../engine/lists.js";
import { button, field, optionsOf, select } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { spoken } from "../shell/sentences.js";
import { text } from "../text/index.js";

/**
 * Says what the result would be. Where several people share the device, it asks which of the `seats` resigns.
 * @param {{ players: Players, state: MatchState, seats: Seat[], parts?: Parts, choosesSuccessor?: boolean }} situation
 * @param {(seat: Seat, successor: Level) => Promise<unknown>} resign
 */
export function confirmResignation({ players, state, seats, parts = text.play.twoRounds, choosesSuccessor }, resign) {
  const words = text.play.resign;
  const levels = select(optionsOf(text.board.levels, LEVELS), USUAL_LEVEL, () => {});
  const results = seats.flatMap((seat) => {
    const outcome = state.onResigning[seat];
    return outcome ? words.result(who(players, seat), spoken(outcomeSentence(players, outcome, parts))) : [];
  });
  const takeover = choosesSuccessor
    ? [h("p", {}, words.withThree()), field(words.successor, levels)]
    : h("p", {}, words.withThree(text.board.levels[USUAL_LEVEL]));
  const choices = seats.map((seat) => {
    const action = async () => {
      await resign(seat, /** @type {Level} */ (levels.value));
      dialog.close();
    };
    return button(seats.length > 1 ? words.as(who(players, seat)) : words.label, action, { kind: "danger" });
  });
  const cancel = button(text.app.cancel, () => dialog.close());
  const dialog = openDialog(
    state.twoRounds ? parts.resignTitle : words.title,
    state.twoRounds && h("p", {}, parts.resignCost(state.twoRounds.round)),
    results.length > 0 ? results.map((result) => h("p", {}, result)) : takeover,
    h("div", { class: "row end" }, cancel, choices),
  );
  cancel.focus();
}
