// What the app says in passing: to a screen reader alone, or to everyone.

import { Refusal } from "../engine/requests.js";
import { text } from "../text/index.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { spoken } from "./sentences.js";

const KEPT_ANNOUNCEMENTS = 8;
const TOAST_MS = 4000;

export const announcer = h("div", { class: "unseen", id: "announcer", "aria-live": "polite" });
export const toasts = h("div", { class: "toasts", "aria-live": "polite" });

/**
 * Says a sentence to screen readers. Sentences queue, so a quick reply does not cut one short.
 * @param {string} sentence
 */
export function announce(sentence) {
  announcer.append(h("p", {}, spoken(sentence)));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}

/**
 * Shows a message. A problem stays until it is dismissed.
 * @param {string} message
 * @param {"news" | "problem"} [kind]
 */
export function toast(message, kind = "news") {
  // A modal dialog hides the rest of the page from screen readers, and covers it.
  const shelf = document.querySelector("dialog[open]:last-of-type .toasts") ?? toasts;
  for (const old of [...shelf.children]) if (old.textContent === message) old.remove();
  const element = h(
    "div",
    { class: `toast ${kind}` },
    icon(kind === "news" ? "check" : "warning"),
    h("p", {}, message),
  );
  if (kind === "news") setTimeout(() => element.remove(), TOAST_MS);
  else {
    const attributes = { class: "button icon-only", "aria-label": text.app.dismiss, onclick: () => element.remove() };
    element.append(h("button", attributes, icon("close")));
  }
  shelf.append(element);
}

/**
 * @param {unknown} failure
 * @returns {string} what to tell the user
 */
export function explain(failure) {
  if (failure instanceof Refusal) return failure.message;
  console.error(failure);
  return text.app.unexpected(String(failure));
}

/** @param {unknown} failure */
export function reportFailure(failure) {
  toast(explain(failure), "problem");
}
