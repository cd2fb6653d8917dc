// Sends every request to the server, both the engine's questions and the requests about tables.

/** @import { EngineCause, ServerCause } from "../tables/protocol.js" */
import { text } from "../text/index.js";
import { ofSameVersion } from "./build.js";
import { wordsOf } from "./causes.js";

const OVERDUE_MS = 700;
const WAITS_MS = [300, 1000, 2000];
export const BUSY = ["busy", "too-many-requests", "too-many-connections"];
/** After these refusals another try may succeed, or the request succeeded and its answer was lost. */
export const TEMPORARY = [...BUSY, "unreachable", "too-slow"];

/** A failure whose message is fit to show. */
export class Refusal extends Error {
  /**
   * @param {string} kind `bad-input`, `cancelled`, `unreachable`, or the server's own code
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** @type {(answer: { error: string, causes?: (EngineCause | ServerCause)[] }) => Refusal} */
export const refusalOf = ({ error, causes }) => new Refusal(error, wordsOf(causes));

/**
 * @param {unknown} failure
 * @param {...string} kinds
 * @returns {failure is Refusal}
 */
export function isRefusal(failure, ...kinds) {
  return failure instanceof Refusal && kinds.includes(failure.kind);
}

/** In a `catch`, this ignores bad input and rethrows any other failure. @type {(failure: unknown) => undefined} */
export function unlessBadInput(failure) {
  if (!isRefusal(failure, "bad-input")) throw failure;
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Rust refuses half a surrogate pair, as in a name cut short, so it is replaced. @type {(body?: object) => string} */
export const toJson = (body) =>
  JSON.stringify(body, (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value));

/** Fires `slow` while a request is overdue, `idle` when none is, `answer` for each answer, and `heard` for a socket's message. */
export const traffic = new EventTarget();
let overdue = 0;

/**
 * @template Answer
 * @param {Promise<Answer>} request
 * @returns {Promise<Answer>} the request's answer; meanwhile `traffic` reports its progress
 */
export async function tracked(request) {
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    if (overdue++ === 0) traffic.dispatchEvent(new Event("slow"));
  }, OVERDUE_MS);
  try {
    const answer = await request;
    traffic.dispatchEvent(new Event("answer"));
    return answer;
  } finally {
    clearTimeout(timer);
    if (isOverdue && --overdue === 0) traffic.dispatchEvent(new Event("idle"));
  }
}

/** @type {typeof send} */
export const call = (path, request) => tracked(send(path, request));

/**
 * @template Answer
 * @param {string} path
 * @param {{ body?: object, token?: string, retriedAfter?: string[], timeout?: number }} [request] a body makes it a POST
 * @returns {Promise<Answer>} rejects with a `Refusal`
 */
async function send(path, { body, token, retriedAfter = TEMPORARY, timeout = 10_000 } = {}) {
  for (let tries = 0; ; tries++) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), timeout);
    const { ok, answer } = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: toJson(body),
      signal: giveUp.signal,
    })
      .then(ofSameVersion)
      .then(async (response) => ({ ok: response.ok, answer: await response.json() }))
      .catch(() => ({ ok: false, answer: undefined }));
    clearTimeout(timer);
    if (ok) return answer;
    const isFromServer = typeof answer?.message === "string";
    const refusal = isFromServer ? refusalOf(answer) : new Refusal("unreachable", text("app-server-unreachable"));
    const wait = WAITS_MS[tries];
    if (wait === undefined || !retriedAfter.includes(refusal.kind)) throw refusal;
    await pause(wait);
  }
}
