import { capital, LOCALE } from "./grammar.js";

export default {
  locale: LOCALE,
  name: "Ba-awa",
  /** @type {(screen?: string | null) => string} */
  documentTitle: (screen) => (screen ? `${screen} · Ba-awa` : "Ba-awa"),
  /** Makes a sentence of one of the engine's messages. @type {(message: string) => string} */
  sentence: (message) => capital(message).replace(/(?<![.!?])$/, "."),
  navigation: "Sections",
  sections: { new: "Play", learn: "Learn", puzzles: "Puzzles", study: "Study", tables: "Friends", matches: "Matches" },
  home: "Back to the first screen",
  close: "Close",
  save: "Save",
  delete: "Delete",
  cancel: "Cancel",
  dismiss: "Dismiss",
  retry: "Try again",
  more: "More",
  /** @type {(what: string) => string} */
  copy: (what) => `Copy: ${what}`,
  copied: "Copied.",
  copyByHand: "The text is selected. Copy it from there.",
  brokenLink: "This link does not work",
  failed: "Something went wrong",
  noSuchPage: "There is no such page.",
  nothingLost: "Your own matches are just as you left them.",
  /** @type {(cause: string) => string} */
  unexpected: (cause) => `Something went wrong: ${cause}`,
  serverUnreachable: "The server cannot be reached. Check the connection, and that it is running.",
  engineFailed: "The game’s engine did not run. Check the connection, and that this browser allows WebAssembly.",
  waitingForServer: "Waiting for the server…",
  working: "Working it out…",
  settings: {
    title: "Settings",
    speed: "Sowing speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    layout: "Board",
    layouts: { auto: "Best fit", across: "Across", upright: "Upright" },
    theme: "Colours",
    themes: { auto: "As device", light: "Light", dark: "Dark" },
    sound: "Sound",
    preview: "Preview where a move ends",
    previewDetail: "Point at a pit, or tap it once. Tap again to play it.",
  },
};
