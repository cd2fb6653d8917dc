// Adds matches from records or from a backup to those that are here, by one rule. A match that has gone further
// replaces its earlier self, and where two versions differ in any other way, both are kept.

/** @import { ReadRecord } from "../engine/protocol.js" */
/** @import { SavedMatch } from "../play/saved.js" */
import { unlessBadInput } from "../engine/requests.js";
import { recordOf } from "../play/records.js";
import { firstRoundIdOf, matches } from "../play/saved.js";
import { newId } from "../shell/collection.js";
import { saveAll } from "../shell/storage.js";

/** A match, with what the engine says of its record. @typedef {{ match: SavedMatch, isRecord?: boolean } & Pick<ReadRecord, "identity" | "date">} Version */
/** @typedef {(own: Version, arrival: Version) => boolean} Test */

/** @type {(match: SavedMatch) => Promise<Version | undefined>} nothing if the engine finds the match damaged */
export async function versionOf(match) {
  const record = await recordOf({ ...match, at: null }).catch(unlessBadInput);
  return record && { match, identity: record.identity, date: record.date };
}

/** A match that was read from a record with no id has only an id that this app made up. @type {(version: Version) => boolean} */
const isUnlabelled = ({ match }) => match.source !== null && !match.source.includes("[MatchId ");

/** A match that never was a record has the most detail, such as whether it had help. @type {(version: Version) => number} */
const detailOf = (version) => (version.match.source === null ? 2 : isUnlabelled(version) ? 0 : 1);

/** A second version of a match has the first one's id, then a hyphen and more. @type {(version: Version) => string[]} */
const idsOf = ({ match, identity }) => [match.id, identity.id ?? match.id].map((id) => id.replace(/-.*/, ""));

/** @type {Test} */
const includes = ({ identity: one }, { identity: other }) => {
  if (one.header !== other.header || !one.play.startsWith(other.play)) return false;
  const notes = new Set(one.notes);
  return other.notes.every((note) => notes.has(note));
};

/** @type {Test} */
const shareId = (own, arrival) => idsOf(own).some((id) => idsOf(arrival).includes(id));

/** @type {Test} */
const lookAlike = (own, arrival) =>
  (isUnlabelled(own) || isUnlabelled(arrival)) &&
  own.date === arrival.date &&
  (own.identity.hasOccasion ||
    own.identity.play === arrival.identity.play ||
    own.match.source === arrival.match.source);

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
  /** Only versions with one header can be partners. @type {Map<string, Set<Version>>} */
  const unpaired = new Map();
  const arriving = [...new Set(arrivals.map(({ match }) => match.game.moves))];
  // A match that still stands as it was read from an arriving record needs no request.
  const contentOf = (/** @type {SavedMatch} */ { source, game }) => JSON.stringify([source, game]);
  const records = new Map(arrivals.flatMap((it) => (it.isRecord ? [[contentOf(it.match), it]] : [])));
  for (const match of candidates) {
    const { moves } = match.game;
    if (!arriving.some((other) => other.startsWith(moves) || moves.startsWith(other))) continue;
    const record = records.get(contentOf(match));
    const own = record ? { ...record, match } : await versionOf(match);
    if (own) unpaired.set(own.identity.header, (unpaired.get(own.identity.header) ?? new Set()).add(own));
  }
  const partners = new Map();
  for (const isSame of SAME_MATCH)
    for (const arrival of arrivals.filter((arrival) => !partners.has(arrival))) {
      const alike = unpaired.get(arrival.identity.header) ?? new Set();
      const own = [...alike].find((own) => isSame(own, arrival));
      if (own && alike.delete(own)) partners.set(arrival, own);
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
function updatedBy(own, { game, result, takeovers, entered, source, isFirstOfTwo, earlierSeeds, firstRoundId }) {
  const place = isFirstOfTwo || earlierSeeds ? { isFirstOfTwo, earlierSeeds, firstRoundId } : {};
  const play = { game, result, takeovers, entered, source, at: null, isAided: own.isAided || null };
  return { ...own, ...place, ...play, updated: Math.max(Date.now(), own.updated + 1) };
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
    const isStored = isNews || (includes(arrival, own) && detailOf(arrival) > detailOf(own));
    let id = own?.match.id ?? (isFree ? match.id : `${match.id}-${newId()}`);
    if (own && isStored && isFree && isUnlabelled(own) && !isUnlabelled(arrival)) {
      renamed.set(id, match.id);
      id = match.id;
    }
    if (!arrivedAs.has(match.id)) arrivedAs.set(match.id, id);
    if (isStored) changed.set(id, { ...(own && arrival.isRecord ? updatedBy(own.match, match) : match), id });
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

/** @type {(match: SavedMatch, newIds: Map<string, string>) => SavedMatch | undefined} nothing if its first round has no new id */
function withFirstRound(match, newIds) {
  const id = newIds.get(firstRoundIdOf(match) ?? "");
  if (id) return match.earlier ? { ...match, earlier: { ...match.earlier, id } } : { ...match, firstRoundId: id };
  return undefined;
}
