// A backup is one file with everything that the user has made. Writing it needs no engine.

/** @import { SavedMatch } from "../play/saved.js" */
/** @import { Collection, Item } from "../shell/collection.js" */
/** @import { SavedStudy } from "../study/saved.js" */
import { ask } from "../engine/client.js";
import { Refusal, unlessBadInput } from "../engine/requests.js";
import { dayOf, recordOf, writeRecord } from "../play/records.js";
import { act, listedMatches, matches, withChanges } from "../play/saved.js";
import { areCards, cards, cardsWith } from "../progress/cards.js";
import { toast } from "../shell/notices.js";
import { finished, isProgress, progressWith } from "../shell/progress.js";
import { download } from "../shell/share.js";
import { isObject, saveAll } from "../shell/storage.js";
import { studies } from "../study/saved.js";
import { text } from "../text/index.js";

const FORMAT = "baawa-backup";
const VERSION = 1;

export function downloadBackup() {
  const content = { matches: listedMatches(), studies: studies.all(), progress: [...finished()], cards: cards() };
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...content });
  download(`ba-awa-backup-${dayOf(new Date())}.json`, `${json}\n`, "application/json");
  const unreadable = matches.countUnreadable() + studies.countUnreadable();
  if (unreadable > 0) toast(text.storage.leftOut(unreadable), "problem");
}

/**
 * @param {string} content
 * @returns {boolean} whether it looks like a backup, even a damaged one
 */
export function isBackup(content) {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(content);
}

/**
 * Adds what a backup holds to what is here. If any of it cannot be added, it adds nothing and throws the reason.
 * @param {string} content
 * @returns {Promise<string>} what was added
 */
export async function restore(content) {
  const backup = parse(content);
  const newMatches = await additions(matches, backup.matches, text.storage.kinds.match, checkedMatch);
  const newStudies = await additions(studies, backup.studies, text.storage.kinds.study, checkedStudy);
  const { cards: learnt = {} } = backup;
  if (!isProgress(backup.progress) || !areCards(learnt)) throw new Refusal("bad-input", text.storage.notWhole);
  const done = finished();
  const progress = backup.progress.filter((name) => !done.has(name));
  const { entry, added } = cardsWith(learnt);
  saveAll([...newMatches, ...newStudies, progressWith(progress), entry]);
  return text.storage.restored(newMatches.length, newStudies.length, progress.length + added > 0);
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
    throw new Refusal("bad-input", text.storage.notWhole);
  }
  if (isObject(backup) && backup.version === VERSION) return backup;
  throw new Refusal("bad-input", backup.version > VERSION ? text.storage.tooNew : text.storage.notWhole);
}

/**
 * @template {Item} Kept
 * @param {Collection<Kept>} collection
 * @param {unknown} items
 * @param {string} kind the word for one item
 * @param {(item: Kept, isSecondVersion: boolean) => Promise<Kept>} check rejects if the engine cannot play it
 * @returns {Promise<[string, Kept][]>}
 */
async function additions(collection, items, kind, check) {
  if (!Array.isArray(items)) throw new Refusal("bad-input", text.storage.notWhole);
  const entries = [];
  for (const [index, item] of items.entries()) {
    const damaged = new Refusal("bad-input", text.storage.damagedItem(kind, index + 1));
    if (!collection.isItem(item)) throw damaged;
    const merged = collection.merge(item);
    if (!merged) continue;
    const checked = await check(merged, merged.id !== item.id).catch(unlessBadInput);
    if (!checked) throw damaged;
    entries.push(collection.entry(checked));
  }
  return entries;
}

/** @type {(match: SavedMatch) => Promise<SavedMatch>} */
async function checkedMatch(match) {
  if (match.source) await recordOf(match);
  return withChanges(match, await act(match, "show"));
}

/** @type {(study: SavedStudy, isSecondVersion: boolean) => Promise<SavedStudy>} */
async function checkedStudy(study, isSecondVersion) {
  const [first] = (await ask("read", { text: study.record })).records;
  if (first) await writeRecord(first.saved.game, { source: study.record, line: study.line });
  return isSecondVersion ? { ...study, name: text.storage.fromBackup(study.name) } : study;
}
