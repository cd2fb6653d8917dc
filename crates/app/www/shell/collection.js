// A collection holds things that the user has made. Each has its own key, so that tabs do not overwrite each other.

import { randomSeed } from "../engine/games.js";
import { isObject, keys, load, onStoredChange, remove, save } from "./storage.js";

/** @typedef {{ id: string, updated: number }} Item */

/** @returns {string} */
export function newId() {
  return Date.now().toString(36) + randomSeed().toString(36);
}

/** @template {Item} Stored */
export class Collection {
  #prefix;
  #hasValidFields;

  /**
   * @param {string} name
   * @param {(data: Record<string, unknown>) => boolean} hasValidFields checks the fields other than `id` and `updated`
   */
  constructor(name, hasValidFields) {
    this.#prefix = `${name}.`;
    this.#hasValidFields = hasValidFields;
  }

  /** @type {(data: unknown) => data is Stored} */
  isItem = /** @returns {data is Stored} */ (data) =>
    isObject(data) &&
    /^[\w-]+$/.test(`${data.id}`) &&
    typeof data.id === "string" &&
    isTime(data.updated) &&
    this.#hasValidFields(data);

  /** @type {(id: string) => Stored | undefined} */
  load = (id) => load(this.#prefix + id, this.isItem);

  /** @returns {Stored[]} the latest first */
  all() {
    const items = keys(this.#prefix).flatMap((key) => load(key, this.isItem) ?? []);
    return items.sort((one, other) => other.updated - one.updated);
  }

  /** @returns {number} how many items `all` leaves out because they are damaged or too new */
  countUnreadable() {
    return keys(this.#prefix).length - this.all().length;
  }

  /**
   * @param {Stored} item
   * @returns {[string, Stored]} its key and value, for `saveAll`
   */
  entry(item) {
    return [this.#prefix + item.id, item];
  }

  /**
   * @param {Stored} item
   * @returns {Stored} as stored
   */
  put(item) {
    // Each change has a time of its own, even if the clock stands still.
    const changed = { ...item, updated: Math.max(Date.now(), item.updated + 1) };
    save(...this.entry(changed));
    return changed;
  }

  /**
   * @param {Stored} item as this tab last read or stored it
   * @returns {boolean} false if another tab has since changed or deleted it
   */
  isCurrent(item) {
    return this.load(item.id)?.updated === item.updated;
  }

  /** @param {string} id */
  remove(id) {
    remove(this.#prefix + id);
  }

  /**
   * @param {string} id an item's id, or the empty string for every item
   * @param {() => void} onChange called when another tab changes or deletes the item
   * @param {AbortSignal} signal
   */
  onChange(id, onChange, signal) {
    onStoredChange(this.#prefix + id, onChange, signal);
  }

  /**
   * Merges in an item from another device. If both devices have changed the item, both versions are kept.
   * @param {Stored} item
   * @param {(one: Stored, other: Stored) => boolean} includes says whether `one` has everything that `other` has
   * @returns {Stored | undefined} what to store, or nothing if this device has all of it already
   */
  merge(item, includes) {
    const own = this.load(item.id);
    if (own && includes(own, item)) return undefined;
    return !own || includes(item, own)
      ? item
      : this.merge({ ...item, id: `${item.id}-${item.updated.toString(36)}` }, includes);
  }
}

/**
 * @param {unknown} data
 * @returns {boolean}
 */
export function isTime(data) {
  return Number.isInteger(data) && !Number.isNaN(new Date(Number(data)).getTime());
}
