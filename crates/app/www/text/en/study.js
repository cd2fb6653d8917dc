/** @import { Who } from "./grammar.js" */
import { does, list, many, whom } from "./grammar.js";

export default {
  title: "Study",
  steps: { first: "Start", back: "Back", forward: "Next", last: "End" },
  values: "Exact values",
  /** @type {(players: number) => string} */
  valuesDetail: (players) =>
    players === 2
      ? "Each pit shows how the round ends under best play, the mover’s seeds first. ★ marks the best."
      : "Each pit shows the seeds that the mover can force against both others. ★ marks the best.",
  /** @type {(seeds: number) => string} */
  atLeast: (seeds) => `≥ ${seeds}`,
  /** @type {(value: string) => string} */
  starred: (value) => `★${value}`,
  /** @type {(seeds: number, loss: number) => string} */
  spokenValue: (seeds, loss) =>
    `Secures ${many(seeds, "seed")}: ${loss ? `${loss} fewer than the best` : "a best move"}.`,
  /** @type {(winner: Who | null, score: string) => string} */
  forecast: (winner, score) => `With best play, ${winner ? does(winner, "win") : "it is drawn"} ${score}.`,
  /** @type {(shares: [Who, number][]) => string} */
  guarantees: (shares) => `Sure seeds: ${list(shares.map(([who, seeds]) => `${whom(who)} ${seeds}`))}.`,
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
  keep: "Save",
  promote: "Make this the main line",
  cut: "Delete from this move",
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
    starter: "Who started, and gets the last eight",
    verdicts: {
      legal: "This position is legal.",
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
