// The lessons and puzzles that the user has finished.

import { askToPersist, load, save } from "./storage.js";

const KEY = "progress";

/**
 * @param {unknown} data
 * @returns {data is string[]}
 */
export function isProgress(data) {
  return Array.isArray(data) && data.every((item) => typeof item === "string");
}

/** @returns {Set<string>} names such as `lesson/relay` */
export function finished() {
  return new Set(load(KEY, isProgress));
}

/** @param {string} name */
export function finish(name) {
  save(...progressWith([name]));
  askToPersist();
}

/**
 * @param {string[]} names
 * @returns {[string, string[]]} the key and value to store, to mark these as finished too
 */
export function progressWith(names) {
  return [KEY, [...new Set([...finished(), ...names])]];
}
