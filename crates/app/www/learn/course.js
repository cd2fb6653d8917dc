// The lessons' positions and aims. The engine plays each try, so a verdict always matches the board.

/** @import { Idea, MatchState, Seat, Summary } from "../engine/protocol.js" */
/** @import { GameName } from "../engine/rule-sets.js" */
/** @import { MessageId, PlainId, Stem } from "../text/types.js" */
import { ask } from "../engine/client.js";
import { pitOf, southToMove } from "../engine/games.js";
import { GAMES } from "../engine/lists.js";
import { ruleSet, rulesOf } from "../engine/rule-sets.js";

/** This says what happened in a wrong try. @typedef {{ pit: number, mine: number, theirs: number }} Try */
/** A step's name is part of the ids of its messages. @typedef {Stem<MessageId, "lesson-", ".right">} StepName */
/** Gives special advice for some wrong tries. @typedef {(tried: Try) => PlainId | false} Advice */

/**
 * @typedef {object} Move The learner chooses a move.
 * @property {"move"} kind
 * @property {(summary: Summary) => boolean} solves
 * @property {(state: MatchState) => Promise<number | undefined>} [refutation] finds a reply that spoils the move
 */
/** The learner points to where sowing from a pit will end. @typedef {{ kind: "point", pit: string }} Point */
/** The learner answers a question. @typedef {{ kind: "quiz", pit: string, answer: number, options: (PlainId | number)[] }} Quiz */
/**
 * `example` is a pit that is sown first, while the learner watches.
 * @typedef {(Move | Point | Quiz) & { name: StepName, position: string, isMatch?: boolean, example?: string, advice?: Advice }} Step
 */
/** The learner chooses a move, and the engine judges it. @typedef {{ kind: "idea", idea: Idea, position: string }} IdeaStep */
/** @typedef {Stem<MessageId, "lesson-", ".detail">} LessonId */
/** @typedef {{ id: string, title: `lesson-${LessonId}` | `idea-${Idea}`, steps: (Step | IdeaStep)[], rules: string, idea?: Idea }} Lesson */

/** @type {(pits: string, stores: string) => string} */
const forThree = (pits, stores) => `${pits}/SSSSEEEENNNN/${stores}/S/S`;

/** @type {(position: string, name: StepName, solves: Move["solves"], refutation?: Move["refutation"]) => Step} */
const move = (position, name, solves, refutation) => ({ kind: "move", position, name, solves, refutation });
/** @type {(position: string, name: StepName, pit: string) => Step} */
const point = (position, name, pit) => ({ kind: "point", position, name, pit });
/** @type {(position: string, name: StepName, options: Quiz["options"], answer: number, pit: string) => Step} */
const quiz = (position, name, options, answer, pit) => ({ kind: "quiz", position, name, options, answer, pit });
/** @type {(step: Step) => Step} */
const inMatch = (step) => ({ ...step, isMatch: true });

const anyMove = () => true;
/** @type {(letter: string) => Move["solves"]} */
const endsIn = (letter) => (summary) => summary.lastPit === pitOf(letter);
/** @type {(seeds: number) => Move["solves"]} */
const captures = (seeds) => (summary) => summary.captured.S >= seeds;
/** @type {(seat: Seat) => Move["solves"]} */
const givesNothingTo = (seat) => (summary) => summary.captured[seat] === 0;

/**
 * @param {MatchState} state
 * @returns {Promise<number | undefined>} the pit with which North captures in the fewest laps
 */
async function northCaptures({ legal }) {
  return legal.filter(({ captured }) => captured.N > 0).sort((one, other) => one.laps - other.laps)[0]?.pit;
}

/**
 * @param {MatchState} state
 * @returns {Promise<number | undefined>} a reply that captures, or leaves South nothing to capture
 */
async function northEscapes({ game, legal }) {
  for (const { pit, captured } of legal) {
    const { state } = await ask("play", { game, pit });
    if (captured.N > 0 || (captured.S === 0 && !state.legal.some(captures(4)))) return pit;
  }
  return undefined;
}

/** @type {PlainId[]} */
const TAKERS = ["board-you", "seat-N", "learn-half-each"];
const LAST_FOUR = "1-0-2-0-3-0-1-1-2-0-1-1";
const EIGHT_LEFT = "1-0-2-0-3-0-0-1-0-0-1-0";
const NORTH_EMPTY = "1-0-2-1-0-0-0-0-0-0-0-0";

/** @type {(game: GameName) => (id: LessonId, steps: Step[]) => Lesson} */
const lessonOf = (game) => (id, steps) => ({ id, title: `lesson-${id}`, steps, rules: rulesOf(game) });
const [lesson, namNamLesson, obridjieLesson] = [lessonOf("ba-awa"), lessonOf("nam-nam"), lessonOf("obridjie")];

