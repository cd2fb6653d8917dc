/** @import { CaptureKind } from "../../engine/protocol.js" */
/** @import { Who } from "./grammar.js" */
import { capital, whom } from "./grammar.js";

export default {
  title: "Learn to play",
  introduction: "Each lesson takes a minute or two, and you make every move yourself.",
  begin: "Begin",
  /** @type {(lesson: string) => string} */
  carryOn: (lesson) => `Next: ${lesson}`,
  done: "Finished",
  sisters: "Sister games",
  sistersDetail: "Did you learn Nam-Nam or Obridjie? Lessons 1 to 4 hold for them too. These show what differs.",
  further: "Then",
  practise: { label: "Play a first round", detail: "Against a computer that is a beginner too" },
  origins: { label: "Where it comes from", detail: "The game’s origins" },
  sheet: { label: "A sheet for a class", detail: "Puzzles and answers to print" },
  noSuchLesson: "There is no such lesson.",
  /** @type {(step: number, steps: number) => string} */
  step: (step, steps) => `Step ${step} of ${steps}`,
  verdicts: { right: "Right.", wrong: "Not quite." },
  /** @type {(pit: string, laps: number, last: string) => string} */
  tried: (pit, laps, last) => `${pit} ended in ${last}${laps > 1 ? `, after ${laps} laps` : ""}.`,
  /** @type {(who: Who, pit: string) => string} */
  replied: (who, pit) => `Then ${whom(who)} sowed ${pit}.`,
  /** @type {(taker: Who, pit: string, kind: CaptureKind) => string} */
  took: (taker, pit, kind) =>
    `${capital(whom(taker))} took four in ${pit}, ${kind === "owner" ? "as its owner" : "with the last seed"}.`,
  lessons: "Lessons",
  showMe: "Show me",
  myTurn: "Now I try",
  again: "Again",
  tryAgain: "Try again",
  next: "Continue",
  playNow: "Play a round",
};
