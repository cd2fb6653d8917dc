/** @import { PlainId, Stem } from "../text/types.js" */
/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { LONGEST_NAME } from "../engine/lists.js";
import { textIfAny } from "../text/index.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { reportFailure } from "./notices.js";

/**
 * `spoken` replaces the label for screen readers.
 * @typedef {{ icon?: IconName, kind?: "primary" | "quiet" | "danger" | "tool" | "icon-only", class?: string, spoken?: string }} Look
 */

/** Each press of a tool counts, but a screen's main action ignores presses until it is done. @type {WeakSet<Element>} */
const underWay = new WeakSet();

/**
 * Makes a button if the action is a function, or a link in the same style if it is an address. Failures are shown.
 * @param {string} label
 * @param {string | (() => unknown)} action
 * @param {Look} [look]
 * @returns {HTMLElement}
 */
export function button(label, action, look = {}) {
  const isBare = look.kind === "icon-only";
  const classes = `button ${look.kind ?? ""} ${look.class ?? ""}`;
  const key = look.spoken ?? label;
  const attributes = { class: classes, title: isBare ? label : null, "aria-label": look.spoken, "data-key": key };
  const content = [look.icon && icon(look.icon), h("span", { class: isBare ? "unseen" : null }, label)];
  if (typeof action === "string") return h("a", { ...attributes, href: action }, content);
  /** @param {{ currentTarget: Element }} event */
  const onclick = async ({ currentTarget: element }) => {
    if (underWay.has(element) || element.getAttribute("aria-disabled") === "true") return;
    if (look.kind === "primary") underWay.add(element);
    try {
      await action();
    } catch (failure) {
      reportFailure(failure);
    }
    underWay.delete(element);
  };
  return h("button", { ...attributes, type: "button", onclick }, content);
}

/** The label is a tooltip, and is spoken. @type {(label: string, name: IconName, action: string | (() => unknown)) => HTMLElement} */
export const iconButton = (label, name, action) => button(label, action, { icon: name, kind: "icon-only" });

/**
 * Enables or disables a control. Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * Makes a group of radio buttons: a strip of segments, or cards if the options have details.
 * @template {string | number} Value
 * @param {string} legend no other group on the screen may have the same one
 * @param {{ value: Value, label: Child, detail?: string }[]} options
 * @param {NoInfer<Value>} chosen
 * @param {(value: Value) => void} onChange
 * @returns {HTMLFieldSetElement}
 */
export function choice(legend, options, chosen, onChange) {
  const labels = options.map(({ value, label, detail }) => {
    const onchange = () => onChange(value);
    const radio = h("input", { type: "radio", name: legend, value, checked: value === chosen, onchange });
    return h("label", { "data-key": value }, radio, h("span", {}, label), detail && h("small", {}, detail));
  });
  const shape = options.some((option) => option.detail) ? "choice-cards" : "segments";
  return h("fieldset", { "data-key": legend }, h("legend", {}, legend), h("div", { class: shape }, labels));
}

/**
 * Makes the options for `choice` or `select`. Each value's message has the prefix and then the value as its id.
 * @template {string} Prefix
 * @template {Stem<PlainId, `${Prefix}-`>} Value
 * @param {Prefix} prefix
 * @param {readonly Value[]} values
 * @returns {{ value: Value, label: string, detail?: string }[]}
 */
export function optionsFor(prefix, values) {
  return values.map((value) => {
    const [label, detail] = [`${prefix}-${value}`, `${prefix}-${value}.detail`].map(textIfAny);
    if (label === undefined) throw new Error(`there is no message ${prefix}-${value}`);
    return { value, label, detail };
  });
}

/**
 * @template {string} Value
 * @param {{ value: Value, label: string }[]} options
 * @param {NoInfer<Value>} chosen
 * @param {(value: Value) => void} onChange
 * @param {string} [spoken] its name for screen readers, if it is not in a `field`
 * @returns {HTMLSelectElement}
 */
export function select(options, chosen, onChange, spoken) {
  const items = options.map(({ value, label }) => h("option", { value, selected: value === chosen }, label));
  const onchange = (/** @type {{ target: { value: Value } }} */ { target }) => onChange(target.value);
  return h("select", { "aria-label": spoken, onchange }, items);
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} onChange
 * @param {string} [detail]
 * @returns {HTMLElement}
 */
export function toggle(label, isOn, onChange, detail) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => onChange(target.checked);
  const input = h("input", { type: "checkbox", role: "switch", checked: isOn, onchange });
  return h("label", { class: "spread toggle" }, h("span", {}, label, detail && h("small", {}, detail)), input);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @returns {HTMLElement}
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @type {(value: string, onInput?: (typed: string) => void) => HTMLInputElement} */
export function nameInput(value, onInput) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => onInput?.(target.value);
  return h("input", { value, maxlength: LONGEST_NAME, autocomplete: "off", oninput });
}

/**
 * Makes a large link with a picture, a title and a line of detail.
 * @param {string} href
 * @param {Node} picture
 * @param {{ label: string, detail: string }} words
 * @returns {HTMLElement}
 */
export function tile(href, picture, { label, detail }) {
  const words = h("span", {}, h("strong", {}, label), h("small", {}, detail));
  const disc = h("span", { class: "tile-picture" }, picture);
  return h("a", { class: "card tile", href, "data-key": label }, disc, words, icon("forward"));
}

/** Makes a row of a `match-list`. @type {(href: string, about: Child[], control: Child) => HTMLElement} */
export const linkRow = (href, about, control) => h("li", { "data-key": href }, h("a", { href }, about), control);

/** Makes a tick that marks something as done. @type {(label: string) => HTMLElement} */
export const tick = (label) => h("span", { class: "tick", role: "img", "aria-label": label }, icon("check"));

/** Makes a section under a small heading. @type {(title: string, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) =>
  h("section", { "data-key": title }, h("h2", { class: "eyebrow" }, title), content);

/**
 * Makes a screen of ordinary content under a heading.
 * @param {string} title
 * @param {string | null} introduction
 * @param {...(Child | Child[])} content
 * @returns {HTMLElement}
 */
export function page(title, introduction, ...content) {
  const heading = h("div", { class: "page-heading" }, h("h1", {}, title), introduction && h("p", {}, introduction));
  return h("div", { class: "page" }, heading, ...content);
}

/** Makes a page that prints without its heading and its controls. @type {typeof page} */
export function printablePage(...parts) {
  const element = page(...parts);
  element.classList.add("printable");
  return element;
}

/** @type {(label: string) => HTMLElement} */
export const printButton = (label) => button(label, () => print(), { icon: "print", kind: "primary" });

/** @type {(title: string, ...notes: Child[]) => HTMLElement} */
export const paperHeading = (title, ...notes) => h("div", { class: "row paper-heading" }, h("h2", {}, title), notes);
