// The dialog that asks before a resignation, on this device or at a table.

/** @import { Parts, Players } from "../board/words.js" */
/** @import { Level, MatchState, Seat } from "../engine/protocol.js" */
import { asSentence, outcomeSentence, who } from "../board/words.js";
import { LEVELS, USUAL_LEVEL } from "../engine/lists.js";
import { button, field, optionsFor, select } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { spoken } from "../shell/sentences.js";
import { sentences, text } from "../text/index.js";

/**
 * Says what the result would be. Where several people share the device, it asks which of the `seats` resigns.
 * @param {{ players: Players, state: MatchState, seats: Seat[], parts?: Parts, choosesSuccessor?: boolean }} situation
 * @param {(seat: Seat, successor: Level) => Promise<unknown>} resign
 */
export function confirmResignation({ players, state, seats, parts = "rounds", choosesSuccessor }, resign) {
  const levels = select(optionsFor("level", LEVELS), USUAL_LEVEL, () => {});
  const results = seats.flatMap((seat) => {
    const outcome = state.onResigning[seat];
    if (!outcome) return [];
    const result = asSentence(spoken(outcomeSentence(players, outcome, parts)));
    return sentences(text("play-resign-result", { who: who(players, seat) }), result);
  });
  const takeover = choosesSuccessor
    ? [h("p", {}, text("play-resign-computer")), field(text("play-resign-successor"), levels)]
    : h("p", {}, text("play-resign-computer-at", { level: text(`level-${USUAL_LEVEL}`) }));
  const choices = seats.map((seat) => {
    const action = async () => {
      await resign(seat, /** @type {Level} */ (levels.value));
      dialog.close();
    };
    const label = seats.length > 1 ? text("play-resign-as", { who: who(players, seat) }) : text("play-resign-label");
    return button(label, action, { kind: "danger" });
  });
  const cancel = button(text("app-cancel"), () => dialog.close());
  const remains = state.twoRounds?.round === 1 && text(`parts-${parts}-second-remains`);
  const dialog = openDialog(
    state.twoRounds ? text(`parts-${parts}-give-up-title`) : text("play-resign-title"),
    state.twoRounds && h("p", {}, sentences(text(`parts-${parts}-give-up-cost`), remains)),
    results.length > 0 ? results.map((result) => h("p", {}, result)) : takeover,
    h("div", { class: "row end" }, cancel, choices),
  );
  cancel.focus();
}
