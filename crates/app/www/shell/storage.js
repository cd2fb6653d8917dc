// Versioned values in the browser's store. Where that is full or blocked, they live on in memory.

import { text } from "../text/index.js";
import { toast } from "./notices.js";

const PREFIX = "baawa.";
const VERSION = 1;

/** What the store would not take; `null` marks a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {Set<string>} */
const reported = new Set();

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
    return localStorage.getItem(PREFIX + key);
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
  reportOnce(isNewer(json) ? text.app.storage.newer : text.app.storage.damaged);
  return undefined;
}

/**
 * Never throws, and never overwrites what a later release stored.
 * @param {string} key
 * @param {unknown} data
 */
export function save(key, data) {
  const json = JSON.stringify({ version: VERSION, data });
  unsaved.set(key, json);
  if (isNewer(stored(key))) return reportOnce(text.app.storage.newer);
  try {
    localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch (failure) {
    const isFull = failure instanceof DOMException && failure.name === "QuotaExceededError";
    reportOnce(isFull ? text.app.storage.full : text.app.storage.blocked);
  }
}

/** @param {string} key */
export function remove(key) {
  try {
    localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, null);
  }
  // There may now be room for what did not fit.
  for (const [waiting, json] of [...unsaved]) if (json) save(waiting, unwrap(json)?.data);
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
  return [...found].filter((key) => key.startsWith(prefix));
}

/**
 * Calls back when another tab changes a value.
 * @param {string} key
 * @param {() => void} onChange
 * @param {AbortSignal} [signal]
 */
export function watch(key, onChange, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && onChange(), { signal });
}

/**
 * @param {unknown} data
 * @returns {data is Record<string, unknown>}
 */
export function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
