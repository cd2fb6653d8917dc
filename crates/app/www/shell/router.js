// Routes are fragments, `#/name/path?query`, so the app runs on any static host and under any sub-path.

import { Refusal } from "../engine/requests.js";
import { languageChanges, text } from "../text/index.js";
import { button, page } from "./controls.js";
import { fill, focusOn, h } from "./dom.js";
import { clearAnnouncements, clearProblems, explain } from "./notices.js";
import { arrive } from "./place.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root the element to fill
 * @property {string[]} path what follows the screen's name
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborted when the user leaves
 */
/** @typedef {(visit: Visit) => void | Promise<void>} Screen */

/**
 * @param {string} path such as `study`
 * @param {Record<string, string | number | null | undefined>} [query] empty values are left out
 * @returns {string}
 */
export function route(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value || value === 0 ? [[name, `${value}`]] : []));
  // Chat programs drop a `*` or `.` from the end of a link.
  const search = `${new URLSearchParams(pairs)}`.replaceAll("%2F", "/").replaceAll("*", "%2A").replace(/\.$/, "%2E");
  return `#/${path}${search && `?${search}`}`;
}

/**
 * @param {string} to a route
 * @returns {Promise<unknown>} settles once the present screen has been left
 */
export function go(to) {
  const left = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  if (location.hash === to) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = to;
  return left;
}

/**
 * @param {string} message
 * @returns {Refusal} an error for a screen to throw when its address is wrong
 */
export function brokenLink(message) {
  return new Refusal("bad-input", message);
}

/**
 * @param {HTMLElement} main
 * @param {Record<string, Screen>} screens
 * @param {(name: string) => void} onVisit
 */
export function startRouter(main, screens, onVisit) {
  /** @type {AbortController | undefined} */
  let visiting;
  const visit = async () => {
    const isFirst = !visiting;
    if (!isFirst) clearProblems();
    visiting?.abort();
    visiting = new AbortController();
    const { signal } = visiting;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();

    arrive();
    const [address = "", ...search] = location.hash.replace(/^#\/?/, "").split("?");
    const [name = "", ...path] = address.split("/").filter(Boolean);
    const root = h("div", { class: "screen", "aria-busy": true });
    main.replaceChildren(root);
    clearAnnouncements();
    scrollTo(0, 0);
    onVisit(name);
    try {
      const screen = Object.hasOwn(screens, name) && screens[name];
      if (!screen) throw brokenLink(text("app-no-such-page"));
      await screen({ root, path, query: new URLSearchParams(search.join("?")), signal });
    } catch (failure) {
      if (signal.aborted) return;
      showFailure(root, failure);
      addEventListener("online", visit, { signal });
    }
    if (signal.aborted) return;
    root.removeAttribute("aria-busy");
    const heading = root.querySelector("h1");
    document.title =
      name && heading?.textContent ? text("app-title", { screen: heading.textContent }) : text("app-name");
    if (!isFirst && !root.contains(document.activeElement)) focusOn(heading);
  };
  addEventListener("hashchange", visit);
  languageChanges.addEventListener("change", () => go(location.hash));
  visit();
}

/**
 * @param {HTMLElement} root
 * @param {unknown} failure
 */
function showFailure(root, failure) {
  const isBrokenLink = failure instanceof Refusal && failure.kind === "bad-input";
  const retry = !isBrokenLink && button(text("app-retry"), () => go(location.hash), { icon: "again" });
  const actions = h("div", { class: "row" }, button(text("app-home"), "#/", { kind: "primary" }), retry);
  const message = h("p", { class: "callout bad", role: "alert" }, explain(failure));
  const title = isBrokenLink ? text("app-broken-link") : text("app-failed");
  fill(root, page(title, null, message, h("p", {}, text("app-nothing-lost")), actions));
}
