// The club kit. A step of a plan is its minutes and then its words. The minutes of each plan add up to 45.

/**
 * `points` are the rules or the ideas that the teacher explains.
 * @typedef {{ label: string, aim: string, practises: string, points: string[], steps: [number, string][] }} Plan
 */

const SHEET = "Give out the sheet. Pairs set out each position on their board, and try their answer.";
const LESSONS = "Explain the points above, and project the lessons. Before each move, the pupils vote for an answer.";
const PACK_UP = "Read out the answers. Each pair counts 48 seeds back into its board.";
const NAM_NAM_STOP = "After six minutes, finish the turn and share the seeds on the board equally.";

/** @type {Plan} */
const sowing = {
  label: "Sowing",
  aim: "Pupils can sow, and can say where a turn will end.",
  practises: "Pupils count on from a place, and check a prediction.",
  points: [
    "Lift all the seeds from one of your pits. Drop them one by one into the next pits, anticlockwise.",
    "If the last seed falls into an empty pit, your turn ends.",
    "If it falls among other seeds, lift them all and sow on. This is a relay, and each handful is a lap.",
  ],
  steps: [
    [5, "Give each pair a board. Name the players South and North. Trace the way round the board with a finger."],
    [
      12,
      "Explain the points above, and project the lessons. Click each pit in turn to drop a seed, while the class counts aloud.",
    ],
    [
      13,
      "One pupil sets out 12 seeds, at most two in a pit, and chooses a pit. The partner says where the turn will end, then sows to check. Stop if the sowing gets back to the first pit. Change roles.",
    ],
    [10, SHEET],
    [5, PACK_UP],
  ],
};

/** @type {Plan} */
const capturing = {
  label: "Capturing fours",
  aim: "Pupils know the two ways to capture, and who gets each four.",
  practises: "Pupils see small numbers without counting, and count in fours.",
  points: [
    "When a seed makes exactly four in a pit, the pit’s owner captures them at once. The sowing goes on.",
    "If your last seed makes the four, you capture it, in any pit. Your turn ends.",
    "Captured seeds go into a store. The four seeds that a pit starts with are not a capture.",
  ],
  steps: [
    [3, "Count in fours to 48 together. Ask a pupil to show a relay."],
    [10, LESSONS],
    [10, SHEET],
    [
      17,
      "Pairs put four seeds in each pit and take turns. The partner watches for fours. For today, stop when the stores hold 32 seeds together, when a player has no seeds, or after five minutes. Count the stores in fours, and start again.",
    ],
    [5, PACK_UP],
  ],
};

/** @type {(play: string) => Plan} */
const wholeRoundWith = (play) => ({
  label: "A whole round",
  aim: "Pupils can play a round to its end, and say who won.",
  practises: "Pupils add fours and eights, and subtract from 48 to find how many seeds are left.",
  points: [
    "The starter is the player who moves first. When a capture leaves eight seeds, stop: the starter takes them. Seeds in your hand count too.",
    "A player with no seeds passes. No one may pass by choice.",
    "The most seeds wins, and 24 each is a draw.",
    "If a turn can never end, or a position comes again with the same player to move, the starter takes the rest.",
  ],
  steps: [
    [3, "Ask the class: the stores hold 16 and 20 seeds, so how many are on the board? The answer is 12."],
    [8, LESSONS],
    [17, `${play} Write down each score, and check that it adds up to 48. Take turns to start.`],
    [12, "Give out the sheet. Pairs set out each position, with its stores. Give a hint: the right move takes a four."],
    [5, PACK_UP],
  ],
});

/** @type {(play: string) => Plan} */
const lookingAheadWith = (play) => ({
  label: "Looking ahead",
  aim: "Pupils check the other player’s reply before they move.",
  practises: "Pupils list every choice, and reason with “if” and “then”.",
  points: [
    "Follow each of your moves to its last seed. Can you take a four?",
    "Will your seeds make a four for the other player?",
    "After your move, can the other player take a four? Look at every pit of three.",
  ],
  steps: [
    [3, "Write the three checks above where everyone can see them."],
    [12, LESSONS],
    [12, "Give out the sheet. Pairs set out each position, and look for the move that leaves North no four to take."],
    [13, `${play} Before each move, the player says one reply that the partner could make.`],
    [5, PACK_UP],
  ],
});

/** @type {Plan} */
const traps = {
  label: "Setting traps",
  aim: "Pupils can show that a move works against every reply.",
  practises: "Pupils prove a claim by testing every case.",
  points: [
    "A trap is a move that gives the other player no good reply. After every reply, you can take a four.",
    "To be sure of a trap, try every reply. One good reply is enough to escape.",
  ],
  steps: [
    [3, "Ask the class for the three checks from session 4."],
    [10, LESSONS],
    [
      15,
      "Give out the sheet. Each answer is a trap. South plays a move on the board, and North tries every reply. Change roles for each puzzle.",
    ],
    [12, "Pairs play a round. A pupil who sets a trap says so, and the partner tries to escape."],
    [5, PACK_UP],
  ],
};

/** @type {(games: string, timeIsUp: string) => Plan} */
const tournamentWith = (games, timeIsUp) => ({
  label: "A tournament",
  aim: "Pupils play fair games against several others, and keep the score.",
  practises: "Pupils add two scores, check a total of 96, and put results in order.",
  points: [
    "A game has two halves. Each half is a whole round, and each player starts one. The most seeds in all wins.",
    "A win is 1 point, and a draw is half a point.",
    `When time is up, finish the turn. ${timeIsUp} This rule is only for the club.`,
  ],
  steps: [
    [3, "Project the lesson as a warm-up."],
    [3, "Explain the points above. Show who plays whom."],
    [
      36,
      `Everyone plays ${games}, with 2 minutes after each to record the results. Pupils who are waiting do the sheet.`,
    ],
    [3, "Read out the standings and the sheet’s answers. Everyone thanks their last opponent."],
  ],
});

