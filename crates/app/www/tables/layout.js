// The page layouts, notices, rows and small forms that tables and tournaments share.

/** @import { Child } from "../shell/dom.js" */
/** @import { OwnerKey } from "./sharing.js" */
import { iconButton, linkRow, page } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h, redraw } from "../shell/dom.js";
import { announce, explain, reportIn } from "../shell/notices.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { confirmForgetting } from "./sharing.js";

/**
 * Makes a form of some fields and a button, which Enter presses too. A failure is shown above the button.
 * @param {Child | Child[]} entry
 * @param {{ label: string, isPrimary?: boolean }} look
 * @param {() => Promise<unknown>} submit
 * @param {(failure: unknown) => string} [describe]
 * @returns {HTMLElement}
 */
export function smallForm(entry, { label, isPrimary = true }, submit, describe = explain) {
  const problem = h("p", { class: "callout bad", role: "alert" });
  const onsubmit = () => {
    problem.textContent = "";
    submit().catch((failure) => reportIn(problem, failure, describe(failure)));
  };
  const control = h("button", { class: `button ${isPrimary ? "primary" : ""}` }, label);
  return h("form", { class: "stack", onsubmit }, entry, problem, control);
}

/**
 * Opens a small form in a dialog. The dialog stays open, with what was typed, until `submit` succeeds.
 * @param {string} title
 * @param {Child | Child[]} entry
 * @param {string} label
 * @param {() => Promise<unknown>} submit
 */
export function openForm(title, entry, label, submit) {
  const form = smallForm(entry, { label }, () => submit().then(() => dialog.close()));
  const dialog = openDialog(title, form);
  dialog.querySelector("input")?.focus();
}

/** @type {typeof page} */
export function narrowPage(title, introduction, ...content) {
  const element = page(title, introduction, ...content);
  element.classList.add("narrow");
  return element;
}

/**
 * Makes a wide page whose title shares a line with its actions, to leave the height for its content.
 * @param {string} title
 * @param {HTMLElement} summary
 * @param {Child[]} actions
 * @param {...Child} content
 * @returns {HTMLElement}
 */
export function dashboard(title, summary, actions, ...content) {
  const buttons = h("div", { class: "row" }, actions);
  const heading = h("div", { class: "row dashboard-heading" }, h("h1", {}, title), summary, buttons);
  return h("div", { class: "page dashboard" }, heading, ...content);
}

/** A notice is a line that says what a table is waiting for, with buttons to answer it. With no sentence, it is hidden. */
/** @typedef {{ sentence?: string, actions?: Child[], isProblem?: boolean }} Notice */

export const noticeBox = () => h("div", { class: "row callout table-notice" });

/** Draws a notice in its box, and speaks its sentence if that is new. @type {(box: HTMLElement, view: () => Notice) => void} */
export function showNotice(box, view) {
  redraw(box, () => {
    const { sentence, actions = [], isProblem = false } = view();
    box.classList.toggle("bad", isProblem);
    if (sentence && sentence !== box.firstChild?.textContent) announce(sentence);
    return sentence && [h("p", {}, sentence), actions.some(Boolean) && h("div", {}, actions)];
  });
}

/** @type {(isLost: boolean, sentence?: string) => Notice} */
export const connectionNotice = (isLost, sentence = text("tables-reconnecting")) =>
  isLost ? { sentence, isProblem: true } : {};

/**
 * Makes a row for a list of tables, classes or tournaments.
 * @param {{ href: string, title: string, status: string, isUrgent?: boolean, details: (string | false | null | undefined)[], forget?: () => void, key?: OwnerKey }} row
 * @returns {HTMLElement}
 */
export function listRow({ href, title, status, isUrgent, details, forget, key }) {
  const small = h("small", {}, written(details.filter(Boolean).join(" · ")));
  const about = [h("strong", {}, title), h("span", { class: isUrgent ? "badge" : null }, status), small];
  const remove = forget && iconButton(text("tables-forget-label"), "trash", () => confirmForgetting(forget, key));
  return linkRow(href, about, remove);
}
