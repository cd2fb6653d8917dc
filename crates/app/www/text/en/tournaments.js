/** @import { Who } from "./grammar.js" */
import { Does, either, LOCALE, list, many } from "./grammar.js";

const MOST_LISTED = 6;

/** @type {(points: number) => string} */
const points = (points) => `${points === 0.5 ? "" : Math.floor(points)}${points % 1 ? "½" : ""}`;

/** @type {(items: string[]) => string} */
const some = (items) =>
  list([
    ...items.slice(0, MOST_LISTED).map((item) => `“${item}”`),
    ...(items.length > MOST_LISTED ? [`${items.length - MOST_LISTED} more`] : []),
  ]);

/** @type {(count: number) => string} */
const times = (count) => ["once", "twice"][count - 1] ?? `${count} times`;

export default {
  title: "Tournament",
  tile: { label: "Run a tournament", detail: "Paste the names, and it pairs the rounds and keeps the standings" },
  mine: "My tournaments",
  organiser: "Organiser",
  back: "Back to the tournament",
  goOn: "Go on",
  notHere: "This device does not run this tournament. Open it with the organiser’s private link.",
  slipReplaced: "That slip has been replaced. Ask the organiser for the new one.",
  unknownSlip: "No slip has that code. Check that the link is complete, or ask the organiser for your slip.",
  reconnecting: "Connection lost. Reconnecting… The tournament is safe on the server.",
  resultEntered: "The organiser has entered this game’s result.",
  ended: "The organiser has ended this game.",
  finished: "Finished",
  points,
  /** @type {(round: number) => string} */
  roundBegun: (round) => `Round ${round} has been paired.`,
  /** @type {(board: number) => string} */
  board: (board) => `Board ${board}`,
  /** @type {(round: number, board: number) => string} */
  roundAndBoard: (round, board) => `Round ${round}, board ${board}`,
  /** A tournament has rounds of its own, so the two rounds of a game are its halves. */
  halves: {
    /** @type {(half: number) => string} */
    part: (half) => (half === 1 ? "First half" : "Second half"),
    firstOver: "First half · seeds",
    over: "Both halves · seeds in all",
    first: "The first half",
    playSecond: "Play the second half",
    watchSecond: "Watch the second half",
    /** @type {(leader: Who | null, score: string) => string} */
    lead: (leader, score) => `${leader ? Does(leader, "lead") : "No one leads"} after the first half: ${score}`,
    /** @type {(winner: Who | null, score: string) => string} */
    result: (winner, score) => `${winner ? Does(winner, "win") : "A draw"} over both halves: ${score}`,
    resignTitle: "Give up this half?",
    /** @type {(half: number) => string} */
    resignCost: (half) =>
      `A player who resigns loses only this half. They keep their store, but at most 20 seeds. The other player gets the rest.${half === 1 ? " The second half is still to play." : ""}`,
  },
  systems: {
    swiss: { label: "Swiss", detail: "A few rounds, each against someone with a like score." },
    "all-play-all": { label: "All play all", detail: "Everyone meets everyone once." },
  },
  progress: {
    /** @type {(played: number, rounds: number, players: number) => string} */
    ready: (played, rounds, players) =>
      played > 0 ? `After round ${played} of ${rounds}` : `${many(players, "player")}, ${many(rounds, "round")}`,
    /** @type {(round: number, rounds: number, finished: number, games: number) => string} */
    playing: (round, rounds, finished, games) => `Round ${round} of ${rounds} · ${finished} of ${games} finished`,
    /** @type {(winners: string[]) => string} */
    over: (winners) => (winners.length > 3 ? `${winners.length} players share first place` : `Won by ${list(winners)}`),
  },
  outcome: {
    /** @type {(seeds: number[] | null) => string} */
    playing: (seeds) => (seeds ? `Playing the second half, after ${seeds.join("–")}` : "Playing"),
    awaited: "No result yet",
    bye: "A bye, worth a point",
    rest: "No game in this round",
    /** @type {(name: string, seeds: number[]) => string} */
    wonOnTime: (name, seeds) =>
      `Time was up. With best play, ${name} wins ${Math.max(...seeds)}–${Math.min(...seeds)}.`,
    drawnOnTime: "Time was up. With best play, it is a draw.",
    /** @type {(name: string, seeds: number[] | null) => string} */
    won: (name, seeds) => `${name} won${seeds ? ` ${[...seeds].sort((a, b) => b - a).join("–")}` : ""}`,
    drawn: "Drawn",
    bothLost: "No point for either",
  },
  standings: {
    title: "Standings",
    rank: "#",
    name: "Name",
    points: "Points",
    opponents: "Opp.",
    seeds: "Seeds",
    /** @type {(rounds: number[]) => string} */
    absent: (rounds) => `Absent in ${rounds.length > 1 ? "rounds" : "round"} ${list(rounds.map(String))}`,
    withdrawn: "Withdrawn",
    annulled: "Withdrawn early, so these games do not count",
    /** Why a player is above the next player who has the same points. */
    aheadOn: {
      "opponents-points": "Ahead on opponents’ points",
      "mutual-games": "Ahead on games between the tied players",
      seeds: "Ahead on seeds",
    },
    rules: {
      original:
        "A win is worth 1 point, and a draw ½. Ties are broken by the opponents’ points (Opp.), and then by seeds.",
      swiss:
        "A win is worth 1 point, and a draw ½. Ties go by opponents’ points (Opp.), then games between the tied players, then seeds.",
      "all-play-all":
        "A win is worth 1 point, and a draw ½. Ties go by the games between the tied players, and then by seeds.",
    },
  },

  form: {
    introduction: "Each game has two halves of one round. Each player starts one, and the most seeds in all wins.",
    name: "Name of the tournament (optional)",
    names: "Players",
    namesHint: "Paste or type the names: one on each line, with commas, or from a spreadsheet",
    preview: "The players",
    previewHint: "The players will be listed here, for you to check.",
    lastTime: "The same players as last time",
    /** @type {(count: number, unticked: number) => string} */
    count: (count, unticked) =>
      unticked > 0 ? `${many(count, "player")}, and ${many(unticked, "row")} left out:` : `${many(count, "player")}:`,
    /** @type {(labels: string[]) => string} */
    repeats: (labels) =>
      `A name that comes again counts as another person: ${some(labels)}. If it is a mistake, untick it.`,
    columns: "Tick the columns that have the names",
    /** @type {(number: number) => string} */
    column: (number) => `Column ${number}`,
    rowIs: "Each row has",
    readings: { one: "One person", several: "Several people" },
    /** @type {(name: string) => string} */
    plays: (name) => `${name} plays`,
    /** @type {(row: number) => string} */
    nameInRow: (row) => `The name in row ${row}`,
    boards: "Play on",
    boardKinds: { devices: "Screens", wooden: "Wooden boards" },
    system: "Pairing",
    minutes: "How many minutes do you have? (optional)",
    rounds: "Rounds",
    /** @type {(rounds: number, minutes: number) => string} */
    fits: (rounds, minutes) => `You have time for ${many(rounds, "round")} of ${many(minutes, "minute")}.`,
    /** @type {(minutes: number, seconds: number) => string} */
    suggestedClock: (minutes, seconds) =>
      `If you use a clock, give each player ${many(minutes, "minute")} for each half, and ${many(seconds, "second")} for each move.`,
    /** @type {(minutes: number) => string} */
    rushed: (minutes) => `You need about ${many(minutes, "minute")}, or many games will not finish.`,
    shorten: {
      swiss: "Play fewer rounds, or find more time.",
      "all-play-all": "Choose Swiss, which can have fewer rounds, or find more time.",
    },
    findTime: "Find more time, or end the round with “Time is up”.",
    badMinutes: "The minutes must be a whole number, from 1 up.",
    /** @type {(system: string, rounds: number) => string} */
    takes: (system, rounds) => `${system} takes ${many(rounds, "round")}.`,
    /** @type {(players: number, most: number) => string} */
    tooManyRounds: (players, most) =>
      `No one meets an opponent twice, so ${players} players can have ${many(most, "round")} at most. Choose fewer, unless more players will come.`,
    badRounds: "The rounds must be a whole number, from 1 up.",
    open: "Open the tournament",
  },
  run: {
    pairings: "Games",
    /** @type {(round: number) => string} */
    round: (round) => `Round ${round}`,
    roundShown: "The round on show",
    firstAdvice:
      "Give each player their slip, which serves for the whole tournament. Tap the name of anyone who is absent or misspelt.",
    firstWoodenAdvice: "Tap the name of anyone who is absent or misspelt. Then pair the first round.",
    playingAdvice: "If the round must end before its games do, press “Time is up”. You will see the scores first.",
    woodenAdvice: "Show or print the pairings. When the games are over, enter their results.",
    /** @type {(round: number) => string} */
    readyAdvice: (round) =>
      `Every game of round ${round} has its result. Tap the name of anyone who will miss the next.`,
    overAdvice: "The tournament is over. Results can still be corrected.",
    /** @type {(round: number) => string} */
    pair: (round) => `Pair round ${round}`,
    finish: "End the tournament here",
    finishQuestion: "The standings become final. To play on after all, change the number of rounds under More.",
    slips: "Print the slips",
    projector: "Projector",
    against: " v ",
    entered: "entered by you",
    /** @type {(board: number) => string} */
    resultOf: (board) => `Enter the result of board ${board}`,
    downloadStandings: "Download the standings",
    downloadRecords: "Download all the records",
    length: "Change the number of rounds",
    forgetQuestion:
      "This device may hold the only key to the tournament. Without its private link, no one can pair a round or change a result again.",
    linkAdvice:
      "Open this on your other device. Keep it from the players: whoever has it can pair rounds and change results.",
  },
  time: {
    start: "Start a countdown",
    minutes: "Minutes for this round",
    startYes: "Start",
    stop: "Stop the countdown",
    left: "Time left in this round",
    up: "Time is up",
    explanation:
      "Each game that has begun gets the seeds that it would end with, if both players made only the best moves.",
    /** @type {(boards: number[]) => string} */
    unplayed: (boards) =>
      boards.length === 1
        ? `No move was made at board ${boards[0]}. You need to enter its result.`
        : `No move was made at boards ${list(boards.map(String))}. You need to enter their results.`,
    mayChange: "Play goes on until you confirm, and a new move can change a score.",
    nothingToScore: "There is no game for the computer to score.",
    confirm: "End these games",
    columns: ["Board", "Players", "Seeds"],
    byBestPlay: "Scored by best play",
    scored: "Time is up. This game was scored as best play would end it.",
  },
  sheets: {
    print: "Print the pairings",
    title: "Pairings to print",
    howToPlay:
      "The top player starts the first half. The other player starts the second half. Write down your seeds. The totals add up to 96.",
    columns: ["Board", "Player", "First half", "Second half", "Total"],
    enter: "Enter the results",
    /** @type {(round: number) => string} */
    resultsOf: (round) => `Results of round ${round}`,
    resultsAdvice:
      "The two players’ seeds add up to 96. Type each player’s seeds from both halves, or choose who won. Boards with no result come first, and you can leave them empty.",
    /** @type {(board: number) => string} */
    resultOf: (board) => `The result of board ${board}`,
    /** @type {(board: number) => string} */
    needsSeeds: (board) => `Board ${board} needs the seeds of both players.`,
    save: "Save the results",
  },
  result: {
    legend: "Result",
    bySeeds: { label: "By seeds", detail: "Of both halves together: 96 in all" },
    /** @type {(name: string) => string} */
    wins: (name) => `${name} wins`,
    draw: "A draw",
    bothLose: "No point for either",
    remove: "Remove my result",
    /** @type {(name: string) => string} */
    seedsOf: (name) => `${name}’s seeds`,
    needsSeeds: "Give both players’ seeds, or choose another result.",
  },
  roster: {
    add: "Add a player",
    addAdvice: "They play from the next round that is paired, and begin with no points.",
    addYes: "Add",
    name: "Name",
    present: "Is here to play",
    absent: "Absent for the next round",
    withdraw: "Withdraw",
    /** @type {(name: string) => string} */
    stillPaired: (name) => `${name} still has a game in this round. If it will not be played, enter its result.`,
    /** @type {(name: string, isAnnulled: boolean) => string} */
    withdrew: (name, isAnnulled) =>
      `${name} has withdrawn. Enter a result to end this game.${isAnnulled ? ` ${name}’s games will not count for anyone.` : ""}`,
    rename: "Correct the name",
    showSlip: "Show the slip",
    replace: "Replace a lost slip",
    /** @type {(name: string) => string} */
    replaceQuestion: (name) => `The old slip stops working, on every device. ${name} will need the new one to play on.`,
    replaceYes: "Replace",
  },
  slips: {
    title: "Slips to print",
    introduction: "Cut them out, and give each player their own. It takes them to every game of the tournament.",
  },
  player: {
    notHere: "This device does not have that player’s slip. Scan it, or type its code, again.",
    play: "Play",
    /** @type {(board: number, opponent: string) => string} */
    game: (board, opponent) => `You play ${opponent}, at board ${board}.`,
    bye: "You have a bye in this round.",
    /** @type {(hasNext: boolean) => string} */
    waiting: (hasNext) =>
      hasNext ? "Stay on this page: your next game opens by itself." : "The last games are being played.",
    absent: "You are marked as absent for the next round. If you can play, tell the organiser.",
    withdrawn: "You have been withdrawn. If you can play, tell the organiser.",
    /** @type {(rank: number, players: number) => string} */
    over: (rank, players) => `The tournament is over. You are number ${rank} of ${players}.`,
    games: "Your games",
    /** @type {(round: number, opponent: string) => string} */
    roundAgainst: (round, opponent) => `Round ${round}, against ${opponent}`,
  },
  projector: {
    /** @type {(address: string) => string} */
    howToJoin: (address) => `Scan the square on your slip, or open ${address} and type its code.`,
    /** @type {(first: number, last: number, all: number) => string} */
    showing: (first, last, all) => `${first}–${last} of ${all}`,
    /** @type {(names: string[]) => string} */
    byes: (names) => `Bye: ${list(names)}`,
  },
  lessons: {
    title: "What to teach",
    /** @type {(reviewed: number, tables: number) => string} */
    progress: (reviewed, tables) => {
      if (tables === 0) return "Nothing yet. This page fills as games are played.";
      return reviewed < tables ? `Reviewing… ${reviewed} of ${tables} half-games` : `From ${many(tables, "half-game")}`;
    },
    mistakes: "The commonest mistakes",
    mistakesAdvice: "South is to move in each. The same mistake from North’s side counts too.",
    /** @type {(count: number, players: number) => string} */
    times: (count, players) => `Missed ${times(count)}, by ${many(players, "player")}`,
    showAnswer: "Answer",
    /** @type {(best: string[], played: [string, number][]) => string} */
    answer: (best, played) =>
      `Best is ${either(best)}. They played ${list(played.map(([pit, count]) => `${pit} ${times(count)}`))}.`,
    study: "Study it",
    accuracy: "Accuracy",
    accuracyAdvice: "How often each player found a best move, where there was a choice.",
    columns: ["Name", "Best", "Choices", "Seeds lost"],
    /** @type {(share: number) => string} */
    share: (share) => share.toLocaleString(LOCALE, { style: "percent" }),
  },
};
