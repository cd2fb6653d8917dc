// The server's routes for tables. Each request is safe to repeat, so one that gets no answer is sent again.

/** @import * as Wire from "./protocol.js" */
import { EngineError } from "../engine/client.js";
import { text } from "../text/index.js";

/** @typedef {{ id: string, token: string }} Holder */

const TIMEOUT_MS = 10_000;
const WAITS_MS = [300, 1000, 2000];
const PASSING_FAULTS = ["unreachable", "busy", "too-many-requests", "too-many-connections", "too-slow"];

/** @returns {string} what makes a repeated request the same request; `randomUUID` would need HTTPS */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {{ error: string, message: string }} refusal
 * @returns {EngineError}
 */
export function errorOf({ error, message }) {
  /** @type {Record<string, string>} */
  const known = text.tables.refusals;
  return new EngineError(error, known[error] ?? text.app.sentence(message));
}

/**
 * @param {unknown} failure
 * @param {...string} kinds
 * @returns {failure is EngineError}
 */
export function isRefusal(failure, ...kinds) {
  return failure instanceof EngineError && kinds.includes(failure.kind);
}

/**
 * @param {unknown} failure
 * @returns {boolean} whether the request may yet succeed, or may have done so unheard
 */
export function isPassing(failure) {
  return isRefusal(failure, ...PASSING_FAULTS);
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @template Answer
 * @param {string} path
 * @param {{ body?: object, token?: string, waits?: number[] }} [request] a body makes it a POST
 * @returns {Promise<Answer>} rejects with an `EngineError`
 */
async function call(path, { body, token, waits = WAITS_MS } = {}) {
  const unreachable = { error: "unreachable", message: text.app.serverUnreachable };
  const { ok, answer } = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(async (response) => ({ ok: response.ok, answer: await response.json() }))
    .catch(() => ({ ok: false, answer: unreachable }));
  if (ok) return answer;
  const failure = errorOf(typeof answer?.message === "string" ? answer : unreachable);
  const [wait, ...later] = waits;
  if (wait === undefined || !isPassing(failure)) throw failure;
  await pause(wait);
  return call(path, { body, token, waits: later });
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

/** Sent once: the table's page says so while it tries again. @type {(holder: Holder, body: Wire.AskMove) => Promise<Wire.Table>} */
export const move = ({ id, token }, body) => call(at(id, "moves"), { body, token, waits: [] });

/** @type {(holder: Holder, body: Wire.AskTakeBack) => Promise<Wire.Table>} */
export const takeBack = ({ id, token }, body) => call(at(id, "take-back"), { body, token });

/** @type {(holder: Holder, body: Wire.AskResignation) => Promise<Wire.Table>} */
export const resign = ({ id, token }, body) => call(at(id, "resignation"), { body, token });

/** @type {(holder: Holder) => Promise<Wire.Table>} */
export const rematch = ({ id, token }) => call(at(id, "rematch"), { body: {}, token });

/** @type {() => Promise<Wire.Network>} */
export const getNetwork = () => call("app/network");

/** @type {(body: Wire.AskQrCode) => Promise<Wire.QrCode>} */
export const getQrCode = (body) => call("app/qr", { body });
