// The games of the family, and the house rules that make them.

export default {
  game: "Game",
  games: {
    "ba-awa": { label: "Ba-awa", detail: "Whoever starts gets the last eight seeds." },
    "nam-nam": { label: "Nam-Nam", detail: "Or Jerin-Jerin. Play for the last eight, and feed an empty side." },
    obridjie: { label: "Obridjie", detail: "Play on until one side has no seeds." },
  },
  own: "House rules",
  withHouseRules: "Ba-awa with house rules",
  ask: "How does your family play?",
  questions: {
    "last-eight": "What happens to the last eight seeds?",
    "no-seeds": "What if a player has no seeds?",
  },
  choices: {
    "at-once": { label: "The starter takes them", detail: "Sowing stops as soon as eight are left." },
    "turn-end": { label: "Finish the turn first", detail: "The turn that leaves eight seeds is played out." },
    "play-on": { label: "The next capture wins them", detail: "Whoever takes four of the last eight takes all eight." },
    never: { label: "Nothing special", detail: "Every four is played for, even the last." },
    pass: { label: "They pass", detail: "The other player moves again." },
    end: { label: "The mover takes the rest", detail: "With two players, having no seeds gives the other the rest." },
    share: { label: "The rest are shared", detail: "Having no seeds ends the round, and the rest are shared." },
    feed: { label: "They must be fed", detail: "A player with no seeds must be given some, if that is possible." },
  },
  /** @type {(game?: string) => string} */
  forTwoOnly: (game) =>
    `${game ? `${game} is` : "These house rules are"} for two players only: no source has such rules for three. Choose two players, or Ba-awa.`,
};
