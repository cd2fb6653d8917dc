// Shows a table's clocks, and makes the fields that set them. The server keeps the time: this only counts between its updates.

/** @import { Child } from "../shell/dom.js" */
/** @import { Seat, Table, TimeControl } from "./protocol.js" */
import { who } from "../board/words.js";
import { Refusal } from "../engine/requests.js";
import { field, toggle } from "../shell/controls.js";
import { h, redraw } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/notices.js";
import { seatMark } from "../shell/sentences.js";
import { labelled, text } from "../text/index.js";
import { playersAt } from "./describe.js";

const TICK_MS = 200;
/** A clock is low at this many seconds, or at a third of its whole time if that is less. */
const LOW_SECONDS = 30;
const USUAL_CLOCK = { seconds: 300, increment: 5 };
const MOST_MINUTES = 600;

/** @type {(seconds: number) => string} */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

export class Clocks {
  element = h("div", { class: "clocks" });
  #mine;
  /** @type {Table | undefined} */
  #table;
  #receivedAt = 0;
  /** The user has been told that these seats are low, and is not told again until they recover. @type {Set<Seat>} */
  #warned = new Set();

  /**
   * @param {Seat[]} mine
   * @param {AbortSignal} signal
   */
  constructor(mine, signal) {
    this.#mine = mine;
    const timer = setInterval(() => this.#table?.clock?.running && this.#draw(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Table} table as it has just come from the server */
  show(table) {
    this.#table = table;
    this.#receivedAt = performance.now();
    this.#draw();
  }

  #draw() {
    const table = this.#table;
    if (!table?.clock || !table.timeControl) return;
    const { left, running, delay = 0 } = table.clock;
    const used = Math.max(0, performance.now() - this.#receivedAt - delay);
    const low = Math.min(LOW_SECONDS, table.timeControl.seconds / 3);
    const players = playersAt(table, this.#mine);
    /** @param {Seat} seat */
    const face = (seat) => {
      const seconds = Math.max(0, Math.ceil(((left[seat] ?? 0) - (seat === running ? used : 0)) / 1000));
      const owner = who(players, seat);
      const isLow = seconds <= low;
      if (!isLow) this.#warned.delete(seat);
      else if (seat === running && this.#mine.includes(seat) && !this.#warned.has(seat)) {
        this.#warned.add(seat);
        announce(text("tables-clock-low", { who: owner, seconds }));
      }
      const spoken = h(
        "span",
        { class: "unseen" },
        text("tables-clock-left", { who: owner, minutes: Math.floor(seconds / 60), seconds: seconds % 60 }),
      );
      const name = h("bdi", { class: "truncated", "aria-hidden": true }, text("tables-clock-owner", { who: owner }));
      const time = h("b", { "aria-hidden": true }, minutesAndSeconds(seconds));
      const classes = `clock ${seat === running ? "running" : ""} ${isLow ? "low" : ""}`;
      return h("p", { class: classes, role: "timer" }, seatMark(seat), name, isLow && icon("warning"), time, spoken);
    };
    redraw(this.element, () => table.seats.filter(({ computer }) => !computer).map(({ seat }) => face(seat)));
  }
}

/** A field that is left empty has the suggested value. @typedef {{ hasClock?: boolean, clockMinutes?: string, clockIncrement?: string }} ClockForm */

/**
 * @param {ClockForm} values changed as the user chooses
 * @param {TimeControl} [suggested]
 * @returns {Child}
 */
export function clockFields(values, suggested = USUAL_CLOCK) {
  /** @type {(name: "clockMinutes" | "clockIncrement", min: number, placeholder: number) => HTMLElement} */
  const number = (name, min, placeholder) => {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      Object.assign(values, { [name]: target.validity.badInput ? "NaN" : target.value });
    return h("input", { type: "number", min, placeholder, value: values[name], oninput });
  };
  const minutes = field(text("tables-clock-minutes"), number("clockMinutes", 1, suggested.seconds / 60));
  const increment = field(text("tables-clock-increment"), number("clockIncrement", 0, suggested.increment));
  const { label, detail } = labelled("tables-clock");
  const onOff = toggle(label, !!values.hasClock, (hasClock) => Object.assign(values, { hasClock }), detail);
  return h(
    "div",
    { class: "clock-choice stack" },
    onOff,
    values.hasClock && h("div", { class: "field-pair" }, minutes, increment),
  );
}

/**
 * @param {ClockForm} values
 * @param {TimeControl} [suggested]
 * @returns {TimeControl | undefined} it throws if the fields hold no usable clock
 */
export function clockOf({ hasClock, clockMinutes, clockIncrement }, suggested = USUAL_CLOCK) {
  if (!hasClock) return undefined;
  const [minutes, increment] = [
    Number(clockMinutes || suggested.seconds / 60),
    Number(clockIncrement || suggested.increment),
  ];
  const isInRange = (/** @type {number} */ number) => Number.isInteger(number) && number >= 0 && number <= MOST_MINUTES;
  if (minutes === 0 || ![minutes, increment].every(isInRange))
    throw new Refusal("bad-input", text("tables-clock-bad", { most: MOST_MINUTES }));
  return { seconds: 60 * minutes, increment };
}
