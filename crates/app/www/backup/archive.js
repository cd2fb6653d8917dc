// Exports past matches as a file of records, and imports such a file.

/** @import { ReadRecord, Reading } from "../engine/protocol.js" */
/** @import { SavedMatch } from "../play/saved.js" */
import { Refusal, unlessBadInput } from "../engine/requests.js";
import { downloadRecord, recordOf } from "../play/records.js";
import { listedMatches, matchDate, matches, matchTitle, newMatch } from "../play/saved.js";
import { confirmed } from "../shell/dialogs.js";
import { toast } from "../shell/notices.js";
import { allOf, labelled, sentences, text } from "../text/index.js";
import { LARGEST_RECORDS } from "./import.js";
import { mergeMatches } from "./merge.js";

const MOST_IMPORTED = 5000;
const MOST_NAMED = 3;

/** Writes as many files as it takes for each to be small enough to import. */
export async function exportMatches() {
  /** @type {string[][]} */
  const files = [];
  const damaged = [];
  let bytesLeft = 0;
  for (const match of listedMatches().reverse()) {
    const record = await recordOf(match).then(({ text }) => text, unlessBadInput);
    if (record === undefined) {
      damaged.push(text("play-matches-dated", { title: matchTitle(match), date: matchDate(match) }));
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
  if (files.length > 1) toast(text("play-matches-files", { count: files.length }));
  if (damaged.length > 0) toast(damageReport(damaged), "problem");
  const count = matches.countUnreadable();
  if (count > 0) toast(text("storage-left-out", { count }), "problem");
}

/** @type {(titles: string[]) => string} */
function damageReport(titles) {
  const named = titles.slice(0, MOST_NAMED);
  const more = titles.length > MOST_NAMED && text("play-matches-more-damaged", { count: titles.length - MOST_NAMED });
  return sentences(text("play-matches-not-exported", { matches: allOf(named), count: named.length }), more);
}

/**
 * Stores all the matches that are new here. If one cannot be stored, it stores none and throws the reason.
 * @param {Reading} reading
 * @returns {Promise<string | false>} what was imported, or false if the user cancelled
 */
export async function importMatches({ records, seemsCut }) {
  const count = records.length;
  if (count > MOST_IMPORTED)
    throw new Refusal("bad-input", text("play-matches-too-many", { count, most: MOST_IMPORTED }));
  if (seemsCut && !(await confirmed(labelled("play-matches-cut-title", { count }), "play-matches-import-anyway")))
    return false;
  const versions = records.map((record, place) => ({ ...record, match: matchOf(record, place), isRecord: true }));
  const added = await mergeMatches(versions);
  return sentences(
    added > 0 && text("play-matches-imported", { count: added }),
    (added < count || added === 0) && text("play-matches-known", { count: count - added }),
  );
}

/**
 * @param {ReadRecord} record
 * @param {number} place its index in the file, which orders the matches of one day
 * @returns {SavedMatch}
 */
function matchOf({ saved, unnamed, date, identity, text: source }, place) {
  for (const seat of unnamed) saved.sitters[seat] = { name: "", level: null };
  const day = startOfDay(date ?? "");
  const time = (day ?? Date.now() - MOST_IMPORTED) + place;
  const match = newMatch(saved);
  const ids = { id: identity.id ?? match.id, firstRoundId: identity.firstRoundId ?? undefined };
  return { ...match, ...ids, source, created: time, updated: time, isUndated: !day };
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
