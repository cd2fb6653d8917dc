// Tells a user who is not looking that a table waits for them: in the tab's title, on the app's icon, or by a notification.

/** @import { Table } from "./protocol.js" */
/** @import { HeldSeat } from "./saved.js" */
import { Refusal } from "../engine/requests.js";
import { toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { opponentsOf } from "./describe.js";
import { awaitedAnswer, entries, heldTables } from "./held-tables.js";
import { routes } from "./links.js";
import { setNotifying, wantsNotifying } from "./saved.js";

/** The user has been told of these turns, and is not told again. @type {Set<string>} */
const notified = new Set();
let prefix = "";

/** Browsers allow notifications only over HTTPS and on the server's own computer. @returns {boolean} */
export const canNotify = () => isSecureContext && "Notification" in window && Notification.permission !== "denied";

/** @returns {boolean} */
export const isNotifying = () => canNotify() && Notification.permission === "granted" && wantsNotifying();

export async function toggleNotifying() {
  const wasOn = isNotifying();
  setNotifying(false);
  if (wasOn) return void toast(text("tables-alerts-off"));
  const isAllowed = (await Notification.requestPermission()) === "granted";
  if (!isAllowed || !notify(text("tables-alerts-on"), {}))
    throw new Refusal("bad-input", text("tables-alerts-refused"));
  setNotifying(true);
  toast(text("tables-alerts-on"));
}

/**
 * @param {string} title
 * @param {NotificationOptions} options
 * @returns {Notification | undefined} nothing on a phone whose browser lets only service workers notify
 */
function notify(title, options) {
  try {
    return new Notification(title, { icon: "images/icon-192.png", ...options });
  } catch {
    return undefined;
  }
}

/** @type {(held: HeldSeat, table: Table) => void} */
function notifyTurn(held, table) {
  const turn = `${table.id} ${table.turn}`;
  const isNew = !notified.has(turn);
  notified.add(turn);
  if (!isNew || document.hasFocus() || !isNotifying()) return;
  // Every tab uses the same tag for a turn, so the user gets only one notification.
  const notification = notify(text("tables-call-your-turn"), { body: opponentsOf(table, [held.seat]), tag: turn });
  notification?.addEventListener("click", () => {
    focus();
    go(routes.play(held));
  });
}

export function startAlerts() {
  const showTitle = (/** @type {string} */ next) => {
    const title = next + (document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title);
    prefix = next;
    if (title !== document.title) document.title = title;
  };
  heldTables.addEventListener("change", () => {
    const waiting = entries().filter((entry) => awaitedAnswer(entry) === "your-turn");
    const asked = entries().filter((entry) => awaitedAnswer(entry) === "take-back");
    const all = [...asked, ...waiting];
    const shown = all.find(({ held }) => !heldTables.onScreen || held.id === heldTables.onScreen);
    if (shown) showTitle(`${text(asked.includes(shown) ? "tables-call-take-back" : "tables-call-your-turn")} · `);
    else showTitle(all.length === 0 ? "" : `(${all.length}) `);
    navigator.setAppBadge?.(all.length).catch(() => {});
    for (const { held, table } of waiting) if (typeof table === "object") notifyTurn(held, table);
  });
  // Each screen sets its own title, so the prefix has to be put back.
  new MutationObserver(() => showTitle(prefix)).observe(document.head, { childList: true, subtree: true });
}
