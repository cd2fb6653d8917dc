/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { reportFailure } from "./notices.js";

/** @typedef {{ icon?: IconName, kind?: "primary" | "quiet" | "danger" | "tool" | "icon-only" }} Look */

/**
 * A button for a function, or a link that looks like one for an address. A failure is shown to the user.
 * @param {string} label
 * @param {string | (() => unknown)} action
 * @param {Look} [look]
 * @returns {HTMLElement}
 */
export function button(label, action, look = {}) {
  const isBare = look.kind === "icon-only";
  const attributes = { class: `button ${look.kind ?? ""}`, title: isBare ? label : null };
  const content = [look.icon && icon(look.icon), h("span", { class: isBare ? "unseen" : null }, label)];
  if (typeof action === "string") return h("a", { ...attributes, href: action }, content);
  const element = h("button", { ...attributes, type: "button" }, content);
  let isUnderWay = false;
  element.addEventListener("click", async () => {
    if (isUnderWay || element.getAttribute("aria-disabled") === "true") return;
    // Presses on a tool add up, but a screen's main action happens once.
    isUnderWay = look.kind === "primary";
    try {
      await action();
    } catch (failure) {
      reportFailure(failure);
    }
    isUnderWay = false;
  });
  return element;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

let groups = 0;

/**
 * A group of radio buttons: a strip of segments, or cards where the options have details.
 * @template {string | number} Value
 * @param {string} legend
 * @param {{ value: Value, label: Child, detail?: string }[]} options
 * @param {NoInfer<Value>} chosen
 * @param {(value: Value) => void} onChange
 * @returns {HTMLFieldSetElement}
 */
export function choice(legend, options, chosen, onChange) {
  const name = `choice-${groups++}`;
  const labels = options.map(({ value, label, detail }) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChange(value) }),
      h("span", {}, label),
      detail && h("small", {}, detail),
    ),
  );
  const shape = options.some((option) => option.detail) ? "choice-cards" : "segments";
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: shape }, labels));
}

/**
 * Groups of radio buttons that depend on each other, and so are drawn afresh after each change. The focus stays.
 * @param {() => Child[]} groups
 * @returns {{ element: HTMLElement, draw: () => void }}
 */
export function liveChoices(groups) {
  const element = h("div", { class: "stack" });
  const buttons = () => [...element.querySelectorAll("input")];
  const draw = () => {
    const focused = buttons().findIndex((button) => button.matches(":focus"));
    fill(element, groups());
    buttons()[focused]?.focus({ preventScroll: true });
  };
  element.addEventListener("change", draw);
  draw();
  return { element, draw };
}

/**
 * The options for `choice` or `select`, from a part of the catalogue.
 * @template {string} Value
 * @param {Record<Value, string | { label: string, detail: string }>} labels
 * @param {readonly Value[]} [values] the engine's list, where the choice is not the app's own
 * @returns {{ value: Value, label: string, detail?: string }[]}
 */
export function optionsOf(labels, values = /** @type {Value[]} */ (Object.keys(labels))) {
  return values.map((value) => {
    /** @type {string | { label: string, detail: string }} */
    const words = labels[value];
    return typeof words === "string" ? { value, label: words } : { value, ...words };
  });
}

/**
 * @template {string} Value
 * @param {{ value: Value, label: string }[]} options
 * @param {NoInfer<Value>} chosen
 * @param {(value: Value) => void} onChange
 * @returns {HTMLSelectElement}
 */
export function select(options, chosen, onChange) {
  const items = options.map(({ value, label }) => h("option", { value, selected: value === chosen }, label));
  const element = h("select", {}, items);
  element.addEventListener("change", () => onChange(/** @type {Value} */ (element.value)));
  return element;
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} onChange
 * @param {string} [detail]
 * @returns {HTMLElement}
 */
export function toggle(label, isOn, onChange, detail) {
  const input = h("input", { type: "checkbox", role: "switch", checked: isOn });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "toggle" }, h("span", {}, label, detail && h("small", {}, detail)), input);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @returns {HTMLElement}
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * A large link with a picture, a title and a line of detail.
 * @param {string} href
 * @param {Node} picture
 * @param {{ label: string, detail: string }} words
 * @returns {HTMLElement}
 */
export function tile(href, picture, { label, detail }) {
  const words = h("span", {}, h("strong", {}, label), h("small", {}, detail));
  return h("a", { class: "tile", href }, h("span", { class: "tile-picture" }, picture), words, icon("forward"));
}

/**
 * A screen of ordinary content under a heading.
 * @param {string} title
 * @param {string | null} introduction
 * @param {...(Child | Child[])} content
 * @returns {HTMLElement}
 */
export function page(title, introduction, ...content) {
  const heading = h("div", { class: "page-heading" }, h("h1", {}, title), introduction && h("p", {}, introduction));
  return h("div", { class: "page" }, heading, ...content);
}
