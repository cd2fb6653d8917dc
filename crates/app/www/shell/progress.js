// The lessons and puzzles that the user has finished.

import { load, save } from "./storage.js";

const KEY = "progress";

/**
 * @param {unknown} data
 * @returns {data is string[]}
 */
function isProgress(data) {
  return Array.isArray(data) && data.every((item) => typeof item === "string");
}

/** @returns {Set<string>} names such as `lesson/relay` */
export function finished() {
  return new Set(load(KEY, isProgress));
}

/** @param {string} name */
export function finish(name) {
  save(KEY, [...finished().add(name)]);
}
