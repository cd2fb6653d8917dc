// Shares a link: as a QR code, as text to copy, on paper, or through the device's own sharing.

/** @import { MenuItem } from "../shell/dialogs.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Holder } from "./api.js" */
/** @import { HeldSeat } from "./saved.js" */
import { button, printablePage, printButton } from "../shell/controls.js";
import { confirmed, item, openDialog } from "../shell/dialogs.js";
import { each, h, svg } from "../shell/dom.js";
import { remember } from "../shell/place.js";
import { go } from "../shell/router.js";
import { copyField } from "../shell/share.js";
import { text } from "../text/index.js";
import { tournamentRoutes } from "../tournaments/links.js";
import { getQrCode, getTicket } from "./api.js";
import { routes, serverAddress } from "./links.js";

/** A scanner needs a margin of this many squares. */
const QUIET_ZONE = 4;

/**
 * @param {string} link
 * @param {string} label
 * @returns {Promise<SVGElement>}
 */
async function qrCode(link, label) {
  const { rows } = await getQrCode({ text: link });
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const spoken = text("tables-share-qr-code", { what: label });
  const attributes = { class: "qr-code", viewBox, role: "img", "aria-label": spoken };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}

/**
 * @param {string} invite
 * @returns {HTMLElement}
 */
export function inviteCode(invite) {
  return h("b", { class: "invite-code", translate: "no" }, invite.toUpperCase());
}

/** @returns {HTMLElement} */
function localOnlyWarning() {
  return h("p", { class: "callout" }, text("tables-share-local-only"));
}

/**
 * @param {"invite" | "watch" | "private"} kind
 * @param {{ advice: string, route: string, invite?: string, watchId?: string, more?: HTMLElement }} offer
 * @returns {Promise<HTMLDialogElement | undefined>} nothing if the user has moved on meanwhile
 */
async function openLink(kind, { advice, route, invite, watchId, more }) {
  const label = text(`tables-share-${kind}-link`);
  const screen = location.hash;
  const { linkTo, isLocalOnly } = await serverAddress();
  const url = linkTo(route);
  const picture = await qrCode(url, label);
  if (location.hash !== screen || document.querySelector("dialog[open]")) return undefined;
  // `navigator.share` rejects when the user cancels, and does not exist over plain HTTP.
  const send = () => navigator.share({ url }).catch(() => {});
  return openDialog(
    text(`tables-share-${kind}-title`),
    isLocalOnly ? localOnlyWarning() : h("p", { class: "muted" }, advice),
    h("div", { class: "qr-frame" }, picture, invite && inviteCode(invite)),
    copyField(label, url),
    "share" in navigator && button(text("tables-share-send"), send, { icon: "link", kind: "primary" }),
    watchId && copyField(text("tables-share-watch-link"), linkTo(routes.watch(watchId))),
    more,
  );
}

/**
 * @param {HeldSeat} held
 * @returns {Promise<HTMLDialogElement | undefined>}
 */
export async function openInvitation(held) {
  const advice = text("tables-share-invite-advice");
  const { invite } = await getTicket(held);
  return openLink("invite", { advice, route: routes.join(invite), invite, watchId: held.id });
}

/** @param {string} route */
export async function openWatchLink(route) {
  await openLink("watch", { advice: text("tables-share-watch-advice"), route });
}

/**
 * @param {string} route
 * @param {string} advice
 * @param {HTMLElement} [more]
 */
export async function openPrivateLink(route, advice, more) {
  await openLink("private", { advice, route, more });
}

/**
 * An organiser's or a teacher's token is their only key. Before it is forgotten, they are warned and offered its link.
 * @typedef {{ question: string, route: string, advice: string }} OwnerKey
 */

/**
 * Asks, and then forgets a seat, a class or a tournament and leaves its page.
 * @param {() => void} forget
 * @param {OwnerKey} [key]
 */
export async function confirmForgetting(forget, key) {
  const question = { label: text("tables-forget-title"), detail: key?.question ?? text("tables-forget-question") };
  const showLink = () => key && openPrivateLink(key.route, key.advice);
  const instead =
    key && /** @type {const} */ ({ label: text("tables-forget-show-link"), icon: "link", action: showLink });
  if (!(await confirmed(question, "tables-forget-yes", instead))) return;
  forget();
  remember(routes.tables);
  go(routes.tables);
}

/**
 * Makes the menu items that move a key to another device and forget it.
 * @type {(key: OwnerKey, forget: () => void) => MenuItem[]}
 */
export const keyItems = (key, forget) => [
  item("tables-share-private-title", "people", () => openPrivateLink(key.route, key.advice)),
  item("tables-forget-label", "trash", () => confirmForgetting(forget, key)),
];

/** @type {(token: string) => OwnerKey} */
export const classKey = (token) => ({
  question: text("tables-forget-class-question"),
  route: routes.teacher(token),
  advice: text("tables-share-class-advice"),
});

/** @type {(organiser: Holder) => OwnerKey} */
export const organiserKey = (organiser) => ({
  question: text("tournaments-run-forget-question"),
  route: tournamentRoutes.organiser(organiser),
  advice: text("tournaments-run-link-advice"),
});

/**
 * Makes a page of slips to print and cut out. A slip is a piece of paper with a code to scan or to type.
 * @param {string} title
 * @param {string} introduction
 * @param {Child} back a link to the page that the user came from
 * @param {{ name: string, note: string | null, route: string, code: string }[]} slips
 * @returns {Promise<HTMLElement>}
 */
export async function slipsPage(title, introduction, back, slips) {
  const { linkTo, codeAddress, isLocalOnly } = await serverAddress();
  const items = slips.map(async ({ name, note, route, code }) => {
    const address = h("span", { class: "slip-address", translate: "no" }, codeAddress);
    const [scan, type] = each("small", [text("tables-ticket-scan"), text("tables-ticket-type")]);
    const toType = [scan, address, type, inviteCode(code)];
    return h("li", {}, h("h2", {}, name), note && h("small", {}, note), await qrCode(linkTo(route), name), toType);
  });
  const actions = h("div", { class: "row no-print" }, printButton(text("tables-class-print")), back);
  const sheet = h("ul", { class: "tiles code-slips" }, await Promise.all(items));
  const element = printablePage(title, introduction, isLocalOnly && localOnlyWarning(), actions, sheet);
  element.classList.add("wide");
  return element;
}
