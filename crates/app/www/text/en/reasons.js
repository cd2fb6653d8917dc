// The sentences of the coach's reasons. The engine chooses one or two of them for each move.

/** @import { End, Fact, LastEightShare, Seat } from "../../engine/protocol.js" */
/** @import { Who } from "./grammar.js" */
import { pitName as p } from "../../engine/games.js";
import { Does, does, whom, whose } from "./grammar.js";
import ideas from "./ideas.js";

/** @typedef {(seat: Seat) => Who} Names */

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${NUMBERS[number] ?? number} ${noun}${number === 1 ? "" : "s"}`;
/** @type {(pit: number | null) => string} */
const thisOr = (pit) => (pit === null ? "This move" : p(pit));

/** @type {(share: LastEightShare, who: Names, name?: string) => string} */
function eight({ seat, seeds }, who, name = "the last eight") {
  if (seeds === 8) return `${whom(who(seat))} can take ${name}`;
  return seeds === 4 ? `each side gets half of ${name}` : `${does(who(seat), "get")} ${NUMBERS[seeds]} of ${name}`;
}

/** @type {Record<End, string>} */
const ENDINGS = {
  "last-eight": "This move makes the four that ends the round.",
  "last-four": "This move makes the four that ends the round.",
  "endless-sowing": "This move would be sown for ever, so the round ends.",
  repetition: "This move repeats an earlier board, so the round ends.",
  "no-seeds": "This move leaves one side with no seeds, so the round ends.",
};

/** @type {{ [Kind in Fact["fact"]]: (fact: Fact & { fact: Kind }, who: Names) => string }} */
export default {
  advice: ({ idea }) => ideas[idea].detail,
  "ends-round": ({ end, taker, seeds }, who) => {
    const rest = taker ? `${Does(who(taker), "take")} the last ${seeds} seeds.` : `The last ${seeds} seeds are shared.`;
    return seeds ? `${ENDINGS[end]} ${rest}` : ENDINGS[end];
  },
  takes: ({ four: { from, pit, taker, kind } }, who) =>
    kind === "last-seed"
      ? `The last seed from ${p(from)} makes a four in ${p(pit)}, so ${does(who(taker), "take")} it.`
      : `Sowing ${p(from)} makes a four in ${p(pit)}, which is ${whose(who(taker))} own pit.`,
  "misses-four": ({ four }) =>
    four ? `This move misses a four: ${p(four.from)} takes one in ${p(four.pit)}.` : "This move misses a four.",
  "gives-four": ({ four: { from, pit, taker } }, who) =>
    `Sowing ${p(from)} makes a four in ${p(pit)}, and it goes to that pit’s owner, ${whom(who(taker))}.`,
  "gives-no-four": ({ pit, rival }, who) => `Sowing ${p(pit)} makes no four for ${whom(who(rival))}.`,
  "allows-four": ({ four: { sower, from, pit }, isThree }, who) =>
    isThree
      ? `This move leaves three in ${p(pit)}, within reach: ${whom(who(sower))} can play ${p(from)} and take the four.`
      : `This move lets ${whom(who(sower))} play ${p(from)} and take a four in ${p(pit)}.`,
  "denies-four": ({ rival }, who) => `This move leaves ${whom(who(rival))} no four to take.`,
  bait: ({ four: { from, pit, sower }, seeds, lastEight }, who) =>
    `The four in ${p(pit)} is bait: ${p(from)} leaves ${count(seeds, "seed")} on ${whose(who(sower))} side, and ${eight(lastEight, who)}.`,
  "sets-trap": ({ pit }) => `${thisOr(pit)} sets a trap: every reply leaves a four to take.`,
  "sets-no-trap": ({ pit }) => `${p(pit)} misses the chance to set a trap.`,
  "allows-trap": ({ pit, rival, reply }, who) =>
    `${p(pit)} walks into a trap: ${does(who(rival), "play")} ${p(reply)}, and then every move leaves ${whom(who(rival))} a four.`,
  "allows-no-trap": ({ pit, rival }, who) => `After ${p(pit)}, ${does(who(rival), "have", "has")} no trap to set.`,
  "at-home": ({ pit, seat, seeds, lastEight }, who) =>
    `${p(pit)} leaves ${count(seeds, "seed")} on ${whose(who(seat))} side, and ${eight(lastEight, who)}.`,
  "more-at-home": ({ pit, seeds, lastEight }, who) =>
    `${p(pit)} keeps ${NUMBERS[seeds]}, and ${eight(lastEight, who, lastEight.seeds === 8 ? "them" : "the eight")}.`,
  "few-after-reply": ({ pit, seat, reply, seeds }, who) =>
    reply === null
      ? `After ${p(pit)}, ${whose(who(seat))} side has ${count(seeds, "seed")}.`
      : `After ${p(pit)} and the reply ${p(reply)}, ${whose(who(seat))} side has ${count(seeds, "seed")}.`,
  "many-after-reply": ({ pit, seat, seeds }, who) =>
    `${p(pit)} keeps at least ${count(seeds, "seed")} on ${whose(who(seat))} side, whatever the reply.`,
  "few-threes": ({ pit, seat, threes }, who) =>
    `${p(pit)} leaves ${count(threes, "pit")} of three on ${whose(who(seat))} side.`,
  "builds-three": ({ pit, seat, three }, who) =>
    `${p(pit)} leaves three in ${p(three)}, where a passing seed makes a four for ${whom(who(seat))}.`,
  "many-moves": ({ pit, rival, moves, lastEight }, who) =>
    `${p(pit)} gives ${whom(who(rival))} ${count(moves, "move")} to choose from${lastEight ? `, and ${eight(lastEight, who)}` : ""}.`,
  "not-from-the-back": ({ pit, seat }, who) => `${p(pit)} starts too far forward on ${whose(who(seat))} side.`,
  "from-the-back": ({ pit, seat }, who) =>
    `With no four to take, sow from the back, where ${whose(who(seat))} side begins: play ${p(pit)}.`,
  "few-moves": ({ pit, rival, moves }, who) =>
    `${p(pit)} takes choices away: it leaves ${whom(who(rival))} ${count(moves, "move")}.`,
  "moves-again": () => "This move leaves no one else any seeds, so it earns another turn.",
  "forces-reply": ({ rival, reply }, who) => `This move leaves ${whom(who(rival))} no choice but ${p(reply)}.`,
  "last-eight": ({ pit, lastEight }, who) => `After ${p(pit)}, ${eight(lastEight, who)}.`,
  result: ({ pit, seat, seeds }, who) =>
    seeds === 24
      ? `After ${p(pit)}, best play ends in a draw.`
      : `After ${p(pit)}, ${whom(who(seat))} can win the round with ${seeds} seeds.`,
  secures: ({ pit, seeds }) => `${thisOr(pit)} makes sure of ${seeds} seeds.`,
};
