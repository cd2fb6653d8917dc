// Things that the user has made, each under a key of its own, so that tabs do not overwrite each other.

import { randomSeed } from "../engine/games.js";
import { isObject, keys, load, onStoredChange, remove, save } from "./storage.js";

/** @typedef {{ id: string, updated: number }} Item */

/** @returns {string} */
export function newId() {
  return Date.now().toString(36) + randomSeed().toString(36);
}

/** @template {Item} Kept */
export class Collection {
  #prefix;
  #isWhole;
  #holds;

  /**
   * @param {string} name
   * @param {(data: Record<string, unknown>) => boolean} isWhole checks what it has beyond an `Item`
   * @param {(one: Kept, other: Kept) => boolean} holds whether nothing of `other` is missing from `one`
   */
  constructor(name, isWhole, holds) {
    this.#prefix = `${name}.`;
    this.#isWhole = isWhole;
    this.#holds = holds;
  }

  /** @type {(data: unknown) => data is Kept} */
  isItem = /** @returns {data is Kept} */ (data) =>
    isObject(data) &&
    /^[\w-]+$/.test(`${data.id}`) &&
    typeof data.id === "string" &&
    isTime(data.updated) &&
    this.#isWhole(data);

  /** @type {(id: string) => Kept | undefined} */
  load = (id) => load(this.#prefix + id, this.isItem);

  /** @returns {Kept[]} the latest first */
  all() {
    const items = keys(this.#prefix).flatMap((key) => load(key, this.isItem) ?? []);
    return items.sort((one, other) => other.updated - one.updated);
  }

  /** @returns {number} how many `all` leaves out, as damaged or too new */
  countUnreadable() {
    return keys(this.#prefix).length - this.all().length;
  }

  /**
   * @param {Kept} item
   * @returns {[string, Kept]} for `saveAll`
   */
  entry(item) {
    return [this.#prefix + item.id, item];
  }

  /**
   * @param {Kept} item
   * @returns {Kept} as stored
   */
  put(item) {
    // Each change has a time of its own, even if the clock stands still.
    const changed = { ...item, updated: Math.max(Date.now(), item.updated + 1) };
    save(...this.entry(changed));
    return changed;
  }

  /**
   * @param {Kept} item as this tab last read or stored it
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
   * @param {string} id or nothing, for any
   * @param {() => void} onChange called when another tab changes or deletes it
   * @param {AbortSignal} signal
   */
  onChange(id, onChange, signal) {
    onStoredChange(this.#prefix + id, onChange, signal);
  }

  /**
   * Where both devices have changed something, both versions are kept.
   * @param {Kept} item from another device
   * @returns {Kept | undefined} what to store, unless it is all here already
   */
  merge(item) {
    const own = this.load(item.id);
    if (own && this.#holds(own, item)) return undefined;
    return !own || this.#holds(item, own)
      ? item
      : this.merge({ ...item, id: `${item.id}-${item.updated.toString(36)}` });
  }
}

/**
 * @param {unknown} data
 * @returns {boolean}
 */
export function isTime(data) {
  return Number.isInteger(data) && !Number.isNaN(new Date(Number(data)).getTime());
}