export default {
  title: "Club kit",
  forTeachers: "For teachers",
  introduction: "Here are six sessions of 45 minutes for pupils aged 8 to 12. You need one laptop, and no internet.",
  untried: "These plans have not been tried in a classroom. The times are estimates.",
  guide: "Before you begin",
  advice: [
    "Each pair needs a board, 48 stones or beans as seeds, two cups as stores, and a pencil.",
    "An egg box with two rows of six makes a board. Write the letters on it, as in the picture.",
    "South owns ⟦A⟧ to ⟦F⟧, and North owns ⟦a⟧ to ⟦f⟧. With an odd number of pupils, let three share a board and take turns.",
    "With no internet, use the baawa program or the file baawa.html. Download one before the first session.",
    "Each session prints as a plan, a sheet and its answers. Copy the sheet for each pair.",
    "With no printer, show the sheet on the screen or draw it for the class. Copy the score card by hand.",
    "To project a lesson, open its session here and press the lesson’s name. With no projector, gather the pupils round the laptop.",
    "Choose Ba-awa or Nam-Nam, and keep to it. Sessions 1 and 2 are the same for both. Some people also call Ba-awa itself Nam-Nam.",
    "In Ba-awa, the starter takes the last eight seeds. In this app’s Nam-Nam, you play for them, so a round is much longer.",
  ],
  print: "Print this page",
  printSession: "Print the plan and the sheet",
  anyLesson: "Project any lesson",
  moreSheets: "More sheets like this",
  back: "Back to the kit",
  noSuchSession: "There is no such session.",
  /** @type {(number: number, name: string) => string} */
  session: (number, name) => `Session ${number}: ${name}`,
  /** @type {(lesson: string) => string} */
  project: (lesson) => `Project: ${lesson}`,
  headings: {
    aim: "Aim",
    practises: "Counting and reasoning",
    points: "What to explain",
    lessons: "Lessons to project",
  },
  stepColumns: ["Minutes", "What to do"],

  plans: {
    sowing,
    capturing,
    wholeRound: wholeRoundWith("Pairs play whole rounds from four seeds in each pit."),
    lookingAhead: lookingAheadWith("Pairs play a round."),
    traps,
    tournament: tournamentWith(
      "three games of 10 minutes",
      "The starter takes eight seeds, and you share the rest equally. A half that has not begun gives its starter 28 and the other player 20.",
    ),
    namNamRound: {
      ...wholeRoundWith(
        `A whole round is long, so pairs begin with two seeds in each pit and 12 in each store. ${NAM_NAM_STOP}`,
      ),
      points: [
        "Play on when eight seeds are left. Whoever captures four of them takes the last four too.",
        "If the other player has no seeds, you must give them some. If you cannot, you take the rest, and the round ends.",
        "The most seeds wins, and 24 each is a draw.",
        "If a turn can never end, or a position comes again with the same player to move, share the rest equally.",
      ],
    },
    namNamLookingAhead: lookingAheadWith(`Pairs play from four seeds in each pit, twice. ${NAM_NAM_STOP}`),
    seedsAtHome: /** @type {Plan} */ ({
      label: "Playing for the last eight",
      aim: "Pupils keep seeds on their own side at the end of a round.",
      practises: "Pupils split eight into two parts, and compare the results of their choices.",
      points: [
        "With eight seeds left, the side with more of them usually makes the next four.",
        "Count the seeds on your side after each move that you could make. Then count again after the reply.",
      ],
      steps: [
        [3, "Ask the class for all the ways to split eight seeds between two sides."],
        [10, LESSONS],
        [
          12,
          "Give out the sheet. Pairs set out each position, and look for the move that keeps the most on South’s side.",
        ],
        [
          15,
          "Each pupil puts four seeds on their side, at most two in a pit. Pairs play for these eight, and count their side aloud after each move. Then the other pupil starts.",
        ],
        [5, PACK_UP],
      ],
    }),
    namNamTournament: tournamentWith(
      "two games of 16 minutes",
      "Share the seeds on the board equally. A half that has not begun gives its starter 20 and the other player 28.",
    ),
  },

  sheet: {
    note: "You are South, and own ⟦A⟧ to ⟦F⟧. Sow the way that the arrows point. Follow every relay.",
    questions: {
      /** @type {(number: number, pit: string) => string} */
      lastPit: (number, pit) => `${number}. Sow ${pit}. Where does the turn end?`,
      /** @type {(number: number, pit: string) => string} */
      captured: (number, pit) => `${number}. Sow ${pit}. How many seeds do you win?`,
    },
    /** @type {(seeds: number) => string} */
    captured: (seeds) => `You win ${seeds} seeds.`,
  },

  tournament: {
    open: "Run a tournament",
    withServer: "With the baawa program",
    /** @type {(rounds: number) => string} */
    serverAdvice: (rounds) =>
      `Before the session, open this plan in the app and press “Run a tournament”. Enter the names, and choose your game, “Wooden boards”, 36 minutes and ${rounds} rounds. For each game, pair the round and show “Projector”. Then press “Enter the results”.`,
    onPaper: "With only the website or baawa.html",
    paperAdvice:
      "These cannot run a tournament, so use the score card. Make groups of four, and copy a card for each. Anyone left over joins a player, as a team. Each group has its own winner.",
    card: "Score card",
    cardAdvice:
      "Write a name for each number. The player on the left starts the first half. The most points wins. If points are equal, the most seeds wins.",
    playerColumns: ["Player", "Name", "Points", "Seeds in all"],
    gameColumns: ["Game", "Player", "Seeds", "Player", "Seeds"],
  },
};
