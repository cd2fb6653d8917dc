// The fields of the form for a new match or table. Each field changes the settings that it is given.

/** @import { HeadStart, Level, Seat, Settings } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
import { seatsOf } from "../engine/games.js";
import { GOALS, LENGTHS, LEVELS } from "../engine/lists.js";
import { gameOf, hasTraditionalMatch, lengthOf, limitsOf, ruleSet } from "../engine/rule-sets.js";
import { choice, optionsFor, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { seatMark } from "../shell/sentences.js";
import { labelled, sentences, text } from "../text/index.js";
import { gameChoice, houseRulesChoice, namedGame } from "./rules-choice.js";

/** @typedef {Settings & { twoRounds?: boolean, headStart?: HeadStart }} MatchForm */

/** Each of two players begins with this many pits, if there is no head start. */
const HOME_PITS = 6;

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
  const name = text(`seat-${seat}`);
  const levels = LEVELS.map((value) => ({ value, label: text("play-computer-at", { level: text(`level-${value}`) }) }));
  const list = select([...people, ...levels], chosen, onChange, text("play-player-of", { seat: name }));
  return [h("b", { class: "inline" }, seatMark(seat), name), list];
}

/**
 * @param {MatchForm} settings if they have a position, it fixes the players and the starter
 * @param {(seats: Seat[]) => HTMLElement | HTMLElement[]} seating the fields for who sits where
 * @param {{ field: HTMLElement, change: string }} [extra] one more field for "More options", and what is unusual in it
 * @returns {Child[]} the game, the seats, and the rest under "More options"
 */
export function matchChoices(settings, seating, extra) {
  const chooseRules = (/** @type {string} */ rules) => {
    const length = lengthOf(settings);
    Object.assign(settings, { rules }, length && limitsOf(length, rules));
  };
  const counts = [2, 3].map((value) => ({ value, label: text("play-player-count", { count: value }) }));
  const players = choice(text("play-players"), counts, settings.players, (count) => {
    Object.assign(settings, { players: count, twoRounds: undefined, headStart: undefined });
    if (!seatsOf(count).includes(settings.first)) settings.first = "S";
  });
  const isRefused = settings.players === 3 && !ruleSet(settings.rules).paceForThree;
  const game = namedGame(settings.rules);
  const forTwo = game ? text("family-game-for-two", { game }) : text("family-rules-for-two");
  const fields = [
    !settings.position && players,
    extra?.field,
    ...lengthChoices(settings),
    !settings.position && starterChoice(settings),
    ...headStartChoices(settings),
    houseRulesChoice(settings.rules, chooseRules),
  ];
  const changes = [...changesIn(settings), extra?.change].filter(Boolean).join(" · ");
  const summary = h("summary", {}, text("play-more-options"), h("small", {}, changes));
  return [
    gameChoice(settings.rules, chooseRules),
    h("p", { class: "callout bad", role: "alert" }, isRefused && forTwo),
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
  return [
    !position && players !== 2 && text("play-player-count", { count: players }),
    twoRounds && text("play-length-two"),
    !position && first !== "S" && text("play-change-starter", { seat: text(`seat-${first}`) }),
    headStart &&
      text("play-change-head-start", { seat: text(`seat-${headStart.seat}`), pits: HOME_PITS + headStart.pits }),
    !gameOf(rules) && text("family-own"),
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
  if (maxRounds === 1) return text("play-round-detail", { turns: pace.turns });
  if (maxRounds && rounds >= maxRounds) return text("play-match-detail-limited", { goal, limit: maxRounds });
  const limit = maxRounds && text("play-match-limit", { limit: maxRounds });
  return sentences(text("play-match-detail", { goal, rounds }), limit);
}

/** @type {(length: (typeof LENGTHS)[number]["name"], rules: string) => string} */
export const lengthName = (length, rules) =>
  text(length === "traditional" && !hasTraditionalMatch(rules) ? "play-length-long" : `play-length-${length}`);

/**
 * @param {MatchForm} settings
 * @returns {HTMLElement[]} the length and, for a match, its goal
 */
function lengthChoices(settings) {
  const chosen = LENGTHS.find(({ maxRounds }) => maxRounds === settings.maxRounds)?.name ?? "round";
  const options = LENGTHS.map(({ name }) => {
    const detail = lengthDetail(name === chosen ? settings : { ...settings, ...limitsOf(name, settings.rules) });
    return { value: name, label: lengthName(name, settings.rules), detail };
  });
  const two = { value: /** @type {const} */ ("two"), ...labelled("play-length-two") };
  const offered = isPlainPair(settings) ? [...options.slice(0, 1), two, ...options.slice(1)] : options;
  const length = choice(text("play-length"), offered, settings.twoRounds ? "two" : chosen, (name) =>
    Object.assign(settings, limitsOf(name === "two" ? "round" : name, settings.rules), {
      twoRounds: name === "two" || undefined,
    }),
  );
  if (settings.maxRounds === 1) return [length];
  const goals = GOALS.map(({ goal }) => ({ value: Number(goal), label: goal }));
  return [length, choice(text("play-goal"), goals, settings.goal, (goal) => Object.assign(settings, { goal }))];
}

/**
 * @param {MatchForm} settings
 * @returns {HTMLElement}
 */
function starterChoice(settings) {
  const isFavoured = ruleSet(settings.rules).favoursStarter;
  const legend = settings.twoRounds ? text("play-starter-of-two") : text("play-starter", { isFavoured });
  return choice(legend, optionsFor("seat", seatsOf(settings.players)), settings.first, (first) =>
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
  /** @type {{ value: Seat | "", label: string }[]} */
  const seats = [{ value: "", label: text("play-head-start-none") }, ...optionsFor("seat", seatsOf(2))];
  const who = choice(text("play-head-start"), seats, headStart?.seat ?? "", (seat) => {
    settings.headStart = seat ? { seat, pits: headStart?.pits ?? smallest } : undefined;
  });
  if (!headStart) return [who];
  const sizes = offered.map((pits) => ({
    value: Number(pits),
    label: text("play-head-start-split", { pits: HOME_PITS + pits }),
  }));
  const legend = text("play-head-start-size", { seat: text(`seat-${headStart.seat}`) });
  return [who, choice(legend, sizes, headStart.pits, (pits) => Object.assign(headStart, { pits }))];
}
