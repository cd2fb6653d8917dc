/** @import { Who } from "./grammar.js" */
import { capital, Does, list, many, whom, whose } from "./grammar.js";

export default {
  title: "Play by link",
  introduction: "Open a table and send its link. There are no accounts, and a match can take as many days as you like.",
  needsServer: {
    problem: "Playing by link needs a server, and this site has none: it runs wholly on your device.",
    advice: "Anyone who has the baawa program can be the server for their network, with this command:",
    command: "baawa serve --host 0.0.0.0",
    instead: "Play together on this device",
  },
  tiles: {
    table: { label: "Open a table", detail: "For two or three, with a link to send" },
    code: { label: "Type a code", detail: "Sit at a table that someone has opened" },
    class: { label: "Tables for a class", detail: "Open many, print their codes, follow them all" },
  },
  table: "Table",
  /** @type {(number: number) => string} */
  numbered: (number) => `Table ${number}`,
  yourName: "Your name (optional)",

  form: {
    kinds: { you: "You", guest: "A guest" },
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
    codeIntroduction: "The code is on the invitation, under the square: four groups of four letters and digits.",
    code: "Code",
    find: "Find the table",
    unknownCode: "No table has that code. Check each letter and digit.",
    title: "Take a seat",
    /** @type {(game: string, host?: string | null) => string} */
    invited: (game, host) => `${host ? `${host} invites you` : "You are invited"} to play ${game}.`,
    sit: "Sit down",
    watch: "Just watch",
    closedTitle: "No seat is free",
    full: "Every seat at this table is taken. If one is yours, open it on the device where you sat down.",
    over: "This match is over.",
    /** @type {(seat: string) => string} */
    seated: (seat) => `This device already has ${seat}’s seat at this table.`,
    /** @type {(seat: string) => string} */
    resume: (seat) => `Play as ${seat}`,
    sitAgain: "Take another seat",
    newHere: "New to the game?",
    learn: "Learn it in a few minutes",
  },

  presence: { connected: "Online", away: "Away", empty: "Empty seat", resigned: "Resigned" },
  /** @type {(name: string) => string} */
  yourself: (name) => `${name} (you)`,
  people: "At the table",
  /** @type {(count: number) => string} */
  spectators: (count) => `${count} watching`,
  watching: "You are watching.",
  noSeatHere: "This device has no seat at this table, so you are watching. To sit down, ask for the invitation.",
  /** @type {(screen: string) => string} */
  yourTurnTitle: (screen) => `Your turn · ${screen}`,
  reconnecting: "Connection lost. Reconnecting… The match is safe on the server.",
  reconnected: "Connected again, and up to date.",
  sending: "Your move will be sent as soon as the connection is back.",
  /** @type {(seats: string[]) => string} */
  waitingFor: (seats) => `Waiting for ${list(seats)} to sit down.`,
  /** @type {(who: Who) => string} */
  sat: (who) => `${capital(whom(who))} sat down.`,

  takeBack: {
    ask: "Take back",
    /** @type {(asker: Who) => string} */
    asks: (asker) => `${asker.name} asks to take back a move.`,
    /** @type {(others: Who[]) => string} */
    waiting: (others) => `Waiting for ${list(others.map(whom))} to allow the take-back.`,
    allow: "Allow",
    refuse: "Refuse",
    withdraw: "Withdraw",
    declined: "The take-back was refused.",
    /** @type {(mover: Who) => string} */
    done: (mover) => `Taken back. It is ${whose(mover)} turn again.`,
  },
  resign: {
    label: "Resign",
    title: "Resign this match?",
    question: "The other player wins, and the record says that you resigned.",
    questionForThree: "A computer takes over your seat, and the others play on. The record says that you resigned.",
    successor: "Who takes over",
    /** @type {(who: Who) => string} */
    handedOver: (who) => `${capital(whom(who))} resigned, and a computer plays on.`,
  },
  rematch: {
    /** @type {(who: Who) => string} */
    offered: (who) => `${Does(who, "have", "has")} opened a rematch.`,
    join: "Join the rematch",
    watch: "Watch the rematch",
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
    classAdvice: "Open this on your other device. Keep it from the class: it shows every table’s code.",
    send: "Send the link",
    /** @type {(what: string) => string} */
    qrCode: (what) => `QR code: ${what}`,
    localOnly: "This link works only on this computer. To let others in, start the server with --host 0.0.0.0.",
  },
  forget: {
    label: "Remove from this device",
    title: "Remove from this device?",
    question: "It stays on the server, but without your private link you cannot get back to it.",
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
    /** @type {(seat: string) => string} */
    seat: (seat) => `You are ${seat}`,
    yourTurn: "Your turn",
    asked: "Take-back asked",
    rematch: "Rematch offered",
    waiting: "Waiting for players",
    /** @type {(winner: Who | null) => string} */
    result: (winner) => (winner ? `${capital(whom(winner))} won` : "Drawn"),
    gone: "No longer on this server",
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
    "wrong-turn": "Play has moved on meanwhile.",
    "not-playing": "You are no longer in this match.",
    "no-take-back": "That cannot be taken back now.",
    "long-name": "That name is too long.",
    storage: "The server could not save that, so nothing has changed. Its disk may be full.",
    "no-room": "This server holds as many tables as it may. Ask whoever runs it.",
    "too-many-tables": "Too many tables were opened from here within the hour. Try again later.",
    "too-many-requests": "The server is getting too many requests from here. Try again in a moment.",
    busy: "The server is busy. Try again in a moment.",
  },
};
