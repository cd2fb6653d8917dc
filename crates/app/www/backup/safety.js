// Warns the user that a browser's store can lose their work, and offers a backup.

import { hasWorker, isOneFile } from "../engine/build.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { toast } from "../shell/notices.js";
import { canStore, health } from "../shell/storage.js";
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

/** @returns {Promise<keyof typeof text.storage.risks>} */
async function storageRisk() {
  if (!canStore()) return "blocked";
  if (isOneFile) return "oneFile";
  if (await navigator.storage?.persisted()) return "kept";
  return isSecureContext ? "installable" : "plain";
}

/** @returns {HTMLElement | false} in the one-file game, where its work is kept; elsewhere, an offer of that file */
export function oneFileCard() {
  const { risks, takeHome } = text.storage;
  const download = h(
    "a",
    { class: "button", href: "baawa.html", download: "baawa.html" },
    icon("download"),
    takeHome.label,
  );
  const [sentence, action] = isOneFile
    ? [canStore() ? risks.oneFile : risks.blocked, backUp()]
    : [takeHome.detail, download];
  return hasWorker && h("section", { class: "card stack" }, h("p", {}, sentence), h("div", { class: "row" }, action));
}

/** @returns {Promise<HTMLElement>} */
export async function safetyCard() {
  const { title, risks, backupDetail } = text.storage;
  const advice = [h("p", {}, risks[await storageRisk()]), h("p", { class: "muted" }, backupDetail)];
  return h("section", { class: "card stack" }, h("h2", {}, title), advice, h("div", { class: "row" }, backUp()));
}
