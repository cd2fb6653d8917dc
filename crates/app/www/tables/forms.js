// The forms that open one table, or many for a class.

/** @import { MatchForm } from "../play/options.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { ClockForm } from "./clock.js" */
/** @import { Level, Plan, Seat, Settings } from "./protocol.js" */
import { newGame, SEATS, seatsOf } from "../engine/games.js";
import { LEVELS } from "../engine/lists.js";
import { Refusal } from "../engine/requests.js";
import { matchChoices, playerChoice } from "../play/options.js";
import { button, field, nameInput, optionsFor, page } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { formDraft } from "../shell/place.js";
import { prefer, preferences } from "../shell/preferences.js";
import { text } from "../text/index.js";
import { newKey, openClass, openTable, sit } from "./api.js";
import { clockFields, clockOf } from "./clock.js";
import { routes } from "./links.js";
import { holdClass, holdSeat, setUsualName, usualName } from "./saved.js";

/**
 * This says who is to take a seat. `here` is another person at this device.
 * @typedef {"you" | "here" | "guest" | Level} SeatPlan
 */

const MOST_TABLES = 50;
const USUAL_TABLES = 15;

/** @type {(south: SeatPlan, name: string) => { settings: Settings, sitters: Record<Seat, SeatPlan>, name: string }} */
const blankForm = (south, name) => ({
  settings: newGame({ rules: preferences.rules }).settings,
  sitters: { S: south, E: "guest", N: "guest" },
  name,
});

/**
 * Makes the fields for the rules, the length and the players of a match.
 * @param {ClockForm & { settings: MatchForm, sitters: Record<Seat, SeatPlan> }} values changed as the user chooses
 * @param {{ value: SeatPlan, label: string }[]} people the kinds of person on offer
 * @returns {{ fields: () => Child[], plan: () => Plan }}
 */
function matchFields(values, people) {
  const { settings, sitters } = values;
  /**
   * Only one seat can be "you", so any other that was becomes a guest's.
   * @type {(seat: Seat, plan: SeatPlan) => void}
   */
  const choose = (seat, plan) => {
    for (const other of SEATS) if (plan === "you" && sitters[other] === "you") sitters[other] = "guest";
    sitters[seat] = plan;
  };
  /** @param {Seat} seat */
  const seatRow = (seat) => {
    const player = playerChoice(seat, people, sitters[seat], (plan) => choose(seat, plan));
    return h("div", { class: "table-seat", "data-key": seat }, player);
  };
  const fields = () => [
    ...matchChoices(settings, (seats) => h("div", { class: "table-seats" }, seats.map(seatRow))),
    clockFields(values),
  ];

  const plan = () => {
    const { players, goal, maxRounds, first, rules, twoRounds, headStart } = settings;
    const seats = seatsOf(players);
    const computers = seats.filter((seat) => LEVELS.some((level) => level === sitters[seat]));
    if (computers.length === players) throw new Refusal("bad-input", text("tables-form-needs-person"));
    return {
      ...{ players, goal, maxRounds, first, rules: rules || undefined, twoRounds, headStart },
      clock: clockOf(values),
      seat: seats.find((seat) => sitters[seat] === "you"),
      computers: Object.fromEntries(computers.map((seat) => [seat, sitters[seat]])),
    };
  };
  return { fields, plan };
}

/**
 * @param {HTMLElement} card it holds the fields
 * @param {string} label
 * @param {(key: string) => Promise<void>} open gets the same key at every tap, so two taps open only one table
 * @returns {HTMLElement[]}
 */
export function form(card, label, open) {
  const key = newKey();
  const submit = button(label, () => open(key), { icon: "play", kind: "primary", class: "start" });
  return [card, submit];
}

/** @param {Visit} visit */
export function showNewTable({ root, signal }) {
  const values = formDraft(root, blankForm("you", usualName()));
  const name = nameInput(values.name, (name) => Object.assign(values, { name }));
  const { fields, plan } = matchFields(values, optionsFor("tables-form-player", ["you", "here", "guest"]));
  /** @param {string} key */
  const open = async (key) => {
    if (!plan().seat) throw new Refusal("bad-input", text("tables-form-needs-you"));
    const ticket = await openTable({ ...plan(), name: name.value.trim(), key });
    holdSeat(ticket);
    for (const seat of seatsOf(values.settings.players).filter((seat) => values.sitters[seat] === "here")) {
      holdSeat(await sit(ticket.id, { invite: ticket.invite, seat, key: key + seat }));
    }
    prefer({ rules: values.settings.rules });
    setUsualName(name.value.trim());
    if (!signal.aborted) location.replace(`${routes.play(ticket)}?invite`);
  };
  const card = h("div", { class: "card stack" });
  keepDrawn(card, () => [field(text("tables-your-name"), name), fields()], signal);
  fill(root, page(text("tables-tile-table"), null, form(card, text("tables-form-open"), open)));
}

/** @param {Visit} visit */
export function showNewClass({ root, signal }) {
  const values = formDraft(root, { ...blankForm("guest", ""), count: `${USUAL_TABLES}` });
  const name = nameInput(values.name, (name) => Object.assign(values, { name }));
  const number = h("input", { type: "number", min: 1, max: MOST_TABLES, value: values.count, required: true });
  number.addEventListener("input", () => Object.assign(values, { count: number.value }));
  const { fields, plan } = matchFields(values, [{ value: "guest", label: text("play-person") }]);
  /** @param {string} key */
  const open = async (key) => {
    if (!number.validity.valid) throw new Refusal("bad-input", text("tables-form-bad-count", { most: MOST_TABLES }));
    const [title, count] = [name.value.trim(), number.valueAsNumber];
    const { token, tables } = await openClass({ ...plan(), title, count, key });
    prefer({ rules: values.settings.rules });
    const id = tables[0]?.id ?? "";
    holdClass({ id, token, title: title || null, count });
    if (!signal.aborted) location.replace(routes.class(id));
  };
  const named = field(text("tables-form-class-name"), name);
  const naming = h("div", { class: "class-naming" }, named, field(text("tables-form-count"), number));
  const card = h("div", { class: "card stack" });
  keepDrawn(card, () => [naming, fields()], signal);
  const content = form(card, text("tables-form-open-class"), open);
  fill(root, page(text("tables-tile-class"), text("tables-form-class-introduction"), content));
}
