/** @import { Players } from "../board/words.js" */
/** @import { Seat } from "../engine/protocol.js" */
import { who } from "../board/words.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { SUCCESSOR } from "./changes.js";

/**
 * Asks first, and asks who, where several people share the device.
 * @param {Players} players
 * @param {Seat[]} seats those that may resign
 * @param {(seat: Seat) => Promise<void>} resign
 */
export function confirmResignation(players, seats, resign) {
  const words = text.play.resign;
  const choices = seats.map((seat) => {
    const action = () => {
      dialog.close();
      return resign(seat);
    };
    return button(seats.length > 1 ? words.as(who(players, seat)) : words.label, action, { kind: "danger" });
  });
  const cancel = button(text.app.cancel, () => dialog.close());
  const effect = players.E ? words.withThree(text.board.levels[SUCCESSOR]) : words.withTwo;
  const dialog = openDialog(words.title, h("p", {}, effect), h("div", { class: "row end" }, cancel, choices));
  cancel.focus();
}
