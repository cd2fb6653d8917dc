// The routes of the table pages, and links that work on other devices. People keep and print these links,
// so no route may change. Secrets stay in the fragment, which a browser never sends.

import { absolute } from "../shell/share.js";
import { getNetwork } from "./api.js";

export const routes = {
  tables: "#/tables",
  newTable: "#/tables/new",
  newClass: "#/tables/new-class",
  code: "#/tables/join",
  /** @type {(invite: string) => string} */
  join: (invite) => `#/tables/join/${invite}`,
  /** @type {(id: string) => string} */
  watch: (id) => `#/tables/watch/${id}`,
  /** The page finds its token in storage. @type {(held: { id: string, seat: string }) => string} */
  play: ({ id, seat }) => `#/tables/play/${id}/${seat}`,
  /** @type {(held: { id: string, token: string }) => string} */
  seat: ({ id, token }) => `#/tables/seat/${id}/${token}`,
  /** @type {(id: string) => string} */
  class: (id) => `#/tables/class/${id}`,
  /** @type {(id: string) => string} */
  codes: (id) => `#/tables/codes/${id}`,
  /** @type {(token: string) => string} */
  teacher: (token) => `#/tables/teacher/${token}`,
};

/**
 * Finds how other devices reach this server. On the server's own computer, links use its address on the network.
 * `codeAddress` is the short address that people type to enter a code.
 * @returns {Promise<{ linkTo: (route: string) => string, codeAddress: string, isLocalOnly: boolean }>}
 */
export async function serverAddress() {
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(location.hostname);
  const { url } = isLoopback ? await getNetwork() : { url: null };
  const linkTo = (/** @type {string} */ route) => (url ? url + route : absolute(route));
  return { linkTo, codeAddress: linkTo(routes.code).replace(/^http:\/\//, ""), isLocalOnly: isLoopback && !url };
}
