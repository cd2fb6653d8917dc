// The seats and classes that this device holds. Each has its own key, so tabs never overwrite each other.

/** @import { Seat } from "./protocol.js" */
import { isObject, keys, load, remove, save } from "../shell/storage.js";

/** `used` is when it was last opened here. @typedef {{ id: string, seat: Seat, token: string, used: number, isOver: boolean }} HeldSeat */
/** `id` is its first table's. @typedef {{ id: string, token: string, title: string | null, count: number, used: number }} HeldClass */
/** A request for a seat that has had no answer yet. @typedef {{ key: string, name: string }} Sitting */

const SEAT = "table-seat.";
const CLASS = "table-class.";
const SITTING = "table-sitting.";

/**
 * @template Value
 * @param {(keyof Value & string)[]} names
 * @returns {(data: unknown) => data is Value} a check that each of these fields is text
 */
function withText(names) {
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
function all(prefix, isValid) {
  return keys(prefix)
    .flatMap((key) => load(key, isValid) ?? [])
    .sort((a, b) => b.used - a.used);
}

/** At one table, or at any. @type {(id?: string) => HeldSeat[]} */
export const heldSeats = (id) => all(id ? `${SEAT}${id}.` : SEAT, isSeat);

/** @type {(id: string, seat?: string) => HeldSeat | undefined} */
export const heldSeat = (id, seat) => heldSeats(id).find((held) => held.seat === seat);

/** @type {(holder: Pick<HeldSeat, "id" | "seat" | "token">, isOver?: boolean) => void} */
export const holdSeat = ({ id, seat, token }, isOver = false) =>
  save(`${SEAT}${id}.${seat}`, { id, seat, token, used: Date.now(), isOver });

/** @type {(held: HeldSeat) => void} */
export const forgetSeat = ({ id, seat }) => remove(`${SEAT}${id}.${seat}`);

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
