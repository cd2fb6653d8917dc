// Builds elements. Strings always become text nodes, so no name or comment can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

// The app handles every form itself, so the browser must not send one.
addEventListener("submit", (event) => event.preventDefault(), { capture: true });

/**
 * @param {(Child | Child[])[]} children
 * @returns {(Node | string)[]}
 */
function nodes(children) {
  const shown = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  return shown.map((child) => (typeof child === "number" ? String(child) : child));
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {Built}
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === null || value === undefined) continue;
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Builds an HTML element. A function under a name such as `onclick` becomes a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Wraps each item in an element with this tag.
 * @type {(tag: keyof HTMLElementTagNameMap, items: (Child | Child[])[]) => HTMLElement[]}
 */
export const each = (tag, items) => items.map((item) => h(tag, {}, item));

/**
 * Replaces an element's children. If that removes the focused control, the focus stays nearby.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const hadFocus = parent.contains(document.activeElement);
  parent.replaceChildren(...nodes(children));
  if (hadFocus && !parent.contains(document.activeElement)) {
    focusOn(parent.querySelector("[aria-current]") ?? parent.querySelector("button, a") ?? parent);
  }
}

/**
 * Moves the focus to any element, without scrolling.
 * @param {Element | null} element
 */
export function focusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} variables CSS custom properties, without their dashes
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
}

/**
 * Says whether a key press may be taken as a shortcut: the user is not typing, and no dialog is open.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function isShortcut(event) {
  const isTyping =
    event.target instanceof Element && event.target.matches("input:not([role=switch]), textarea, select");
  const isTaken = isTyping || document.querySelector("dialog[open]");
  return !(isTaken || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
}
