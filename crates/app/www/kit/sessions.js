// The sessions of the club kit: what the teacher explains, how the 45 minutes are spent, and what is printed.

/** @import { Order } from "../puzzles/sheet.js" */
/** @import { MessageId, Stem } from "../text/types.js" */
import { southToMove } from "../engine/games.js";
import { gameOf } from "../engine/rule-sets.js";

/**
 * A counting sheet asks what one given move does. Puzzles ask who wins, which the first two sessions have not taught.
 * @typedef {{ asks: "last-pit" | "seeds", moves: { position: string, pit: string }[] }} CountingSheet
 */
/** A step is its minutes, and then the things to do in them. @typedef {[number, ...Stem<MessageId, "kit-step-">[]]} Step */
/**
 * Each name is part of a message's id. `points` are the rules or the ideas that the teacher explains.
 * @typedef {object} Session
 * @property {Stem<MessageId, "kit-plan-", ".detail">} name
 * @property {Stem<MessageId, "kit-point-">[]} points
 * @property {Step[]} steps
 * @property {string[]} lessons
 * @property {CountingSheet | Order} sheet
 * @property {number} [games] how many games everyone plays, in a tournament
 */

/** A tournament's games take these minutes, with a pause after each to write down the results. */
export const TOURNAMENT = { minutes: 36, pause: 2 };

/** No turn here makes a four. @type {CountingSheet} */
const SOWING_SHEET = {
  asks: "last-pit",
  moves: [
    { position: southToMove("0-2-0-0-1-0-2-1-2-2-1-1", "20-16"), pit: "B" },
    { position: southToMove("1-0-0-0-0-3-1-2-0-2-2-1", "20-16"), pit: "F" },
    { position: southToMove("2-0-2-1-0-0-1-2-1-0-2-1", "20-16"), pit: "A" },
    { position: southToMove("0-1-0-3-0-1-2-1-2-0-1-1", "20-16"), pit: "D" },
    { position: southToMove("1-0-2-0-1-2-1-1-1-1-0-2", "20-16"), pit: "C" },
    { position: southToMove("1-1-0-2-0-1-1-0-2-1-2-1", "20-16"), pit: "A" },
  ],
};

/** No turn here ends the round. @type {CountingSheet} */
const CAPTURING_SHEET = {
  asks: "seeds",
  moves: [
    { position: southToMove("2-3-0-1-2-0-2-2-2-2-2-2", "16-12"), pit: "A" },
    { position: southToMove("1-2-0-0-3-1-3-0-2-3-2-3", "16-12"), pit: "E" },
    { position: southToMove("2-0-1-2-0-2-1-3-2-3-2-2", "16-12"), pit: "F" },
    { position: southToMove("3-3-3-0-1-0-2-1-2-2-1-2", "16-12"), pit: "A" },
    { position: southToMove("0-2-1-2-0-1-3-2-2-3-2-2", "16-12"), pit: "B" },
    { position: southToMove("1-0-2-3-2-0-3-0-2-2-3-2", "16-12"), pit: "C" },
  ],
};

/**
 * A sheet's number fixes its puzzles. On the chosen sheets, no pit is the answer more than three times.
 * On a sheet about a four or a trap, only the answer passes the test that the pupils were taught.
 * @type {(theme: Order["theme"], number: number) => Order}
 */
const puzzles = (theme, number) => ({ theme, grade: "easy", count: 6, number });

/** @type {(...steps: Step[]) => Step[]} */
const thenPackUp = (...steps) => [...steps, [5, "pack-up"]];

/** @type {(rules: string) => Session[]} */
export function sessionsFor(rules) {
  const isNamNam = gameOf(rules) === "nam-nam";
  /** @type {Step} */
  const playRounds = isNamNam ? [17, "short-rounds", "stop", "scores"] : [17, "whole-rounds", "scores"];
  /** @type {Step} */
  const sayReplies = isNamNam ? [13, "play-twice", "stop", "say-reply"] : [13, "play", "say-reply"];
  return [
    {
      name: "sowing",
      points: ["sow", "empty-pit", "relay"],
      steps: thenPackUp([5, "boards"], [12, "count-aloud"], [13, "predict"], [10, "sheet"]),
      lessons: ["sowing", "relay"],
      sheet: SOWING_SHEET,
    },
    {
      name: "fours",
      points: ["owners-four", "last-seed-four", "store"],
      steps: thenPackUp([3, "count-in-fours"], [10, "lessons"], [10, "sheet"], [17, "first-play"]),
      lessons: ["owners-four", "last-seed-four"],
      sheet: CAPTURING_SHEET,
    },
    {
      name: "round",
      points: isNamNam
        ? ["play-on", "feed", "winner", "endless-shared"]
        : ["last-eight", "pass", "winner", "endless-starter"],
      steps: thenPackUp([3, "subtract"], [8, "lessons"], playRounds, [12, "sheet-with-stores"]),
      lessons: isNamNam ? ["nam-nam-last-eight", "nam-nam-feeding"] : ["last-eight", "passing"],
      sheet: puzzles("", 3),
    },
    {
      name: "reply",
      points: ["check-take", "check-give", "check-leave"],
      steps: thenPackUp([3, "write-questions"], [12, "lessons"], [12, "sheet-no-four"], sayReplies),
      lessons: ["give-no-four", "leave-no-four"],
      sheet: puzzles("leave-no-four", isNamNam ? 4 : 11),
    },
    isNamNam
      ? {
          name: "last-eight",
          points: ["more-seeds", "count-side"],
          steps: thenPackUp([3, "split-eight"], [10, "lessons"], [12, "sheet-keep"], [15, "play-eight"]),
          lessons: ["keep-seeds-at-home", "count-after-the-reply"],
          sheet: puzzles("keep-seeds-at-home", 1),
        }
      : {
          name: "traps",
          points: ["trap", "test-trap"],
          steps: thenPackUp([3, "recall-questions"], [10, "lessons"], [15, "sheet-traps"], [12, "play", "say-trap"]),
          lessons: ["set-a-trap", "see-the-trap"],
          sheet: puzzles("set-a-trap", 1),
        },
    {
      name: "tournament",
      points: ["halves", "points", isNamNam ? "time-nam-nam" : "time-ba-awa"],
      steps: [
        [3, "warm-up"],
        [3, "pairings"],
        [TOURNAMENT.minutes, "games"],
        [3, "standings"],
      ],
      lessons: ["take-the-four"],
      sheet: puzzles("take-the-four", isNamNam ? 2 : 4),
      games: isNamNam ? 2 : 3,
    },
  ];
}
