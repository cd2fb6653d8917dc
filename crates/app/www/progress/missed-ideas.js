// Keeps the ideas that the user missed in their latest rounds, and finds the one that they miss most.

/** @import { Idea } from "../engine/protocol.js" */
import { ruleSet } from "../engine/rule-sets.js";
import { isObject, load, save } from "../shell/storage.js";

const KEY = "missed-ideas";
/** Older rounds are dropped, so that the advice changes as the user improves. */
const MOST_ROUNDS = 10;
/** Fewer rounds, or fewer misses, than these say too little about a player. */
const FEWEST_ROUNDS = 3;
const FEWEST_MISSES = 2;

/** `id` names the round, and `ended` is a time. @typedef {{ id: string, ended: number, ideas: string[] }} Round */

/**
 * @param {unknown} data
 * @returns {data is Round[]}
 */
export function areRounds(data) {
  const isRound = (/** @type {unknown} */ round) =>
    isObject(round) && typeof round.id === "string" && Number.isFinite(round.ended) && Array.isArray(round.ideas);
  return Array.isArray(data) && data.every(isRound);
}

/** @type {() => Round[]} the oldest first */
export const recentRounds = () => load(KEY, areRounds) ?? [];

/** A round that is ended again, after Undo, replaces its earlier self. @type {(id: string, ideas: Idea[]) => void} */
export function noteRound(id, ideas) {
  const others = recentRounds().filter((round) => round.id !== id);
  save(KEY, [...others, { id, ended: Date.now(), ideas: [...new Set(ideas)] }].slice(-MOST_ROUNDS));
}

/**
 * @param {Round[]} others from another device
 * @returns {{ entry: [string, Round[]], added: number }} what to store, which is the latest rounds of both devices
 */
export function roundsWith(others) {
  const own = recentRounds();
  const fresh = others.filter(({ id }) => own.every((round) => round.id !== id));
  const latest = [...fresh, ...own].sort((one, other) => one.ended - other.ended).slice(-MOST_ROUNDS);
  return { entry: [KEY, latest], added: latest.filter((round) => fresh.includes(round)).length };
}

/**
 * Of two ideas that are missed equally often, this gives the one that a player should think of first.
 * @param {string} rules only the ideas that suit these rules count
 * @returns {{ idea: Idea, missed: number, rounds: number } | undefined} `missed` counts rounds, and not moves
 */
export function mostMissed(rules) {
  const rounds = recentRounds();
  const [most] = [...ruleSet(rules).ideas]
    .map((idea) => ({ idea, missed: rounds.filter(({ ideas }) => ideas.includes(idea)).length, rounds: rounds.length }))
    .sort((one, other) => other.missed - one.missed);
  return most && most.rounds >= FEWEST_ROUNDS && most.missed >= FEWEST_MISSES ? most : undefined;
}
