// The parts of a form that agrees a match. Each changes the settings that it is given.

/** @import { Settings } from "../engine/protocol.js" */
import { LENGTHS, seatsOf } from "../engine/games.js";
import { choice, optionsOf, toggle } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";

/**
 * @param {Pick<Settings, "goal" | "maxRounds">} settings
 * @returns {keyof typeof LENGTHS | undefined}
 */
export function lengthOf({ goal, maxRounds }) {
  const names = /** @type {(keyof typeof LENGTHS)[]} */ (Object.keys(LENGTHS));
  return names.find(
    (name) => LENGTHS[name].maxRounds === maxRounds && (maxRounds === 1 || LENGTHS[name].goal === goal),
  );
}

/**
 * @param {Pick<Settings, "players" | "goal" | "maxRounds">} settings
 * @returns {HTMLElement}
 */
export function lengthChoice(settings) {
  const options = optionsOf(text.play.lengths(settings.players));
  const choose = (/** @type {keyof typeof LENGTHS} */ length) => Object.assign(settings, LENGTHS[length]);
  return choice(text.play.length, options, lengthOf(settings) ?? "round", choose);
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
  const rules = optionsOf(text.play.houseRules).filter(
    ({ value }) => settings.players === 2 || value !== "no-seeds=end",
  );
  const chosen = new Set(rules.map(({ value }) => value).filter((rule) => settings.rules.includes(rule)));
  const write = () => Object.assign(settings, { rules: [...chosen].join(",") });
  write();
  const toggles = rules.map(({ value, label, detail }) => {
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
  return optionsOf(text.play.houseRules).flatMap(({ value, label }) => (rules.includes(value) ? label : []));
}
