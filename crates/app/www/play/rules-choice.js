// Lets the user choose a game of the family, and names the game on screen and in links.

import { ask } from "../engine/client.js";
import { GAMES, HOUSE_RULES, RULE_SETS } from "../engine/lists.js";
import { gameOf, ruleSet, setWith } from "../engine/rule-sets.js";
import { choice, optionsFor } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { preferences } from "../shell/preferences.js";
import { route } from "../shell/router.js";
import { labelled, text } from "../text/index.js";

/**
 * Offers the named games, and a question for each house rule. A change to either updates the other.
 * @param {string} rules
 * @param {(rules: string) => void} choose
 * @returns {HTMLElement}
 */
export function rulesChoice(rules, choose) {
  return h("div", { "data-key": "rules" }, gameChoice(rules, choose), houseRulesChoice(rules, choose));
}

/** Offers only the named games. @type {typeof rulesChoice} */
export function gameChoice(rules, choose) {
  const games = GAMES.map(({ name, rules }) => ({ value: `${rules}`, ...labelled(`game-${name}`) }));
  return choice(text("family-game"), games, ruleSet(rules).text, choose);
}

/** Offers only the questions, which are folded away if the rules have a name. @type {typeof rulesChoice} */
export function houseRulesChoice(rules, choose) {
  const { choices } = ruleSet(rules);
  const questions = HOUSE_RULES.map(({ rule, choices: answers }, index) =>
    choice(
      text(`family-question-${rule}`),
      optionsFor("family-choice", answers),
      choices[index] ?? answers[0],
      (answer) => choose(setWith(choices.map((old, rule) => (rule === index ? answer : old))).text),
    ),
  );
  const content = [h("summary", {}, text("family-ask")), h("div", { class: "stack" }, questions)];
  return h("details", { open: !gameOf(rules), class: "family-rules" }, content);
}

/**
 * Links to a screen for each named game, and for the user's own rules if those have no name.
 * @param {string} screen
 * @param {string} shown
 * @param {Record<string, string | number>} [query] the other choices on the screen, which the links keep
 * @returns {HTMLElement}
 */
export function gameStrip(screen, shown, query) {
  const own = [shown, preferences.rules].find((rules) => !gameOf(rules));
  const links = [...GAMES.map(({ rules }) => rules), ...(own ? [own] : [])].map((rules) =>
    h(
      "a",
      { href: gameRoute(screen, rules, query), "aria-current": rules === shown },
      namedGame(rules) ?? text("family-own"),
    ),
  );
  return h("nav", { class: "game-strip no-print", "aria-label": text("family-game") }, links);
}

/** @type {(rules: string) => string | undefined} */
export function namedGame(rules) {
  const name = gameOf(rules);
  return name && text(`game-${name}`);
}

/** @type {(rules: string) => string} */
export const gameTitle = (rules) => namedGame(rules) ?? text("family-with-house-rules");

/** @type {(rules: string) => string | undefined} nothing for plain Ba-awa */
export const unusualTitle = (rules) => (rules ? (namedGame(rules) ?? text("family-own")) : undefined);

/**
 * @param {string} rules
 * @returns {string[]} a sentence for each way in which they differ from Ba-awa's
 */
export function differences(rules) {
  const unusual = ruleSet(rules).choices.filter((name, index) => name !== RULE_SETS[0].choices[index]);
  return unusual.map((name) => text(`family-choice-${name}.detail`));
}

/** @type {(rules: string) => string} */
export const linkName = (rules) => gameOf(rules) ?? rules;

/**
 * Makes a route that names the rules, unless they are the user's usual ones.
 * @type {(screen: string, rules: string, query?: Record<string, string | number>) => string}
 */
export const gameRoute = (screen, rules, query) =>
  route(screen, { ...query, rules: rules === preferences.rules ? "" : linkName(rules) });

/**
 * @param {URLSearchParams} query
 * @param {string} [otherwise]
 * @returns {Promise<string>} rejects with the reason if the link names no rules that exist
 */
export async function rulesInLink(query, otherwise = "") {
  const named = query.get("rules");
  if (named === null) return otherwise;
  // A named game needs no request, so the pages about it open even if the server cannot be reached.
  const game = GAMES.find(({ name }) => name === named);
  return game ? game.rules : ask("rules", { text: named });
}
