// A page of slips to print and cut out, each with a code to scan or to type.

/** @import { Child } from "../shell/dom.js" */
import { button, page } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { reach, routes } from "./links.js";
import { inviteCode, localOnlyWarning, qrCode } from "./sharing.js";

/**
 * @param {{ title: string, introduction: string, back: Child }} frame
 * @param {{ name: string, note: string | null, route: string, code: string }[]} slips
 * @returns {Promise<HTMLElement>}
 */
export async function slipsPage({ title, introduction, back }, slips) {
  const words = text.tables.class;
  const { linkTo, isLocalOnly } = await reach();
  const address = linkTo(routes.code).replace(/^http:\/\//, "");
  const items = slips.map(async ({ name, note, route, code }) =>
    h(
      "li",
      {},
      h("h2", {}, name),
      note && h("small", {}, note),
      await qrCode(linkTo(route), name),
      h("small", {}, words.scanOrType),
      h("span", { class: "slip-address", translate: "no" }, address),
      h("small", {}, words.andType),
      inviteCode(code),
    ),
  );
  const actions = h(
    "div",
    { class: "row no-print" },
    button(words.print, () => print(), { icon: "print", kind: "primary" }),
    back,
  );
  const sheet = h("ul", { class: "code-slips" }, await Promise.all(items));
  const element = page(title, introduction, isLocalOnly && localOnlyWarning(), actions, sheet);
  element.classList.add("wide");
  return element;
}
