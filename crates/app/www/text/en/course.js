import { either, many } from "./grammar.js";

/** @type {(moves: string[]) => string} */
const after = (moves) => (moves.length > 0 ? `After ${moves.join(" ")}` : "At the start");

/**
 * @typedef {object} CourseWords
 * @property {string} title
 * @property {string} inBrief
 * @property {string} invitation
 * @property {(positions: number) => string} introduction
 * @property {Record<string, string>} chapters
 * @property {string} testDetail
 * @property {(passed: number) => string} testPassed
 * @property {string} summit
 */

/** @type {Record<"ba-awa" | "nam-nam", CourseWords>} */
const games = {
  "ba-awa": {
    title: "Beat the perfect computer",
    inBrief: "The Ba-awa course: a win against every defence, from memory",
    invitation: "Nothing is due today. Learn a few more positions, and beat the perfect computer.",
    introduction: (positions) =>
      `Whoever starts a round of Ba-awa can win it against any defence. It takes ${positions} positions to remember, a few at a time. Everywhere else, one move brings your store to 20, and the last eight do the rest.`,
    chapters: {
      f: "After ⟦f⟧, take three fours at once",
      b: "After ⟦b⟧, win from behind",
      a: "With ⟦a⟧, North gives you two fours",
      e: "With ⟦e⟧, North gives you one four",
      d: "After ⟦d⟧, North holds out longest",
    },
    testDetail:
      "Each chapter meets one of North’s replies to your first move. Its test is a round against the perfect computer, with that defence. Win it with no hint or undo.",
    testPassed: (passed) => `Test passed! You have beaten ${many(passed, "defence")} with no help.`,
    summit: "You have beaten the perfect computer, unaided, against every defence. No one can stop you when you start.",
  },
  "nam-nam": {
    title: "Win the last eight",
    inBrief: "The Nam-Nam course: four ideas for the end of a round",
    invitation: "Nothing is due today. Learn a few more positions, and win the last eight.",
    introduction: (positions) =>
      `In Nam-Nam, whoever takes four of the last eight takes them all. These ${positions} positions show you how.`,
    chapters: {
      "take-or-trap": "Take them, or set a trap",
      "keep-at-home": "Keep seeds on your side",
      "count-after-reply": "Count after the reply",
      "bait-at-twelve": "With twelve left, a four can be bait",
    },
    testDetail: "Each test is an ending that you can win against the perfect computer. Win it with no hint or undo.",
    testPassed: (passed) => `Test passed! You have won ${many(passed, "ending")} with no help.`,
    summit:
      "You have won every ending against the perfect computer, with no help. Now use these ideas in your own games.",
  },
};

export default {
  games,
  short: "Course",
  back: "The course",
  noSuchChapter: "The course has no such chapter.",
  /** @type {(number: number) => string} */
  chapter: (number) => `Chapter ${number}`,
  /** @type {(learnt: number, all: number) => string} */
  learnt: (learnt, all) => (learnt ? `${learnt} of ${all} learnt` : many(all, "position")),
  learn: "Learn",
  goOver: "Go over",
  test: "Test",
  testAim: "Win this round to pass the test. A draw is not enough.",
  testTitle: "A test · no hint or undo",

  practice: "Today’s practice",
  mistakes: "Your mistakes",
  /** @type {(count: number) => string} */
  toGo: (count) => `${count} to go`,
  /** @type {(moves: string[], pit: string, why: string) => string} */
  show: (moves, pit, why) => `${after(moves)}, play ${pit}. ${why}`,
  /** @type {(reason: string, isOnlyWin: boolean, isLast: boolean) => string} */
  why: (reason, isOnlyWin, isLast) => {
    const others = isOnlyWin
      ? "No other move wins."
      : reason
        ? ""
        : "Of the moves that win, it leaves the least to remember.";
    return [reason, others, isLast && "Any reply lets you finish."].filter(Boolean).join(" ");
  },
  /** @type {(moves: string[]) => string} */
  ask: (moves) => `${after(moves)}, what do you play?`,
  askEnding: "This is the end of a round of Nam-Nam. Which move wins?",
  /** @type {(pit: string, why: string) => string} */
  showMove: (pit, why) => `${why} Now play ${pit}.`,
  /** @type {(pit: string) => string} */
  watch: (pit) => `Watch the reply: ${pit}.`,
  showMe: "Show me",
  /** @type {(pit: string, why: string) => string} */
  right: (pit, why) => `${pit} is right. ${why}`,
  /** @type {(why: string) => string} */
  wrong: (why) => `That is not the best move. ${why}`,
  /** @type {(pit: string, why: string) => string} */
  losesTheWin: (pit, why) => `${pit} lets the win slip. ${why}`,
  /** @type {(pit: string, taught: string) => string} */
  alsoWins: (pit, taught) =>
    `${pit} also wins, so it is no mistake. But it leaves what the course teaches, which is ${taught}.`,
  finish: "Now finish: one move brings your store to 20, or ends the round with a win.",
  /** @type {(pits: string[]) => string} */
  finishWith: (pits) => `${either(pits)} finishes.`,
  finished: "That finishes it: the round is yours.",
  /** @type {(pit: string) => string} */
  winsLater: (pit) => `${pit} also wins, so it is no mistake. But another move finishes at once.`,
  /** @type {(pit: string) => string} */
  winsToo: (pit) => `${pit} wins, though another move wins by more.`,
  ownMistake: "You went wrong here in a game of your own. Find the best move.",
  /** @type {(left: number) => string} */
  drillOver: (left) => `Well done. These come back on another day. The chapter has ${many(left, "more position")}.`,
  learnMore: "Learn more",
  chapterOver: "That is the whole chapter. Now beat the perfect computer with it.",
  takeTest: "Take the test",
  /** @type {(count: number) => string} */
  moreDue: (count) => `Well done. ${many(count, "more position is", "more positions are")} due today.`,
  /** @type {(count: number) => string} */
  moreMistakes: (count) => `Well done. You have ${many(count, "more mistake")} to try again.`,
  practiceOver: "That is all. What you knew comes back later, and what you missed comes back tomorrow.",
  done: "Done",

  printed: {
    label: "The whole strategy",
    detail: "Every position, on a few pages to print",
    heading: "Ba-awa: how the starter wins",
    key: "You are South, and you start. Each position has its number, the moves that lead to it, and a bold box round the pit to play. North’s replies are under it. “b → 7” means that b leads to position 7. “b: C” means that after b you play C, and then you have won. “b: won” and “then won” mean that you have already won. You have won when the round ends with you ahead, or when your store has 20 seeds. Once you have 20, any move will do, because the last eight seeds go to you. A capital among the replies is your only legal move.",
    /** @type {(number: number, reply: string) => string} */
    chapter: (number, reply) => `Chapter ${number}: North answers A with ${reply}`,
    /** @type {(pit: string) => string} */
    play: (pit) => `Play ${pit}.`,
    /** @type {(own: number, other: number) => string} */
    stores: (own, other) => `You ${own}, North ${other}.`,
    /** @type {(replies: string, spot: number | null, finish: string | null) => string} */
    branch: (replies, spot, finish) =>
      spot ? `${replies} → ${spot}`.trim() : `${replies}${replies ? ": " : "then "}${finish ?? "won"}`,
  },
};
