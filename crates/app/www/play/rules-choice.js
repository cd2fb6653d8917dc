// Lets the user choose a game of the family, and names the game on screen and in links.

/** @import { Settings } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";
import { GAMES, HOUSE_RULES, RULE_SETS } from "../engine/lists.js";
import { gameOf, ruleSet, setWith } from "../engine/rule-sets.js";
import { choice, liveChoices, optionsOf } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { preferences } from "../shell/preferences.js";
import { route } from "../shell/router.js";
import { text } from "../text/index.js";

/**
 * Offers the named games, and a question for each house rule. A change to either updates the other.
 * @param {Pick<Settings, "players" | "rules">} settings
 * @param {(earlier: string) => void} onChange
 * @returns {{ element: HTMLElement, objection: HTMLElement, draw: () => void }} `objection` refuses three players
 */
export function rulesChoice(settings, onChange) {
  const words = text.family;
  const objection = h("p", { class: "callout bad", role: "alert" });
  /** @param {string} rules */
  const choose = (rules) => {
    const earlier = settings.rules;
    settings.rules = rules;
    onChange(earlier);
  };
  let isOpen = !gameOf(settings.rules);
  const { element, draw } = liveChoices(() => {
    const { choices, paceForThree } = ruleSet(settings.rules);
    objection.textContent = settings.players === 3 && !paceForThree ? words.forTwoOnly(namedGame(settings.rules)) : "";
    const questions = HOUSE_RULES.map(({ rule, choices: answers }, index) =>
      choice(words.questions[rule], optionsOf(words.choices, answers), choices[index] ?? answers[0], (answer) =>
        choose(setWith([...choices].with(index, answer)).text),
      ),
    );
    const content = [h("summary", {}, words.ask), h("div", { class: "stack" }, questions)];
    const family = h("details", { open: isOpen, class: "family-rules" }, content);
    family.addEventListener("toggle", () => {
      isOpen = family.hasAttribute("open");
    });
    const games = GAMES.map(({ name, rules }) => ({ value: `${rules}`, ...words.games[name] }));
    return [h("div", {}, choice(words.game, games, ruleSet(settings.rules).text, choose), family)];
  });
  return { element, objection, draw };
}

/**
 * Links to a screen for each named game, and for the user's own rules if those have no name.
 * @param {string} screen
 * @param {string} shown
 * @returns {HTMLElement}
 */
export function gameStrip(screen, shown) {
  const own = [shown, preferences.rules].find((rules) => !gameOf(rules));
  const links = [...GAMES.map(({ rules }) => rules), ...(own ? [own] : [])].map((rules) =>
    h("a", { href: gameRoute(screen, rules), "aria-current": rules === shown }, namedGame(rules) ?? text.family.own),
  );
  return h("nav", { class: "game-strip no-print", "aria-label": text.family.game }, links);
}

/** @type {(rules: string) => string | undefined} */
function namedGame(rules) {
  const name = gameOf(rules);
  return name && text.family.games[name].label;
}

/** @type {(rules: string) => string} */
export const gameTitle = (rules) => namedGame(rules) ?? text.family.withHouseRules;

/** @type {(rules: string) => string | undefined} nothing for plain Ba-awa */
export const unusualTitle = (rules) => (rules ? (namedGame(rules) ?? text.family.own) : undefined);

/**
 * @param {string} rules
 * @returns {string[]} a sentence for each way in which they differ from Ba-awa's
 */
export function differences(rules) {
  const unusual = ruleSet(rules).choices.filter((name, index) => name !== RULE_SETS[0].choices[index]);
  return unusual.map((name) => text.family.choices[name].detail);
}

/** @type {(rules: string) => string} */
export const linkName = (rules) => gameOf(rules) ?? rules;

/**
 * Makes a route that names the rules, unless they are the user's usual ones.
 * @type {(screen: string, rules: string) => string}
 */
export const gameRoute = (screen, rules) =>
  route(screen, { rules: rules === preferences.rules ? "" : linkName(rules) });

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
