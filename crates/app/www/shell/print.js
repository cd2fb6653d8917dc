// The parts of a page that is meant for printing.

/** @import { Child } from "./dom.js" */
import { button, page } from "./controls.js";
import { h } from "./dom.js";

/** Makes a page whose own heading is not printed. @type {typeof page} */
export function printablePage(title, introduction, ...content) {
  const element = page(title, introduction, ...content);
  element.firstElementChild?.classList.add("no-print");
  return element;
}

/** @type {(label: string) => HTMLElement} */
export const printButton = (label) => button(label, () => print(), { icon: "print", kind: "primary" });

/** @type {(title: string, ...notes: Child[]) => HTMLElement} */
export const paperHeading = (title, ...notes) => h("div", { class: "row paper-heading" }, h("h2", {}, title), notes);
