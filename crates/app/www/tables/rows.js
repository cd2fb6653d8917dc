// Makes the rows for lists of tables, classes and tournaments.

/** @import { OnlyKey } from "./sharing.js" */
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { confirmForgetting } from "./sharing.js";

/** @type {(milliseconds: number) => string} */
export const when = (milliseconds) =>
  new Date(milliseconds).toLocaleString(text.app.locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {{ href: string, title: string, status: string, isUrgent?: boolean, details: (string | false | null | undefined)[], forget?: () => void, key?: OnlyKey }} row
 * @returns {HTMLElement}
 */
export function listRow({ href, title, status, isUrgent, details, forget, key }) {
  const small = h("small", {}, written(details.filter(Boolean).join(" · ")));
  return h(
    "li",
    {},
    h("a", { href }, h("strong", {}, title), h("span", { class: isUrgent ? "badge" : null }, status), small),
    forget &&
      button(text.tables.forget.label, () => confirmForgetting(forget, key), { icon: "trash", kind: "icon-only" }),
  );
}
