// Every rule and value comes from the Rust engine: on the server, or as WebAssembly in a worker.

/** @import { Protocol } from "./protocol.js" */
import { text } from "../text/index.js";
import { BUSY, call, Refusal, refusalOf, toJson, tracked } from "./requests.js";

/** This is false in the static site. */
export const hasServer = document.documentElement.dataset.engine === "server";

const SERVER_TIMEOUT_MS = 30_000;

/** @type {Worker | undefined} */
let worker;
/** The worker answers in order. @type {{ resolve: (answer: string) => void, reject: (error: Error) => void }[]} */
const waiting = [];

/** @returns {Worker} */
function startWorker() {
  const started = new Worker("engine/worker.js", { type: "module" });
  const giveUp = () => {
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Refusal("unreachable", text.app.engineFailed));
  };
  started.addEventListener("error", giveUp);
  started.addEventListener("message", ({ data }) => {
    if ("answer" in data) waiting.shift()?.resolve(data.answer);
    else if ("refusal" in data) waiting.shift()?.reject(refusalOf(JSON.parse(data.refusal)));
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
 * @returns {Promise<Protocol[Name]["answer"]>} rejects with a `Refusal`
 */
export async function ask(name, question) {
  const body = { [name]: question };
  if (hasServer) return call("engine", { body, retriedAfter: BUSY, timeout: SERVER_TIMEOUT_MS });
  return JSON.parse(await tracked(askWorker(toJson(body))));
}
