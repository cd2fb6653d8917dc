import { list, many } from "./grammar.js";

const NOTHING = "Nothing was imported.";
const MIXES = "If you import it, its matches and progress are mixed with yours. You cannot undo this.";
const troubles = {
  full: "This browser’s store is full.",
  blocked: "This browser blocks saving.",
  newer: "What is stored comes from a newer version of Ba-awa.",
};

export default {
  unsaved: "Not saved",
  troubles,
  remedies: {
    full: "You can play on, but closing the tab will lose your latest changes. Download a backup, then delete some past matches to make room.",
    blocked: "You can play on, but closing the tab will lose everything. A backup keeps it.",
    newer: "It is left untouched. Close the app’s tabs and open it again, to get that version.",
  },
  notImported: {
    full: `${NOTHING} ${troubles.full} Delete some past matches to make room.`,
    blocked: `${NOTHING} ${troubles.blocked}`,
    newer: `${NOTHING} ${troubles.newer}`,
  },
  newer: "Some saved data comes from a newer version of Ba-awa. It has been left untouched.",
  damaged: "Some saved data is damaged, and has been skipped.",

  title: "Keep your work safe",
  takeHome: {
    label: "Download the game",
    detail:
      "Take the whole game with you, in one file called baawa.html. It opens in a browser and needs no internet. You can copy it or send it to a friend.",
  },
  risks: {
    blocked:
      "This browser does not save anything for this page. Your matches, studies and progress are lost when you close it. A backup keeps them.",
    oneFile:
      "This browser keeps your matches, studies and progress. They are not inside this file. If you move, rename or copy the file, you may not see them there. A backup carries them with you.",
    kept: "Your matches, studies and progress are only in this browser. It has agreed to keep them, until you clear its data.",
    installable:
      "Your matches, studies and progress are only in this browser, which may clear them. Safari does so after seven days without a visit, unless you add Ba-awa to the Home Screen and import a backup there.",
    plain:
      "Your matches, studies and progress are only in this browser, which may clear them. Safari does so after seven days without a visit. At this address, without HTTPS, the app cannot be installed or ask to keep them.",
  },
  backupDetail: "A backup is one file with all three. Import it on any device, and it adds to what is there.",
  backUp: "Download a backup",
  /** @type {(count: number) => string} */
  leftOut: (count) => `The file leaves out ${many(count, "saved item")} that cannot be read.`,
  /** @type {(count: number) => string} */
  inParts: (count) => `There are ${count} files, so that each is small enough to import.`,
  /** @type {(name: string) => string} */
  fromBackup: (name) => `${name} (from a backup)`,
  whose: {
    title: "Is this your backup?",
    /** @type {(owner: string, name?: string) => string} */
    other: (owner, name) => `This backup belongs to ${owner}.${name ? ` You are playing as ${name}.` : ""} ${MIXES}`,
    /** @type {(name?: string) => string} */
    unknown: (name) => `This backup does not say whose it is.${name ? ` You are playing as ${name}.` : ""} ${MIXES}`,
    yes: "Import it",
  },
  notWhole: `This backup is cut short or damaged. ${NOTHING}`,
  tooNew: `This backup comes from a newer version of Ba-awa. ${NOTHING}`,
  kinds: { match: "Match", study: "Study" },
  /** @type {(kind: string, number: number) => string} */
  damagedItem: (kind, number) => `${kind} ${number} of this backup is damaged. ${NOTHING}`,
  /** @type {(matches: number, studies: number, hasProgress: boolean) => string} */
  restored: (matches, studies, hasProgress) => {
    const added = [
      ...(matches ? [many(matches, "match", "matches")] : []),
      ...(studies ? [many(studies, "study", "studies")] : []),
      ...(hasProgress ? ["your progress"] : []),
    ];
    return added.length > 0 ? `Imported ${list(added)}.` : "Everything in this backup is here already.";
  },
};
