// Warns the user that a browser's store can lose their work, and offers a backup.

import { hasWorker, isOneFile } from "../engine/build.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { toast } from "../shell/notices.js";
import { canStore, health } from "../shell/storage.js";
import { sentences, text } from "../text/index.js";
import { downloadBackup } from "./backup.js";

const backUp = () => button(text("storage-back-up"), downloadBackup, { icon: "download" });

/** @returns {HTMLElement | null} the top bar's warning sign, while something is only in memory */
export function unsavedSign() {
  const explain = () => {
    const { trouble } = health;
    if (!trouble) return;
    const advice = sentences(text(`storage-troubles-${trouble}`), text(`storage-remedies-${trouble}`));
    openDialog(text("storage-unsaved"), h("p", {}, advice), backUp());
  };
  return (
    health.trouble && button(text("storage-unsaved"), explain, { icon: "warning", kind: "danger", class: "unsaved" })
  );
}

/** Warns once on each screen that fails to save, and before the page closes. */
export function warnOfUnsaved() {
  let isWarned = false;
  addEventListener("hashchange", () => {
    isWarned = false;
  });
  health.addEventListener("write", () => {
    if (health.trouble && !isWarned)
      toast(sentences(text("storage-not-saved"), text(`storage-troubles-${health.trouble}`)), "warning");
    isWarned = health.trouble !== null;
  });
  addEventListener("beforeunload", (event) => health.trouble && event.preventDefault());
}

/** @returns {Promise<"blocked" | "one-file" | "kept" | "installable" | "plain">} */
async function storageRisk() {
  if (!canStore()) return "blocked";
  if (isOneFile) return "one-file";
  if (await navigator.storage?.persisted()) return "kept";
  return isSecureContext ? "installable" : "plain";
}

/** @returns {HTMLElement | false} in the one-file game, where its work is kept; elsewhere, an offer of that file */
export function oneFileCard() {
  const download = h(
    "a",
    { class: "button", href: "baawa.html", download: "baawa.html" },
    icon("download"),
    text("storage-take-home"),
  );
  const [sentence, action] = isOneFile
    ? [text(canStore() ? "storage-risk-one-file" : "storage-risk-blocked"), backUp()]
    : [text("storage-take-home.detail"), download];
  return hasWorker && h("section", { class: "card stack" }, h("p", {}, sentence), h("div", { class: "row" }, action));
}

/** @returns {Promise<HTMLElement>} */
export async function safetyCard() {
  const risk = await storageRisk();
  const title = h("h2", {}, text("storage-title"));
  const advice = [h("p", {}, text(`storage-risk-${risk}`)), h("p", { class: "muted" }, text("storage-backup-detail"))];
  return h("section", { class: "card stack" }, title, advice, h("div", { class: "row" }, backUp()));
}
