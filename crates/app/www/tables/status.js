// What a live table says beside its moves: what it waits for, and what else has changed.

/** @import { MatchView } from "../board/match-view.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { News } from "./feed.js" */
/** @import { Seat, Table, TakeBackStep } from "./protocol.js" */
/** @import { HeldSeat } from "./saved.js" */
import { who } from "../board/words.js";
import { button } from "../shell/controls.js";
import { announce, toast } from "../shell/notices.js";
import { text } from "../text/index.js";
import { takeBack } from "./api.js";
import { emptySeats, playersAt } from "./people.js";

/**
 * @param {Table} table
 * @param {HeldSeat | undefined} held
 * @param {() => unknown} invite
 * @returns {{ sentence?: string, actions?: Child[] }}
 */
export function awaited(table, held, invite) {
  const words = text.tables;
  const player = (/** @type {Seat} */ seat) => who(playersAt(table, held?.seat), seat);
  /** @type {(label: string, step: TakeBackStep) => Child} */
  const answer = (label, step) =>
    held &&
    button(label, () => takeBack(held, { step, turn: table.turn }), step === "accept" ? { kind: "primary" } : {});

  const request = table.takeBack;
  if (request?.declined) return request.by === held?.seat ? { sentence: words.takeBack.declined } : {};
  if (request && held && request.awaiting.includes(held.seat)) {
    const actions = [answer(words.takeBack.allow, "accept"), answer(words.takeBack.refuse, "decline")];
    return { sentence: words.takeBack.asks(player(request.by)), actions };
  }
  if (request) {
    const actions = [request.by === held?.seat && answer(words.takeBack.withdraw, "decline")];
    return { sentence: words.takeBack.waiting(request.awaiting.map(player)), actions };
  }
  const empty = emptySeats(table).map((seat) => text.board.seats[seat]);
  if (empty.length > 0) {
    return {
      sentence: words.waitingFor(empty),
      actions: [held && button(words.share.invite, invite, { kind: "primary" })],
    };
  }
  return table.rematch ? { sentence: words.rematch.offered(player(table.rematch.by)) } : {};
}

/**
 * For news that is shown without a move being acted out.
 * @param {MatchView} view
 * @param {News} before
 * @param {News} news
 * @param {HeldSeat | undefined} held
 */
export function tellChanges(view, before, { table, state }, held) {
  for (const [index, chair] of table.seats.entries()) {
    const earlier = before.table.seats[index];
    const person = { name: chair.name ?? text.board.seats[chair.seat], you: chair.seat === held?.seat };
    if (chair.person && !earlier?.person) toast(text.tables.sat(person));
    if (chair.resigned && !earlier?.resigned && table.toMove) toast(text.tables.resign.handedOver(person));
  }
  if (state.toMove && state.game.moves.length < before.state.game.moves.length) {
    const sentence = text.tables.takeBack.done(who(view.players, state.toMove));
    view.say(sentence);
    announce(sentence);
  } else if (table.turn !== before.table.turn || table.status !== before.table.status) {
    view.speak();
  }
}
