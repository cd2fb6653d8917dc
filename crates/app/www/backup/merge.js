// Adds matches from records or from a backup to those that are here. A match that has gone further replaces its
// earlier self, and so does a corrected record. Where two versions differ in any other way, both are kept.
// An "arrival" is a match in the file, and its "partner" is the same match as it is stored here.

/** @import { ReadRecord } from "../engine/protocol.js" */
/** @import { SavedMatch } from "../play/saved.js" */
import { unlessBadInput } from "../engine/requests.js";
import { recordOf } from "../play/records.js";
import { firstRoundIdOf, isAsImported, matches } from "../play/saved.js";
import { newId } from "../shell/collection.js";
import { saveAll } from "../shell/storage.js";

/**
 * A version is a match, with what the engine says of its record.
 * @typedef {{ match: SavedMatch, isRecord?: boolean } & Pick<ReadRecord, "identity" | "date">} Version
 */
/** @typedef {(own: Version, arrival: Version) => boolean} Test */

/** @type {(match: SavedMatch) => Promise<Version | undefined>} nothing if the engine finds the match damaged */
export async function asVersion(match) {
  const record = await recordOf({ ...match, at: null }, null).catch(unlessBadInput);
  return record && { match, identity: record.identity, date: record.date };
}

/**
 * A match that was read from a record with no id has only an id that this app made up.
 * @type {(version: Version) => boolean}
 */
const isUnlabelled = ({ match, identity }) => match.source !== null && identity.id === null;

/**
 * A match that never was a record says the most, such as whether it had help. A record with no id says the least.
 * @type {Test}
 */
const saysLess = (own, arrival) =>
  arrival.match.source === null ? own.match.source !== null : isUnlabelled(own) && !isUnlabelled(arrival);

/** @type {(one: Version, other: Version) => boolean} whether the first has all the moves and notes of the second */
const hasPlayOf = ({ identity: one }, { identity: other }) => {
  if (!one.play.startsWith(other.play)) return false;
  const notes = new Set(one.notes);
  return other.notes.every((note) => notes.has(note));
};

/** @type {(one: Version, other: Version) => boolean} whether the first has everything that the second has */
const includes = (one, other) =>
  one.identity.header === other.identity.header &&
  [null, one.identity.enteredResult].includes(other.identity.enteredResult) &&
  hasPlayOf(one, other);

/** @type {(version: Version) => string[]} */
const idsOf = ({ match }) => [match.id, match.versionOf ?? match.id];

/** @type {Test} */
const shareId = (own, arrival) => idsOf(own).some((id) => idsOf(arrival).includes(id));

/**
 * Two matches of one day can begin alike, so a likeness never adds to a match that was played here.
 * @type {Test}
 */
const lookAlike = (own, arrival) =>
  (isUnlabelled(own) || isUnlabelled(arrival)) &&
  (isAsImported(own.match) || includes(own, arrival)) &&
  own.date === arrival.date &&
  (own.identity.hasOccasion ||
    own.identity.play === arrival.identity.play ||
    own.match.source === arrival.match.source);

/**
 * A record may correct the names, tags and entered result of the match with its id, if no move or note is lost.
 * @type {Test}
 */
const isCorrection = (own, arrival) =>
  arrival.isRecord === true &&
  isAsImported(own.match) &&
  hasPlayOf(arrival, own) &&
  JSON.stringify(own.match.game.settings) === JSON.stringify(arrival.match.game.settings);

/** The surest tests come first, so that a short match cannot take the partner of a longer one. @type {Test[]} */
const SAME_MATCH = [shareId, lookAlike].flatMap((isSame) => [
  (own, arrival) => includes(own, arrival) && includes(arrival, own) && isSame(own, arrival),
  (own, arrival) => (includes(own, arrival) || includes(arrival, own)) && isSame(own, arrival),
]);

/**
 * @param {Version[]} arrivals
 * @param {SavedMatch[]} candidates
 * @returns {Promise<Map<Version, Version>>} for each arrival that is here in some form, that form
 */
async function partnersOf(arrivals, candidates) {
  /** These are grouped by their header. @type {Map<string, Set<Version>>} */
  const unpaired = new Map();
  const arriving = [...new Set(arrivals.map(({ match }) => match.game.moves))];
  // A match that still stands as it was read from an arriving record needs no request.
  const contentOf = (/** @type {SavedMatch} */ { source, game }) => JSON.stringify([source, game]);
  const records = new Map(arrivals.flatMap((it) => (it.isRecord ? [[contentOf(it.match), it]] : [])));
  for (const match of candidates) {
    const { moves } = match.game;
    if (!arriving.some((other) => other.startsWith(moves) || moves.startsWith(other))) continue;
    const record = records.get(contentOf(match));
    const own = record ? { ...record, match } : await asVersion(match);
    if (own) unpaired.set(own.identity.header, (unpaired.get(own.identity.header) ?? new Set()).add(own));
  }
  const partners = new Map();
  for (const isSame of SAME_MATCH)
    for (const arrival of arrivals.filter((arrival) => !partners.has(arrival))) {
      const alike = unpaired.get(arrival.identity.header) ?? new Set();
      const own = [...alike].find((own) => isSame(own, arrival));
      if (own && alike.delete(own)) partners.set(arrival, own);
    }
  const left = new Map([...unpaired.values()].flatMap((alike) => [...alike].map((own) => [own.match.id, own])));
  for (const arrival of arrivals.filter((arrival) => !partners.has(arrival))) {
    const own = left.get(arrival.match.id);
    if (own && isCorrection(own, arrival) && left.delete(own.match.id)) partners.set(arrival, own);
  }
  return partners;
}

