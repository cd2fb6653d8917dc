/** @import { News } from "./feed.js" */
/** @import { Invitation, Table } from "./protocol.js" */
import { scoreText } from "../board/words.js";
import { button } from "../shell/controls.js";
import { confirmed, openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { close, vacate } from "./api.js";
import { BoardCard } from "./board-card.js";
import { emptySeats, hasFinalResult, nameOf, standingOf, tableTitle } from "./describe.js";
import { routes } from "./links.js";
import { inviteCode } from "./sharing.js";

/** One table of a class, which it follows from rematch to rematch, keeping each result. */
export class ClassTable {
  /** @type {"waiting" | "playing" | "over" | undefined} */
  phase;
  /** The matches before the present one that have a result, oldest first. @type {Table[]} */
  earlier = [];
  /** @type {Table | undefined} */
  table;
  #card = new BoardCard();
  element = this.#card.element;
  #footer = h("small", { class: "board-card-footer" });
  #invite;
  #token;

  /**
   * @param {Invitation} invitation
   * @param {string} token the class's
   */
  constructor({ id, invite }, token) {
    this.id = id;
    this.#invite = invite;
    this.#token = token;
    this.element.hidden = true;
    this.element.append(this.#footer);
  }

  /** @returns {Table[]} every match here that has a result */
  get results() {
    return [...this.earlier, ...(this.table && hasFinalResult(this.table) ? [this.table] : [])];
  }

  /** @param {News} news */
  show(news) {
    const { table, state } = news;
    if (table.rematch) {
      if (hasFinalResult(table)) this.earlier.push(table);
      this.id = table.rematch.id;
      this.table = undefined;
      return;
    }
    const card = this.#card;
    if (this.element.hidden) {
      const label = text.tables.class.actions(tableTitle(table));
      card.heading.append(button(label, () => this.#openActions(), { icon: "more", kind: "icon-only" }));
    }
    this.table = table;
    this.phase = emptySeats(table).length > 0 ? "waiting" : table.toMove ? "playing" : "over";
    this.element.hidden = false;
    card.link.textContent = tableTitle(table);
    card.link.href = routes.watch(table.id);
    const words = text.tables.class;
    const { round, standing, position, game, outcome } = state;
    const pits = game.settings.maxRounds !== 1 && words.progress(round, scoreText({}, standing, position.seats));
    const progress =
      this.phase === "playing" && (table.twoRounds ? text.play.twoRounds.part(table.twoRounds.round) : pits);
    card.setStatus(progress ? h("span", { class: "brief" }, written(progress)) : words.phases[this.phase]);
    const score = outcome?.score;
    const result =
      this.phase === "over" && words.result(standingOf(table), score ? position.seats.map((seat) => score[seat]) : []);
    card.show(news, { code: this.phase === "waiting" && inviteCode(this.#invite), result });
    const last = this.earlier.at(-1);
    fill(this.#footer, last && words.before(this.earlier.length, standingOf(last)));
  }

  /** @param {Error} failure */
  showGone({ message }) {
    this.phase = undefined;
    this.table = undefined;
    this.element.hidden = false;
    fill(this.element, h("p", { class: "muted" }, message));
  }

  #openActions() {
    const words = text.tables.class;
    const { table } = this;
    if (!table) return;
    const holder = { id: table.id, token: this.#token };
    const people = table.toMove ? table.seats.filter(({ person, computer }) => person && !computer) : [];
    const freeing = people.map((tableSeat) => {
      const label = words.free(nameOf(table, tableSeat));
      const action = async () =>
        (await confirmed(label, words.freeQuestion, words.freeYes)) && vacate(holder, { seat: tableSeat.seat });
      return /** @type {const} */ ({ label, icon: "people", action });
    });
    const end = async () => (await confirmed(words.end, words.endQuestion, words.end)) && close(holder);
    openMenu(tableTitle(table), [
      { label: text.tables.join.watch, icon: "eye", action: routes.watch(table.id) },
      ...freeing,
      table.mayEnd && { label: words.end, icon: "flag", action: end },
    ]);
  }
}
