import { list, many } from "./grammar.js";

/** @type {(days: number) => string} */
const inDays = (days) => (days === 1 ? "tomorrow" : `in ${days} days`);

export default {
  /** @type {(name?: string) => string} */
  title: (name) => (name ? `${name}’s progress` : "Your progress"),
  /** @type {(game: string) => string} */
  ladder: (game) => `The ladder: ${game}`,
  topGame: "You always play the perfect computer at plain Ba-awa, where the starter can win.",
  ladderDetail: "Beat a level with no hint and no undo, and you climb past it.",
  play: "Play",
  beaten: "Beaten",
  /** @type {(record: Record<"won" | "helped" | "drawn" | "lost", number>) => string} */
  record: ({ won, helped, drawn, lost }) =>
    [won && `${won} won`, helped && `${helped} won with help`, drawn && `${drawn} drawn`, lost && `${lost} lost`]
      .filter(Boolean)
      .join(" · ") || "Not played yet",
  testFailed: "You did not pass the test this time. You can play it again.",
  testWithHelp: "A win with help. To pass the test, win with no hint or undo.",
  wonWithHelp: "A win with help. Win with no hint, undo or head start to climb the ladder.",
  /** @type {(level: string, next?: string) => string} */
  wonUnaided: (level, next) =>
    `You beat ${level.toLowerCase()} with no help.${next ? ` Next on the ladder: ${next.toLowerCase()}.` : ""}`,
  /** @type {(level: string) => string} */
  wonAtTop: (level) => `You beat ${level.toLowerCase()} with no help: the top of the ladder!`,
  /** @type {(positions: number, mistakes: number) => string} */
  dueToday: (positions, mistakes) => {
    const parts = [
      positions && `${many(positions, "position")} of the course`,
      mistakes && `${mistakes} of your mistakes`,
    ];
    return `Due today: ${list(parts.filter((part) => part !== 0))}.`;
  },
  /** @type {(count: number, days: number) => string} */
  nothingDue: (count, days) =>
    `Nothing is due today. ${many(count, "position")} ${count === 1 ? "comes" : "come"} back ${inDays(days)}.`,
  mostMissed: "The idea that you miss most",
  /** @type {(missed: number, rounds: number) => string} */
  missedIn: (missed, rounds) => `You missed it in ${missed} of your last ${rounds} rounds. Take its lesson.`,
  next: {
    practise: "Practise",
    course: "Go on with the course",
    lessonDetail: "Your next lesson takes a minute or two.",
    /** @type {(level: string) => string} */
    level: (level) => `Play ${level.toLowerCase()}`,
    /** @type {(game: string) => string} */
    levelDetail: (game) => `This is the next level on your ladder. Win a round of ${game} with no hint or undo.`,
  },
};
