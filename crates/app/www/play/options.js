// The fields of a form that agrees a match. Each changes the settings that it is given.

/** @import { HeadStart, Level, Seat, Settings } from "../engine/protocol.js" */
import { seatsOf } from "../engine/games.js";
import { GOALS, HEAD_STARTS, LENGTHS, LEVELS } from "../engine/lists.js";
import { gameOf, lengthOf, ruleSet, termsOf } from "../engine/rule-sets.js";
import { choice, liveChoices } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { rulesChoice } from "./rules-choice.js";

/** @typedef {Settings & { twoRounds?: boolean, headStart?: HeadStart }} Terms */

/** Whether the game can be evened out. @type {(terms: Terms) => boolean} */
const isPlainPair = ({ players, position }) => players === 2 && !position;

/** @returns {{ value: Level, label: string }[]} */
export function computerOptions() {
  return LEVELS.map((value) => ({ value, label: text.play.computerAt(text.board.levels[value]) }));
}

/**
 * @param {Terms} settings a position in them settles the players and the starter
 * @param {(seats: Seat[]) => HTMLElement | HTMLElement[]} seating the fields for who sits where
 * @returns {HTMLElement[]}
 */
export function matchChoices(settings, seating) {
  const words = text.play;
  const terms = liveChoices(() => [
    ...lengthChoices(settings),
    !settings.position && starterChoice(settings),
    ...headStartChoices(settings),
  ]);
  const rules = rulesChoice(settings, (earlier) => {
    const length = lengthOf({ ...settings, rules: earlier });
    if (length) Object.assign(settings, termsOf(length, settings.rules));
    terms.draw();
  });
  const seats = h("div", { class: "stack" }, seating(seatsOf(settings.players)));
  const counts = [2, 3].map((value) => ({ value, label: words.playerCount(value) }));
  const players = choice(words.players, counts, settings.players, (count) => {
    Object.assign(settings, { players: count, twoRounds: undefined, headStart: undefined });
    if (!seatsOf(count).includes(settings.first)) settings.first = "S";
    fill(seats, seating(seatsOf(count)));
    rules.draw();
    terms.draw();
  });
  return [rules.element, ...(settings.position ? [] : [players]), rules.objection, seats, terms.element];
}

/**
 * @param {Terms} settings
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
  const two = { value: /** @type {const} */ ("two"), label: words.twoRounds.label, detail: words.twoRounds.detail };
  const offered = isPlainPair(settings) ? [...options.slice(0, 1), two, ...options.slice(1)] : options;
  const length = choice(words.length, offered, settings.twoRounds ? "two" : chosen, (name) =>
    Object.assign(settings, termsOf(name === "two" ? "round" : name, settings.rules), {
      twoRounds: name === "two" || undefined,
    }),
  );
  if (settings.maxRounds === 1) return [length];
  const goals = GOALS.map((value) => ({ value: Number(value), label: value }));
  return [length, choice(words.goal, goals, settings.goal, (goal) => Object.assign(settings, { goal }))];
}

/**
 * @param {Terms} settings
 * @returns {HTMLElement}
 */
function starterChoice(settings) {
  const options = seatsOf(settings.players).map((seat) => ({ value: seat, label: text.board.seats[seat] }));
  const { starter, twoRounds } = text.play;
  const legend = settings.twoRounds ? twoRounds.starter : starter(ruleSet(settings.rules).favoursStarter);
  return choice(legend, options, settings.first, (first) => Object.assign(settings, { first }));
}

/**
 * @param {Terms} settings
 * @returns {HTMLElement[]} who gets one and, if anyone does, how many pits
 */
function headStartChoices(settings) {
  if (!isPlainPair(settings)) return [];
  const words = text.play.headStart;
  const { headStart } = settings;
  /** @type {{ value: Seat | "", label: string }[]} */
  const seats = [
    { value: "", label: words.none },
    ...seatsOf(2).map((value) => ({ value, label: text.board.seats[value] })),
  ];
  const who = choice(words.label, seats, headStart?.seat ?? "", (seat) => {
    settings.headStart = seat ? { seat, pits: headStart?.pits ?? HEAD_STARTS[0] } : undefined;
  });
  if (!headStart) return [who];
  const sizes = HEAD_STARTS.map((pits) => ({ value: Number(pits), label: words.split(pits) }));
  const legend = words.size(text.board.seats[headStart.seat]);
  return [who, choice(legend, sizes, headStart.pits, (pits) => Object.assign(headStart, { pits }))];
}
