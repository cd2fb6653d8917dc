/** @import { Who } from "./grammar.js" */
import { capital, Does, list, many, whom, whose } from "./grammar.js";

/** @type {(moves: number) => string} */
const lastMoves = (moves) => (moves === 1 ? "the last move" : `the last ${moves} moves`);

export default {
  title: "Play by link",
  introduction: "Open a table and send its link. There are no accounts, and a match can take as many days as you like.",
  needsServer: {
    problem: "Playing by link needs a server, and this copy of Ba-awa has none: it runs only on your device.",
    advice:
      "Anyone who has the baawa program can be the server for their network. They open “Play with a class”, or type this command:",
    command: "baawa serve --host 0.0.0.0",
    instead: "Play together on this device",
  },
  tiles: {
    table: { label: "Open a table", detail: "For two or three, with a link to send" },
    code: { label: "Type a code", detail: "From an invitation, or from a tournament’s slip" },
    class: { label: "Tables for a class", detail: "Open many, print their codes, follow them all" },
  },
  table: "Table",
  /** @type {(number: number) => string} */
  numbered: (number) => `Table ${number}`,
  yourName: "Your name (optional)",

  form: {
    kinds: { you: "You", here: "Someone at this device", guest: "A guest" },
    needsYou: "Choose a seat for yourself.",
    needsPerson: "One seat at least must be a person’s.",
    open: "Open the table",
    classIntroduction: "Each table gets a code to print. You take no seat, and follow every match on one page.",
    className: "Name of the class (optional)",
    count: "How many tables",
    /** @type {(most: number) => string} */
    badCount: (most) => `Choose from 1 to ${most} tables.`,
    openClass: "Open the tables",
  },

  join: {
    codeIntroduction:
      "The code is on the invitation or the slip, under the square: letters and digits in groups of four.",
    code: "Code",
    find: "Find the table",
    unknownCode: "No table or slip has that code. Check each letter and digit.",
    title: "Take a seat",
    /** @type {(game: string, host?: string | null) => string} */
    invited: (game, host) => `${host ? `${host} invites you` : "You are invited"} to play ${game}.`,
    sit: "Sit down",
    watch: "Just watch",
    closedTitle: "No seat is free",
    full: "Every seat at this table is taken. If one is yours, open it on the device where you sat down.",
    over: "This match is over.",
    overInClass: "This match is over. Ask your teacher to free this table, and then try the code again.",
    /** @type {(seat: string) => string} */
    seated: (seat) => `This device already has ${seat}’s seat at this table.`,
    /** @type {(seat: string) => string} */
    resume: (seat) => `Play as ${seat}`,
    sitAgain: "Take another seat",
    newHere: "New to the game?",
    learn: "Learn it in a few minutes",
    or: ", or ",
    readRules: "read its rules",
  },

  presence: { connected: "Online", away: "Away", empty: "Empty seat", resigned: "Resigned", outOfTime: "Out of time" },
  /** @type {(name: string) => string} */
  yourself: (name) => `${name} (you)`,
  people: "At the table",
  /** @type {(count: number) => string} */
  spectators: (count) => `${count} watching`,
  watching: "You are watching.",
  noSeatHere: "This device has no seat at this table, so you are watching. To sit down, ask for the invitation.",
  seatGone: "This device no longer has that seat: it was given up or freed, or its link was replaced.",
  /** @type {(name: string, seat: string) => string} */
  namesake: (name, seat) => `${name} (${seat})`,
  /** @type {(action: string, name: string) => string} */
  forSeat: (action, name) => `${action}: ${name}`,
  rename: "Change my name",
  standUp: "Leave this seat",
  sitHere: "Add a player at this device",
  missed: "While you were away…",
  closed: "Closed",
  /** @type {(hasMoves: boolean) => string} */
  closedNote: (hasMoves) => (hasMoves ? "This match was ended with no result." : "This match was called off."),
  freed: "Your teacher has freed this table. To play here again, type its code.",
  clock: {
    label: "Play with a clock",
    detail: "A player who runs out of time loses.",
    /** @type {(who: Who) => string} */
    owner: (who) => (who.you ? "You" : who.name),
    minutes: "Minutes for each player",
    increment: "Seconds added for each move",
    /** @type {(most: number) => string} */
    bad: (most) => `Give the clock from 1 to ${most} whole minutes, and from 0 to ${most} whole seconds for each move.`,
    /** @type {(clock: { seconds: number, increment: number }) => string} */
    agreed: ({ seconds, increment }) =>
      seconds % 60
        ? `Each player has ${many(seconds, "second")} on the clock, and gets ${many(increment, "second")} more for each move.`
        : `Each player has ${many(seconds / 60, "minute")} on the clock, and gets ${many(increment, "second")} more for each move.`,
    /** @type {(who: Who, minutes: number, seconds: number) => string} */
    left: (who, minutes, seconds) =>
      who.you
        ? `You have ${many(minutes, "minute")} and ${many(seconds, "second")} left.`
        : `${who.name} has ${many(minutes, "minute")} and ${many(seconds, "second")} left.`,
    /** @type {(who: Who, seconds: number) => string} */
    low: (who, seconds) =>
      who.you
        ? `You have only ${many(seconds, "second")} left.`
        : `${who.name} has only ${many(seconds, "second")} left.`,
    /** @type {(who: Who) => string} */
    handedOver: (who) =>
      who.you
        ? "You ran out of time, and a computer plays on."
        : `${who.name} ran out of time, and a computer plays on.`,
  },
  closing: {
    label: "Close the table",
    title: "Close this table?",
    question: "No one wins, and no one can play on at it.",
  },
  lookBack: {
    label: "Look back",
    now: "Now",
    /** @type {(turns: number, all: number) => string} */
    at: (turns, all) => (turns === 0 ? "Before the first move" : `After move ${turns} of ${all}`),
  },
  summary: {
    /** @type {(detail: string) => string} */
    oneRound: (detail) => `One round. ${detail}`,
    twoRounds: "Two rounds. Each of you starts one, and the most seeds in all wins.",
    /** @type {(score: string, draws: number) => string} */
    wins: (score, draws) => `Wins: ${score}${draws > 0 ? `, with ${draws} drawn` : ""}`,
    earlier: "The match before",
  },
  alerts: {
    /** What goes before the tab's title. The count is of other tables than the one on show. @type {(elsewhere: number) => string} */
    title: (elsewhere) => (elsewhere > 0 ? `(${elsewhere}) ` : "Your turn · "),
    askedTitle: "Take-back asked · ",
    start: "Notify me when it is my turn",
    stop: "Stop notifying me",
    on: "You will be told when it is your turn, while a tab of this app is open.",
    off: "You will not be notified.",
    refused: "This browser does not allow notifications here. The tab’s title still says when it is your turn.",
  },
  outbox: {
    sending: "Sending your move…",
    waiting: "Your move will be sent as soon as the connection is back.",
    unconfirmed: "No answer yet. Your move is kept, and sent until the server confirms it.",
    sent: "The server has your move.",
    /** @type {(reason: string) => string} */
    refused: (reason) => `Your move was not played. ${reason}`,
  },
  reconnecting: "Connection lost. Reconnecting… The match is safe on the server.",
  reconnected: "Connected again, and up to date.",
  /** @type {(seats: string[]) => string} */
  waitingFor: (seats) => `Waiting for ${list(seats)} to sit down.`,
  /** @type {(who: Who) => string} */
  sat: (who) => `${capital(whom(who))} sat down.`,
  /** @type {(who: Who) => string} */
  left: (who) => `${capital(whom(who))} left the table.`,

  takeBack: {
    ask: "Take back",
    /** @type {(asker: Who, moves: number) => string} */
    asks: (asker, moves) => `${asker.name} asks to take back ${lastMoves(moves)}.`,
    /** @type {(others: Who[], moves: number) => string} */
    waiting: (others, moves) => `Waiting for ${list(others.map(whom))} to allow taking back ${lastMoves(moves)}.`,
    lapsed: "A move was played, so the request to take back has lapsed.",
    withdrawn: "The request to take back no longer stands.",
    allow: "Allow",
    refuse: "Refuse",
    withdraw: "Withdraw",
    declined: "The take-back was refused.",
    /** @type {(mover: Who, moves: number) => string} */
    done: (mover, moves) => `${many(moves, "move")} taken back. It is ${whose(mover)} turn again.`,
  },
  /** @type {(who: Who) => string} */
  handedOver: (who) => `${capital(whom(who))} resigned, and a computer plays on.`,
  /** @type {(name: string) => string} */
  thenComputer: (name) => `${name}, then the computer`,
  rematch: {
    /** @type {(who: Who) => string} */
    offered: (who) => `${Does(who, "have", "has")} opened a rematch.`,
    join: "Join the rematch",
    watch: "Watch the rematch",
    decline: "Decline",
    declineIt: "Decline the rematch",
    /** @type {(who: Who) => string} */
    declined: (who) => `${capital(whom(who))} declined the rematch.`,
  },

  share: {
    invite: "Invite",
    share: "Share",
    inviteTitle: "Invite someone to play",
    inviteAdvice: "Whoever opens this link, or scans the square, can take a free seat.",
    inviteLink: "Link to play",
    watchTitle: "Let others watch",
    watchAdvice: "Whoever has this link can watch, but not sit down.",
    watchLink: "Link to watch",
    seatTitle: "Move to another device",
    seatAdvice: "Open this on your other device. Keep it to yourself: whoever has it can play for you.",
    seatLink: "Your private link",
    replace: "Replace this link",
    replaceTitle: "Replace your private link?",
    replaceQuestion: "The old link stops working, here and at every rematch. Your other devices will need the new one.",
    replaceYes: "Replace",
    replaced: "This is your new link. The old one no longer works.",
    classAdvice: "Open this on your other device. Keep it from the class: it shows every table’s code.",
    send: "Send the link",
    /** @type {(what: string) => string} */
    qrCode: (what) => `QR code: ${what}`,
    localOnly:
      "This link works only on this computer. To let others in, close Ba-awa’s text window and open “Play with a class”. If you typed a command, add --host 0.0.0.0.",
  },
  forget: {
    label: "Remove from this device",
    title: "Remove from this device?",
    question:
      "Its earlier matches and rematches go too. They stay on the server, but you need your private link or slip to get back to them.",
    classQuestion:
      "This device may hold the only key to the class. Without its private link, no one can follow or look after its tables again.",
    showLink: "Show the private link",
    yes: "Remove",
  },

  list: {
    title: "My tables",
    classes: "My classes",
    /** @type {(count: number) => string} */
    all: (count) => `All ${count} tables`,
    /** @type {(others: string[]) => string} */
    against: (others) => `With ${list(others)}`,
    computer: "the computer",
    alone: "A new table",
    /** @type {(seats: string[]) => string} */
    seat: (seats) => `You are ${list(seats)}`,
    finished: "Played by link, and kept on the server",
    unsent: "Your move is waiting to be sent",
    yourTurn: "Your turn",
    asked: "Take-back asked",
    rematch: "Rematch offered",
    waiting: "Waiting for players",
    /** By the server's refusal. @type {Record<string, string>} */
    gone: {
      "no-table": "No longer on this server",
      "no-token": "No longer your seat",
      damaged: "Damaged on the server",
    },
    /** @type {(count: number) => string} */
    tables: (count) => many(count, "table"),
  },
  class: {
    title: "Class",
    codes: "Print the codes",
    /** @type {(waiting: number, playing: number, over: number) => string} */
    summary: (waiting, playing, over) => `${waiting} waiting · ${playing} playing · ${over} finished`,
    /** @type {(match: number) => string} */
    match: (match) => `Match ${match}`,
    phases: { waiting: "Waiting", playing: "Playing", over: "Finished" },
    /** @type {(round: number, pits: string) => string} */
    progress: (round, pits) => `Round ${round} · ${pits}`,
    /** @type {(result: string, score: number[]) => string} */
    result: (result, score) => `${result} ${[...score].sort((a, b) => b - a).join("–")}`.trim(),
    /** @type {(match: number, result: string) => string} */
    before: (match, result) => `Match ${match}: ${result}`,
    results: "Results",
    noResults: "No match is over yet.",
    /** @type {(names: string[]) => string} */
    between: (names) => list(names),
    /** @type {(table: string) => string} */
    actions: (table) => `More for ${table}`,
    add: "Add a table",
    /** @type {(number: number) => string} */
    added: (number) => `Table ${number} is open.`,
    /** @type {(name: string) => string} */
    free: (name) => `Free ${name}’s seat`,
    freeQuestion: "Whoever next types this table’s code takes the seat, and plays on from here.",
    freeYes: "Free the seat",
    freeTable: "Free this table",
    freeTableQuestion:
      "Play stops here, and the seats are emptied. The same code then starts a new match. Results are kept.",
    freeAll: "Free all the tables",
    freeAllQuestion:
      "Play stops at every table, and the seats are emptied. The same codes then start new matches. Results are kept.",
    end: "End the match",
    endQuestion: "Play stops, and no one wins. The pupils can then start again with Rematch.",
    codesTitle: "Codes to print",
    codesIntroduction: "Cut them out, and give one to each table.",
    print: "Print",
    back: "Back to the class",
    scanOrType: "Scan the square, or open",
    andType: "and type",
    unknown: "This class is not saved on this device. Open it with its private link.",
  },

  /** The server's refusals that a player can meet. Any other is shown in the server's own words. */
  refusals: {
    "no-table": "There is no such table on this server. Check that the link is complete.",
    "no-token": "This link holds no seat at this table. Check that it is complete.",
    full: "Someone has just taken the last seat.",
    over: "The match is over.",
    "no-time-left": "You have run out of time.",
    "wrong-turn": "Play has moved on meanwhile.",
    "not-playing": "You are no longer in this match.",
    "no-take-back": "That cannot be taken back now.",
    "no-tournament": "There is no such tournament on this server. Check that the link is complete.",
    damaged:
      "What the server holds of this is damaged, so it cannot be shown. Tell whoever runs the server: its log has the cause.",
    "long-name": "That name is too long.",
    storage: "The server could not save that, so nothing has changed. Its disk may be full.",
    "no-room": "This server holds as many tables as it may. Ask whoever runs it.",
    "too-many-tables": "Too many tables were opened from here within the hour. Try again later.",
    "too-many-requests": "The server is getting too many requests from here. Try again in a moment.",
    busy: "The server is busy. Try again in a moment.",
  },
};
