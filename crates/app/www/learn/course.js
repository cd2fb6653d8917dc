// The lessons' positions and aims. The engine plays each try, so a verdict always matches the board.

/** @import { MatchState, Seat, Summary } from "../engine/protocol.js" */
/** @import { GameName } from "../engine/rule-sets.js" */
import { ask } from "../engine/client.js";
import { pitOf } from "../engine/games.js";
import { rulesOf } from "../engine/rule-sets.js";
import { text } from "../text/index.js";

/** This says what happened in a wrong try. @typedef {{ pit: string, mine: number, theirs: number }} Try */
/** @typedef {{ task: string, right: string, wrong: (facts: Try) => string }} Words */

/**
 * @typedef {object} Move The learner chooses a move.
 * @property {"move"} kind
 * @property {(summary: Summary) => boolean} solves
 * @property {(state: MatchState) => Promise<number | undefined>} [refutation] finds a reply that spoils the move
 */
/** The learner points to where sowing from a pit will end. @typedef {{ kind: "point", pit: string }} Point */
/** The learner answers a question. @typedef {{ kind: "quiz", pit: string, answer: number, words: { options: string[] } }} Quiz */
/** @typedef {(Move | Point | Quiz) & { position: string, isMatch?: boolean, example?: Example, words: Words }} Step */
/** The learner watches a pit being sown. @typedef {{ pit: string, words: typeof sowing.example }} Example */
/** @typedef {{ id: string, label: string, detail: string, steps: Step[], rules: string }} Lesson */

/** @type {(pits: string, stores: string, starter?: Seat) => string} */
const forTwo = (pits, stores, starter = "S") => `${pits}/SSSSSSNNNNNN/${stores}/S/${starter}`;
/** @type {(pits: string, stores: string) => string} */
const forThree = (pits, stores) => `${pits}/SSSSEEEENNNN/${stores}/S/S`;

/** @type {(position: string, words: Words, solves: Move["solves"], refutation?: Move["refutation"]) => Step} */
const move = (position, words, solves, refutation) => ({ kind: "move", position, words, solves, refutation });
/** @type {(position: string, words: Words, pit: string) => Step} */
const point = (position, words, pit) => ({ kind: "point", position, words, pit });
/** @type {(position: string, words: Words & { options: string[] }, answer: number, pit: string) => Step} */
const quiz = (position, words, answer, pit) => ({ kind: "quiz", position, words, answer, pit });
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

const { sowing, relay, owner, lastSeed, passing, lastEight, pits, three, tactics } = text.lessons;
const { playingOn, feeding, obridjie } = text.sisterLessons;
const LAST_FOUR = "1-0-2-0-3-0-1-1-2-0-1-1";
const EIGHT_LEFT = "1-0-2-0-3-0-0-1-0-0-1-0";
const NORTH_EMPTY = "1-0-2-1-0-0-0-0-0-0-0-0";

/** @type {(game: GameName) => (id: string, words: { label: string, detail: string }, steps: Step[]) => Lesson} */
function lessonOf(game) {
  return (id, { label, detail }, steps) => ({ id, label, detail, steps, rules: rulesOf(game) });
}
const [lesson, namNamLesson, obridjieLesson] = [lessonOf("ba-awa"), lessonOf("nam-nam"), lessonOf("obridjie")];

