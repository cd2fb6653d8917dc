// The routes of the table pages, and links that work on other devices. People keep and print these,
// so none may change. Secrets stay in the fragment, which a browser never sends.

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
  /** Holds no secret: it finds the seat among this device's. @type {(held: { id: string, seat: string }) => string} */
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

/** @typedef {{ linkTo: (route: string) => string, isLocalOnly: boolean }} Reach */

/** @returns {Promise<Reach>} on the server's own computer, links use its address on the network */
export async function reach() {
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(location.hostname);
  const { url } = isLoopback ? await getNetwork() : { url: null };
  return { linkTo: (route) => (url ? url + route : absolute(route)), isLocalOnly: isLoopback && !url };
}
