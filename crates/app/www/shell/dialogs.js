/** @import { PlainId } from "../text/types.js" */
/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { text } from "../text/index.js";
import { button, field, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { toasts } from "./notices.js";

/**
 * Opens a modal dialog, which removes itself when it closes or the screen changes.
 * A tap outside closes it too, unless something has been typed in it.
 * @param {string} title
 * @param {...(Child | Child[])} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  const close = iconButton(text("app-close"), "close", () => dialog.close());
  const heading = h("div", { class: "spread dialog-heading" }, h("h2", {}, title), close);
  const ownToasts = h("div", { class: "toasts", "aria-live": "polite" });
  const dialog = h("dialog", { "aria-label": title }, h("div", { class: "stack" }, heading, ...content), ownToasts);
  dialog.addEventListener("close", () => {
    toasts.append(...ownToasts.children);
    dialog.remove();
  });
  let isWrittenIn = false;
  dialog.addEventListener("input", ({ target }) => {
    isWrittenIn ||= target instanceof Element && target.matches("textarea, input:not([type])");
  });
  dialog.addEventListener("mousedown", (event) => event.target === dialog && !isWrittenIn && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {{ label: string, detail: string }} question its title, and what will be lost
 * @param {PlainId} [yes] the label of the button that agrees, if it is not the title
 * @param {{ label: string, icon: IconName, action: () => unknown }} [instead] a safer choice, which counts as no
 * @returns {Promise<boolean>}
 */
export async function confirmed({ label, detail }, yes, instead) {
  const safer =
    instead && button(instead.label, () => dialog.close("instead"), { icon: instead.icon, kind: "primary" });
  const cancel = button(text("app-cancel"), () => dialog.close());
  const agree = button(yes ? text(yes) : label, () => dialog.close("yes"), { kind: "danger" });
  const dialog = openDialog(label, h("p", {}, detail), safer, h("div", { class: "row end" }, cancel, agree));
  cancel.focus();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (dialog.returnValue === "instead") await instead?.action();
  return dialog.returnValue === "yes";
}

/**
 * Edits some text. Each change is passed on as it is typed, so nothing is lost however the dialog closes.
 * Cancel puts the old text back. An empty text is passed on only by Save.
 * @param {string} title
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {(value: string) => void} onChange
 * @returns {Promise<unknown>} settles when the dialog has closed
 */
export function editText(title, label, box, onChange) {
  const before = box.value;
  let passedOn = before;
  /** @param {string} value */
  const pass = (value) => {
    if (value !== passedOn) onChange(value);
    passedOn = value;
  };
  /** @param {string} value */
  const finish = (value) => {
    pass(value);
    dialog.close();
  };
  const onsubmit = () => finish(box.value.trim());
  const oninput = () => pass(box.value.trim() || before);
  const cancel = button(text("app-cancel"), () => finish(before));
  const actions = h("div", { class: "row end" }, cancel, h("button", { class: "button primary" }, text("app-save")));
  const dialog = openDialog(title, h("form", { class: "stack", onsubmit, oninput }, field(label, box), actions));
  box.focus();
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/**
 * An item of a menu is left out if it is `false` or `undefined`.
 * @typedef {{ label: string, icon: IconName, action: string | (() => unknown) } | false | undefined} MenuItem
 */

/** @type {(id: PlainId, icon: IconName, action: string | (() => unknown)) => MenuItem} */
export const item = (id, icon, action) => ({ label: text(id), icon, action });

/**
 * Opens a dialog that lists further actions.
 * @param {string} title
 * @param {MenuItem[]} items
 */
export function openMenu(title, items) {
  const buttons = items.map((one) => one && button(one.label, one.action, { icon: one.icon, kind: "quiet" }));
  const list = h("div", { class: "menu" }, buttons);
  const dialog = openDialog(title, list);
  list.addEventListener("click", () => dialog.close(), { capture: true });
}
