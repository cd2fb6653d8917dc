// A backup is one file with everything that the user has made. Writing it needs no engine.

/** @import { SavedMatch } from "../play/saved.js" */
/** @import { Collection, Item } from "../shell/collection.js" */
/** @import { SavedStudy } from "../study/saved.js" */
/** @import { Version } from "./merge.js" */
import { ask } from "../engine/client.js";
import { LONGEST_NAME } from "../engine/lists.js";
import { Refusal, unlessBadInput } from "../engine/requests.js";
import { fileName, writeRecord } from "../play/records.js";
import { act, listedMatches, matches, withChanges } from "../play/saved.js";
import { areCards, cards, cardsWith } from "../progress/cards.js";
import { areRounds, recentRounds, roundsWith } from "../progress/missed-ideas.js";
import { confirmed } from "../shell/dialogs.js";
import { toast } from "../shell/notices.js";
import { isSameName, ownName, playersName, UNNAMED } from "../shell/people.js";
import { finished, isProgress, progressWith } from "../shell/progress.js";
import { download } from "../shell/share.js";
import { isObject } from "../shell/storage.js";
import { studies, studyIncludes } from "../study/saved.js";
import { sentences, text } from "../text/index.js";
import { asVersion, mergeMatches } from "./merge.js";

const FORMAT = "baawa-backup";
const VERSION = 1;

export function downloadBackup() {
  const progress = { progress: [...finished()], cards: cards(), missedIdeas: recentRounds() };
  const content = { matches: listedMatches(), studies: studies.all(), ...progress };
  const json = JSON.stringify({ format: FORMAT, version: VERSION, person: ownName(), ...content });
  download(fileName("ba-awa-backup", "json"), `${json}\n`, "application/json");
  const unreadable = matches.countUnreadable() + studies.countUnreadable();
  if (unreadable > 0) toast(text("storage-left-out", { count: unreadable }), "problem");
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
 * @returns {Promise<string | false>} what was added, or false if the user cancelled
 */
export async function restore(content) {
  const backup = parse(content);
  if (!(await isWanted(backup))) return false;
  const checked = await allChecked(matches, backup.matches, "match", checkedMatch);
  const versions = checked.flatMap(({ version }) => version ?? []);
  const unchanged = new Set(checked.filter(({ version }) => !version).map(({ id }) => id));
  const newStudies = (await allChecked(studies, backup.studies, "study", checkedStudy)).flat();
  const { cards: learnt = {}, missedIdeas = [] } = backup;
  if (!isProgress(backup.progress) || !areCards(learnt) || !areRounds(missedIdeas))
    throw new Refusal("bad-input", text("storage-not-whole"));
  const done = finished();
  const progress = backup.progress.filter((name) => !done.has(name));
  const merged = [cardsWith(learnt), roundsWith(missedIdeas)];
  const entries = [...newStudies, progressWith(progress), ...merged.map(({ entry }) => entry)];
  const newMatches = await mergeMatches(versions, entries, unchanged);
  const hasProgress = progress.length > 0 || merged.some(({ added }) => added > 0);
  const news = sentences(
    newMatches > 0 && text("play-matches-imported", { count: newMatches }),
    newStudies.length > 0 && text("storage-imported-studies", { count: newStudies.length }),
    hasProgress && text("storage-imported-progress"),
  );
  return news || text("storage-nothing-new");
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
    throw new Refusal("bad-input", text("storage-not-whole"));
  }
  if (isObject(backup) && backup.version === VERSION) return backup;
  throw new Refusal("bad-input", backup.version > VERSION ? text("storage-too-new") : text("storage-not-whole"));
}

/**
 * @template {Item} Kept
 * @template Checked
 * @param {Collection<Kept>} collection
 * @param {unknown} items
 * @param {"match" | "study"} kind
 * @param {(item: Kept) => Promise<Checked | undefined>} check rejects or gives nothing if the engine cannot play it
 * @returns {Promise<Checked[]>}
 */
async function allChecked(collection, items, kind, check) {
  if (!Array.isArray(items)) throw new Refusal("bad-input", text("storage-not-whole"));
  const all = [];
  for (const [index, item] of items.entries()) {
    const checked = collection.isItem(item) && (await check(item).catch(unlessBadInput));
    if (!checked) throw new Refusal("bad-input", text(`storage-damaged-${kind}`, { number: index + 1 }));
    all.push(checked);
  }
  return all;
}

/**
 * @param {SavedMatch} match
 * @returns {Promise<{ id: string, version?: Version } | undefined>} with no version if exactly this match is here
 */
async function checkedMatch(match) {
  const { id } = match;
  if (JSON.stringify(matches.load(id)) === JSON.stringify(match)) return { id };
  const version = await asVersion(withChanges(match, await act(match, "show")));
  return version && { id, version };
}

/** @type {(study: SavedStudy) => Promise<[string, SavedStudy][]>} what to store, which is nothing if it is here already */
async function checkedStudy(study) {
  const merged = studies.merge(study, studyIncludes);
  if (!merged) return [];
  const [first] = (await ask("read", { text: study.record })).records;
  if (first) await writeRecord(first.saved.game, { source: study.record, line: study.line });
  const name = text("storage-from-backup", { name: study.name });
  return [studies.entry(merged.id === study.id ? merged : { ...merged, name })];
}

/** @type {(name: unknown) => string | undefined} nothing unless it is a name that a person chose */
const realName = (name) => (typeof name === "string" && name && name !== UNNAMED ? name : undefined);

/**
 * A match that its owner only imported proves nothing, because a whole class may have imported it.
 * @param {Record<string, unknown>} backup
 * @returns {boolean} whether a match or a study that the backup's owner made is here too
 */
function sharesWork(backup) {
  const played = [backup.matches]
    .flat()
    .filter(matches.isItem)
    .filter(({ source }) => source === null);
  const studied = [backup.studies].flat().filter(studies.isItem);
  return played.some(({ id }) => matches.load(id)) || studied.some(({ id }) => studies.load(id));
}

/**
 * An import cannot be undone, so this asks first unless the backup is surely this person's, or no one has work here.
 * @param {Record<string, unknown>} backup
 * @returns {Promise<boolean>}
 */
async function isWanted(backup) {
  const [owner, name] = [realName(backup.person), realName(ownName())];
  const isOwn = owner && name ? isSameName(owner, name) : sharesWork(backup);
  const hasWork = [matches.all(), studies.all(), [...finished()], Object.keys(cards())].flat().length > 0;
  if (isOwn || (!hasWork && playersName() === undefined)) return true;
  const playing = playersName() ?? ownName();
  const detail = sentences(
    owner ? text("storage-whose-other", { owner: owner.slice(0, LONGEST_NAME) }) : text("storage-whose-unknown"),
    playing && text("storage-whose-playing", { name: playing }),
    text("storage-whose-mixes"),
  );
  return confirmed({ label: text("storage-whose-title"), detail }, "storage-whose-yes");
}
