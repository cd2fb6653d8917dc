// Versioned values in the browser's store. Where that is full or blocked, they live on in memory.

import { Refusal } from "../engine/requests.js";
import { text } from "../text/index.js";
import { toast } from "./notices.js";

const VERSION = 1;

/** Who shares the device. Everything else belongs to one of them. */
export const PEOPLE = "people";

/** The first person has no id, and the keys that were in use before there were others. @type {(id: string) => string} */
const prefixOf = (id) => (id ? `baawa.of.${id}.` : "baawa.");
/** @type {(key: string) => string} */
const fullKey = (key) => prefixOf(key === PEOPLE ? "" : person) + key;

/** Whose things this page shows, for as long as it is open. */
export const person = whoIsPlaying();
const PREFIX = prefixOf(person);

/** What the store would not take; `null` marks a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {Set<string>} */
const reported = new Set();

/** `trouble` is why something is only in memory, for as long as it is. Fires `write` after each try. */
export const health = Object.assign(new EventTarget(), { trouble: /** @type {Trouble | null} */ (null) });

/** @typedef {"full" | "blocked" | "newer"} Trouble */

// What another tab has deleted must not come back when there is room.
addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(PREFIX) && newValue === null) unsaved.delete(key.slice(PREFIX.length));
  if (newValue === null) flush();
});

/** @type {(failure: unknown) => Trouble} */
const troubleOf = (failure) =>
  failure instanceof DOMException && failure.name === "QuotaExceededError" ? "full" : "blocked";

/** @type {(data: unknown) => string} */
const wrap = (data) => JSON.stringify({ version: VERSION, data });

/** @returns {string} */
function whoIsPlaying() {
  const { data } = unwrap(stored(PEOPLE)) ?? {};
  return isObject(data) && typeof data.playing === "string" ? data.playing : "";
}

/** @param {string} problem */
function reportOnce(problem) {
  if (!reported.has(problem)) toast(problem, "problem");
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
 * @returns {Value | undefined} nothing if it is missing; nor, with a notice, if it is damaged or too new
 */
export function load(key, isValid) {
  const json = unsaved.has(key) ? (unsaved.get(key) ?? null) : stored(key);
  if (json === null) return undefined;
  const { version, data } = unwrap(json) ?? {};
  if (version === VERSION && isValid(data)) return data;
  reportOnce(isNewer(json) ? text.storage.newer : text.storage.damaged);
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
 * Never throws, and never overwrites what a later release stored.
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
 * Stores all of these, or else none, and throws the reason.
 * @param {[key: string, data: unknown][]} entries
 */
export function saveAll(entries) {
  const writable = entries.filter(([key]) => !isNewer(stored(key)));
  if (writable.length < entries.length) throw new Refusal("not-stored", text.storage.notImported.newer);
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
    throw new Refusal("not-stored", text.storage.notImported[troubleOf(failure)]);
  }
  for (const [key] of entries) unsaved.delete(key);
  flush();
  askToPersist();
}

/** @param {string} key */
export function remove(key) {
  // First in line, so that the room it leaves is there for the rest.
  const waiting = [...unsaved].filter(([other]) => other !== key);
  unsaved.clear();
  for (const [other, json] of [/** @type {const} */ ([key, null]), ...waiting]) unsaved.set(other, json);
  flush();
}

/** @param {string} id of a person other than the first */
export function removeAllOf(id) {
  for (const key of Object.keys(localStorage)) if (id && key.startsWith(prefixOf(id))) localStorage.removeItem(key);
}

/**
 * Gives a new person the same value as this one has.
 * @param {string} id
 * @param {string} key
 */
export function copyTo(id, key) {
  const json = stored(key);
  if (json !== null) localStorage.setItem(prefixOf(id) + key, json);
}

let hasAsked = false;

/** For when there is something to keep: a browser may put the question to its user. Plain HTTP has no way to ask. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}

/**
 * @param {string} prefix
 * @returns {string[]} the keys that begin with it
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
 * Calls back when another tab changes a value.
 * @param {string} key or the start of several, up to a full stop
 * @param {() => void} onChange
 * @param {AbortSignal} [signal]
 */
export function onStoredChange(key, onChange, signal) {
  /** With no key, everything was cleared. @type {(changed: string | null) => boolean} */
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
