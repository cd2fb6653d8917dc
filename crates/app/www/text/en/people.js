export default {
  title: "Who is playing?",
  introduction: "Each person has their own progress, matches, studies and settings.",
  open: "Share this device",
  unnamed: "First player",
  /** @type {(name: string) => string} */
  playing: (name) => `Playing as ${name}`,
  another: "Another person’s name",
  add: "Add",
  name: "Name",
  needsName: "Type a name first.",
  /** @type {(name: string) => string} */
  taken: (name) => `Someone here is called ${name} already.`,
  /** @type {(name: string) => string} */
  actions: (name) => `More for ${name}`,
  rename: "Rename",
  remove: "Remove from this device",
  removeTitle: "Remove this person?",
  /** @type {(name: string) => string} */
  removeQuestion: (name) => `The progress, matches, studies and seats of ${name} will be gone for good.`,
  notStored: {
    full: "Delete some past matches to make room, and then try again.",
    blocked: "So it cannot keep a list of people.",
    newer: "Close the app’s tabs and open it again.",
  },
  leaveQuestion:
    "Your latest changes are not saved, and you will lose them. To keep them, cancel and download a backup first.",
  leaveAnyway: "Change person",
};
