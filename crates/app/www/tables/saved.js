// The seats and classes that this device holds. Each has its own key, so tabs never overwrite each other.

/** @import { Seat } from "./protocol.js" */
import { isObject, keys, load, onStoredChange, remove, save } from "../shell/storage.js";

/**
 * @typedef {object} HeldSeat
 * @property {string} id
 * @property {Seat} seat
 * @property {string} token the same at every table of a series
 * @property {number} used when the seat was last opened on this device
 * @property {boolean} isOver
 * @property {number} [seen] how many moves this device has shown
 * @property {boolean} [missedEnd] whether the match got its result while this device showed another screen
 * @property {string} [replacing] the key of a request to replace the token, until that is answered
 */
/** This move has no answer yet. @typedef {{ id: string, seat: Seat, pit: number, turn: number, wasOffline: boolean }} Unsent */
/** A class has the id of its first table. @typedef {{ id: string, token: string, title: string | null, count: number, used: number }} HeldClass */
/** This request for a seat has no answer yet. @typedef {{ key: string, name: string }} SeatRequest */

/**
 * Stores values of one kind, each under a common prefix and its own key.
 * @template {object} Value
 */
export class StoredValues {
  /**
   * @param {string} prefix
   * @param {(keyof Value & string)[]} textFields a value counts as damaged unless each of these fields is text
   */
  constructor(prefix, textFields) {
    this.prefix = prefix;
    /** @param {unknown} data @returns {data is Value & { used?: number }} */
    this.isValid = (data) => isObject(data) && textFields.every((name) => typeof data[name] === "string");
  }

  /** @type {(key: string) => Value | undefined} */
  get = (key) => load(this.prefix + key, this.isValid);

  /** @type {(key: string, value: Value) => void} */
  set = (key, value) => save(this.prefix + key, value);

  /** @type {(key: string) => void} */
  delete = (key) => remove(this.prefix + key);

  /** @returns {Value[]} the values whose keys begin with `start`, the last used first */
  all(start = "") {
    const values = keys(this.prefix + start).flatMap((key) => load(key, this.isValid) ?? []);
    return values.sort((one, other) => (other.used ?? 0) - (one.used ?? 0));
  }
}

/** @type {StoredValues<HeldSeat>} */
const seats = new StoredValues("table-seat.", ["id", "seat", "token"]);
/** @type {StoredValues<HeldClass>} */
export const heldClasses = new StoredValues("table-class.", ["id", "token"]);
/** The prefix is in released storage, so it must not change. @type {StoredValues<SeatRequest>} */
export const seatRequests = new StoredValues("table-sitting.", ["key", "name"]);
/** @type {StoredValues<Unsent>} */
export const unsentMoves = new StoredValues("table-move.", ["id", "seat"]);

/** Lists the seats at one table, or at all of them. @type {(id?: string) => HeldSeat[]} */
export const heldSeats = (id) => seats.all(id && `${id}.`);

/** @type {(id: string, seat?: string) => HeldSeat | undefined} */
export const heldSeat = (id, seat) => seats.get(`${id}.${seat}`);

/** @type {(held: HeldSeat) => void} */
export const keepSeat = (held) => seats.set(`${held.id}.${held.seat}`, held);

/** @type {(holder: Pick<HeldSeat, "id" | "seat" | "token">) => void} */
export const holdSeat = ({ id, seat, token }) =>
  keepSeat({ isOver: false, ...heldSeat(id, seat), id, seat, token, used: Date.now() });

/** @param {HeldSeat} held */
export function forgetSeat({ id, seat }) {
  seats.delete(`${id}.${seat}`);
  seatRequests.delete(id);
  if (unsentMoves.get(id)?.seat === seat) unsentMoves.delete(id);
}

/** Forgets every seat that this token holds, and the user's name. @param {{ token: string }} holder */
export function forgetSeries({ token }) {
  for (const held of heldSeats()) if (held.token === token) forgetSeat(held);
  remove("table-name");
}

/** Calls back when another tab takes or leaves a seat. @type {(onChange: () => void) => void} */
export const onSeatsChange = (onChange) => onStoredChange(seats.prefix, onChange);

/** @type {(held: Omit<HeldClass, "used">) => void} */
export const holdClass = (held) => heldClasses.set(held.id, { ...held, used: Date.now() });

/** @type {() => string} */
export const usualName = () => load("table-name", (data) => typeof data === "string") ?? "";

/** @type {(name: string) => void} */
export const setUsualName = (name) => save("table-name", name);

/** @type {() => boolean} */
export const wantsNotifying = () => load("table-notify", (data) => typeof data === "boolean") ?? false;

/** @type {(isWanted: boolean) => void} */
export const setNotifying = (isWanted) => save("table-notify", isWanted);