/** Links and saved progress use the lessons' ids, so an id must not change. */
export const LESSONS = [
  lesson("sowing", sowing, [
    {
      ...move(forTwo("0-0-3-0-0-0-2-1-3-1-1-1", "20-16"), sowing.first, anyMove),
      example: { pit: "C", words: sowing.example },
    },
    point(forTwo("0-0-0-0-3-0-0-0-3-2-2-2", "20-16"), sowing.corner, "E"),
    move(forTwo("2-0-0-3-0-2-0-0-2-1-1-1", "20-16"), sowing.aim, endsIn("a")),
  ]),
  lesson("relay", relay, [
    move(forTwo("2-0-1-0-0-0-2-1-2-1-2-1", "20-16"), relay.first, ({ laps }) => laps > 1),
    point(forTwo("0-2-0-2-0-0-0-2-1-2-2-1", "20-16"), relay.follow, "B"),
    move(forTwo("1-1-0-2-0-1-0-1-0-0-3-3", "20-16"), relay.aim, endsIn("d")),
  ]),
  lesson("owners-four", owner, [
    move(forTwo("0-3-3-0-0-0-2-2-1-2-2-1", "16-16"), owner.first, captures(4)),
    move(forTwo("1-0-0-0-3-2-3-0-2-2-2-1", "16-16"), owner.gift, givesNothingTo("N")),
    move(forTwo("4-3-3-0-0-0-2-3-2-2-3-2", "12-12"), owner.double, captures(8)),
  ]),
  lesson("last-seed-four", lastSeed, [
    move(forTwo("1-0-0-0-2-2-3-0-2-2-2-2", "16-16"), lastSeed.first, captures(4)),
    move(forTwo("1-0-2-0-2-0-0-3-2-2-2-2", "16-16"), lastSeed.relay, captures(4)),
  ]),
  lesson("last-eight", lastEight, [
    move(forTwo(LAST_FOUR, "16-20"), lastEight.first, captures(4)),
    quiz(forTwo(LAST_FOUR, "16-20", "N"), lastEight.starter, 1, "C"),
  ]),
  lesson("passing", passing, [
    move(forTwo("1-0-2-2-2-5-0-0-0-0-0-0", "16-20"), passing.first, ({ passed }) => passed.length > 0),
  ]),
  lesson("winning-pits", pits, [
    inMatch(quiz(forTwo(LAST_FOUR, "16-20"), pits.count, 1, "C")),
    inMatch(move("1-0-2-0-1-0-2-0-3-3-2-2/SSSSSSSNNNNN/16-16/S/N", pits.corner, ({ pit }) => pit === pitOf("a"))),
    inMatch(quiz(forTwo(LAST_FOUR, "28-8"), pits.goal, 1, "C")),
  ]),
  lesson("three-players", three, [
    move(forThree("1-0-2-2-3-0-1-2-1-2-1-1", "12-12-8"), three.first, captures(4)),
    inMatch(move(forThree("1-0-2-2-3-0-1-0-1-1-0-1", "20-0-16"), three.out, captures(4))),
  ]),
  lesson("tactics", tactics, [
    move(forTwo("3-0-0-0-3-1-2-0-0-0-2-1", "16-20"), tactics.safe, anyMove, northCaptures),
    move(forTwo("1-3-3-0-2-0-0-3-1-0-0-3", "16-16"), tactics.grab, captures(4), northCaptures),
    move(forTwo("0-2-1-0-0-3-2-0-1-0-0-3", "16-20"), tactics.trap, anyMove, northEscapes),
    move(forTwo("0-2-0-1-0-3-0-1-0-1-1-3", "16-20"), tactics.spring, captures(4)),
  ]),
  namNamLesson("nam-nam-last-eight", playingOn, [
    move(forTwo(LAST_FOUR, "16-20"), playingOn.first, captures(4)),
    move(forTwo(EIGHT_LEFT, "20-20", "N"), playingOn.all, captures(4)),
    move(forTwo("1-0-0-0-0-2-3-0-1-0-1-0", "20-20"), playingOn.gift, givesNothingTo("N")),
  ]),
  namNamLesson("nam-nam-feeding", feeding, [
    move(forTwo("3-1-1-0-0-3-0-0-0-0-0-0", "20-20"), feeding.first, anyMove),
    move(forTwo("3-2-2-1-0-1-3-0-0-0-0-0", "16-20"), feeding.unfed, captures(4)),
  ]),
  obridjieLesson("obridjie", obridjie, [
    move(forTwo(EIGHT_LEFT, "20-20"), obridjie.first, captures(4)),
    quiz(forTwo(NORTH_EMPTY, "24-20"), obridjie.shared, 2, "A"),
    inMatch(quiz(forTwo(NORTH_EMPTY, "24-20"), obridjie.odd, 1, "A")),
  ]),
];

/** The first lessons hold for every game. */
export const SHARED = LESSONS.slice(0, 4);

/** Lists in order the lessons for someone who plays by these rules. @type {(rules: string) => Lesson[]} */
export function courseFor(rules) {
  const own = LESSONS.filter((lesson) => lesson.rules === rules);
  return rules && own.length > 0 ? [...SHARED, ...own] : LESSONS.filter((lesson) => !lesson.rules);
}

/** A shared lesson is played by the rules of the user's game. @type {(lesson: Lesson, usual: string) => string} */
export const rulesFor = (lesson, usual) =>
  SHARED.includes(lesson) ? (courseFor(usual).at(-1)?.rules ?? "") : lesson.rules;
