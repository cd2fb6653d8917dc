// Exports past matches as a file of records, and imports such a file.

/** @import { ReadRecord, Reading } from "../engine/protocol.js" */
/** @import { SavedMatch } from "../play/saved.js" */
import { Refusal, unlessBadInput } from "../engine/requests.js";
import { downloadRecord, recordOf } from "../play/records.js";
import { listedMatches, matchDate, matches, matchTitle, newMatch } from "../play/saved.js";
import { confirmed } from "../shell/dialogs.js";
import { toast } from "../shell/notices.js";
import { saveAll } from "../shell/storage.js";
import { text } from "../text/index.js";
import { LARGEST_RECORDS } from "./import.js";

const MOST_IMPORTED = 5000;

/**
 * @param {SavedMatch} match
 * @returns {Promise<string | undefined>} nothing if the engine finds it damaged
 */
function recordIfValid(match) {
  return recordOf(match).then(({ text }) => text, unlessBadInput);
}

/** Writes as many files as it takes for each to be small enough to import. */
export async function exportMatches() {
  /** @type {string[][]} */
  const files = [];
  const damaged = [];
  let bytesLeft = 0;
  for (const match of listedMatches().reverse()) {
    const record = await recordIfValid(match);
    if (record === undefined) {
      damaged.push(`${matchTitle(match)}, ${matchDate(match)}`);
      continue;
    }
    const size = new Blob([record]).size + 1;
    if (size > bytesLeft || files.at(-1)?.length === MOST_IMPORTED) {
      files.push([]);
      bytesLeft = LARGEST_RECORDS;
    }
    files.at(-1)?.push(record);
    bytesLeft -= size;
  }
  for (const records of files) downloadRecord(records.join("\n"));
  if (files.length > 1) toast(text.storage.inParts(files.length));
  if (damaged.length > 0) toast(text.play.matches.notExported(damaged), "problem");
  if (matches.countUnreadable() > 0) toast(text.storage.leftOut(matches.countUnreadable()), "problem");
}

/**
 * Stores all the matches that are new here. If one cannot be stored, it stores none and throws the reason.
 * @param {Reading} reading
 * @returns {Promise<string | false>} what was imported, or false if the user cancelled
 */
export async function importMatches({ records, seemsCut }) {
  const words = text.play.matches;
  if (records.length > MOST_IMPORTED) throw new Refusal("bad-input", words.tooMany(records.length, MOST_IMPORTED));
  if (seemsCut && !(await confirmed(words.cutTitle, words.cutQuestion(records.length), words.importAnyway)))
    return false;
  const unmatched = new Set(matches.all());
  const fresh = [];
  for (const record of records) {
    const copy = await storedCopyOf(record, unmatched);
    if (copy) unmatched.delete(copy);
    else fresh.push(matchOf(record, fresh.length));
  }
  saveAll(fresh.map((match) => matches.entry(match)));
  return words.imported(fresh.length, records.length - fresh.length);
}

/**
 * @param {ReadRecord} record
 * @param {Set<SavedMatch>} candidates
 * @returns {Promise<SavedMatch | undefined>} a match that was imported from this record, or that exports as it
 */
async function storedCopyOf(record, candidates) {
  const holding = [...candidates].filter(({ game }) => game.moves.startsWith(record.saved.game.moves));
  for (const match of holding) if (match.source === record.text) return match;
  // Earlier releases exported one of two rounds without this tag.
  const withoutTag = (written = "") => written.replace(/^\[TwoRounds .*\n/m, "");
  for (const match of holding) if (withoutTag(await recordIfValid(match)) === withoutTag(record.text)) return match;
  return undefined;
}

/**
 * @param {ReadRecord} record
 * @param {number} place its index in the file, which orders the matches of one day
 * @returns {SavedMatch}
 */
function matchOf({ saved, unnamed, date, text: source }, place) {
  for (const seat of unnamed) saved.sitters[seat] = { name: "", level: null };
  const day = startOfDay(date ?? "");
  const time = (day ?? Date.now() - MOST_IMPORTED) + place;
  return { ...newMatch(saved), source, created: time, updated: time, isUndated: !day };
}

/**
 * @param {string} date with the year first, since any other order can be read in two ways
 * @returns {number | undefined}
 */
function startOfDay(date) {
  const [, year = 0, month = 0, day = 0] = /^\s*(\d{4})[./-](\d\d?)[./-](\d\d?)\b/.exec(date)?.map(Number) ?? [];
  const start = new Date(year, month - 1, day);
  return start.getMonth() === month - 1 ? start.getTime() : undefined;
}
