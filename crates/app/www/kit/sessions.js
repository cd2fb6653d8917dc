// What each session of the club kit is made of.

/** @import { Order } from "../puzzles/sheet.js" */
/** @import { Plan } from "./plans.js" */
import { southToMove } from "../engine/games.js";
import { gameOf } from "../engine/rule-sets.js";
import { PLANS } from "./plans.js";

/**
 * A counting sheet asks what one given move does. Puzzles ask who wins, which the first two sessions have not taught.
 * @typedef {{ asks: "last-pit" | "seeds", moves: { position: string, pit: string }[] }} CountingSheet
 */
/** @typedef {{ plan: Plan, lessons: string[], sheet: CountingSheet | Order }} Session */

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

/** @type {(rules: string) => Session[]} */
export function sessionsFor(rules) {
  const isNamNam = gameOf(rules) === "nam-nam";
  return [
    { plan: PLANS.sowing, lessons: ["sowing", "relay"], sheet: SOWING_SHEET },
    { plan: PLANS.fours, lessons: ["owners-four", "last-seed-four"], sheet: CAPTURING_SHEET },
    isNamNam
      ? { plan: PLANS.namNamRound, lessons: ["nam-nam-last-eight", "nam-nam-feeding"], sheet: puzzles("", 3) }
      : { plan: PLANS.round, lessons: ["last-eight", "passing"], sheet: puzzles("", 3) },
    {
      plan: isNamNam ? PLANS.namNamReply : PLANS.reply,
      lessons: ["give-no-four", "leave-no-four"],
      sheet: puzzles("leave-no-four", isNamNam ? 4 : 11),
    },
    isNamNam
      ? {
          plan: PLANS.lastEight,
          lessons: ["keep-seeds-at-home", "count-after-the-reply"],
          sheet: puzzles("keep-seeds-at-home", 1),
        }
      : { plan: PLANS.traps, lessons: ["set-a-trap", "see-the-trap"], sheet: puzzles("set-a-trap", 1) },
    {
      plan: isNamNam ? PLANS.namNamTournament : PLANS.tournament,
      lessons: ["take-the-four"],
      sheet: puzzles("take-the-four", isNamNam ? 2 : 4),
    },
  ];
}
