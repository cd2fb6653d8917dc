// Warns the user that a browser's store can lose their work, and offers a backup.

import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { health } from "../shell/storage.js";
import { text } from "../text/index.js";
import { downloadBackup } from "./backup.js";

const backUp = () => button(text.storage.backUp, downloadBackup, { icon: "download" });

/**
 * Makes the top bar's warning sign, and also warns once on each screen that fails to save.
 * @returns {HTMLElement} a button that is visible while something is only in memory
 */
export function unsavedSign() {
  const words = text.storage;
  const explain = () => {
    const { trouble } = health;
    if (trouble)
      openDialog(words.unsaved, h("p", {}, `${words.troubles[trouble]} ${words.remedies[trouble]}`), backUp());
  };
  const sign = button(words.unsaved, explain, { icon: "warning", kind: "danger", class: "unsaved" });
  sign.hidden = true;
  let isWarned = false;
  addEventListener("hashchange", () => {
    isWarned = false;
  });
  health.addEventListener("write", () => {
    sign.hidden = !health.trouble;
    if (health.trouble && !isWarned) toast(`${words.unsaved}. ${words.troubles[health.trouble]}`, "warning");
    isWarned = health.trouble !== null;
  });
  addEventListener("beforeunload", (event) => health.trouble && event.preventDefault());
  return sign;
}

/** @returns {Promise<HTMLElement>} */
export async function safetyCard() {
  const { title, risks, backupDetail } = text.storage;
  const isKept = await navigator.storage?.persisted();
  const risk = isKept ? risks.kept : isSecureContext ? risks.installable : risks.plain;
  const advice = [h("p", {}, risk), h("p", { class: "muted" }, backupDetail)];
  return h("section", { class: "card stack" }, h("h2", {}, title), advice, h("div", { class: "row" }, backUp()));
}
