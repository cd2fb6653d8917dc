// The lessons on the coach's ideas. The engine explains each move in them.

/** @import { Idea } from "../../engine/protocol.js" */

/**
 * `introduction` opens the lesson, and `task` asks for a move in each later step.
 * @type {Record<Idea, { introduction: string, task: string }>}
 */
export default {
  bait: {
    introduction:
      "With twelve seeds left, a four can be bait. Here ⟦D⟧ takes one, but leaves your side weak, so North wins the last eight.",
    task: "You can take a four here, but it is bait. Find a better move.",
  },
  "take-the-four": {
    introduction: "A four can be hard to see. Follow each move to its last seed, through every relay.",
    task: "One move takes a four. Follow each move in your head, and find it.",
  },
  "give-no-four": {
    introduction:
      "Look for pits of three on North’s side. If your seed makes four there and you sow on, North takes it.",
    task: "Find the only move that makes no four for North.",
  },
  "leave-no-four": {
    introduction:
      "Before you move, think about North’s reply. Do not leave a pit of three where North can make it four.",
    task: "Find the only move that leaves North no four to take.",
  },
  "set-a-trap": {
    introduction: "A trap is a move that gives North no good reply. Whatever North plays next, you can take a four.",
    task: "Set a trap. Find the move after which every reply leaves you a four.",
  },
  "see-the-trap": {
    introduction:
      "North can set traps too. A move may look safe, but after the reply, all your moves leave North a four.",
    task: "Find the only move after which North cannot trap you.",
  },
  "keep-seeds-at-home": {
    introduction:
      "When eight seeds are left, the side with more of them usually makes the next four. So keep seeds on your side.",
    task: "Eight seeds are left. Find the move that keeps the most on your side.",
  },
  "count-after-the-reply": {
    introduction:
      "North’s reply can carry seeds away from your side. Near the end, count what you will have after that reply.",
    task: "Find the move that keeps the most seeds on your side after North’s reply.",
  },
  "build-threes": {
    introduction: "A pit of three needs just one more seed. On your side, any seed that passes makes a four for you.",
    task: "There is no four to take yet. Find the move that leaves the most threes on your side.",
  },
  "leave-few-moves": {
    introduction:
      "North can only sow from a pit that has seeds. With few pits to choose from, North may have no good move.",
    task: "Find the move that leaves North the fewest pits to choose from.",
  },
  "sow-from-the-back": {
    introduction:
      "Your first pit is at the back of your side. Seeds from there fall in your own pits, so they often help you.",
    task: "There is no four to take. Find the move that starts furthest back.",
  },
};
