// The fields of a form that agrees a match. Each changes the settings that it is given.

/** @import { Level, Seat, Settings } from "../engine/protocol.js" */
import { seatsOf } from "../engine/games.js";
import { GOALS, LENGTHS, LEVELS } from "../engine/lists.js";
import { gameOf, lengthOf, ruleSet, termsOf } from "../engine/rule-sets.js";
import { choice, liveChoices } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { rulesChoice } from "./rules-choice.js";

/** @returns {{ value: Level, label: string }[]} */
export function computerOptions() {
  return LEVELS.map((value) => ({ value, label: text.play.computerAt(text.board.levels[value]) }));
}

/**
 * @param {Settings} settings a position in them settles the players and the starter
 * @param {(seats: Seat[]) => HTMLElement | HTMLElement[]} seating the fields for who sits where
 * @returns {HTMLElement[]}
 */
export function matchChoices(settings, seating) {
  const words = text.play;
  const terms = liveChoices(() => [...lengthChoices(settings), !settings.position && starterChoice(settings)]);
  const rules = rulesChoice(settings, (earlier) => {
    const length = lengthOf({ ...settings, rules: earlier });
    if (length) Object.assign(settings, termsOf(length, settings.rules));
    terms.draw();
  });
  const seats = h("div", { class: "stack" }, seating(seatsOf(settings.players)));
  const counts = [2, 3].map((value) => ({ value, label: words.playerCount(value) }));
  const players = choice(words.players, counts, settings.players, (count) => {
    settings.players = count;
    if (!seatsOf(count).includes(settings.first)) settings.first = "S";
    fill(seats, seating(seatsOf(count)));
    rules.draw();
    terms.draw();
  });
  return [rules.element, ...(settings.position ? [] : [players]), rules.objection, seats, terms.element];
}

/**
 * @param {Settings} settings
 * @returns {HTMLElement[]} the length and, for a match, its goal
 */
function lengthChoices(settings) {
  const words = text.play;
  const set = ruleSet(settings.rules);
  const pace = (settings.players === 3 && set.paceForThree) || set.pace;
  const chosen = LENGTHS.find(({ maxRounds }) => maxRounds === settings.maxRounds)?.name ?? "round";
  const options = LENGTHS.map(({ name }) => {
    const { goal, maxRounds } = name === chosen ? settings : termsOf(name, settings.rules);
    const rounds = pace.rounds[goal - GOALS[0]] ?? 0;
    const detail = maxRounds === 1 ? words.roundDetail(pace.turns) : words.matchDetail(goal, maxRounds, rounds);
    return { value: name, label: words.lengths(gameOf(settings.rules))[name], detail };
  });
  const length = choice(words.length, options, chosen, (name) =>
    Object.assign(settings, termsOf(name, settings.rules)),
  );
  if (settings.maxRounds === 1) return [length];
  const goals = GOALS.map((value) => ({ value: Number(value), label: value }));
  return [length, choice(words.goal, goals, settings.goal, (goal) => Object.assign(settings, { goal }))];
}

/**
 * @param {Settings} settings
 * @returns {HTMLElement}
 */
function starterChoice(settings) {
  const options = seatsOf(settings.players).map((seat) => ({ value: seat, label: text.board.seats[seat] }));
  const legend = text.play.starter(ruleSet(settings.rules).favoursStarter);
  return choice(legend, options, settings.first, (first) => Object.assign(settings, { first }));
}
