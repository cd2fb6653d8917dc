// Short messages: announcements are for screen readers alone, and toasts are for everyone.

import { hasServer } from "../engine/build.js";
import { isRefusal, Refusal, TEMPORARY, traffic } from "../engine/requests.js";
import { text } from "../text/index.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { spoken } from "./sentences.js";

const KEPT_ANNOUNCEMENTS = 8;
const ANNOUNCEMENT_GAP_MS = 500;
const TOAST_MS = 3000;
const READING_MS_PER_CHARACTER = 40;

export const announcer = h("div", { class: "unseen", id: "announcer", "aria-live": "polite" });
export const toasts = h("div", { class: "toasts", "aria-live": "polite" });

/** @type {string[]} */
const unspoken = [];
let isInGap = false;

/**
 * Says a sentence to screen readers. Sentences queue, so a quick reply does not cut one short.
 * @param {string} sentence
 */
export function announce(sentence) {
  unspoken.push(spoken(sentence));
  if (!isInGap) speakUnspoken();
}

/**
 * A browser reports changes to a screen reader in batches, and in any order within a batch. So a gap follows each
 * paragraph, and the sentences that arrive during the gap become one paragraph.
 */
function speakUnspoken() {
  isInGap = unspoken.length > 0;
  if (!isInGap) return;
  announcer.append(h("p", {}, unspoken.splice(0).join("\n")));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
  setTimeout(speakUnspoken, ANNOUNCEMENT_GAP_MS);
}

export function clearAnnouncements() {
  unspoken.length = 0;
  announcer.replaceChildren();
}

/** @returns {Element} where a toast can be seen and heard, since a modal dialog hides the rest of the page */
function toastArea() {
  return document.querySelector("dialog[open]:last-of-type .toasts") ?? toasts;
}

/**
 * Shows a message. A problem stays until it is dismissed or the screen changes, and the others go by themselves.
 * @param {string} message
 * @param {"news" | "warning" | "problem"} [kind]
 * @returns {HTMLElement}
 */
export function toast(message, kind = "news") {
  for (const old of [...toastArea().children]) if (old.textContent === message) old.remove();
  const sign = icon(kind === "news" ? "check" : "warning");
  const element = h("div", { class: `inline toast ${kind}` }, sign, h("p", {}, message));
  const wait = () => setTimeout(leave, TOAST_MS + message.length * READING_MS_PER_CHARACTER);
  // A warning in a hidden tab waits until it can be read.
  const leave = () => {
    if (kind === "warning" && document.hidden) document.addEventListener("visibilitychange", wait, { once: true });
    else element.remove();
  };
  if (kind !== "problem") wait();
  else {
    const attributes = {
      class: "button icon-only",
      "aria-label": text("app-dismiss"),
      onclick: () => element.remove(),
    };
    element.append(h("button", attributes, icon("close")));
  }
  toastArea().append(element);
  return element;
}

export function clearProblems() {
  for (const problem of document.querySelectorAll(".toast.problem")) problem.remove();
}

/**
 * Calls back once a failure's cause may be gone: the user has tried something else, or the connection is back.
 * @param {unknown} failure
 * @param {() => void} onEnd
 */
function whenCauseEnds(failure, onEnd) {
  const past = new AbortController();
  const options = { signal: past.signal, capture: true };
  const end = () => {
    past.abort();
    onEnd();
  };
  addEventListener("input", end, options);
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && end(), options);
  if (!isRefusal(failure, ...TEMPORARY)) return;
  traffic.addEventListener("answer", end, options);
  addEventListener("online", end, options);
  if (failure.kind === "unreachable") traffic.addEventListener("heard", end, options);
}

/**
 * Shows in `line` why a form failed, until the cause may be gone.
 * @param {HTMLElement} line
 * @param {unknown} failure
 * @param {string} [words]
 */
export function reportIn(line, failure, words = explain(failure)) {
  line.textContent = words;
  whenCauseEnds(failure, () => line.textContent === words && line.replaceChildren());
}

/** Shows a sign whenever an answer is late. */
export function showWaits() {
  const words = h("p");
  const sign = h("div", { class: "inline toast wait" }, h("i", { class: "spinner" }), words);
  traffic.addEventListener("slow", () => {
    words.textContent = text(hasServer ? "app-waiting-for-server" : "app-working");
    toastArea().append(sign);
  });
  traffic.addEventListener("idle", () => sign.remove());
}

/**
 * @param {unknown} failure
 * @returns {string} what to tell the user
 */
export function explain(failure) {
  if (failure instanceof Refusal) return failure.message;
  console.error(failure);
  return text("app-unexpected", { cause: String(failure) });
}

/** @param {unknown} failure */
export function reportFailure(failure) {
  const message = toast(explain(failure), "problem");
  whenCauseEnds(failure, () => message.remove());
}
