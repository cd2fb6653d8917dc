// Every rule and value comes from the Rust engine: on the server, or as WebAssembly in a worker.

/** @import { Protocol } from "./protocol.js" */
import { text } from "../text/index.js";

/** False in the static site. */
export const hasServer = document.documentElement.dataset.engine === "server";

const SERVER_TIMEOUT_MS = 30_000;
const WAITS_WHEN_BUSY_MS = [300, 1000, 2500];

/** A failure whose message is fit to show. */
export class EngineError extends Error {
  /**
   * @param {string} kind `bad-input`, `cancelled`, `unreachable`, or the server's own code
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @param {string} json
 * @returns {EngineError}
 */
function refusal(json) {
  try {
    const { error, message } = JSON.parse(json);
    return new EngineError(error, text.app.sentence(message));
  } catch {
    return unreachable();
  }
}

/** @returns {EngineError} */
function unreachable() {
  return new EngineError("unreachable", hasServer ? text.app.serverUnreachable : text.app.engineFailed);
}

/**
 * @param {string} body
 * @param {number[]} [waits]
 * @returns {Promise<string>}
 */
async function askServer(body, waits = WAITS_WHEN_BUSY_MS) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body };
  const { ok, status, answer } = await fetch("api/engine", {
    ...request,
    signal: AbortSignal.timeout(SERVER_TIMEOUT_MS),
  })
    .then(async (response) => ({ ok: response.ok, status: response.status, answer: await response.text() }))
    .catch(() => Promise.reject(unreachable()));
  if (ok) return answer;
  const error = refusal(answer);
  const isBusy = (status === 429 || status === 503) && error.kind !== "cancelled";
  if (!isBusy || waits.length === 0) throw error;
  await new Promise((resolve) => setTimeout(resolve, waits[0]));
  return askServer(body, waits.slice(1));
}

/** @type {Worker | undefined} */
let worker;
/** The worker answers in order. @type {{ resolve: (answer: string) => void, reject: (error: Error) => void }[]} */
const waiting = [];

/** @returns {Worker} */
function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const giveUp = () => {
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(unreachable());
  };
  started.addEventListener("error", giveUp);
  started.addEventListener("message", ({ data }) => {
    if ("answer" in data) waiting.shift()?.resolve(data.answer);
    else if ("refusal" in data) waiting.shift()?.reject(refusal(data.refusal));
    else giveUp();
  });
  return started;
}

/**
 * @param {string} request
 * @returns {Promise<string>}
 */
function askWorker(request) {
  worker ??= startWorker();
  worker.postMessage(request);
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

if (!hasServer) worker = startWorker();

/**
 * @template {keyof Protocol} Name
 * @param {Name} name
 * @param {Protocol[Name]["question"]} question
 * @returns {Promise<Protocol[Name]["answer"]>} rejects with an `EngineError`
 */
export async function ask(name, question) {
  // Half of a surrogate pair, as from a name cut short, is not valid JSON to Rust.
  const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
  const request = JSON.stringify({ [name]: question }, wellFormed);
  return JSON.parse(await (hasServer ? askServer(request) : askWorker(request)));
}
