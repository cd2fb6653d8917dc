import { many } from "./grammar.js";

export default {
  title: "Puzzles",
  introduction: "Find the one move that wins or saves the round, then play it out.",
  today: "Today’s puzzle",
  todayDetail: "The same for everyone, in each grade.",
  practice: "Practice",
  grades: {
    easy: { label: "Easy", detail: "Follow your own move to its end" },
    medium: { label: "Medium", detail: "See two or three turns ahead" },
    hard: { label: "Hard", detail: "See four or five turns ahead" },
  },
  byIdea: "By idea",
  byTheme: "By theme",
  themes: {
    "last-seed": { label: "Last-seed four", detail: "End your turn on a pit of three" },
    owner: { label: "Owner’s four", detail: "Make four in a pit of your own" },
    denying: { label: "Denying", detail: "Leave North nothing to take" },
    pass: { label: "A pass", detail: "Leave North no seeds, and move again" },
    ending: { label: "The ending", detail: "Play for the last fours" },
    opening: { label: "The opening", detail: "One move, on a full board" },
  },
  /** @type {(days: number) => string} */
  streak: (days) => `Streak: ${many(days, "day")}`,
  /** @type {(count: number) => { label: string, detail: string }} */
  mistakes: (count) => ({ label: "Your mistakes", detail: `${many(count, "position")} from your own games` }),
  /** @type {(detail: string, solved: number) => string} */
  withSolved: (detail, solved) => (solved ? `${detail} · ${solved} solved` : detail),
  /** @type {(grade: string) => string} */
  solvedToday: (grade) => `${grade}: solved`,
  noSuchPuzzle: "There is no such puzzle.",
  /** @type {(number: number) => string} */
  numbered: (number) => `Puzzle ${number}`,
  /** @type {(canWin: boolean) => string} */
  task: (canWin) => `Find the only move that ${canWin ? "wins the round" : "saves the draw"}.`,
  /** @type {(youStarted: boolean) => string} */
  lastEight: (youStarted) => `${youStarted ? "You get" : "North gets"} the last eight.`,
  /** @type {(canWin: boolean) => string} */
  goOn: (canWin) => `Good so far. Now ${canWin ? "finish the win" : "hold the draw"}.`,
  /** @type {(canWin: boolean, score: string | null, key: string) => string} */
  solved: (canWin, score, key) =>
    `Solved! You ${canWin ? "win" : "draw"}${score ? `: ${score}` : " with best play from here"}. The key was ${key}.`,
  next: "Next puzzle",
  more: "More puzzles",

  sheet: {
    title: "Puzzle sheet",
    introduction: "For a class or a journey. The answers print on a page of their own.",
    theme: "Idea or theme",
    anyTheme: "Any",
    grade: "Grade",
    mixed: "Mixed",
    count: "Puzzles",
    another: "New sheet",
    print: "Print",
    /** @type {(game: string) => string} */
    heading: (game) => `Puzzles: ${game}`,
    /** @type {(number: number) => string} */
    number: (number) => `Sheet ${number}`,
    /** @type {(sheet: string, page: number, pages: number) => string} */
    page: (sheet, page, pages) => `${sheet}${pages > 1 ? `, page ${page} of ${pages}` : ""}`,
    name: "Name",
    rules:
      "You are South. Lift a pit and sow anticlockwise. If the last seed lands on others, lift them and go on. A four goes to the pit’s owner, or to the mover if the last seed made it.",
    starterTakes: "When eight seeds are left, the starter takes them.",
    /** @type {(canWin: boolean) => string} */
    goal: (canWin) => (canWin ? "Which move wins?" : "Which move draws?"),
    /** @type {(seat: string, seeds: number, isStarter: boolean) => string} */
    side: (seat, seeds, isStarter) => `${seat}: ${many(seeds, "seed")}${isStarter ? " (starter)" : ""}`,
    answers: "Answers",
    /** @type {(line: string[], reason: string, score: string) => string} */
    answer: (line, reason, score) =>
      `Play ${line[0]}. ${reason} ${line.length > 1 ? `Best play begins ${line.join(" ")}, and the` : "With best play the"} round ends: ${score}.`,
  },
};
