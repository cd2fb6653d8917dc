// The dialog that takes records or a backup, as a file or as pasted text.

/** @import { Reading } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";
import { Refusal } from "../engine/requests.js";
import { showWarnings } from "../play/records.js";
import { button, enable, field } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { reportIn, toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { isBackup, restore } from "./backup.js";

const MIB = 2 ** 20;
/** This is under the server's limit on a request, even if JSON doubles every byte. */
export const LARGEST_RECORDS = 2 * MIB;
/** This is more than a browser's store holds. */
const LARGEST_BACKUP = 32 * MIB;

const tooLarge = () =>
  new Refusal(
    "bad-input",
    text("play-import-too-large", { records: LARGEST_RECORDS / MIB, backup: LARGEST_BACKUP / MIB }),
  );

/**
 * @param {File} file
 * @returns {Promise<{ content: string, encoding?: string }>}
 */
async function textOf(file) {
  if (file.size > LARGEST_BACKUP) throw tooLarge();
  // A file this large can only be a backup, which the app wrote in UTF-8.
  if (file.size > LARGEST_RECORDS) return { content: await file.text() };
  const content = new Uint8Array(await file.arrayBuffer());
  const bytes = Array.from(content, (byte) => String.fromCharCode(byte)).join("");
  const encoding = await ask("encoding", { bytes });
  return { content: new TextDecoder(encoding).decode(content), encoding };
}

/**
 * The dialog stays open until something has been read.
 * @param {(reading: Reading) => Promise<string | undefined | false>} onRecords returns any news, or false to stay open
 */
export function openImport(onRecords) {
  const box = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", placeholder: "1. A a+4 2. A" });
  const problem = h("p", { class: "callout bad", role: "alert" });
  /** @param {File | string} source */
  const take = async (source) => {
    const { content, encoding } = typeof source === "string" ? { content: source } : await textOf(source);
    const warnOfEncoding = () => encoding === "windows-1252" && toast(text("play-import-old-encoding"), "problem");
    if (isBackup(content)) {
      const news = await restore(content);
      if (news === false) return;
      await go(location.hash);
      toast(news);
      warnOfEncoding();
      return;
    }
    if (new Blob([source]).size > LARGEST_RECORDS) throw tooLarge();
    const reading = await ask("read", { text: content });
    const news = await onRecords(reading);
    if (news === false) return;
    dialog.close();
    if (news) toast(news);
    warnOfEncoding();
    showWarnings(reading);
  };
  /** @param {File | string} source */
  const read = async (source) => {
    for (const control of controls) enable(control, false);
    problem.textContent = "";
    await take(source).catch((failure) => reportIn(problem, failure));
    for (const control of controls) enable(control, true);
  };
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await read(picker.files[0]);
    picker.value = "";
  });
  const controls = [
    button(text("play-import-file"), () => picker.click(), { icon: "upload" }),
    button(text("play-import-read"), () => read(box.value), { kind: "primary" }),
  ];
  const actions = h("div", { class: "row end" }, controls);
  const dialog = openDialog(text("play-import-title"), field(text("play-import-paste"), box), problem, picker, actions);
}
