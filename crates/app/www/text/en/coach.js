/** @import { End, Forced, Four, Merit, Outlook, Reason, Seat, Trade } from "../../engine/protocol.js" */
/** @import { Who } from "./grammar.js" */
import { pitName } from "../../engine/games.js";
import { capital, does, either, list, many, whom, whose } from "./grammar.js";

/** @type {(four: Four) => string} */
const sowing = ({ byRelay }) => (byRelay ? "relay" : "sowing");

/** @type {Record<End, string>} */
const ENDINGS = {
  "last-eight": "makes the capture that ends the round",
  "endless-sowing": "would be sown for ever, which ends the round",
  repetition: "repeats an earlier board, which ends the round",
  "no-seeds": "leaves one side without seeds, which ends the round",
  "last-four": "makes the capture that ends the round",
};

/** @type {Record<Outlook, string>} */
const OUTLOOKS = { win: "a win", open: "an open game", draw: "a draw", loss: "a loss" };

/** @type {(seeds: number) => string} */
const amount = (seeds) => ({ 4: "a four", 8: "two fours", 12: "three fours" })[seeds] ?? `${seeds} seeds`;
/** @type {(seeds: number) => string} */
const only = (seeds) => (seeds ? `only ${amount(seeds)}` : "no four");
/** @type {(turns: number) => string} */
const within = (turns) => (turns === 1 ? "at once" : `within ${turns} turns`);
/** @type {(better: number | null) => string} */
const named = (better) => (better === null ? "another move" : pitName(better));

/** @type {(forced: Forced) => string} */
function how({ seeds, line, pits }) {
  const parts = [
    line.length > 1 && line.map(pitName).join(" "),
    pits.length > 0 && `capturing in ${list(pits.map(pitName))}`,
    line.length > 0 && 4 * pits.length < seeds && "ending the round",
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

/** @type {(trade: Trade) => string} */
const traded = ({ line, won, lost }) =>
  `${line.map(pitName).join(" ") || named(null)} wins ${won} seeds and gives up ${lost}`;

export default {
  /** @type {{ [Kind in Reason["reason"]]: (reason: Reason & { reason: Kind }, who: (seat: Seat) => Who) => string }} */
  reasons: {
    "ends-round": ({ end, taker, seeds }, who) =>
      `It ${ENDINGS[end]}${seeds ? `, and ${does(who(taker), "take")} the last ${seeds}` : ""}.`,
    "shares-rest": ({ end, seeds }) => `It ${ENDINGS[end]}, and the last ${seeds} are shared.`,
    takes: (four, who) =>
      four.kind === "last-seed"
        ? `The ${sowing(four)} ends in ${pitName(four.pit)} and takes the four there.`
        : `It makes four in ${whose(who(four.taker))} own pit ${pitName(four.pit)} on the way.`,
    "sets-up-four": () => "It leaves a four to take next turn, whatever the reply.",
    "moves-again": () => "It leaves no one else any seeds, and so earns another turn.",
    "forces-reply": ({ seat, pit }, who) => `It leaves ${whom(who(seat))} no choice but ${pitName(pit)}.`,
    "denies-four": ({ seat }, who) => `It leaves ${whom(who(seat))} no four to take.`,
    "gives-four": ({ pit, taker }, who) =>
      `It makes four in ${pitName(pit)} on the way, for its owner, ${whom(who(taker))}.`,
    "allows-four": ({ four, seedsLeft }, who) => {
      const [pit, byLastSeed] = [pitName(four.pit), four.kind === "last-seed"];
      const reply = `${whose(who(four.sower))} ${sowing(four)} from ${pitName(four.from)}`;
      if (seedsLeft !== 3) return `It lets ${reply} ${byLastSeed ? "end on a" : "make"} four in ${pit}.`;
      return `It leaves three in ${pit}, and ${reply} ${byLastSeed ? "ends there" : "makes it four"}.`;
    },
    "misses-four": (four) =>
      `It misses the four that the ${sowing(four)} from ${pitName(four.from)} takes in ${pitName(four.pit)}.`,
    "captures-less": () => "Another move captures more.",
    "leads-to-four": ({ line, four }, who) =>
      `Best play goes on ${line.map(pitName).join(" ")}, and ${does(who(four.taker), "take")} four in ${pitName(four.pit)}.`,
    secures: ({ seeds, best }) =>
      seeds === best ? `It makes sure of ${seeds} seeds.` : `It makes sure of only ${seeds} seeds, instead of ${best}.`,
    forces: (forced) =>
      `It forces ${amount(forced.seeds)} ${within(forced.turns)}${how(forced)}, and the worse moves do not.`,
    withholds: ({ turns, seeds }) => `It gives up ${only(seeds)} ${within(turns)}, and the worse moves give up more.`,
    concedes: ({ rival, forced, better, instead }, who) => {
      const gift = `${amount(forced.seeds)} ${within(forced.line.length === 1 ? 1 : forced.turns)}${how(forced)}`;
      return `It gives ${rival ? whom(who(rival)) : "the others"} ${gift}, but ${named(better)} gives ${only(instead)}.`;
    },
    forgoes: ({ forced, better, instead }) =>
      `It forces ${only(instead)} ${within(forced.turns)}, but ${named(better)} forces ${amount(forced.seeds)}${how(forced)}.`,
    trades: ({ trade, instead }) => `It does worse in an exchange: ${traded(trade)}, but ${traded(instead)}.`,
    "lies-deeper": ({ turns, seeds, best }) =>
      `It loses nothing within ${turns} turns, so the cause lies deeper: best play ends with ${seeds} seeds instead of ${best}.`,
  },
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
    enough: (pit, why, _, outlook) => `${pit} is good enough for ${OUTLOOKS[outlook]}, though not the best. ${why}`,
    wrong: (pit, why, aim, outlook) => `Not ${pit}. ${why} It turns ${OUTLOOKS[aim]} into ${OUTLOOKS[outlook]}.`,
  },

  comparison: {
    happens: "What happens",
    better: "What was better",
    /** @type {Record<"happens" | "better", (line: string[]) => string>} */
    playing: {
      happens: (line) => `What happens: ${line.join(" ")}`,
      better: (line) => `What was better: ${line.join(" ")}`,
    },
    /** @type {(line: string[], stores: string, isOver: boolean) => string} */
    stores: (line, stores, isOver) => `After ${line.join(" ")} the ${isOver ? "round ends" : "stores are"}: ${stores}.`,
    deeper: "The difference comes later still.",
  },

  review: {
    /** @type {(round: number, rounds: number) => string} */
    title: (round, rounds) => (rounds > 1 ? `Review of round ${round}` : "Review"),
    nothingYet: "No move has been played in this round, so there is nothing to review.",
    /** @type {(score: string) => string} */
    ended: (score) => `The round ended: ${score}.`,
    /** @type {(people: Who[], mistakes: number, turningPoints: number) => string} */
    summary: (people, mistakes, turningPoints) => {
      const turns = turningPoints ? `, with ${many(turningPoints, "turning point")}` : "";
      return `${capital(list(people.map(whom)))} made ${mistakes ? many(mistakes, "mistake") : "no mistake"}${turns}.`;
    },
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
