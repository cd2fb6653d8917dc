// The ideas that the coach teaches.

/** @import { Idea } from "../../engine/protocol.js" */
/** @import { Who } from "./grammar.js" */
import { whom } from "./grammar.js";

/**
 * `label` names the idea. `detail` is the advice that ends a reason. `praise` is for a move that followed the idea.
 * @type {Record<Idea, { label: string, detail: string, praise: (who: Who, move: number) => string }>}
 */
export default {
  bait: {
    label: "A four can be bait",
    detail: "Count your side before you take.",
    praise: (who, move) => `On move ${move}, ${whom(who)} did not take the bait.`,
  },
  "take-the-four": {
    label: "Find the four",
    detail: "Follow each move to its last seed, and look for fours.",
    praise: (who, move) => `On move ${move}, ${whom(who)} found the right four to take.`,
  },
  "give-no-four": {
    label: "Give no four away",
    detail: "Check that you make no four on the other side.",
    praise: (who, move) => `On move ${move}, ${whom(who)} took care to give no four away.`,
  },
  "leave-no-four": {
    label: "Leave no four in reach",
    detail: "Check what each reply can reach.",
    praise: (who, move) => `On move ${move}, ${whom(who)} left no four in reach.`,
  },
  "set-a-trap": {
    label: "Set a trap",
    detail: "Look for a move after which every reply leaves you a four.",
    praise: (who, move) => `On move ${move}, ${whom(who)} set a trap.`,
  },
  "see-the-trap": {
    label: "See the trap coming",
    detail: "Check whether a reply can trap you.",
    praise: (who, move) => `On move ${move}, ${whom(who)} stayed out of a trap.`,
  },
  "keep-seeds-at-home": {
    label: "Keep seeds on your side",
    detail: "With eight left, keep the seeds on your own side.",
    praise: (who, move) => `On move ${move}, ${whom(who)} kept the seeds at home.`,
  },
  "count-after-the-reply": {
    label: "Count after the reply",
    detail: "Near the end, count your side after the reply.",
    praise: (who, move) => `On move ${move}, ${whom(who)} kept the seeds safe from the reply.`,
  },
  "build-threes": {
    label: "Build threes",
    detail: "Build threes on your own side.",
    praise: (who, move) => `On move ${move}, ${whom(who)} built a useful three.`,
  },
  "leave-few-moves": {
    label: "Leave few moves",
    detail: "Leave the other side few moves.",
    praise: (who, move) => `On move ${move}, ${whom(who)} left the other side few moves.`,
  },
  "sow-from-the-back": {
    label: "Sow from the back",
    detail: "When you cannot capture, sow from the back of your side.",
    praise: (who, move) => `On move ${move}, ${whom(who)} sowed from the back at the right time.`,
  },
};
