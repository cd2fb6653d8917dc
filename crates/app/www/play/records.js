// Writes matches as records, and shares them as files and links.

/** @import { Extras, Game, Reading, ReadRecord } from "../engine/protocol.js" */
/** @import { SavedMatch } from "./saved.js" */
import { isOneFile } from "../engine/build.js";
import { wordsOf } from "../engine/causes.js";
import { ask } from "../engine/client.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { each } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { ownName } from "../shell/people.js";
import { route } from "../shell/router.js";
import { absolute, copyField, download } from "../shell/share.js";
import { text } from "../text/index.js";

const MOST_TOASTS = 3;

/**
 * @param {Game} game
 * @param {Extras} [extras]
 * @returns {Promise<string>}
 */
export function writeRecord(game, extras = {}) {
  return ask("write", { game, extras });
}

/**
 * @param {SavedMatch} match
 * @param {string | null} [id] the `MatchId` to write, or null to leave the record with the one that it came with
 * @returns {Promise<ReadRecord>}
 */
export function recordOf({ source, ...saved }, id = saved.versionOf ?? saved.id) {
  return ask("record", { saved, source, id, date: dayOf(new Date(saved.created)).replaceAll("-", ".") });
}

/**
 * @param {Date} date
 * @returns {string} its day where the user is, as 2026-12-25
 */
export function dayOf(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A file's name says whose it is, and when it was made. @type {(start: string, extension: string) => string} */
export function fileName(start, extension) {
  const owner = ownName()?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[start, ...owner, dayOf(new Date())].join("-")}.${extension}`;
}

/** @param {string} record */
export function downloadRecord(record) {
  download(fileName("ba-awa", "ogn"), record);
}

/**
 * @param {string} record
 * @param {string | number} [at] where in the record its link opens, if not at the end
 * @param {{ position: string, rules: string }} [shown] the position on the board, for a link of its own
 */
export function openShare(record, at, shown) {
  openDialog(
    text("play-share-title"),
    !isOneFile && copyField(text("play-share-match-link"), absolute(route("study", { record, at }))),
    !isOneFile && shown && copyField(text("play-share-position-link"), absolute(route("study", shown))),
    shown && copyField(text("play-share-position"), shown.position),
    copyField(text("play-share-record"), record),
    button(text("play-share-download"), () => downloadRecord(record), { icon: "download" }),
  );
}

/** @param {Pick<Reading, "warnings">} reading */
export function showWarnings({ warnings }) {
  const sentences = warnings.map(wordsOf);
  if (sentences.length <= MOST_TOASTS) for (const sentence of sentences) toast(sentence, "problem");
  else openDialog(text("play-import-warnings"), each("p", sentences));
}
