/** @import { End, Outlook } from "../../engine/protocol.js" */
/** @import { Who } from "./grammar.js" */
import { capital, does, LOCALE, many, whom, whose } from "./grammar.js";

/** @typedef {{ sower: Who, from: string, byRelay: boolean, pit: string, taker: Who, lastSeed: boolean }} Four */

/** @type {(four: Four) => string} */
const sowing = ({ byRelay }) => (byRelay ? "relay" : "sowing");

/** @type {Record<End, string>} */
const ENDINGS = {
  "last-eight": "makes the capture that ends the round",
  "endless-sowing": "would be sown for ever, which ends the round",
  repetition: "repeats an earlier board, which ends the round",
  "no-seeds": "leaves the other side no seeds, which ends the round",
};

/** @type {Record<Outlook, string>} */
const OUTLOOKS = { win: "a win", open: "an open game", draw: "a draw", loss: "a loss" };

export default {
  reasons: {
    /** @type {(end: End, taker: Who, seeds: number) => string} */
    endsRound: (end, taker, seeds) =>
      `It ${ENDINGS[end]}${seeds ? `, and ${does(taker, "take")} the last ${seeds}` : ""}.`,
    /** @type {(four: Four) => string} */
    takes: (four) =>
      four.lastSeed
        ? `The ${sowing(four)} ends in ${four.pit} and takes the four there.`
        : `It makes four in ${whose(four.taker)} own pit ${four.pit} on the way.`,
    setsUpFour: "It leaves a four to take next turn, whatever the reply.",
    movesAgain: "It leaves no one else any seeds, and so earns another turn.",
    /** @type {(who: Who, pit: string) => string} */
    forcesReply: (who, pit) => `It leaves ${whom(who)} no choice but ${pit}.`,
    /** @type {(who: Who) => string} */
    deniesFour: (who) => `It leaves ${whom(who)} no four to take.`,
    /** @type {(four: Four) => string} */
    givesFour: ({ pit, taker }) => `It makes four in ${pit} on the way, for its owner, ${whom(taker)}.`,
    /** @type {(four: Four, seedsLeft: number) => string} */
    allowsFour: (four, seedsLeft) => {
      const reply = `${whose(four.sower)} ${sowing(four)} from ${four.from}`;
      if (seedsLeft !== 3) return `It lets ${reply} ${four.lastSeed ? "end on a" : "make"} four in ${four.pit}.`;
      return `It leaves three in ${four.pit}, and ${reply} ${four.lastSeed ? "ends there" : "makes it four"}.`;
    },
    /** @type {(four: Four) => string} */
    missesFour: (four) => `It misses the four that the ${sowing(four)} from ${four.from} takes in ${four.pit}.`,
    /** @type {(line: string[], four: Four) => string} */
    leadsToFour: (line, { taker, pit }) =>
      `Best play goes on ${line.join(" ")}, and ${does(taker, "take")} four in ${pit}.`,
    /** @type {(seeds: number, best: number) => string} */
    secures: (seeds, best) =>
      seeds === best ? `It makes sure of ${seeds} seeds.` : `It makes sure of only ${seeds} seeds, instead of ${best}.`,
  },
  /** @type {(pit: string, loss: number, turn: [Outlook, Outlook] | null) => string} */
  costs: (pit, loss, turn) =>
    `${pit} gives away ${loss} seeds${turn ? `, and turns ${OUTLOOKS[turn[0]]} into ${OUTLOOKS[turn[1]]}` : ""}.`,
  /** @type {(pit: string) => string} */
  isBest: (pit) => `${pit} is a best move.`,
  /** @type {(pit: string) => string} */
  noChoice: (pit) => `${pit} is as good as any move here.`,
  /** @type {(pits: string[]) => string} */
  bestWas: (pits) => `Best is ${new Intl.ListFormat(LOCALE, { type: "disjunction" }).format(pits)}.`,

  review: {
    /** @type {(round: number, rounds: number) => string} */
    title: (round, rounds) => (rounds > 1 ? `Review of round ${round}` : "Review"),
    nothingYet: "No move has been played in this round, so there is nothing to review.",
    /** @type {(score: string) => string} */
    ended: (score) => `The round ended ${score}.`,
    /** @type {(mistakes: number, turningPoints: number) => string} */
    summary: (mistakes, turningPoints) =>
      mistakes
        ? `There ${mistakes === 1 ? "was" : "were"} ${many(mistakes, "mistake")}${turningPoints ? `, with ${many(turningPoints, "turning point")}` : ""}.`
        : "No move gave anything away.",
    /** @type {(number: number, moves: number, who: Who) => string} */
    position: (number, moves, who) => `Move ${number} of ${moves}, by ${whom(who)}:`,
    /** @type {(loss: number) => string} */
    lost: (loss) => (loss ? `−${loss}` : "★"),
    /** @type {(loss: number) => string} */
    played: (loss) => (loss ? `Played, giving away ${loss} seeds.` : "Played, and best."),
    graph: "The round’s final seeds under best play, after each move",
    firstMistake: "First mistake",
    nextMistake: "Next mistake",
    backToMatch: "Back to match",
    again: "Try that move again",
    /** @type {(who: Who, pit: string) => string} */
    task: (who, pit) => `${capital(whom(who))} played ${pit} here. Find something better.`,
    showAnswer: "Answer",
    backToReview: "Review",
    accuracy: "Accuracy",
    /** @type {(best: number, choices: number) => string} */
    share: (best, choices) => (choices ? `${Math.round((100 * best) / choices)}%` : "–"),
    /** @type {(best: number, choices: number, lost: number) => string} */
    tally: (best, choices, lost) =>
      choices ? `${best} of ${choices} best · ${many(lost, "seed")} lost` : "No choice mattered",
    moves: "Moves",
    study: "Open in study",
  },
};
