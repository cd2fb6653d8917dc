// Keeps versioned values in the browser's store. If the store is full or blocked, they are kept in memory.

import { Refusal } from "../engine/requests.js";
import { hasLanguage, text } from "../text/index.js";
import { toast } from "./notices.js";

const VERSION = 1;

/** This key holds the list of people who share the device. Every other key belongs to one person. */
export const PEOPLE = "people";

/** If the store is too full to say who is playing, the tab's own store says it under this key. */
const PLAYING_IN_TAB = "baawa.playing";

/** The first person has an empty id, and keeps the keys of the first release. @type {(id: string) => string} */
const prefixOf = (id) => (id ? `baawa.of.${id}.` : "baawa.");
/** @type {(key: string) => string} */
const fullKey = (key) => prefixOf(key === PEOPLE ? "" : person) + key;

/** This is the id of the person whose things the page shows. It stays the same until a reload. */
export const person = whoIsPlaying();
const PREFIX = prefixOf(person);

/** These are the changes that the store has not taken. `null` is a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {Set<string>} */
const reported = new Set();

/** `trouble` says why a value is only in memory, if one is. Fires `write` after each attempt to store. */
export const health = Object.assign(new EventTarget(), { trouble: /** @type {Trouble | null} */ (null) });

/** @typedef {"full" | "blocked" | "newer"} Trouble */

// What another tab has deleted must not come back when there is room.
addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(PREFIX) && newValue === null) unsaved.delete(key.slice(PREFIX.length));
  if (key === fullKey(PEOPLE)) sessionStorage.removeItem(PLAYING_IN_TAB);
  if (newValue === null) flush();
});

/** @type {(failure: unknown) => Trouble} */
const troubleOf = (failure) =>
  failure instanceof DOMException && failure.name === "QuotaExceededError" ? "full" : "blocked";

/** @type {(data: unknown) => string} */
const wrap = (data) => JSON.stringify({ version: VERSION, data });

/** @returns {string} the id of the person who was chosen last */
export function whoIsPlaying() {
  const { data } = unwrap(stored(PEOPLE)) ?? {};
  if (!isObject(data)) return "";
  return sessionStorage.getItem(PLAYING_IN_TAB) ?? (typeof data.playing === "string" ? data.playing : "");
}

/**
 * Stores the list of people at once, however much else is waiting. A full store still lets another person be chosen,
 * because they may be the only one who can make room.
 * @param {{ playing: string, everyone: unknown[] }} list
 * @param {boolean} isOnlyChoice whether nothing but `playing` has changed
 * @returns {Trouble | undefined} why it was not stored
 */
export function savePeople(list, isOnlyChoice) {
  if (isNewer(stored(PEOPLE))) return "newer";
  try {
    localStorage.setItem(fullKey(PEOPLE), wrap(list));
    sessionStorage.removeItem(PLAYING_IN_TAB);
  } catch (failure) {
    if (!isOnlyChoice || troubleOf(failure) !== "full") return troubleOf(failure);
    sessionStorage.setItem(PLAYING_IN_TAB, list.playing);
  }
  return undefined;
}

/** Gives up the changes that the store has not taken. */
export function dropUnsaved() {
  unsaved.clear();
  flush();
}

/** @param {"storage-newer" | "storage-damaged"} problem */
function reportOnce(problem) {
  // The preferences are read before any language has arrived, because they say which language to fetch.
  if (!reported.has(problem)) hasLanguage.then(() => toast(text(problem), "problem"));
  reported.add(problem);
}

/**
 * @param {string} key
 * @returns {string | null}
 */
function stored(key) {
  try {
    return localStorage.getItem(fullKey(key));
  } catch {
    return null;
  }
}

/**
 * @param {string | null} json
 * @returns {{ version?: unknown, data?: unknown } | null}
 */
function unwrap(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string | null} json
 * @returns {boolean}
 */
function isNewer(json) {
  return Number(unwrap(json)?.version) > VERSION;
}

/**
 * @template Value
 * @param {string} key
 * @param {(data: unknown) => data is Value} isValid
 * @returns {Value | undefined} nothing if the value is missing, damaged or too new; the user is told of the last two
 */
export function load(key, isValid) {
  const json = unsaved.has(key) ? (unsaved.get(key) ?? null) : stored(key);
  if (json === null) return undefined;
  const { version, data } = unwrap(json) ?? {};
  if (version === VERSION && isValid(data)) return data;
  reportOnce(isNewer(json) ? "storage-newer" : "storage-damaged");
  return undefined;
}

