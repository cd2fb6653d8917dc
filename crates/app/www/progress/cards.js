// A card is a position that the user is learning, with the day when it is next due. The engine sets the days.

/** @import { Card, Recall } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";
import { askToPersist, isObject, load, save } from "../shell/storage.js";

const KEY = "cards";
const DAY_MS = 24 * 60 * 60 * 1000;
/** A card that was seen up to this many days ahead was seen in another time zone. Beyond that, a clock was wrong. */
const MOST_DAYS_AHEAD = 1;

/**
 * A card's name is `course POSITION` or `ending POSITION` in the two courses, or `mistake POSITION RULES`.
 * @typedef {Record<string, Card>} Cards
 */

/**
 * @param {unknown} data
 * @returns {data is Cards}
 */
export function areCards(data) {
  const isCard = (/** @type {unknown} */ card) =>
    isObject(card) &&
    [undefined, true].includes(/** @type {true} */ (card.isOnlyShown)) &&
    [card.due, card.seen].every(Number.isInteger) &&
    [card.stability, card.difficulty].every((number) => Number.isFinite(number) && Number(number) > 0);
  return isObject(data) && Object.values(data).every(isCard);
}

/** @type {() => Cards} */
export const cards = () => load(KEY, areCards) ?? {};

/** @returns {number} the days since 1970, by the user's own calendar */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @type {(card: Card) => boolean} whether it was last seen while the device's clock was ahead */
const isMisdated = ({ seen }) => seen - today() > MOST_DAYS_AHEAD;

/** A card with a wrong date is due now, and its answer corrects the date. @type {(card: Card) => number} */
const dueDay = (card) => (isMisdated(card) ? today() : card.due);

/**
 * @param {number} [day]
 * @returns {string[]} the names of the cards that are due by that day, the longest overdue first
 */
export function due(day = today()) {
  const waiting = Object.entries(cards()).filter(([, card]) => dueDay(card) <= day);
  return waiting.sort(([, one], [, other]) => dueDay(one) - dueDay(other)).map(([name]) => name);
}

/** @returns {{ days: number, count: number } | undefined} when the next cards are due, and how many there are */
export function nextDue() {
  const day = Object.values(cards()).reduce((first, card) => Math.min(first, dueDay(card)), Number.POSITIVE_INFINITY);
  return Number.isFinite(day) ? { days: day - today(), count: due(day).length } : undefined;
}

/**
 * @param {string} name
 * @param {Recall} recall
 */
export async function note(name, recall) {
  const known = cards()[name] ?? null;
  // The true day of an answer under a wrong clock is unknown. Yesterday is the guess that gives the least credit.
  const corrected = known && isMisdated(known) ? { ...known, seen: today() - 1 } : known;
  const card = await ask("schedule", { card: corrected, recall, today: today() });
  save(KEY, { ...cards(), [name]: card });
  askToPersist();
}

/** @param {string} name */
export function forget(name) {
  save(KEY, Object.fromEntries(Object.entries(cards()).filter(([other]) => other !== name)));
}

/**
 * The card that was seen later is kept, but a card with a wrong date gives way to any other.
 * @type {(card: Card, own?: Card) => boolean}
 */
const replaces = (card, own) => !own || (!isMisdated(card) && (isMisdated(own) || card.seen > own.seen));

/**
 * @param {Cards} others from another device
 * @returns {{ entry: [string, Cards], added: number }} what to store; of two cards with one name, the one seen later
 */
export function cardsWith(others) {
  const own = cards();
  const later = Object.entries(others).filter(([name, card]) => replaces(card, own[name]));
  return { entry: [KEY, { ...own, ...Object.fromEntries(later) }], added: later.length };
}
