/** A rule that this project settled, where the traditional source is silent. @type {(rule: string) => { rule: string, isOurs: boolean }} */
const ours = (rule) => ({ rule, isOurs: true });
/** @type {typeof ours} */
const traditional = (rule) => ({ rule, isOurs: false });

export default {
  title: "The rules",
  introduction: "Win seeds by making fours. Between rounds, seeds win pits.",
  ours: "Our rule",
  oursMeaning: "marks a case on which the traditional source is silent, and which this project has settled.",
  sections: [
    {
      title: "The board",
      rules: [
        traditional("There are two rows of six pits, with four seeds in each. Sowing runs anticlockwise."),
        traditional("Two players own a row each. Three players own four pits each."),
        ours(
          "With three, South has A to D, East has E, F, a and b, and North has c to f. Turns go South, East, North.",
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
        ours("A player with no seeds passes. No one passes by choice."),
      ],
    },
    {
      title: "The end of a round",
      rules: [
        traditional("When a capture leaves eight seeds in play, the player who started the round takes them."),
        ours("Seeds in hand count among the eight, and sowing stops at that instant."),
        ours(
          "If a turn would never end, or a board comes round again with the same player to move, the starter takes all that is left.",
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
        ours("A player with no pit is out."),
        traditional("When one of three is out, the other two play on for the whole board."),
        traditional("The match is won by owning all twelve pits or, more usually, ten or eleven."),
        ours(
          "A traditional match here is to ten pits. A short match is to eight, and after six rounds the most pits wins.",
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
      "Ba-awa is a mancala of the Twi, an Akan people of southern and central Ghana. It is also called Anenam or Nam-Nam.",
      "Oware comes from the same region. Ba-awa is the simpler and quicker game, and it has long been a pastime of women and children.",
      "R. C. Bell published it in 1969, from play that S. Afoakwa taught him in 1957. The Nigerian games Jerin and Obridjie are its relatives.",
    ],
    source: "Source: the Ba-awa article of Mancala World.",
  },
};
