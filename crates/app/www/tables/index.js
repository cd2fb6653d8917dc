// Play by link and tournaments, as the rest of the app sees them. The static site has no server, so
// `browser` in package.json leaves `served.js`, and all that only it imports, out of that bundle.

/** @import { Visit } from "../shell/router.js" */
import { hasServer } from "../engine/client.js";
import { button, page } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import * as served from "./served.js";

/** @type {(visit: Visit) => void | Promise<void>} */
export const showTableScreen = (visit) => (hasServer ? served.showTableScreen : showNeedsServer)(visit);

/** @type {(visit: Visit) => void | Promise<void>} */
export const showTournamentScreen = (visit) => (hasServer ? served.showTournamentScreen : showNeedsServer)(visit);

export function keepUpWithTables() {
  if (hasServer) served.keepUpWithTables();
}

/** @returns {HTMLElement} the first screen's list, hidden while this device has no tables */
export function myTables() {
  return hasServer ? new served.MyTables("brief") : h("div", { hidden: true });
}

/** @returns {HTMLElement | false} the matches that were played by link, hidden while there are none */
export function finishedTables() {
  return hasServer && new served.MyTables("finished");
}

/** @param {Visit} visit */
function showNeedsServer({ root }) {
  const words = text.tables.needsServer;
  const advice = h(
    "div",
    { class: "card stack" },
    h("p", {}, words.advice),
    h("code", { class: "command" }, words.command),
  );
  const instead = h("div", { class: "row" }, button(words.instead, "#/new", { icon: "play", kind: "primary" }));
  fill(root, page(text.tables.title, words.problem, advice, instead));
}
