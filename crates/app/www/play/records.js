// Matches on their way in and out, as records and as links.

/** @import { Extras, Game, Reading } from "../engine/protocol.js" */
/** @import { SavedMatch } from "./saved.js" */
import { ask } from "../engine/client.js";
import { button, field } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { explain, toast } from "../shell/notices.js";
import { route } from "../shell/router.js";
import { absolute, copyField, download } from "../shell/share.js";
import { text } from "../text/index.js";

/** Under the server's limit on a request, even when every byte needs two in JSON. */
const LARGEST_FILE_MIB = 2;
const SHOWN_WARNINGS = 3;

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
 * @returns {Promise<string>}
 */
export function recordOf({ game, sitters, source, created }) {
  if (source) return writeRecord(game, { source });
  return writeRecord(game, { tags: [["Date", dayOf(new Date(created)).replaceAll("-", ".")]], sitters });
}

/**
 * @param {Date} date
 * @returns {string} its day where the user is, as 2026-12-25
 */
export function dayOf(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} record */
export function downloadRecord(record) {
  download(`ba-awa-${dayOf(new Date())}.ogn`, record);
}

/**
 * @param {string} record
 * @param {{ position: string, rules: string }} [shown] the position on the board, for a link of its own
 */
export function openShare(record, shown) {
  const words = text.play.share;
  openDialog(
    words.title,
    copyField(words.matchLink, absolute(route("study", { record }))),
    shown && copyField(words.positionLink, absolute(route("study", shown))),
    shown && copyField(words.position, shown.position),
    copyField(words.record, record),
    button(words.download, () => downloadRecord(record), { icon: "download" }),
  );
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
async function textOf(file) {
  const content = new Uint8Array(await file.arrayBuffer());
  const bytes = Array.from(content, (byte) => String.fromCharCode(byte)).join("");
  return new TextDecoder(await ask("encoding", { bytes })).decode(content);
}

/**
 * Asks for a record, as a file or as pasted text. The dialog stays open until one can be read.
 * @param {(reading: Reading) => Promise<string> | string | undefined} onRead returns any news for the user
 */
export function openImport(onRead) {
  const words = text.play.import;
  const box = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", placeholder: "1. A a+4 2. A" });
  const problem = h("p", { class: "callout bad", role: "alert" });
  /** @param {File | string} source */
  const read = async (source) => {
    problem.textContent = "";
    if (new Blob([source]).size > LARGEST_FILE_MIB * 2 ** 20) {
      problem.textContent = words.tooLarge(LARGEST_FILE_MIB);
      return;
    }
    try {
      const reading = await ask("read", { text: typeof source === "string" ? source : await textOf(source) });
      const news = await onRead(reading);
      dialog.close();
      if (news) toast(news);
      showWarnings(reading);
    } catch (failure) {
      problem.textContent = explain(failure);
    }
  };
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await read(picker.files[0]);
    picker.value = "";
  });
  const actions = h(
    "div",
    { class: "row end" },
    button(words.file, () => picker.click(), { icon: "upload" }),
    button(words.read, () => read(box.value), { kind: "primary" }),
  );
  const dialog = openDialog(words.title, field(words.paste, box), problem, picker, actions);
}

/** @param {Reading} reading */
export function showWarnings({ warnings }) {
  for (const warning of warnings.slice(0, SHOWN_WARNINGS)) toast(text.app.sentence(warning), "problem");
}
