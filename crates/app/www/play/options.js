// The fields of the form for a new match or table. Each field changes the settings that it is given.

/** @import { HeadStart, Level, Seat, Settings } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
import { seatsOf } from "../engine/games.js";
import { GOALS, LENGTHS, LEVELS } from "../engine/lists.js";
import { gameOf, lengthOf, limitsOf, ruleSet } from "../engine/rule-sets.js";
import { choice, optionsOf, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { seatMark } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { gameChoice, houseRulesChoice, namedGame } from "./rules-choice.js";

/** @typedef {Settings & { twoRounds?: boolean, headStart?: HeadStart }} MatchForm */

/** Two rounds and a head start are only for two players, from the opening. @type {(form: MatchForm) => boolean} */
const isPlainPair = ({ players, position }) => players === 2 && !position;

/**
 * Lets the user choose who plays a seat: some kind of person, or the computer at some level.
 * @template {string} Person
 * @param {Seat} seat
 * @param {{ value: Person, label: string }[]} people
 * @param {NoInfer<Person> | Level} chosen
 * @param {(player: NoInfer<Person> | Level) => void} onChange
 * @returns {HTMLElement[]} the seat's name, and a list to choose from
 */
export function playerChoice(seat, people, chosen, onChange) {
  const name = text.board.seats[seat];
  const levels = LEVELS.map((value) => ({ value, label: text.play.computerAt(text.board.levels[value]) }));
  const list = select([...people, ...levels], chosen, onChange, text.play.playerOf(name));
  return [h("b", { class: "inline" }, seatMark(seat), name), list];
}

/**
 * @param {MatchForm} settings if they have a position, it fixes the players and the starter
 * @param {(seats: Seat[]) => HTMLElement | HTMLElement[]} seating the fields for who sits where
 * @param {{ field: HTMLElement, change: string }} [extra] one more field for "More options", and what is unusual in it
 * @returns {Child[]} the game, the seats, and the rest under "More options"
 */
export function matchChoices(settings, seating, extra) {
  const words = text.play;
  const chooseRules = (/** @type {string} */ rules) => {
    const length = lengthOf(settings);
    Object.assign(settings, { rules }, length && limitsOf(length, rules));
  };
  const counts = [2, 3].map((value) => ({ value, label: words.playerCount(value) }));
  const players = choice(words.players, counts, settings.players, (count) => {
    Object.assign(settings, { players: count, twoRounds: undefined, headStart: undefined });
    if (!seatsOf(count).includes(settings.first)) settings.first = "S";
  });
  const isRefused = settings.players === 3 && !ruleSet(settings.rules).paceForThree;
  const fields = [
    !settings.position && players,
    extra?.field,
    ...lengthChoices(settings),
    !settings.position && starterChoice(settings),
    ...headStartChoices(settings),
    houseRulesChoice(settings.rules, chooseRules),
  ];
  const changes = [...changesIn(settings), extra?.change].filter(Boolean).join(" · ");
  const summary = h("summary", {}, words.moreOptions.label, h("small", {}, changes));
  return [
    gameChoice(settings.rules, chooseRules),
    h("p", { class: "callout bad", role: "alert" }, isRefused && text.family.forTwoOnly(namedGame(settings.rules))),
    h("div", { class: "stack" }, seating(seatsOf(settings.players))),
    h("details", { class: "more-options", open: changes !== "" }, summary, h("div", { class: "stack" }, fields)),
  ];
}

/**
 * Names each choice under "More options" that is not the usual one, so that folding the fields away hides none.
 * @param {MatchForm} settings
 * @returns {(string | false | null | undefined)[]}
 */
function changesIn(settings) {
  const { rules, players, position, first, twoRounds, maxRounds, headStart } = settings;
  const words = text.play;
  const { seats } = text.board;
  return [
    !position && players !== 2 && words.playerCount(players),
    twoRounds && words.twoRounds.label,
    !position && first !== "S" && words.moreOptions.starter(seats[first]),
    headStart && words.moreOptions.headStart(seats[headStart.seat], headStart.pits),
    !gameOf(rules) && text.family.own,
    maxRounds !== 1 && lengthDetail(settings),
  ];
}

/**
 * @param {Settings} settings
 * @returns {string} what wins, and how long that tends to take
 */
export function lengthDetail({ players, goal, maxRounds, rules }) {
  const set = ruleSet(rules);
  const pace = (players === 3 && set.paceForThree) || set.pace;
  const rounds = pace.rounds[goal - GOALS[0].goal] ?? 0;
  return maxRounds === 1 ? text.play.roundDetail(pace.turns) : text.play.matchDetail(goal, maxRounds, rounds);
}

/**
 * @param {MatchForm} settings
 * @returns {HTMLElement[]} the length and, for a match, its goal
 */
function lengthChoices(settings) {
  const words = text.play;
  const chosen = LENGTHS.find(({ maxRounds }) => maxRounds === settings.maxRounds)?.name ?? "round";
  const options = LENGTHS.map(({ name }) => {
    const detail = lengthDetail(name === chosen ? settings : { ...settings, ...limitsOf(name, settings.rules) });
    return { value: name, label: words.lengths(gameOf(settings.rules))[name], detail };
  });
  const two = { value: /** @type {const} */ ("two"), label: words.twoRounds.label, detail: words.twoRounds.detail };
  const offered = isPlainPair(settings) ? [...options.slice(0, 1), two, ...options.slice(1)] : options;
  const length = choice(words.length, offered, settings.twoRounds ? "two" : chosen, (name) =>
    Object.assign(settings, limitsOf(name === "two" ? "round" : name, settings.rules), {
      twoRounds: name === "two" || undefined,
    }),
  );
  if (settings.maxRounds === 1) return [length];
  const goals = GOALS.map(({ goal }) => ({ value: Number(goal), label: goal }));
  return [length, choice(words.goal, goals, settings.goal, (goal) => Object.assign(settings, { goal }))];
}

/**
 * @param {MatchForm} settings
 * @returns {HTMLElement}
 */
function starterChoice(settings) {
  const { starter, twoRounds } = text.play;
  const legend = settings.twoRounds ? twoRounds.starter : starter(ruleSet(settings.rules).favoursStarter);
  return choice(legend, optionsOf(text.board.seats, seatsOf(settings.players)), settings.first, (first) =>
    Object.assign(settings, { first }),
  );
}

/**
 * @param {MatchForm} settings
 * @returns {HTMLElement[]} who gets one and, if anyone does, how many pits
 */
function headStartChoices(settings) {
  const offered = (isPlainPair(settings) && GOALS.find(({ goal }) => goal === settings.goal)?.headStarts) || [];
  const [smallest, largest] = [offered[0], offered.at(-1)];
  // The goal may have changed since the head start was chosen.
  const headStart = largest && settings.headStart && { ...settings.headStart };
  if (headStart) headStart.pits = Math.min(headStart.pits, largest);
  settings.headStart = headStart;
  if (!smallest) return [];
  const words = text.play.headStart;
  /** @type {{ value: Seat | "", label: string }[]} */
  const seats = [{ value: "", label: words.none }, ...optionsOf(text.board.seats, seatsOf(2))];
  const who = choice(words.label, seats, headStart?.seat ?? "", (seat) => {
    settings.headStart = seat ? { seat, pits: headStart?.pits ?? smallest } : undefined;
  });
  if (!headStart) return [who];
  const sizes = offered.map((pits) => ({ value: Number(pits), label: words.split(pits) }));
  const legend = words.size(text.board.seats[headStart.seat]);
  return [who, choice(legend, sizes, headStart.pits, (pits) => Object.assign(headStart, { pits }))];
}
