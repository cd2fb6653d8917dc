// The seats and classes that this device holds. Each has its own key, so tabs never overwrite each other.

/** @import { Seat } from "./protocol.js" */
import { isObject, keys, load, onStoredChange, remove, save } from "../shell/storage.js";

/**
 * @typedef {object} HeldSeat
 * @property {string} id
 * @property {Seat} seat
 * @property {string} token the same at every table of a series
 * @property {number} used when it was last opened here
 * @property {boolean} isOver
 * @property {number} [seen] the moves that have been shown here
 * @property {string} [replacing] the key of a request to replace the token, until that is answered
 */
/** A move that the server has not answered. @typedef {{ id: string, seat: Seat, pit: number, turn: number, wasOffline: boolean }} Unsent */
/** `id` is its first table's. @typedef {{ id: string, token: string, title: string | null, count: number, used: number }} HeldClass */
/** A request for a seat that has had no answer yet. @typedef {{ key: string, name: string }} Sitting */

const SEAT = "table-seat.";
const CLASS = "table-class.";
const SITTING = "table-sitting.";
const UNSENT = "table-move.";

/**
 * @template Value
 * @param {(keyof Value & string)[]} names
 * @returns {(data: unknown) => data is Value} a check that each of these fields is text
 */
export function withText(names) {
  /** @param {unknown} data @returns {data is Value} */
  return (data) => isObject(data) && names.every((name) => typeof data[name] === "string");
}

/** @type {(data: unknown) => data is HeldSeat} */
const isSeat = withText(["id", "seat", "token"]);

/** @type {(data: unknown) => data is HeldClass} */
const isClass = withText(["id", "token"]);

/** @type {(data: unknown) => data is Sitting} */
const isSitting = withText(["key", "name"]);

/** @type {(data: unknown) => data is string} */
const isText = (data) => typeof data === "string";

/**
 * @template {{ used: number }} Held
 * @param {string} prefix
 * @param {(data: unknown) => data is Held} isValid
 * @returns {Held[]} the last used first
 */
export function all(prefix, isValid) {
  return keys(prefix)
    .flatMap((key) => load(key, isValid) ?? [])
    .sort((a, b) => b.used - a.used);
}

/** At one table, or at any. @type {(id?: string) => HeldSeat[]} */
export const heldSeats = (id) => all(id ? `${SEAT}${id}.` : SEAT, isSeat);

/** @type {(id: string, seat?: string) => HeldSeat | undefined} */
export const heldSeat = (id, seat) => load(`${SEAT}${id}.${seat}`, isSeat);

/** @type {(held: HeldSeat) => void} */
export const keepSeat = (held) => save(`${SEAT}${held.id}.${held.seat}`, held);

/** @type {(holder: Pick<HeldSeat, "id" | "seat" | "token">) => void} */
export const holdSeat = ({ id, seat, token }) =>
  keepSeat({ isOver: false, ...heldSeat(id, seat), id, seat, token, used: Date.now() });

/** @param {HeldSeat} held */
export function forgetSeat({ id, seat }) {
  for (const key of [`${SEAT}${id}.${seat}`, SITTING + id]) remove(key);
  if (unsentAt(id)?.seat === seat) setUnsent(id);
}

/** Leaves the next user nothing of this person: no seat that their token holds, and not their name. @param {{ token: string }} holder */
export function forgetSeries({ token }) {
  for (const held of heldSeats()) if (held.token === token) forgetSeat(held);
  remove("table-name");
}

/** Calls back when another tab takes or leaves a seat. @type {(onChange: () => void) => void} */
export const onSeatsChange = (onChange) => onStoredChange(SEAT, onChange);

/** @type {(data: unknown) => data is Unsent} */
const isUnsent = withText(["id", "seat"]);

/** @type {(id: string) => Unsent | undefined} */
export const unsentAt = (id) => load(UNSENT + id, isUnsent);

/** @type {() => Unsent[]} */
export const unsentMoves = () => keys(UNSENT).flatMap((key) => load(key, isUnsent) ?? []);

/** @type {(id: string, unsent?: Unsent) => void} */
export const setUnsent = (id, unsent) => (unsent ? save(UNSENT + id, unsent) : remove(UNSENT + id));

/** @type {() => HeldClass[]} */
export const heldClasses = () => all(CLASS, isClass);

/** @type {(id: string) => HeldClass | undefined} */
export const heldClass = (id) => load(CLASS + id, isClass);

/** @type {(held: Omit<HeldClass, "used">) => void} */
export const holdClass = (held) => save(CLASS + held.id, { ...held, used: Date.now() });

/** @type {(id: string) => void} */
export const forgetClass = (id) => remove(CLASS + id);

/** @type {(id: string) => Sitting | undefined} */
export const sittingAt = (id) => load(SITTING + id, isSitting);

/** @type {(id: string, sitting?: Sitting) => void} */
export const setSitting = (id, sitting) => (sitting ? save(SITTING + id, sitting) : remove(SITTING + id));

/** @type {() => string} */
export const usualName = () => load("table-name", isText) ?? "";

/** @type {(name: string) => void} */
export const setUsualName = (name) => save("table-name", name);

/** @type {() => boolean} */
export const wantsNotifying = () => load("table-notify", (data) => typeof data === "boolean") ?? false;

/** @type {(isWanted: boolean) => void} */
export const setNotifying = (isWanted) => save("table-notify", isWanted);
