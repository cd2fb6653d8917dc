// The rest of the app uses tables and tournaments through this module. The static site has no server,
// so `browser` in package.json leaves `served.js`, and all that only it imports, out of that bundle.

/** @import { Visit } from "../shell/router.js" */
import { hasServer } from "../engine/build.js";
import { button, page } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import * as served from "./served.js";

export const showTableScreen = hasServer ? served.showTableScreen : showNeedsServer;
export const showTournamentScreen = hasServer ? served.showTournamentScreen : showNeedsServer;

export function keepUpWithTables() {
  if (hasServer) served.keepUpWithTables();
}

/** @returns {HTMLElement} the first screen's list, hidden while this device has no tables */
export function myTables() {
  return hasServer ? served.listOfTables("brief") : h("div", { hidden: true });
}

/** @returns {HTMLElement | false} the matches that were played by link, hidden while there are none */
export function finishedTables() {
  return hasServer && served.listOfTables("finished");
}

/** @param {Visit} visit */
function showNeedsServer({ root }) {
  const command = h("code", { class: "callout remark command" }, "baawa serve --host 0.0.0.0");
  const advice = h("div", { class: "card stack" }, h("p", {}, text("friends-server-advice")), command);
  const instead = button(text("friends-instead"), "#/new", { icon: "play", kind: "primary" });
  fill(root, page(text("friends-title"), text("friends-needs-server"), advice, h("div", { class: "row" }, instead)));
}