/** Stores whatever is waiting, so what did not fit goes in as soon as there is room. */
function flush() {
  /** @type {Trouble | null} */
  let trouble = null;
  for (const [key, json] of unsaved) {
    try {
      if (json === null) localStorage.removeItem(fullKey(key));
      else if (!isNewer(stored(key))) localStorage.setItem(fullKey(key), json);
      else {
        trouble ??= "newer";
        continue;
      }
      unsaved.delete(key);
    } catch (failure) {
      trouble = troubleOf(failure);
    }
  }
  health.trouble = trouble;
  health.dispatchEvent(new Event("write"));
}

/**
 * Stores a value. It never throws, and never overwrites what a later release stored.
 * @param {string} key
 * @param {unknown} data
 * @returns {boolean} false if it is only in memory
 */
export function save(key, data) {
  unsaved.set(key, wrap(data));
  flush();
  return !unsaved.has(key);
}

/**
 * Stores all of the entries. If one cannot be stored, it stores none and throws the reason.
 * @param {[key: string, data: unknown][]} entries
 */
export function saveAll(entries) {
  const writable = entries.filter(([key]) => !isNewer(stored(key)));
  if (writable.length < entries.length) throw new Refusal("not-stored", text("storage-not-imported-newer"));
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [key, data] of entries) {
      const before = stored(key);
      localStorage.setItem(fullKey(key), wrap(data));
      replaced.push([fullKey(key), before]);
    }
  } catch (failure) {
    for (const [key, before] of replaced.reverse()) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    throw new Refusal("not-stored", text(`storage-not-imported-${troubleOf(failure)}`));
  }
  for (const [key] of entries) unsaved.delete(key);
  flush();
  askToPersist();
}

/** @param {string} key */
export function remove(key) {
  // The removal goes first, so that the other waiting values can use the space that it frees.
  const waiting = [...unsaved].filter(([other]) => other !== key);
  unsaved.clear();
  for (const [other, json] of [/** @type {const} */ ([key, null]), ...waiting]) unsaved.set(other, json);
  flush();
}

/** @param {string} id of a person other than the first */
export function removeAllOf(id) {
  for (const key of Object.keys(localStorage)) if (id && key.startsWith(prefixOf(id))) localStorage.removeItem(key);
  if (id === person) unsaved.clear();
  flush();
}

/**
 * Copies one of the present person's values to a new person.
 * @param {string} id
 * @param {string} key
 */
export function copyTo(id, key) {
  const json = stored(key);
  try {
    if (json !== null) localStorage.setItem(prefixOf(id) + key, json);
  } catch {
    // With a full store, the new person begins without it.
  }
}

/** @returns {boolean} false if the browser gives this page no store at all, as some do for a chat attachment */
export function canStore() {
  try {
    return localStorage !== null;
  } catch {
    return false;
  }
}

let hasAsked = false;

/** Asks the browser not to clear the store. It may prompt the user, so call this only when there is work to keep. */
export function askToPersist() {
  // Over plain HTTP there is no `navigator.storage`.
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/**
 * @param {string} prefix
 * @returns {string[]} the present person's keys that begin with the prefix
 */
export function keys(prefix) {
  const found = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // A blocked store is reported when something is first saved.
  }
  return [...found].filter((key) => key.startsWith(prefix) && unsaved.get(key) !== null);
}

/**
 * @param {string} key
 * @returns {boolean} whether another person on this device has a value under this key, and the present person has none
 */
export function belongsToAnother(key) {
  const { data } = unwrap(stored(PEOPLE)) ?? {};
  const everyone = isObject(data) && Array.isArray(data.everyone) ? data.everyone : [];
  return !keys(key).includes(key) && everyone.some((one) => localStorage.getItem(prefixOf(one?.id) + key) !== null);
}

/**
 * Calls back when another tab changes a value.
 * @param {string} key one key, or a prefix that ends with a full stop
 * @param {() => void} onChange
 * @param {AbortSignal} [signal]
 */
export function onStoredChange(key, onChange, signal) {
  /** A `null` key means that the whole store was cleared. @type {(changed: string | null) => boolean} */
  const isWatched = (changed) =>
    changed === null || (key.endsWith(".") ? changed.startsWith(fullKey(key)) : changed === fullKey(key));
  addEventListener("storage", (event) => isWatched(event.key) && onChange(), { signal });
}

/**
 * @param {unknown} data
 * @returns {data is Record<string, unknown>}
 */
export function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
