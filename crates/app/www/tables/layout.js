// Frames and small forms that the pages of tables and of tournaments share.

/** @import { Child } from "../shell/dom.js" */
import { page } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { explain, reportIn } from "../shell/notices.js";

/**
 * A field and a button, which Enter presses too. A failure is shown between them.
 * @param {Child | Child[]} entry
 * @param {{ label: string, isPrimary?: boolean }} look
 * @param {() => Promise<unknown>} submit
 * @param {(failure: unknown) => string} [describe]
 * @returns {HTMLElement}
 */
export function smallForm(entry, { label, isPrimary = true }, submit, describe = explain) {
  const problem = h("p", { class: "callout bad", role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    problem.textContent = "";
    submit().catch((failure) => reportIn(problem, failure, describe(failure)));
  };
  const control = h("button", { class: `button ${isPrimary ? "primary" : ""}` }, label);
  return h("form", { class: "stack", onsubmit }, entry, problem, control);
}

/**
 * A small form in a dialog, which stays open with what was typed until the server has taken it.
 * @param {string} title
 * @param {Child | Child[]} entry
 * @param {string} label
 * @param {() => Promise<unknown>} submit
 */
export function openForm(title, entry, label, submit) {
  const dialog = openDialog(
    title,
    smallForm(entry, { label }, () => submit().then(() => dialog.close())),
  );
  dialog.querySelector("input")?.focus();
}

/**
 * @param {string} title
 * @param {string | null} introduction
 * @param {...(Child | Child[])} content
 * @returns {HTMLElement}
 */
export function narrowPage(title, introduction, ...content) {
  const element = page(title, introduction, ...content);
  element.classList.add("joining");
  return element;
}

/**
 * A wide page whose title shares a line with its actions, to leave the height for its content.
 * @param {string} title
 * @param {HTMLElement} summary
 * @param {Child[]} actions
 * @param {...Child} content
 * @returns {HTMLElement}
 */
export function dashboard(title, summary, actions, ...content) {
  const heading = h(
    "div",
    { class: "dashboard-heading" },
    h("h1", {}, title),
    summary,
    h("div", { class: "row" }, actions),
  );
  return h("div", { class: "page wide dashboard" }, heading, ...content);
}
