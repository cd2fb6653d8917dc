// The studies kept in this browser. What is stored here must open in every later release.

/** @import { Token } from "../engine/protocol.js" */
import { Collection, newId } from "../shell/collection.js";
import { isObject, load, remove, save } from "../shell/storage.js";
import { text } from "../text/index.js";

/**
 * @typedef {object} SavedStudy
 * @property {string} id
 * @property {string} name
 * @property {string} record what it began from
 * @property {Token[] | null} line its moves and notes, in place of the record's, so that saving needs no engine
 * @property {string | null} at where it was last changed, as in a link
 * @property {number} updated
 */

/** The first release kept one study under this key, as the query of its link. */
const ONLY_STUDY = "study";
const PLACE = "study-place";

/** @type {(token: unknown) => boolean} */
const isToken = (token) =>
  typeof token === "object"
    ? token !== null && Object.values(token).every((value) => typeof value === "string")
    : Number.isInteger(token) || token === "open" || token === "close";

/** @type {(data: Record<string, unknown>) => boolean} */
const isWhole = ({ name, record, line, at }) =>
  typeof name === "string" &&
  typeof record === "string" &&
  (at === null || typeof at === "string") &&
  (line === null || (Array.isArray(line) && line.every(isToken)));

/** @type {(one: SavedStudy, other: SavedStudy) => boolean} */
const goesOnFrom = (one, other) =>
  one.record === other.record &&
  (one.line && other.line
    ? JSON.stringify(one.line.slice(0, other.line.length)) === JSON.stringify(other.line)
    : one.line === other.line);

/** @type {Collection<SavedStudy>} */
export const studies = new Collection("study", isWhole, goesOnFrom);

/**
 * @param {string} record
 * @param {string} [title] what it is of, if it is of anything
 * @returns {SavedStudy} not yet stored, with a name that no other has
 */
export function newStudy(record, title) {
  const taken = new Set(studies.all().map(({ name }) => name));
  let number = 1;
  while (taken.has(text.study.usualName(title, number))) number++;
  return { id: newId(), name: text.study.usualName(title, number), record, line: null, at: null, updated: Date.now() };
}

/** Apart from the study, so that a tab that only looks at one never writes to it. @type {(id: string, at: string) => boolean} */
export const leaveStudyAt = (id, at) => save(PLACE, { id, at });

/**
 * @param {SavedStudy} study
 * @returns {string | null} where it was last looked at or, if another has been since, last changed
 */
export function placeIn({ id, at }) {
  const place = load(PLACE, isObject);
  return place?.id === id ? `${place.at}` : at;
}

export function adoptOnlyStudy() {
  const query = new URLSearchParams(load(ONLY_STUDY, (data) => typeof data === "string"));
  const record = query.get("record");
  if (record === null) return;
  // A full store may have let the move be made only in part.
  const isAdopted = studies.all().some((study) => study.record === record);
  if (isAdopted || save(...studies.entry({ ...newStudy(record), at: query.get("at") }))) remove(ONLY_STUDY);
}
