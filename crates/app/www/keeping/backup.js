// One file with everything that the user has made, for another day or another device. It needs no engine.

/** @import { Item, Shelf } from "../shell/shelf.js" */
import { Refusal } from "../engine/requests.js";
import { dayOf } from "../play/records.js";
import { listedMatches, matches } from "../play/saved.js";
import { toast } from "../shell/notices.js";
import { finished, isProgress, progressWith } from "../shell/progress.js";
import { download } from "../shell/share.js";
import { isObject, saveAll } from "../shell/storage.js";
import { studies } from "../study/saved.js";
import { text } from "../text/index.js";

const FORMAT = "baawa-backup";
const VERSION = 1;

export function downloadBackup() {
  const content = { matches: listedMatches(), studies: studies.all(), progress: [...finished()] };
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...content });
  download(`ba-awa-backup-${dayOf(new Date())}.json`, `${json}\n`, "application/json");
  const unreadable = matches.countUnreadable() + studies.countUnreadable();
  if (unreadable > 0) toast(text.keeping.leftOut(unreadable), "problem");
}

/**
 * @param {string} content
 * @returns {boolean} whether it is meant as a backup, whole or not
 */
export function isBackup(content) {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(content);
}

/**
 * Adds what a backup holds to what is here: all of it or, with the reason thrown, none.
 * @param {string} content
 * @returns {string} what was added
 */
export function restore(content) {
  const backup = parse(content);
  const newMatches = additions(matches, backup.matches, text.keeping.kinds.match);
  const newStudies = additions(studies, backup.studies, text.keeping.kinds.study);
  if (!isProgress(backup.progress)) throw new Refusal("bad-input", text.keeping.notWhole);
  const done = finished();
  const progress = backup.progress.filter((name) => !done.has(name));
  saveAll([...newMatches, ...newStudies, progressWith(progress)]);
  return text.keeping.restored(newMatches.length, newStudies.length, progress.length > 0);
}

/**
 * @param {string} content
 * @returns {Record<string, unknown>}
 */
function parse(content) {
  let backup;
  try {
    backup = JSON.parse(content.trim());
  } catch {
    throw new Refusal("bad-input", text.keeping.notWhole);
  }
  if (isObject(backup) && backup.version === VERSION) return backup;
  throw new Refusal("bad-input", backup.version > VERSION ? text.keeping.tooNew : text.keeping.notWhole);
}

/**
 * @template {Item} Kept
 * @param {Shelf<Kept>} shelf
 * @param {unknown} items
 * @param {string} kind what to call one
 * @returns {[string, Kept][]}
 */
function additions(shelf, items, kind) {
  if (!Array.isArray(items)) throw new Refusal("bad-input", text.keeping.notWhole);
  return items.flatMap((item, index) => {
    if (!shelf.isItem(item)) throw new Refusal("bad-input", text.keeping.damagedItem(kind, index + 1));
    const merged = shelf.merge(item);
    return merged ? [shelf.entry(merged)] : [];
  });
}
