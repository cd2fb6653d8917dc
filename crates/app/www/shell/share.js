// Copies or downloads text. Over plain HTTP there is no clipboard API, so copying has a fallback.

import { text } from "../text/index.js";
import { field, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { toast } from "./notices.js";

/**
 * Shows read-only text with a button that copies it.
 * @param {string} label
 * @param {string} value
 * @returns {HTMLElement}
 */
export function copyField(label, value) {
  const box = value.includes("\n") ? h("textarea", { rows: 5 }) : h("input");
  Object.assign(box, { value, readOnly: true });
  box.addEventListener("focus", () => box.select());
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      toast(text("app-copied"));
    } catch {
      box.focus();
      toast(document.execCommand("copy") ? text("app-copied") : text("app-copy-by-hand"));
    }
  };
  const control = iconButton(text("app-copy", { what: label }), "copy", copy);
  return h("div", { class: "copy-field" }, field(label, box), control);
}

/**
 * @param {string} name
 * @param {string} content
 * @param {string} [type]
 */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} route such as `#/study`
 * @returns {string} its whole address, to give to someone else
 */
export function absolute(route) {
  return new URL(route, location.href).href;
}
