/** @import { Merit, Outlook } from "../../engine/protocol.js" */
/** @import { Who } from "./grammar.js" */
import { capital, either, list, many, whom, whose } from "./grammar.js";

/** @type {Record<Outlook, string>} */
const OUTLOOKS = { win: "a win", open: "an open game", draw: "a draw", loss: "a loss" };

export default {
  /** @type {(pit: string, loss: number, turn: [Outlook, Outlook] | null) => string} */
  costs: (pit, loss, turn) =>
    `${pit} gives away ${loss} seeds${turn ? `, and turns ${OUTLOOKS[turn[0]]} into ${OUTLOOKS[turn[1]]}` : ""}.`,
  /** @type {(pit: string) => string} */
  isBest: (pit) => `${pit} is a best move.`,
  /** @type {(pit: string) => string} */
  noChoice: (pit) => `${pit} is as good as any move here.`,
  /** @type {(pits: string[]) => string} */
  bestWas: (pits) => `Best is ${either(pits)}.`,
  /** @type {(pit: string, why: string, worth: string, equals: string[]) => string} */
  hint: (pit, why, worth, equals) =>
    `Try ${pit}. ${why} ${worth}${equals.length ? ` ${either(equals)} is as good.` : ""}`,
  /** @type {(score: string) => string} */
  bestPlayEnds: (score) => `Best play ends: ${score}.`,
  /** @type {(seeds: number) => string} */
  secures: (seeds) => `It secures ${many(seeds, "seed")}, whatever the others do.`,
  /** @type {Record<Merit, (pit: string, why: string, aim: Outlook, outlook: Outlook) => string>} */
  attempts: {
    best: (pit, why) => `${pit} is right. ${why}`,
    enough: (pit, why, _, outlook) => `${pit} is good enough for ${OUTLOOKS[outlook]}, but it is not the best. ${why}`,
    wrong: (pit, why, aim, outlook) => `Not ${pit}, which turns ${OUTLOOKS[aim]} into ${OUTLOOKS[outlook]}. ${why}`,
  },

  comparison: {
    happens: "What happens",
    better: "What was better",
    /** @type {(pit: string, move: number, moves: number) => string} */
    playing: (pit, move, moves) => `This is best play after ${pit}. Move ${move} of ${moves}.`,
    /** @type {(pit: string, score: string) => string} */
    ended: (pit, score) => `After ${pit}, best play ends the round: ${score}.`,
    /** @type {(pit: string, stores: string, score: string) => string} */
    stopped: (pit, stores, score) =>
      `After ${pit}, the stores become ${stores}. Best play then ends the round: ${score}.`,
  },

  review: {
    /** @type {(round: number, rounds: number) => string} */
    title: (round, rounds) => (rounds > 1 ? `Review of round ${round}` : "Review"),
    nothingYet: "No move has been played in this round, so there is nothing to review.",
    /** @type {(score: string) => string} */
    ended: (score) => `The round ended: ${score}.`,
    /** @type {(done: number, moves: number) => string} */
    working: (done, moves) => `The coach has looked at ${done} of ${moves} moves.`,
    /** @type {(people: Who[]) => string} */
    noMistake: (people) => `${capital(list(people.map(whom)))} made no mistake.`,
    /** @type {(who: Who, move: number) => string} */
    foundBest: (who, move) => `On move ${move}, ${whom(who)} found a best move.`,
    /** @type {(praise: string) => string} */
    wellPlayed: (praise) => `Well played! ${praise}`,
    /** @type {(move: number, who: Who) => string} */
    keyMoment: (move, who) => `${capital(whose(who))} move ${move} mattered most.`,
    allMoves: "All moves",
    /** @type {(idea: string) => string} */
    lesson: (idea) => `Lesson: ${idea}`,
    /** @type {(number: number, moves: number, who: Who) => string} */
    position: (number, moves, who) => `Move ${number} of ${moves}, by ${whom(who)}:`,
    /** @type {(loss: number) => string} */
    lost: (loss) => `−${loss}`,
    /** Under the star on a pit. */
    best: "0",
    /** @type {(loss: number) => string} */
    played: (loss) => (loss ? `Played, giving away ${loss} seeds.` : "Played, and best."),
    graph: "The round’s final seeds under best play, after each move",
    forecast: "Forecast",
    firstMistake: "First mistake",
    nextMistake: "Next mistake",
    backToMatch: "Back to match",
    again: "Try again",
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
