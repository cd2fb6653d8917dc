/** @import { Who } from "./grammar.js" */
import { capital, Does, does, many, whom } from "./grammar.js";

export default {
  home: {
    title: "Sow the seeds.\nGather the fours.",
    introduction:
      "Ba-awa is a mancala from Ghana for two or three players. It takes minutes to learn. Nam-Nam and Obridjie are here too.",
    play: "Play now",
    resume: "Continue your match",
    /** @type {(match: string) => string} */
    inPlay: (match) => `In play: ${match}`,
    choose: { label: "Set up a match", detail: "Choose who plays, and what" },
    /** @type {(level: string, game?: string) => string} */
    quickMatch: (level, game) => `One round${game ? ` of ${game}` : ""} against the computer (${level.toLowerCase()}).`,
    progress: { label: "Your progress", detail: "Climb five levels, and learn to beat the perfect computer" },
    learn: { label: "Learn to play", detail: "Short lessons, one rule at a time" },
    puzzles: { label: "Puzzles", detail: "By grade or theme, and one a day" },
    tables: { label: "Play by link", detail: "With family, friends or a class" },
    study: { label: "Study", detail: "The exact value of every move" },
    matches: { label: "Past matches", detail: "Review, back up and import" },
    rules: { label: "Rules and origins", detail: "The whole game on one page" },
  },

  title: "Match",
  newMatch: "New match",
  fromPosition: "Play begins from the position that you set up.",
  opponent: "Your opponent",
  opponents: "Your opponents",
  whoPlays: "Who is playing",
  moreOptions: {
    label: "More options",
    /** @type {(seat: string) => string} */
    starter: (seat) => `${seat} starts`,
    /** @type {(seat: string, pits: number) => string} */
    headStart: (seat, pits) => `${seat} begins with ${6 + pits} pits`,
    /** @type {(seat: string, name: string) => string} */
    name: (seat, name) => `${name} plays ${seat}`,
    /** @type {(seat: string, level: string) => string} */
    computer: (seat, level) => `The computer (${level.toLowerCase()}) plays ${seat}`,
  },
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
  /** By tradition Obridjie has no match. */
  lengths: (/** @type {string | undefined} */ game) => ({
    round: "One round",
    short: "Short match",
    traditional: game === "obridjie" ? "Long match" : "Traditional match",
  }),
  /** @type {(turns: number) => string} */
  roundDetail: (turns) => `Most seeds wins. About ${turns} turns.`,
  /** @type {(goal: number, maxRounds: number | null, rounds: number) => string} */
  matchDetail: (goal, maxRounds, rounds) =>
    maxRounds && rounds >= maxRounds
      ? `First to ${goal} pits, or the most after ${maxRounds} rounds.`
      : `First to ${goal} pits. About ${many(rounds, "round")}${maxRounds ? `, and ${maxRounds} at most` : ""}.`,
  twoRounds: {
    label: "Two rounds",
    detail: "Each starts one. Most seeds in all wins.",
    starter: "Who starts the first",
    /** @type {(round: number) => string} */
    part: (round) => `Round ${round} of 2`,
    /** @type {(score: string) => string} */
    tally: (score) => `in all ${score}`,
    firstOver: "Round 1 of 2 · seeds",
    over: "Both rounds · seeds in all",
    second: "Second round",
    first: "The first round",
    playSecond: "Play the second round",
    watchSecond: "Watch the second round",
    /** @type {(leader: Who | null, score: string) => string} */
    lead: (leader, score) => `${leader ? Does(leader, "lead") : "No one leads"} after the first round: ${score}`,
    /** @type {(winner: Who | null, score: string) => string} */
    result: (winner, score) => `${winner ? Does(winner, "win") : "A draw"} over both rounds: ${score}`,
    resignTitle: "Give up this round?",
    /** @type {(round: number) => string} */
    resignCost: (round) =>
      `A player who resigns loses only this round. They keep their store, but at most 20 seeds. The other player gets the rest.${round === 1 ? " The second round is still to play." : ""}`,
  },
  headStart: {
    label: "Head start",
    none: "None",
    /** @type {(seat: string) => string} */
    size: (seat) => `Pits that ${seat} begins with`,
    /** @type {(pits: number) => string} */
    split: (pits) => `${6 + pits} of 12`,
    /** @type {(who: Who, pits: number) => string} */
    given: (who, pits) => `${Does(who, "have", "has")} a head start of ${many(pits, "pit")}.`,
  },
  goal: "Pits to win",
  /** @type {(isFavoured: boolean) => string} */
  starter: (isFavoured) => `Who starts${isFavoured ? ", and gets the last eight" : ""}`,
  start: "Start",

  /** A first match shows one of these at each of the first turns. A phone has room for about 80 letters. */
  tips: {
    aim: "Choose a lit pit to sow its seeds. Capture the most seeds to win the round.",
    fours: "When one of your pits goes from three seeds to four, you capture those four.",
    lastEight: "“Last 8” marks the player who started. That player gets the last eight seeds.",
    lastSeed: "If your last seed makes four in any pit, you capture those four too.",
  },
  hint: "Hint",
  undo: "Undo",
  undone: "Taken back.",
  redo: "Redo",
  redone: "Put back.",
  resultKept: "The result still stands, and Redo returns to it. A different move plays on in a copy.",
  copied: "This is now a copy. The match as it was is under Past matches.",
  deletedElsewhere: "That match was deleted in another tab.",
  skipToEnd: "Skip to the end",
  /** @type {(rounds: number) => string} */
  stillGoing: (rounds) => `After ${rounds} more rounds there is still no winner.`,
  resigned: "Resigned",
  resign: {
    label: "Resign",
    title: "Resign this match?",
    /** @type {(who: Who) => string} */
    as: (who) => Does(who, "resign"),
    /** @type {(who: Who, result: string) => string} */
    result: (who, result) => `If ${does(who, "resign")}, this is the result. ${result}.`,
    /** @type {(level?: string) => string} */
    withThree: (level) =>
      `${level ? `The computer (${level.toLowerCase()})` : "A computer"} plays on in that seat. This cannot be undone.`,
    successor: "Who takes over",
  },
  review: "Review",
  nextRound: "Next round",
  rematch: "Rematch",
  playAgain: "Play again",
  /** @type {(seat: string) => string} */
  playAgainFrom: (seat) => `Play again: ${seat} starts`,
  /** @type {(level: string) => string} */
  nextLevel: (level) => `Next level: ${level}`,
  learnToWin: "Learn to beat Perfect",
  studyThis: "Study this match",
  noSuchMatch: "This match is not saved in this browser. To send a match to someone, use “Share or export”.",

  history: {
    moves: "This round",
    rounds: "Rounds",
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
    title: "Import records or a backup",
    paste: "Paste a record, or choose a file",
    file: "Choose a file",
    read: "Import",
    warnings: "Read with warnings",
    oldEncoding: "This file was read as Windows-1252, an old way to store letters. Check that the names look right.",
    /** @type {(records: number, backup: number) => string} */
    tooLarge: (records, backup) =>
      `This is too large: the app reads ${records} MiB of records, or a backup of ${backup} MiB.`,
  },
  matches: {
    title: "Past matches",
    introduction:
      "Those played on this device are kept only in this browser. A backup carries them, with your studies and progress, to another device.",
    none: "No matches yet. Each one that you play is listed here.",
    backUp: "Back up",
    import: "Import",
    exportAll: "Export all",
    inPlay: "In play",
    test: "A test of the course",
    withHelp: "With help",
    /** @type {(names: string[]) => string} */
    versus: (names) => names.join(" v "),
    /** @type {(name: string, level?: string) => string} */
    player: (name, level) => (level ? `${name} (${level.toLowerCase()})` : name),
    /** @type {(goal: number) => string} */
    toGoal: (goal) => `First to ${goal} pits`,
    /** @type {(winner: Who | null, score: string | null) => string} */
    result: (winner, score) => `${winner ? `${capital(whom(winner))} won` : "Drawn"}${score ? `: ${score}` : ""}`,
    /** @type {(winner: Who | null, score: string | null) => string} */
    overallResult: (winner, score) =>
      `${winner ? `${capital(whom(winner))} won` : "Drawn"} overall${score ? `: ${score}` : ""}`,
    /** @type {(who: Who, pits: number) => string} */
    headStart: (who, pits) => `Head start of ${many(pits, "pit")} for ${whom(who)}`,
    /** @type {(title: string) => string} */
    actions: (title) => `More for ${title}`,
    deleteTitle: "Delete this match?",
    /** @type {(title: string) => string} */
    deleteQuestion: (title) => `${title} will be gone for good.`,
    /** @type {(count: number, known: number) => string} */
    imported: (count, known) => {
      const already = `${many(known, "match was", "matches were")} here already.`;
      return count ? `Imported ${many(count, "match", "matches")}.${known ? ` ${already}` : ""}` : already;
    },
    /** @type {(date: string) => string} */
    importedOn: (date) => `Imported ${date}`,
    cutTitle: "This file may be cut short",
    /** @type {(count: number) => string} */
    cutQuestion: (count) =>
      `The file stops in the middle of match ${count}, with no result or * to end it. Moves or whole matches may be missing.`,
    importAnyway: "Import what is there",
    /** @type {(matches: string[]) => string} */
    notExported: (matches) =>
      `Damaged, and left out of the file: ${matches.slice(0, 3).join("; ")}${matches.length > 3 ? `; and ${matches.length - 3} more` : ""}.`,
    /** @type {(count: number, most: number) => string} */
    tooMany: (count, most) => `This file holds ${count} matches, but the app imports at most ${most} at a time.`,
  },
};