/** Files that were joined may hold one match twice. @type {(arrivals: Version[]) => Version[]} */
function withoutRepeats(arrivals) {
  /** @type {Map<string, Version[]>} */
  const byId = new Map();
  for (const arrival of arrivals) {
    const earlier = byId.get(arrival.match.id) ?? [];
    if (earlier.some((other) => includes(other, arrival))) continue;
    byId.set(arrival.match.id, [...earlier.filter((other) => !includes(arrival, other)), arrival]);
  }
  return [...byId.values()].flat();
}

/**
 * A record says less than a stored match, so the rest is kept. Whether its moves had help is unknown.
 * @type {(own: SavedMatch, read: SavedMatch) => SavedMatch}
 */
function updatedBy(own, read) {
  const { game, result, takeovers, entered, outOfTime, source, isFirstOfTwo, earlierSeeds, firstRoundId } = read;
  const { sitters } = isAsImported(own) ? read : own;
  const place = isFirstOfTwo || earlierSeeds ? { isFirstOfTwo, earlierSeeds, firstRoundId } : {};
  const play = { game, result, takeovers, entered, outOfTime, source, at: null, isAided: own.isAided || null };
  return { ...own, ...place, ...play, sitters, updated: Math.max(Date.now(), own.updated + 1) };
}

/**
 * Stores what is new in these matches, and the other entries. If one cannot be stored, it stores none and throws.
 * @param {Version[]} all
 * @param {[string, unknown][]} [otherEntries]
 * @param {Set<string>} [unchanged] the ids of matches that the file also holds, exactly as they are here
 * @returns {Promise<number>} how many matches are new or have gone further
 */
export async function mergeMatches(all, otherEntries = [], unchanged = new Set()) {
  const arrivals = withoutRepeats(all);
  const partners = await partnersOf(
    arrivals,
    matches.all().filter(({ id }) => !unchanged.has(id)),
  );
  const here = new Map(matches.all().map((match) => [match.id, match]));
  /** @type {Map<string, SavedMatch>} */
  const changed = new Map();
  /** This gives the id that each arrival ends with. @type {Map<string, string>} */
  const arrivedAs = new Map();
  /** A match that had a made-up id takes its true one. @type {Map<string, string>} */
  const renamed = new Map();
  let count = 0;
  for (const arrival of arrivals) {
    const [own, { match }] = [partners.get(arrival), arrival];
    const isFree = !here.has(match.id) && !changed.has(match.id);
    const isNews = !own || !includes(own, arrival);
    const isStored = isNews || (includes(arrival, own) && saysLess(own, arrival));
    let id = own?.match.id ?? (isFree ? match.id : newId());
    if (own && isStored && isFree && isUnlabelled(own) && !isUnlabelled(arrival)) {
      renamed.set(id, match.id);
      id = match.id;
    }
    if (!arrivedAs.has(match.id)) arrivedAs.set(match.id, id);
    const hasLostId = id !== match.id && !(arrival.isRecord && isUnlabelled(arrival));
    const versionOf = match.versionOf ?? (hasLostId ? match.id : own?.match.versionOf);
    const content = own && arrival.isRecord ? updatedBy(own.match, match) : match;
    if (isStored) changed.set(id, { ...content, id, versionOf });
    if (isNews) count++;
  }
  const kept = [...here.values()].filter(({ id }) => !changed.has(id) && !renamed.has(id));
  const relinked = kept.flatMap((match) => withFirstRound(match, renamed) ?? []);
  const newIds = new Map([...renamed, ...arrivedAs]);
  const added = [...changed.values()].map((match) => withFirstRound(match, newIds) ?? match);
  saveAll([...[...added, ...relinked].map((match) => matches.entry(match)), ...otherEntries]);
  for (const id of renamed.keys()) matches.remove(id);
  return count;
}

/**
 * @param {SavedMatch} match
 * @param {Map<string, string>} newIds
 * @returns {SavedMatch | undefined} nothing if its first round has no new id
 */
function withFirstRound(match, newIds) {
  const id = newIds.get(firstRoundIdOf(match) ?? "");
  if (id) return match.earlier ? { ...match, earlier: { ...match.earlier, id } } : { ...match, firstRoundId: id };
  return undefined;
}
