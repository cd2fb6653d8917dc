// Builds elements, and keeps them up to date. Strings always become text nodes, so no name or comment can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */
/** A view builds what a part of a screen shows, from the present state. @typedef {() => Child | (Child | Child[])[]} View */

/** The user opens a `details`, and `focusOn` adds a `tabindex`, so a redraw leaves these attributes alone. */
const UNPATCHED = ["open", "tabindex"];

/** @type {WeakMap<EventTarget, Attributes>} */
const attributesOf = new WeakMap();
/** Only the elements that a view has built are ever patched. @type {WeakSet<Node>} */
const builtByView = new WeakSet();
/** A view gets a placeholder for an element that is on the page, since moving it would take its focus. @type {WeakMap<Node, Node>} */
const placeholders = new WeakMap();
let runningViews = 0;

// The app handles every form itself, so the browser must not send one.
addEventListener("submit", (event) => event.preventDefault(), { capture: true });

/**
 * @param {(Child | Child[])[]} children
 * @returns {Node[]}
 */
function nodes(children) {
  const shown = children.flat().filter((child) => child || child === 0);
  return shown.map((child) => (child instanceof Node ? child : new Text(`${child}`)));
}

/** @type {(node: Node) => Node} */
function placeholderFor(node) {
  const placeholder = new Comment();
  placeholders.set(placeholder, node);
  return placeholder;
}

/** Calls the handler that the element was last drawn with. @param {Event} event */
function handle(event) {
  const handler = event.currentTarget && attributesOf.get(event.currentTarget)?.[`on${event.type}`];
  if (typeof handler === "function") handler(/** @type {never} */ (event));
}

/** @type {(element: Element, attributes: Attributes) => void} */
function listen(element, attributes) {
  attributesOf.set(element, attributes);
  for (const name in attributes) if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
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
    if (typeof value === "function" || value === null || value === undefined) continue;
    if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  listen(element, attributes);
  if (runningViews > 0) builtByView.add(element);
  element.append(
    ...nodes(children).map((node) => (runningViews > 0 && node.isConnected ? placeholderFor(node) : node)),
  );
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
 * Makes an element's children match a view. The elements that an earlier view built are patched, so the focus, typed
 * text, scroll and the control under the pointer stay. So a view must not keep a reference to an element that it builds.
 * An element that was built outside any view, such as the board, is put in its place as it is.
 * @param {Element} parent
 * @param {View} view
 */
export function redraw(parent, view) {
  patchChildren(parent, run(view));
}

/** @type {(view: View) => Node[]} */
function run(view) {
  runningViews++;
  try {
    return nodes([view()].flat());
  } finally {
    runningViews--;
  }
}

/** Makes exactly these an element's children. @type {(parent: Element, ...children: (Child | Child[])[]) => void} */
export const fill = (parent, ...children) => redraw(parent, () => children);

/**
 * An old node is patched to match a new node with the same key: the same tag, and `data-key` or else first class.
 * @param {Node} node
 * @returns {string | Node} the node itself if it must not be patched
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return builtByView.has(node) ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}` : node;
}

/**
 * If the focused control is removed, the focus stays nearby.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  /** @type {Map<string | Node, Node[]>} */
  const unused = new Map();
  for (const old of parent.childNodes) unused.get(keyOf(old))?.push(old) ?? unused.set(keyOf(old), [old]);
  const children = wanted.map((child) => {
    const node = placeholders.get(child) ?? child;
    return patch(unused.get(keyOf(node))?.shift() ?? node, node);
  });
  for (const old of [...unused.values()].flat()) parent.removeChild(old);
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
  if (!focused || parent.contains(document.activeElement)) return;
  const nearby = ["[aria-current=true]", ".primary", "button, a"].map((kind) => parent.querySelector(kind));
  focusOn(parent.contains(focused) ? focused : (nearby.find(Boolean) ?? parent));
}

/**
 * @param {Node} old
 * @param {Node} fresh the same node, if there is no old one: its placeholders are then replaced
 * @returns {Node} the old node, which now matches the fresh one
 */
function patch(old, fresh) {
  if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  if (!(builtByView.has(fresh) && old instanceof Element && fresh instanceof Element)) return old;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name) || UNPATCHED.includes(name)) continue;
    if (value === null) old.removeAttribute(name);
    // The page's security policy refuses a style that is set as an attribute.
    else if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  listen(old, attributesOf.get(fresh) ?? {});
  patchChildren(old, [...fresh.childNodes]);
  // Once the user has chosen or typed, a field ignores its attributes. That is right only for typed text.
  if (old instanceof HTMLInputElement) old.checked = old.defaultChecked;
  if (old instanceof HTMLOptionElement && old.defaultSelected) old.selected = true;
  return old;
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
