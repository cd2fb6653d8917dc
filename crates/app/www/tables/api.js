// The server's routes for tables. Each request is safe to repeat, so one that gets no answer is sent again.

/** @import * as Wire from "./protocol.js" */
import { call } from "../engine/requests.js";

/** @typedef {{ id: string, token: string }} Holder */

/** @returns {string} a key by which the server recognises a repeated request; `randomUUID` would need HTTPS */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @type {(id: string, action?: string) => string} */
const at = (id, action) => `tables/${encodeURIComponent(id)}${action ? `/${action}` : ""}`;

/** @type {(plan: Wire.Plan) => Promise<Wire.Ticket>} */
export const openTable = (plan) => call("tables", { body: plan });

/** @type {(plan: Wire.Plan) => Promise<Wire.Class>} */
export const openClass = (plan) => call("classes", { body: plan });

/** @type {(token: string) => Promise<Wire.Class>} */
export const getClass = (token) => call("class", { token });

/** @type {(body: Wire.AskInvite) => Promise<Wire.Invitation>} */
export const findTable = (body) => call("invites", { body });

/** @type {(id: string) => Promise<Wire.TableWithRecord>} */
export const getTable = (id) => call(at(id));

/** @type {(id: string, body: Wire.AskSeat) => Promise<Wire.Ticket>} */
export const sit = (id, body) => call(at(id, "seats"), { body });

/** @type {(holder: Holder) => Promise<Wire.Ticket>} */
export const getTicket = ({ id, token }) => call(at(id, "seat"), { token });

/** The outbox retries this itself. @type {(holder: Holder, body: Wire.AskMove) => Promise<Wire.Table>} */
export const move = ({ id, token }, body) => call(at(id, "moves"), { body, token, retriedAfter: [] });

/** @type {(holder: Holder, body: Wire.AskTakeBack) => Promise<Wire.Table>} */
export const takeBack = ({ id, token }, body) => call(at(id, "take-back"), { body, token });

/** @type {(holder: Holder, body: Wire.AskResignation) => Promise<Wire.Table>} */
export const resign = ({ id, token }, body) => call(at(id, "resignation"), { body, token });

/** @type {(holder: Holder, body: Wire.AskName) => Promise<Wire.Table>} */
export const rename = ({ id, token }, body) => call(at(id, "name"), { body, token });

/**
 * This is sent once, because a second try could remove the seat's next player.
 * @type {(holder: Holder, body: Wire.AskVacancy) => Promise<Wire.Table>}
 */
export const vacate = ({ id, token }, body) => call(at(id, "vacancy"), { body, token, retriedAfter: [] });

/** @type {(holder: Holder) => Promise<Wire.Table>} */
export const close = ({ id, token }) => call(at(id, "closure"), { body: {}, token });

/** @type {(teacher: Holder) => Promise<Wire.Table>} */
export const freeTable = ({ id, token }) => call(at(id, "reuse"), { body: {}, token });

/** @type {(holder: Holder, body: Wire.AskToken) => Promise<Wire.Ticket>} */
export const replaceToken = ({ id, token }, body) => call(at(id, "token"), { body, token });

/** @type {(token: string, body: Wire.AskTable) => Promise<Wire.Class>} */
export const addTable = (token, body) => call("class/tables", { body, token });

/** @type {(holder: Holder) => Promise<Wire.Table>} */
export const rematch = ({ id, token }) => call(at(id, "rematch"), { body: {}, token });

/** @type {() => Promise<Wire.Network>} */
export const getNetwork = () => call("app/network");

/** @type {(body: Wire.AskQrCode) => Promise<Wire.QrCode>} */
export const getQrCode = (body) => call("app/qr", { body });
