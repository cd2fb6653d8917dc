/** @import { CaptureKind, End } from "../../engine/protocol.js" */
/** @import { Who } from "./grammar.js" */
import { capital, Does, does, list, many, whom, whose } from "./grammar.js";

/** @type {(takings: [Who, number][]) => string} */
const takes = (takings) => list(takings.map(([who, seeds]) => `${does(who, "take")} ${seeds}`));

/** @type {(laps: number, last: string, takings: [Who, number][]) => string} */
const course = (laps, last, takings) =>
  `${laps > 1 ? `${laps} laps, ending` : "ending"} in ${last}${takings.length ? `; ${takes(takings)}` : ""}`;

/** Why a round ended, and what the seeds that were left are then called. @type {(end: End | "unfed", seeds: number) => string[]} */
const endingWords = (end, seeds) =>
  ({
    "last-eight": [`Only ${seeds} seeds were left`, "them"],
    "last-four": ["That capture left only four seeds", "those too"],
    "endless-sowing": ["That sowing would never end", `the last ${seeds} seeds`],
    repetition: ["The same board came round again", `the last ${seeds} seeds`],
    "no-seeds": ["The next player has no seeds", `the last ${seeds}`],
    unfed: ["One side has no seeds and cannot be fed", `the last ${seeds}`],
  })[end];

/** @type {(isFavoured: boolean) => string} */
const due = (isFavoured) =>
  isFavoured ? ", and so will get the last eight seeds." : ". The last eight are played for.";

