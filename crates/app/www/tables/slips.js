// A page of slips to print and cut out, each with a code to scan or to type.

/** @import { Child } from "../shell/dom.js" */
import { page, printButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { reach } from "./links.js";
import { inviteCode, localOnlyWarning, qrCode } from "./sharing.js";

/**
 * @param {string} title
 * @param {string} introduction
 * @param {Child} back a link to the page that the user came from
 * @param {{ name: string, note: string | null, route: string, code: string }[]} slips
 * @returns {Promise<HTMLElement>}
 */
export async function slipsPage(title, introduction, back, slips) {
  const words = text.tables.class;
  const { linkTo, codeAddress, isLocalOnly } = await reach();
  const items = slips.map(async ({ name, note, route, code }) =>
    h(
      "li",
      {},
      h("h2", {}, name),
      note && h("small", {}, note),
      await qrCode(linkTo(route), name),
      h("small", {}, words.scanOrType),
      h("span", { class: "slip-address", translate: "no" }, codeAddress),
      h("small", {}, words.andType),
      inviteCode(code),
    ),
  );
  const actions = h("div", { class: "row no-print" }, printButton(words.print), back);
  const sheet = h("ul", { class: "tiles code-slips" }, await Promise.all(items));
  const element = page(title, introduction, isLocalOnly && localOnlyWarning(), actions, sheet);
  element.classList.add("wide");
  return element;
}
