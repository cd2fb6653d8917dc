// A lesson for each of the coach's ideas. Every step is a position with one best move, which follows the idea.

/** @import { Idea } from "../engine/protocol.js" */
/** @import { Lesson } from "./course.js" */
import { southToMove } from "../engine/games.js";
import { ruleSet } from "../engine/rule-sets.js";

/**
 * The best move must be the same in every named game that the idea suits.
 * @type {(idea: Idea, stores: string, boards: string[]) => Lesson}
 */
function lesson(idea, stores, boards) {
  /** @type {Lesson["steps"]} */
  const steps = boards.map((pits) => ({ kind: "idea", idea, position: southToMove(pits, stores) }));
  return { id: idea, idea, title: `idea-${idea}`, steps, rules: "" };
}

/** The simplest ideas come first. */
export const IDEA_LESSONS = [
  lesson("take-the-four", "16-20", ["0-1-0-1-2-2-1-1-3-0-1-0", "3-3-0-0-0-1-0-0-0-3-1-1", "1-1-2-0-0-1-2-0-0-3-0-2"]),
  lesson("give-no-four", "16-20", ["2-0-0-0-1-2-3-2-1-1-0-0", "0-1-0-2-0-2-3-2-0-1-0-1", "0-1-2-2-0-2-3-0-0-0-2-0"]),
  lesson("leave-no-four", "16-20", ["3-1-0-0-3-0-1-0-2-1-0-1", "3-2-0-0-0-2-0-0-0-2-1-2", "3-0-1-0-3-1-0-0-1-2-0-1"]),
  lesson("sow-from-the-back", "16-20", ["3-1-1-0-0-3-2-0-1-0-0-1", "0-3-1-2-0-0-0-2-1-0-1-2"]),
  lesson("build-threes", "16-16", ["2-2-0-0-0-3-2-2-2-2-1-0", "2-0-2-1-2-0-0-0-3-2-2-2"]),
  lesson("set-a-trap", "16-20", ["2-2-0-0-3-1-1-0-0-1-0-2", "3-0-2-0-1-1-0-0-0-3-2-0"]),
  lesson("see-the-trap", "16-20", ["3-0-1-1-0-2-0-0-0-0-3-2", "3-2-0-0-2-0-0-1-2-2-0-0", "0-1-2-2-0-2-0-1-0-2-2-0"]),
  lesson("keep-seeds-at-home", "20-20", [
    "0-0-1-2-2-0-1-1-0-1-0-0",
    "0-1-0-0-1-2-0-0-0-1-2-1",
    "0-1-1-1-2-0-0-0-2-0-1-0",
  ]),
  lesson("count-after-the-reply", "20-20", ["1-0-2-0-1-0-0-1-1-1-0-1", "2-0-1-0-0-2-0-1-1-0-1-0"]),
  lesson("leave-few-moves", "20-20", ["2-0-0-0-1-2-1-1-0-0-0-1", "0-0-2-1-1-0-0-0-1-1-1-1", "0-2-0-0-1-1-2-2-0-0-0-0"]),
  lesson("bait", "20-16", ["0-1-0-1-3-0-0-3-0-3-0-1", "0-0-2-1-1-0-1-2-3-1-0-1", "1-1-3-0-0-0-2-0-3-1-0-1"]),
];

/** @type {(rules: string) => Lesson[]} */
export const ideaLessonsFor = (rules) =>
  IDEA_LESSONS.filter((lesson) => ruleSet(rules).ideas.some((idea) => idea === lesson.idea));