export default {
  seats: { S: "South", E: "East", N: "North" },
  levels: { beginner: "Beginner", easy: "Easy", medium: "Medium", hard: "Hard", perfect: "Perfect" },
  you: "You",
  computer: "Computer",
  label: "Board",
  pits: "Pits",
  tools: "Controls",
  skip: "Skip",
  flip: "Flip",
  lastEight: "Last 8",
  out: "Out",
  /** Before a count in a score. */
  holder: whom,
  /** A screen reader says “A” and “a” alike. @type {(letter: string) => string} */
  spokenPit: (letter) => (letter === letter.toUpperCase() ? `big ${letter}` : `small ${letter}`),
  /** @type {(pit: string, seeds: number, owner: Who) => string} */
  pit: (pit, seeds, owner) => `${capital(pit)}, ${seeds ? many(seeds, "seed") : "empty"}, ${whose(owner)} pit`,
  /** @type {(owner: Who, seeds: number, isStarter: boolean) => string} */
  store: (owner, seeds, isStarter) =>
    `${capital(whose(owner))} store: ${many(seeds, "seed")}.${isStarter ? ` ${Does(owner, "get")} the last eight.` : ""}`,
  /** @type {(owner: Who, pits: [string, number][]) => string} */
  row: (owner, pits) => `${capital(whose(owner))} pits: ${pits.map(([pit, seeds]) => `${pit} ${seeds}`).join(", ")}.`,

  /** @type {(who: Who) => string} */
  turn: (who) => `${capital(whose(who))} turn`,
  /** @type {(who: Who, pit: string) => string} */
  sowing: (who, pit) => `${Does(who, "sow")} ${pit}`,
  /** @type {(starter: Who, isFavoured: boolean) => string} */
  opening: (starter, isFavoured) => `${Does(starter, "start")}${due(isFavoured)}`,
  /** @type {(starter: Who, isFavoured: boolean) => string} */
  started: (starter, isFavoured) => `${capital(whom(starter))} started${due(isFavoured)}`,
  /** @type {(round: number, limit: number | null, goal: number, isBrief?: boolean) => string} */
  round: (round, limit, goal, isBrief) =>
    limit === 1
      ? "One round"
      : `Round ${round}${limit ? ` of ${limit}` : ""} · ${isBrief ? `goal ${goal}` : `first to ${goal} pits`}`,
  /** @type {(pits: string) => string} */
  standing: (pits) => `Pits: ${pits}`,
  /** @type {(pit: string, seeds: number) => string} */
  lift: (pit, seeds) => `${many(seeds, "seed")} lifted from ${pit}.`,
  /** @type {(pit: string, seeds: number) => string} */
  relay: (pit, seeds) => `Relay: the last seed fell among others in ${pit}, so all ${seeds} are lifted.`,
  byHand: {
    /** @type {(seeds: number) => string} */
    drop: (seeds) =>
      seeds > 1
        ? `${seeds} seeds in your hand. Drop one into the next pit.`
        : "One seed left. Drop it into the next pit.",
    /** @type {(pit: string) => string} */
    lift: (pit) => `Your last seed fell among others in ${pit}. Lift them all, and sow on.`,
    /** @type {(pit: string, who: Who, kind: CaptureKind) => string} */
    take: (pit, who, kind) =>
      `${kind === "owner" ? "That" : "Your last seed"} makes four in ${pit}! ${who.you ? "Take them" : `Take them out for ${who.name}`}.`,
    /** @type {Record<"drop" | "lift" | "take", (pit: string) => string>} */
    mistakes: {
      drop: (pit) => `Nearly. Each pit gets a seed in turn, and ${pit} is next.`,
      lift: (pit) => `Not yet. First lift the seeds in ${pit}, where your last one fell.`,
      take: (pit) => `Wait: there are four in ${pit}. Take them first.`,
    },
  },
  /** @type {Record<CaptureKind, (who: Who, pit: string) => string>} */
  captures: {
    "last-seed": (who, pit) => `The last seed makes four in ${pit}, so ${does(who, "take")} them as the mover.`,
    owner: (who, pit) => `Four in ${pit}: ${does(who, "take")} them as the pit’s owner.`,
  },
  captureTags: { "last-seed": "Last-seed four", owner: "Owner’s four" },
  /** @type {(who: Who) => string} */
  pass: (who) => `${Does(who, "have", "has")} no seeds, and must pass.`,
  nothingLeft: "No seeds are left, so the round ends.",
  /** @type {(hungry: Who) => string} */
  mustFeed: (hungry) => `${Does(hungry, "have", "has")} no seeds, and must be fed. The crossed pits would not do that.`,
  barred: "It does not feed, and may not be played.",
  /** @type {(end: End, seeds: number) => string} */
  sharedEnding: (end, seeds) => `${endingWords(end, seeds)[0]}, so the last ${seeds} are shared equally.`,
  /** @type {(end: End | "unfed", seeds: number, taker: Who, asStarter: boolean) => string} */
  ending: (end, seeds, taker, asStarter) => {
    const [cause, them] = endingWords(end, seeds);
    return `${cause}, so ${does(taker, "take")} ${them}${asStarter ? " for starting the round" : ""}.`;
  },
  /** @type {(who: Who, pit: string, laps: number, last: string, takings: [Who, number][]) => string} */
  played: (who, pit, laps, last, takings) => `${capital(whom(who))} sowed from ${pit}, ${course(laps, last, takings)}.`,
  /** @type {(pit: string, laps: number, last: string, takings: [Who, number][]) => string} */
  preview: (pit, laps, last, takings) => `From ${pit}: ${course(laps, last, takings)}.`,
  cutShort: "The round stopped it with seeds still in hand.",
  tapAgain: "Tap again to play.",
  /** @type {(winner: Who | null, score: string) => string} */
  roundResult: (winner, score) =>
    winner ? `${Does(winner, "win")} the round: ${score}` : `The round is drawn: ${score}`,
  /** @type {(winner: Who | null, pits: string) => string} */
  matchResult: (winner, pits) =>
    winner ? `${Does(winner, "win")} the match on pits: ${pits}` : `The match is drawn on pits: ${pits}`,
  /** @type {(winner: Who) => string} */
  wins: (winner) => `${Does(winner, "win")} the match`,
  /** @type {(who: Who) => string} */
  resigned: (who) => `${capital(whom(who))} resigned.`,
  /** @type {(who: Who) => string} */
  outOfTime: (who) => (who.you ? "You ran out of time." : `${who.name} ran out of time.`),
  /** @type {(score: string) => string} */
  countsAs: (score) => `The seeds of this board count as ${score}.`,
  /** @type {(winner: Who | null) => string} */
  verdict: (winner) => (winner ? Does(winner, "win") : "A draw"),
  /** @type {(round: number) => string} */
  roundOver: (round) => `Round ${round} · seeds`,
  matchOver: "The match · pits",
  onlyRoundOver: "Seeds captured",
  over: { round: "The round is over", match: "The match is over" },
  byResignation: "By resignation",
  byTime: "The time ran out",
  byEntry: "Entered by the organiser",
  bothLose: "No point for either",
  /** @type {(leader: Who | null) => string} */
  leads: (leader) => (leader ? Does(leader, "lead") : "No one leads"),
  handover: "Pits change hands",
  noHandover: "The pits are filled again",
  /** @type {(shares: [Who, number][]) => string} */
  shares: (shares) =>
    `Each four fills a pit: ${list(shares.map(([who, pits]) => (pits ? `${does(who, "own")} ${pits}` : `${does(who, "are", "is")} out`)))}.`,
  /** @type {(winner: Who) => string} */
  oddPit: (winner) => `The two left over from each store fill a pit for the winner, ${whom(winner)}.`,

  refusals: {
    /** @type {(pit: string, hungry: Who) => string} */
    doesNotFeed: (pit, hungry) => `${pit} would leave ${whom(hungry)} with no seeds. You must feed: choose a lit pit.`,
    /** @type {(pit: string, owner: Who) => string} */
    notOwner: (pit, owner) => `${pit} is ${whose(owner)} pit. Choose one of the lit pits.`,
    /** @type {(pit: string) => string} */
    emptyPit: (pit) => `${pit} is empty. Choose one of the lit pits.`,
    over: "Play is over.",
  },
};
