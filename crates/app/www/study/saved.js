// The studies kept in this browser. What is stored here must open in every later release.

/** @import { Token } from "../engine/protocol.js" */
/** @import { Subject } from "./subject.js" */
/** @import { MoveNode } from "./tree.js" */
import { writeRecord } from "../play/records.js";
import { Collection, newId } from "../shell/collection.js";
import { toast } from "../shell/notices.js";
import { askToPersist, isObject, load, remove, save } from "../shell/storage.js";
import { text } from "../text/index.js";
import { tokensOf, treeOf } from "./tree.js";

/**
 * @typedef {object} SavedStudy
 * @property {string} id
 * @property {string} name
 * @property {string} record the record that the study began from
 * @property {Token[] | null} line its moves and notes, which replace the record's, so that saving needs no engine
 * @property {string | null} at the move that was last changed, written as in a link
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
const hasValidFields = ({ name, record, line, at }) =>
  typeof name === "string" &&
  typeof record === "string" &&
  (at === null || typeof at === "string") &&
  (line === null || (Array.isArray(line) && line.every(isToken)));

/** @type {(one: SavedStudy, other: SavedStudy) => boolean} */
export const studyIncludes = (one, other) =>
  one.record === other.record &&
  (one.line && other.line
    ? JSON.stringify(one.line.slice(0, other.line.length)) === JSON.stringify(other.line)
    : one.line === other.line);

/** @type {Collection<SavedStudy>} */
export const studies = new Collection("study", hasValidFields);

/**
 * @param {string} record
 * @param {string} [title] the title of the match that is studied, if it has one
 * @returns {SavedStudy} a study that is not yet stored, with a name that no other study has
 */
function newStudy(record, title) {
  const taken = new Set(studies.all().map(({ name }) => name));
  const nameFor = (/** @type {number} */ number) =>
    title ? `${title}${number > 1 ? ` (${number})` : ""}` : `Study ${number}`;
  let number = 1;
  while (taken.has(nameFor(number))) number++;
  return { id: newId(), name: nameFor(number), record, line: null, at: null, updated: Date.now() };
}

/** A study's first name is stored in English, and shown in the reader's language. @type {(name: string) => string} */
export const shownName = (name) =>
  name.replace(/^Study (\d+)(?=$| \()/, (_, number) => text("study-numbered", { number }));

/**
 * The place has its own key, so that looking through a study does not change it.
 * @type {(id: string, at: string) => boolean}
 */
export const leaveStudyAt = (id, at) => save(PLACE, { id, at });

/**
 * @param {SavedStudy} study
 * @returns {string | null} the move that was last on show or, if another study was opened since, last changed
 */
export function placeIn({ id, at }) {
  const place = load(PLACE, isObject);
  return place?.id === id ? `${place.at}` : at;
}

/**
 * @param {string} record
 * @param {string} moves
 * @returns {SavedStudy | undefined} the latest study that began from this record, and still has these moves
 */
export function studyFrom(record, moves) {
  const hasMoves = (/** @type {Token[]} */ line) => treeOf(line).follow(moves).depth === moves.length;
  return studies.all().find((study) => study.record === record && study.line && hasMoves(study.line));
}

/** Turns the first release's single study into a named study. */
export function adoptOnlyStudy() {
  const query = new URLSearchParams(load(ONLY_STUDY, (data) => typeof data === "string"));
  const record = query.get("record");
  if (record === null) return;
  // If the store was full, an earlier attempt may have made the named study and left the old key.
  const isAdopted = studies.all().some((study) => study.record === record);
  if (isAdopted || save(...studies.entry({ ...newStudy(record), at: query.get("at") }))) remove(ONLY_STUDY);
}

/** Holds the study that is open, and stores it. A link or a match becomes a saved study when it is first changed. */
export class OpenStudy {
  #subject;
  /** This is called after each change has been stored. */
  onKeep = () => {};

  /**
   * @param {Subject} subject
   * @param {SavedStudy} [saved]
   */
  constructor(subject, saved) {
    this.#subject = subject;
    this.saved = saved;
    this.tree = treeOf(saved?.line ?? subject.line);
  }

  /** @param {MoveNode} node */
  keep(node) {
    const { saved } = this;
    const isOwn = saved && studies.isCurrent(saved);
    const study = isOwn ? saved : newStudy(this.#subject.text, saved?.name ?? this.#subject.title);
    this.saved = studies.put({ ...study, line: tokensOf(this.tree), at: node.place() });
    askToPersist();
    this.onKeep();
    if (saved && !isOwn) toast(text("study-kept-apart", { name: shownName(this.saved.name) }));
  }

  /** Loads the study again if another tab has changed it. @returns {boolean} whether it did */
  catchUp() {
    const stored = this.saved && studies.load(this.saved.id);
    if (!stored || stored.updated === this.saved?.updated) return false;
    this.saved = stored;
    this.tree = treeOf(stored.line ?? this.#subject.line);
    return true;
  }

  /**
   * @param {MoveNode} [through] a move whose line is to be the main one
   * @returns {Promise<string>}
   */
  record(through) {
    const tree = treeOf(tokensOf(this.tree));
    if (through) tree.follow(through.directions()).promote();
    return writeRecord(this.#subject.game, { source: this.#subject.text, line: tokensOf(tree) });
  }
}
