// Words the messages of a live table: what it is waiting for, and what has changed apart from the moves.

/** @import { MatchView } from "../board/match-view.js" */
/** @import { Player } from "../board/words.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { News } from "./feed.js" */
/** @import { Notice } from "./layout.js" */
/** @import { Seat, Table, TakeBack, TakeBackStep, Tournament } from "./protocol.js" */
/** @import { HeldSeat } from "./saved.js" */
import { who } from "../board/words.js";
import { button } from "../shell/controls.js";
import { announce, toast } from "../shell/notices.js";
import { route } from "../shell/router.js";
import { allOf, sentences, text } from "../text/index.js";
import { tournamentNotice } from "../tournaments/games.js";
import { close, takeBack } from "./api.js";
import { emptySeats, isCalledOff, playersAt } from "./describe.js";
import { knownTable } from "./held-tables.js";
import { routes } from "./links.js";
import { onwardButton } from "./panel.js";

/**
 * @param {News} news
 * @param {HeldSeat[]} seats
 * @param {{ invite: () => unknown, tournament?: Tournament, record?: string, signal: AbortSignal }} screen
 * @returns {Notice}
 */
export function awaited(news, seats, { invite, tournament, record, signal }) {
  const { table } = news;
  const [held] = seats;
  const mine = seats.map(({ seat }) => seat);
  const player = (/** @type {Seat} */ seat) => who(playersAt(table, mine), seat);
  const refusedBy = (/** @type {Seat} */ seat) => text("tables-rematch-refused", { who: player(seat) });
  const call = tournament && tournamentNotice(tournament, table, held?.token);
  if (call) return call;
  if (table.rematch?.freed)
    return { sentence: text("tables-freed"), actions: [held && button(text("tables-tile-code"), routes.code)] };
  if (isCalledOff(table)) {
    const isAlone = held && table.seats.filter(({ person, computer }) => person || computer).length === seats.length;
    const onward =
      isAlone && !table.number ? button(text("tables-tile-table"), routes.newTable) : onwardButton(news, seats, signal);
    const review = record && news.state.game.moves !== "" && button(text("play-review"), route("review", { record }));
    const closed = text(review ? "tables-closed-after-moves" : "tables-closed-before-moves");
    return { sentence: table.declinedBy ? refusedBy(table.declinedBy) : closed, actions: [review, onward] };
  }
  if (table.takeBack) return awaitedTakeBack(table, table.takeBack, seats, player);
  const empty = emptySeats(table).map((seat) => text(`seat-${seat}`));
  const inviting = held && button(text("tables-share-invite"), invite, { kind: "primary" });
  if (empty.length > 0)
    return { sentence: text("tables-waiting-for", { seats: allOf(empty), count: empty.length }), actions: [inviting] };
  const { rematch } = table;
  if (!rematch || table.twoRounds?.isOver === false) return {};
  if (rematch.declinedBy) return { sentence: refusedBy(rematch.declinedBy) };
  const there = knownTable(rematch.id)?.seats.find(({ seat }) => seat === held?.seat);
  const mayDecline = held && there?.isOffered && there.mayClose && !mine.includes(rematch.by);
  const decline = mayDecline && button(text("tables-rematch-refuse"), () => close({ ...held, id: rematch.id }));
  return { sentence: text("tables-rematch-offered", { who: player(rematch.by) }), actions: [decline] };
}

/**
 * @param {Table} table
 * @param {TakeBack} request
 * @param {HeldSeat[]} seats
 * @param {(seat: Seat) => Player} player
 * @returns {Notice}
 */
function awaitedTakeBack(table, { by, awaiting, declined, moves }, seats, player) {
  const asker = seats.filter(({ seat }) => seat === by);
  const asked = seats.filter(({ seat }) => awaiting.includes(seat));
  /** @type {(name: "allow" | "refuse" | "stop", step: TakeBackStep, holders: HeldSeat[]) => Child} */
  const answer = (name, step, holders) => {
    const send = async () => {
      for (const held of holders) await takeBack(held, { step, turn: table.turn });
    };
    const label = text(`tables-take-back-button-${name}`);
    return holders.length > 0 && button(label, send, step === "accept" ? { kind: "primary" } : {});
  };
  if (declined) return asker.length > 0 ? { sentence: text("tables-take-back-refused") } : {};
  const answers = [answer("allow", "accept", asked), answer("refuse", "decline", asked)];
  if (asked.length > 0)
    return { sentence: text("tables-take-back-asks", { name: player(by).name, moves }), actions: answers };
  const names = allOf(awaiting.map((seat) => player(seat).name));
  const sentence = text("tables-take-back-waiting", { names, count: awaiting.length, moves });
  return { sentence, actions: [answer("stop", "decline", asker)] };
}

/**
 * Tells the user when a request to take back has ended without an answer.
 * @param {News} before
 * @param {News} news
 * @param {Seat[]} mine
 */
export function tellLapse({ table: earlier, state }, { table, state: { game } }, mine) {
  const request = earlier.takeBack;
  if (!request || request.declined || table.takeBack || game.moves.length < state.game.moves.length) return;
  if (game.moves.length > state.game.moves.length) toast(text("tables-take-back-too-late"), "warning");
  else if (!mine.includes(request.by)) toast(text("tables-take-back-stopped"));
}

/**
 * @param {MatchView} view
 * @param {News} before
 * @param {News} news
 * @param {Seat[]} mine
 * @param {boolean} wasSown whether the move was animated, and so has been announced already
 */
export function tellChanges(view, before, { table, state }, mine, wasSown) {
  for (const [index, tableSeat] of table.seats.entries()) {
    const earlier = before.table.seats[index];
    const person = {
      name: tableSeat.name ?? earlier?.name ?? text(`seat-${tableSeat.seat}`),
      you: mine.length === 1 && mine.includes(tableSeat.seat),
    };
    if (tableSeat.person !== earlier?.person)
      toast(text(tableSeat.person ? "tables-sat" : "tables-left", { who: person }));
    if (tableSeat.resigned && !earlier?.resigned && table.toMove)
      toast(text(tableSeat.outOfTime ? "tables-out-of-time" : "tables-gave-up", { who: person }));
  }
  const undone = before.state.game.moves.length - state.game.moves.length;
  const hasNewOutcome = JSON.stringify(table.outcome) !== JSON.stringify(before.table.outcome);
  if (isCalledOff(table)) {
    if (before.table.toMove) announce(text("tables-closed"));
  } else if (state.toMove && undone > 0) {
    const turn = text("tables-take-back-turn", { who: who(view.players, state.toMove) });
    const sentence = sentences(text("tables-take-back-done", { moves: undone }), turn);
    view.say(sentence);
    announce(sentence);
  } else if (!wasSown && (table.turn !== before.table.turn || hasNewOutcome)) view.speak();
}
