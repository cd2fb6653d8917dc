// Shows a long list one page at a time, for a screen that no one scrolls.

import { h } from "../shell/dom.js";
import { text } from "../text/index.js";

const PAGE_MS = 10_000;

/**
 * The styles decide how much room there is. Where they set no limit, everything is shown.
 * @param {HTMLElement} content
 * @param {string} selector finds the items within `content`
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function inPages(content, selector, signal) {
  const frame = h("div", { class: "pages-frame" }, content);
  const place = h("small");
  /** The items on show are from `first` to before `end`. */
  let [first, end, request] = [0, 0, 0];

  const layOut = () => {
    const items = /** @type {HTMLElement[]} */ ([...content.querySelectorAll(selector)]);
    const limit = () => frame.getBoundingClientRect().bottom + 1;
    /** @param {number} from */
    const endFrom = (from) => {
      for (const [index, item] of items.entries()) item.hidden = index < from;
      const past = items.findIndex((item, index) => index > from && item.getBoundingClientRect().bottom > limit());
      return past < 0 ? items.length : past;
    };
    if (first >= items.length || (first > 0 && endFrom(0) === items.length)) first = 0;
    end = endFrom(first);
    for (const item of items.slice(end)) item.hidden = true;
    place.textContent =
      end - first < items.length ? text.tournaments.projector.showing(first + 1, end, items.length) : "";
  };
  const layOutSoon = () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(layOut);
  };
  const timer = setInterval(() => {
    // Turning the page would take the keyboard's focus away.
    if (frame.querySelector(":focus-visible")) return;
    first = end;
    layOut();
  }, PAGE_MS);
  const [resizes, changes] = [new ResizeObserver(layOutSoon), new MutationObserver(layOutSoon)];
  resizes.observe(frame);
  changes.observe(content, { childList: true, subtree: true });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    resizes.disconnect();
    changes.disconnect();
  });
  return h("div", { class: "pages" }, frame, place);
}
