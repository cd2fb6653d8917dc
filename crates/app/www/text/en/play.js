/** @import { Who } from "./grammar.js" */
import { many } from "./grammar.js";

export default {
  home: {
    title: "Sow the seeds.\nGather the fours.",
    introduction: "Ba-awa is a mancala from Ghana for two or three players. It takes minutes to learn.",
    play: "Play now",
    resume: "Continue your match",
    /** @type {(match: string) => string} */
    inPlay: (match) => `In play: ${match}`,
    choose: "Set up a match",
    /** @type {(level: string) => string} */
    quickMatch: (level) => `One round against the computer (${level.toLowerCase()}).`,
    learn: { label: "Learn to play", detail: "Short lessons, one rule at a time" },
    puzzles: { label: "Puzzles", detail: "Three grades, and one a day" },
    tables: { label: "Play by link", detail: "With family, friends or a class" },
    study: { label: "Study", detail: "The exact value of every move" },
    matches: { label: "Past matches", detail: "Review, export and import" },
    rules: { label: "Rules and origins", detail: "The whole game on one page" },
  },

  title: "Match",
  newMatch: "New match",
  fromPosition: "Play begins from the position that you set up.",
  players: "Players",
  /** @type {(count: number) => string} */
  playerCount: (count) => (count === 2 ? "Two players" : "Three players"),
  person: "A person",
  /** @type {(level: string) => string} */
  computerAt: (level) => `Computer: ${level.toLowerCase()}`,
  /** @type {(seat: string) => string} */
  playerOf: (seat) => `Who plays ${seat}`,
  name: "Name (optional)",
  /** @type {(seat: string) => string} */
  nameOf: (seat) => `${seat}’s name`,
  levelDetails: (/** @type {number} */ players) => ({
    beginner: "Has only just learnt the rules.",
    easy: "Thinks of its own move, but not of yours.",
    medium: "Thinks about your reply too.",
    hard: "Sees several turns ahead.",
    perfect: players === 2 ? "Never makes a mistake." : "Secures all that it can force.",
  }),
  length: "Length",
  lengths: { round: "One round", short: "Short match", traditional: "Traditional match" },
  /** @type {(goal: number, maxRounds: number | null, typical: number) => string} */
  lengthDetail: (goal, maxRounds, typical) => {
    if (maxRounds === 1) return `Most seeds wins. About ${typical} turns.`;
    return `First to ${goal} pits${maxRounds ? `, in ${maxRounds} rounds at most` : `. About ${typical} rounds`}.`;
  },
  starter: "Who starts, and gets the last eight",
  houseRulesTitle: "House rules",
  houseRules: {
    "last-eight=turn-end": {
      label: "Finish the turn at the last eight",
      detail: "Usually sowing stops as soon as eight seeds are left.",
    },
    "no-seeds=end": {
      label: "No seeds ends the round",
      detail: "Whoever just moved takes the rest. Usually a player with no seeds passes.",
    },
  },
  start: "Start",

  hint: "Hint",
  undo: "Undo",
  undone: "Taken back. Choose again.",
  review: "Review",
  nextRound: "Next round",
  rematch: "Rematch",
  studyThis: "Study this match",
  noSuchMatch: "This match is not saved in this browser. To send a match to someone, use “Share or export”.",

  history: {
    moves: "This round",
    rounds: "Rounds",
    drawn: "Drawn",
    /** @type {(who: Who, pit: string) => string} */
    move: (who, pit) => `${who.name}: ${pit}`,
    /** @type {(round: number) => string} */
    round: (round) => `Round ${round}`,
    /** @type {(round: number) => string} */
    reviewRound: (round) => `Review round ${round}`,
  },
  share: {
    title: "Share or export",
    matchLink: "Link to the match",
    positionLink: "Link to this position",
    position: "Position",
    record: "Record",
    download: "Download the record",
  },
  import: {
    title: "Import a record",
    paste: "Paste a record, or choose a file",
    file: "Choose a file",
    read: "Import",
    /** @type {(mebibytes: number) => string} */
    tooLarge: (mebibytes) => `This is too large: the app reads records of up to ${mebibytes} MiB.`,
  },
  matches: {
    title: "Past matches",
    introduction: "They are kept in this browser. Export them to keep them safe, or to move them.",
    none: "No matches yet. Each one that you play is listed here.",
    import: "Import",
    exportAll: "Export all",
    inPlay: "In play",
    /** @type {(names: string[]) => string} */
    versus: (names) => names.join(" v "),
    /** @type {(name: string, level?: string) => string} */
    player: (name, level) => (level ? `${name} (${level.toLowerCase()})` : name),
    /** @type {(goal: number) => string} */
    toGoal: (goal) => `First to ${goal} pits`,
    /** @type {(winner: Who | null, score: string) => string} */
    result: (winner, score) => `${winner ? `${winner.name} won` : "Drawn"} ${score}`.trim(),
    /** @type {(title: string) => string} */
    actions: (title) => `More for ${title}`,
    delete: "Delete",
    deleteTitle: "Delete this match?",
    /** @type {(title: string) => string} */
    deleteQuestion: (title) => `${title} will be gone for good.`,
    /** @type {(count: number) => string} */
    imported: (count) => `Imported ${many(count, "match", "matches")}.`,
    /** @type {(count: number, most: number) => string} */
    tooMany: (count, most) => `This file holds ${count} matches, but the app imports at most ${most} at a time.`,
  },
};