/** Links and saved progress use the lessons' ids, so an id must not change. */
export const LESSONS = [
  lesson("sowing", [
    { ...move(southToMove("0-0-3-0-0-0-2-1-3-1-1-1", "20-16"), "sowing-first", anyMove), example: "C" },
    point(southToMove("0-0-0-0-3-0-0-0-3-2-2-2", "20-16"), "sowing-corner", "E"),
    move(southToMove("2-0-0-3-0-2-0-0-2-1-1-1", "20-16"), "sowing-aim", endsIn("a")),
  ]),
  lesson("relay", [
    move(southToMove("2-0-1-0-0-0-2-1-2-1-2-1", "20-16"), "relay-first", ({ laps }) => laps > 1),
    {
      ...point(southToMove("0-2-0-2-0-0-0-2-1-2-2-1", "20-16"), "relay-follow", "B"),
      advice: ({ pit }) => pit === pitOf("D") && "lesson-relay-follow.first-lap",
    },
    move(southToMove("1-1-0-2-0-1-0-1-0-0-3-3", "20-16"), "relay-aim", endsIn("d")),
  ]),
  lesson("owners-four", [
    move(southToMove("0-3-3-0-0-0-2-2-1-2-2-1", "16-16"), "owner-first", captures(4)),
    move(southToMove("1-0-0-0-3-2-3-0-2-2-2-1", "16-16"), "owner-gift", givesNothingTo("N")),
    move(southToMove("4-3-3-0-0-0-2-3-2-2-3-2", "12-12"), "owner-double", captures(8)),
  ]),
  lesson("last-seed-four", [
    move(southToMove("1-0-0-0-2-2-3-0-2-2-2-2", "16-16"), "last-seed-first", captures(4)),
    move(southToMove("1-0-2-0-2-0-0-3-2-2-2-2", "16-16"), "last-seed-relay", captures(4)),
  ]),
  lesson("last-eight", [
    move(southToMove(LAST_FOUR, "16-20"), "last-eight-first", captures(4)),
    quiz(southToMove(LAST_FOUR, "16-20", "N"), "last-eight-starter", TAKERS, 1, "C"),
  ]),
  lesson("passing", [
    move(southToMove("1-0-2-2-2-5-0-0-0-0-0-0", "16-20"), "passing-first", ({ passed }) => passed.length > 0),
  ]),
  lesson("winning-pits", [
    inMatch(quiz(southToMove(LAST_FOUR, "16-20"), "pits-count", [6, 7, 8], 1, "C")),
    inMatch(move("1-0-2-0-1-0-2-0-3-3-2-2/SSSSSSSNNNNN/16-16/S/N", "pits-corner", ({ pit }) => pit === pitOf("a"))),
    inMatch(quiz(southToMove(LAST_FOUR, "28-8"), "pits-goal", [28, 40, 48], 1, "C")),
  ]),
  lesson("three-players", [
    move(forThree("1-0-2-2-3-0-1-2-1-2-1-1", "12-12-8"), "three-first", captures(4)),
    {
      ...inMatch(move(forThree("1-0-2-2-3-0-1-0-1-1-0-1", "20-0-16"), "three-out", captures(4))),
      advice: ({ theirs }) => theirs > 0 && "lesson-three-out.gift",
    },
  ]),
  lesson("tactics", [
    move(southToMove("3-0-0-0-3-1-2-0-0-0-2-1", "16-20"), "tactics-safe", anyMove, northCaptures),
    {
      ...move(southToMove("1-3-3-0-2-0-0-3-1-0-0-3", "16-16"), "tactics-grab", captures(4), northCaptures),
      advice: ({ mine }) => mine > 0 && "lesson-tactics-grab.other",
    },
    move(southToMove("0-2-1-0-0-3-2-0-1-0-0-3", "16-20"), "tactics-trap", anyMove, northEscapes),
    move(southToMove("0-2-0-1-0-3-0-1-0-1-1-3", "16-20"), "tactics-spring", captures(4)),
  ]),
  namNamLesson("nam-nam-last-eight", [
    move(southToMove(LAST_FOUR, "16-20"), "playing-on-first", captures(4)),
    move(southToMove(EIGHT_LEFT, "20-20", "N"), "playing-on-all", captures(4)),
    move(southToMove("1-0-0-0-0-2-3-0-1-0-1-0", "20-20"), "playing-on-gift", givesNothingTo("N")),
  ]),
  namNamLesson("nam-nam-feeding", [
    move(southToMove("3-1-1-0-0-3-0-0-0-0-0-0", "20-20"), "feeding-first", anyMove),
    move(southToMove("3-2-0-0-1-2-0-0-0-0-0-0", "20-20"), "feeding-few", ({ pit }) => pit === pitOf("F")),
  ]),
  obridjieLesson("obridjie", [
    move(southToMove(EIGHT_LEFT, "20-20"), "obridjie-first", captures(4)),
    quiz(southToMove(NORTH_EMPTY, "24-20"), "obridjie-shared", TAKERS, 2, "A"),
    inMatch(quiz(southToMove(NORTH_EMPTY, "24-20"), "obridjie-odd", [6, 7, 8], 1, "A")),
  ]),
];

/** The first lessons hold for every game. */
export const SHARED = LESSONS.slice(0, 4);

/** Lists in order the lessons for someone who plays by these rules. @type {(rules: string) => Lesson[]} */
export function courseFor(rules) {
  const own = LESSONS.filter((lesson) => lesson.rules === rules);
  return rules && own.length > 0 ? [...SHARED, ...own] : LESSONS.filter((lesson) => !lesson.rules);
}

/**
 * A shared lesson is played by the rules of the user's game. So is an idea's lesson, if that is a named game and the
 * idea suits it.
 * @type {(lesson: Lesson, usual: string) => string}
 */
export function rulesFor(lesson, usual) {
  if (SHARED.includes(lesson)) return courseFor(usual).at(-1)?.rules ?? "";
  const suited = GAMES.filter(({ rules }) => ruleSet(rules).ideas.some((idea) => idea === lesson.idea));
  return (suited.find(({ rules }) => rules === usual) ?? suited[0] ?? lesson).rules;
}
