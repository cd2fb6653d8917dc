// Looks things up in the engine's lists of games and house rules.

/** @import { Settings } from "./protocol.js" */
import { GAMES, LENGTHS, RULE_SETS } from "./lists.js";

/** @typedef {(typeof RULE_SETS)[number]} RuleSet */
/** @typedef {RuleSet["choices"][number]} Choice */
/** @typedef {(typeof GAMES)[number]["name"]} GameName */
/** @typedef {(typeof LENGTHS)[number]["name"]} Length */

/**
 * @param {string[]} choices a rule that is left out keeps its default
 * @returns {RuleSet}
 */
export function setWith(choices) {
  return RULE_SETS.find((set) => choices.every((name) => set.choices.some((own) => own === name))) ?? RULE_SETS[0];
}

/**
 * @param {string} rules as the app stores them. What a person may have typed goes through `rulesInLink` first.
 * @returns {RuleSet}
 */
export function ruleSet(rules) {
  return setWith(rules.split(",").flatMap((rule) => rule.split("=").slice(1)));
}

/** @type {(rules: string) => GameName | undefined} */
export const gameOf = (rules) => GAMES.find((game) => game.rules === ruleSet(rules).text)?.name;

/** By tradition Obridjie is only one round. @type {(rules: string) => boolean} */
export const hasTraditionalMatch = (rules) => gameOf(rules) !== "obridjie";

/** @type {(name: GameName) => string} */
export const rulesOf = (name) => GAMES.find((game) => game.name === name)?.rules ?? "";

/** @type {(length: Length, rules?: string) => Pick<Settings, "goal" | "maxRounds">} */
export function limitsOf(length, rules = "") {
  const index = LENGTHS.findIndex(({ name }) => name === length);
  return { goal: ruleSet(rules).goals[index] ?? 0, maxRounds: LENGTHS[index]?.maxRounds ?? null };
}

/** @type {(settings: Pick<Settings, "goal" | "maxRounds" | "rules">) => Length | undefined} */
export const lengthOf = ({ goal, maxRounds, rules }) =>
  LENGTHS.find(
    (length) => length.maxRounds === maxRounds && (maxRounds === 1 || limitsOf(length.name, rules).goal === goal),
  )?.name;
