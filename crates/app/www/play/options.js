// The parts of a form that agrees a match. Each changes the settings that it is given.

/** @import { Level, Settings } from "../engine/protocol.js" */
import { seatsOf, termsOf } from "../engine/games.js";
import { HOUSE_RULES, LENGTHS, LEVELS } from "../engine/lists.js";
import { choice, toggle } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";

const UNUSUAL_RULES = HOUSE_RULES.filter((rule) => !rule.isUsual);

/** @returns {{ value: Level, label: string }[]} */
export function computerOptions() {
  return LEVELS.map((value) => ({ value, label: text.play.computerAt(text.board.levels[value]) }));
}

/** @type {(settings: Pick<Settings, "goal" | "maxRounds">) => (typeof LENGTHS)[number]["name"] | undefined} */
export const lengthOf = ({ goal, maxRounds }) =>
  LENGTHS.find((length) => length.maxRounds === maxRounds && (maxRounds === 1 || length.goal === goal))?.name;

/**
 * @param {Pick<Settings, "players" | "goal" | "maxRounds">} settings
 * @returns {HTMLElement}
 */
export function lengthChoice(settings) {
  const options = LENGTHS.map(({ name, goal, maxRounds, typical }) => {
    const detail = text.play.lengthDetail(goal, maxRounds, typical[settings.players === 2 ? 2 : 3]);
    return { value: name, label: text.play.lengths[name], detail };
  });
  return choice(text.play.length, options, lengthOf(settings) ?? "round", (name) =>
    Object.assign(settings, termsOf(name)),
  );
}

/**
 * @param {Pick<Settings, "players" | "first">} settings
 * @returns {HTMLElement}
 */
export function starterChoice(settings) {
  const options = seatsOf(settings.players).map((seat) => ({ value: seat, label: text.board.seats[seat] }));
  return choice(text.play.starter, options, settings.first, (first) => Object.assign(settings, { first }));
}

/**
 * @param {Pick<Settings, "players" | "rules">} settings
 * @returns {HTMLElement}
 */
export function houseRules(settings) {
  const rules = UNUSUAL_RULES.filter(({ withThree }) => settings.players === 2 || withThree === "applies").map(
    (rule) => rule.text,
  );
  const chosen = new Set(rules.filter((rule) => settings.rules.includes(rule)));
  const write = () => Object.assign(settings, { rules: [...chosen].join(",") });
  write();
  const toggles = rules.map((value) => {
    const { label, detail } = text.play.houseRules[value];
    const change = (/** @type {boolean} */ isOn) => {
      chosen[isOn ? "add" : "delete"](value);
      write();
    };
    return toggle(label, chosen.has(value), change, detail);
  });
  return h(
    "details",
    { open: chosen.size > 0 },
    h("summary", {}, text.play.houseRulesTitle),
    h("div", { class: "stack" }, toggles),
  );
}

/**
 * @param {string} rules
 * @returns {string[]} the names of the house rules that differ from the usual ones
 */
export function houseRuleNames(rules) {
  return UNUSUAL_RULES.flatMap((rule) => (rules.includes(rule.text) ? text.play.houseRules[rule.text].label : []));
}
