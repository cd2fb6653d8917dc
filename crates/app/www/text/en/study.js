/** @import { Who } from "./grammar.js" */
import { does, many } from "./grammar.js";

export default {
  title: "Study",
  steps: { first: "Start", back: "Back", forward: "Next", last: "End" },
  bestMove: "Best",
  values: "Exact values",
  /** @type {(players: number) => string} */
  valuesDetail: (players) =>
    players === 2
      ? "Each pit shows the seeds that the mover ends the round with, under best play. ★ marks the best."
      : "Each pit shows the seeds that the mover can force against both others. ★ marks the best.",
  /** @type {(seeds: number, loss: number) => string} */
  spokenValue: (seeds, loss) =>
    `Secures ${many(seeds, "seed")}: ${loss ? `${loss} fewer than the best` : "a best move"}.`,
  /** @type {(winner: Who | null, score: string) => string} */
  forecast: (winner, score) => `With best play, ${winner ? does(winner, "win") : "it is drawn"}: ${score}`,
  /** @type {(score: string) => string} */
  guarantees: (score) => `Sure seeds: ${score}`,
  /** @type {(number: number, shown: string, spoken: string) => string} */
  move: (number, shown, spoken) => `${number} ${shown} (${spoken})`,
  variation: "Variation",
  noMoves: "Play a move for either side. Go back and play another to make a variation.",
  earlierRound: "Previous round",
  laterRound: "Next round",
  comment: "Comment",
  /** @type {(pit: string) => string} */
  commentOn: (pit) => `After ${pit}`,
  commentAtStart: "Before the first move",
  promote: "Make this the main line",
  cut: "Delete from this move",
  /** @type {(moves: number, comments: number) => string} */
  cutQuestion: (moves, comments) =>
    `${many(moves, "move")}${comments ? ` and ${many(comments, "comment")}` : ""} will be gone for good.`,
  /** @type {(title: string | undefined, number: number) => string} */
  usualName: (title, number) => (title ? `${title}${number > 1 ? ` (${number})` : ""}` : `Study ${number}`),
  /** @type {(name: string) => string} */
  keptApart: (name) => `Another tab changed or deleted this study, so yours is kept as “${name}”.`,
  /** @type {(name: string) => string} */
  savedAs: (name) => `Saved as “${name}”`,
  deleted: "This study was deleted in another tab. Add a move or a comment to save it again.",
  noSuchStudy: "This study is not saved in this browser. To send a study to someone, use “Share or export”.",
  list: {
    title: "Your studies",
    introduction: "A study is saved in this browser as soon as you add a move or a comment.",
    none: "No studies yet.",
    rename: "Rename",
    name: "Name",
    deleteTitle: "Delete this study?",
  },
  playFromHere: "Play from here",
  openRecord: "Open a record",
  /** @type {(matches: number) => string} */
  firstOnly: (matches) => `This is the first of ${matches} matches. To keep them all, import them under Past matches.`,
  editPosition: "Edit this position",
  newBoard: "New board",
  editor: {
    title: "Set up a position",
    brush: "What choosing a pit does",
    brushes: { add: "+ Seed", take: "− Seed", owner: "Owner" },
    opening: "Opening",
    clear: "Clear",
    stores: "Captured seeds",
    /** @type {(seat: string) => string} */
    fewer: (seat) => `Four fewer for ${seat}`,
    /** @type {(seat: string) => string} */
    more: (seat) => `Four more for ${seat}`,
    toMove: "Whose turn it is",
    starter: "Who started the round",
    verdicts: {
      legal: "This position is legal.",
      "last-four": "Under these rules, the capture that leaves four seeds ends the round. There must be more.",
      "rules-are-for-two": "These rules are for two players only: no source has them for three.",
      /** @type {(seat: string) => string} */
      "cannot-feed": (seat) => `${seat} has no move that feeds the other side, so the round would be over.`,
      "no-east": "East has no seat in a game for two.",
      "seeds-after-end": "It is no one’s turn, but there are still seeds in the pits.",
      /** @type {(seeds: number) => string} */
      "seed-count": (seeds) =>
        `Pits and stores hold ${seeds} seeds, but there must be 48. ${seeds < 48 ? "Add" : "Take away"} ${Math.abs(48 - seeds)}.`,
      /** @type {(seeds: number) => string} */
      "too-few-in-play": (seeds) =>
        `With ${many(seeds, "seed")} in the pits, the round would be over. It needs more than eight.`,
      /** @type {(seat: string) => string} */
      "partial-four": (seat) => `${seat}’s store must hold whole fours.`,
      /** @type {(seat: string) => string} */
      "seat-is-out": (seat) => `${seat} owns no pit, so cannot have started or captured.`,
      /** @type {(seat: string) => string} */
      "mover-has-no-seeds": (seat) => `It is ${seat}’s turn, but ${seat} has no seeds to sow.`,
    },
  },
};
