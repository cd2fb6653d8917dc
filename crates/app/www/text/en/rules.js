/** @import { Choice, GameName, RuleSet } from "../../engine/rule-sets.js" */
/** @typedef {{ rule: string, isOurs: boolean }} Rule */
/** @typedef {{ goal: number, maxRounds: number | null }} Limits */

/** A rule that this project settled, where the traditional source is silent. @type {(rule: string) => Rule} */
const ours = (rule) => ({ rule, isOurs: true });
/** @type {typeof ours} */
const traditional = (rule) => ({ rule, isOurs: false });

/** @type {(holds: unknown, ...rules: Rule[]) => Rule[]} */
const onlyIf = (holds, ...rules) => (holds ? rules : []);

/** @type {Record<Choice, Rule[]>} */
const CHOICES = {
  "at-once": [
    traditional("When a capture leaves eight seeds in play, the player who started the round takes them."),
    ours("Seeds in hand count among the eight, and sowing stops at that instant."),
  ],
  "turn-end": [
    ours(
      "When a turn leaves eight seeds or fewer in play, the player who started the round takes them, as in some other programs.",
    ),
  ],
  "play-on": [
    traditional(
      "The last eight seeds are played for. Whoever captures four of them takes the last four too, even on the other player’s turn, and the round ends.",
    ),
  ],
  never: [traditional("No count of seeds ends the round. Every four is played for.")],
  pass: [ours("A player with no seeds passes. No one passes by choice.")],
  end: [
    ours(
      "With two players: if the next player has no seeds, the round ends, and whoever just moved takes the rest, as in some other programs.",
    ),
  ],
  share: [
    traditional("If the next player has no seeds, the round ends, and the rest count for no one."),
    ours("They are shared equally, which changes neither the winner nor the margin."),
  ],
  feed: [
    traditional("A player with no seeds is passed over, and the other must feed them."),
    ours(
      "A move feeds if it leaves them seeds. One that ends the round by its captures, or by never stopping, is allowed too.",
    ),
    traditional("If there is no such move, the round ends, and the player who has the seeds takes them."),
  ],
};

/** @type {Record<GameName, Rule>} */
const GOALS = {
  "ba-awa": traditional("The match is won by owning all twelve pits or, more usually, ten or eleven."),
  "nam-nam": traditional("The match is won by owning all twelve pits."),
  obridjie: ours("By tradition Obridjie is a single round. Here it can be played as a match too."),
};

export default {
  title: "The rules",
  introduction: "Win seeds by making fours. Between rounds, seeds win pits.",
  ours: "Our rule",
  oursMeaning: "marks a case on which the traditional source is silent, and which this project has settled.",
  /** @type {(game: string) => string} */
  heading: (game) => `The rules of ${game}`,
  /** @type {(set: RuleSet, game: GameName | undefined, short: Limits, long: Limits) => { title: string, rules: Rule[] }[]} */
  sections: ({ choices, favoursStarter, canShare, paceForThree }, game, short, long) => [
    {
      title: "The board",
      rules: [
        traditional("There are two rows of six pits, with four seeds in each. Sowing runs anticlockwise."),
        traditional(`Two players own a row each.${paceForThree ? " Three players own four pits each." : ""}`),
        ...onlyIf(
          paceForThree,
          ours(
            "With three, South has A to D, East has E, F, a and b, and North has c to f. Turns go South, East, North.",
          ),
        ),
      ],
    },
    {
      title: "A turn",
      rules: [
        traditional("Lift all the seeds from one of your pits, and drop them one by one into the pits that follow."),
        traditional("When a seed makes exactly four in a pit, the pit’s owner captures them, and sowing goes on."),
        traditional("If your last seed makes four, you capture them, whoever owns the pit, and your turn ends."),
        traditional("If your last seed falls into an empty pit, your turn ends."),
        traditional("Otherwise lift everything in the pit where it fell, and sow on. This is a relay."),
        ours(
          "You may play any pit that you own, in either row. A hand of twelve or more drops into the pit it came from too. The four seeds that a pit starts with are not a capture.",
        ),
        ...CHOICES[choices[1]],
      ],
    },
    {
      title: "The end of a round",
      rules: [
        ...CHOICES[choices[0]],
        ours(
          `If a turn would never end, or a board comes round again with the same player to move, ${favoursStarter ? "the starter takes all that is left" : "the rest are shared equally"}.`,
        ),
        ours("The most seeds wins the round. It can be drawn."),
      ],
    },
    {
      title: "A match",
      rules: [
        traditional(
          "In the next round you own one pit for every four seeds that you captured, and every pit is filled again.",
        ),
        ours(
          "Each player’s pits lie side by side. Those of the player with the most begin at that player’s first home pit. The start passes to the next player.",
        ),
        ...onlyIf(canShare, ours("If sharing leaves each store two seeds over, that pit goes to the round’s winner.")),
        ours("A player with no pit is out."),
        ...onlyIf(paceForThree, traditional("When one of three is out, the other two play on for the whole board.")),
        GOALS[game ?? "ba-awa"],
        ours(
          `A ${game === "obridjie" ? "long" : "traditional"} match here is to ${long.goal} pits. A short match is to ${short.goal}, and after ${short.maxRounds} rounds the most pits wins. You may choose another goal.`,
        ),
      ],
    },
  ],
  keys: {
    title: "With a keyboard",
    list: [
      ["A to F", "Sow from the pit with that letter"],
      ["Tab, arrows, Enter", "Move among the pits, and sow"],
      ["Esc", "Skip to the end of a turn"],
      ["R", "Read the whole board to a screen reader"],
      ["← → Home End", "Step through the moves, in study and review"],
    ],
  },
  origins: {
    title: "Where Ba-awa comes from",
    paragraphs: [
      "Ba-awa is a mancala of the Twi, an Akan people of southern and central Ghana. It is also called Anenam.",
      "Oware comes from the same region. Ba-awa is the simpler and quicker game, and it has long been a pastime of women and children.",
      "R. C. Bell published it in 1969, from play that S. Afoakwa taught him in 1957.",
      "The name Nam-Nam has two uses. Mancala World gives it to Ba-awa itself. The Oware Society gives it to a sister game, in which the last eight are played for and an empty side is fed, and that is what it means here. The word is Twi for “to roam”. The Yoruba call that game Jerin-Jerin, and Antiguans Round and Round.",
      "Obridjie is a game of the Ijaw of Nigeria. K. C. Murray saw it in 1946, and H. J. R. Murray published it in 1951.",
    ],
    source:
      "Sources: Mancala World for Ba-awa, the Oware Society for Nam-Nam, and Murray, as quoted by Ludii and Wikipedia, for Obridjie.",
  },
};
