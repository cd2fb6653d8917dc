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
  /** @type {(trouble: string) => string} */
  notStored: (trouble) => `${trouble} The device cannot change hands until everything has been saved.`,
};
