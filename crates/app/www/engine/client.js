// Every rule and value comes from the Rust engine: on the server, or as WebAssembly in a worker.

/** @import { Protocol } from "./protocol.js" */
import { text } from "../text/index.js";
import { codeFile, hasServer, hasWorker, isOneFile } from "./build.js";
import { BUSY, call, isRefusal, Refusal, refusalOf, toJson, tracked } from "./requests.js";

const SERVER_TIMEOUT_MS = 30_000;

/** @type {Worker | undefined} */
let worker;
let isWorkerReady = false;
/** The worker answers in order. @type {{ resolve: (answer: string) => void, reject: (error: Error) => void }[]} */
const waiting = [];

/** @returns {string | URL} */
function workerAddress() {
  if (!isOneFile) return new URL("worker.js", import.meta.url);
  const code = document.getElementById("worker")?.textContent ?? "";
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

const engineBytes = async () => (await codeFile("engine.wasm")).arrayBuffer();

/** @returns {Promise<unknown>} settles when the worker has loaded its engine, or has failed to */
export function startWorker() {
  if (worker || !hasWorker) return Promise.resolve();
  const started = new Worker(workerAddress());
  worker = started;
  const giveUp = () => {
    started.terminate();
    if (worker !== started) return;
    worker = undefined;
    isWorkerReady = false;
    for (const { reject } of waiting.splice(0)) reject(new Refusal("unreachable", text("app-engine-failed")));
  };
  started.addEventListener("error", giveUp);
  engineBytes().then((wasm) => started.postMessage({ wasm }), giveUp);
  started.addEventListener("message", ({ data }) => {
    if ("isReady" in data) isWorkerReady = true;
    else if ("answer" in data) waiting.shift()?.resolve(data.answer);
    else if ("refusal" in data) waiting.shift()?.reject(refusalOf(JSON.parse(data.refusal)));
    else giveUp();
  });
  return new Promise((resolve) => {
    for (const event of ["message", "error"]) started.addEventListener(event, resolve);
  });
}

/** @param {object} request */
async function askWorker(request) {
  startWorker();
  worker?.postMessage(toJson(request));
  return JSON.parse(await tracked(new Promise((resolve, reject) => waiting.push({ resolve, reject }))));
}

/**
 * The server answers until the worker's engine has arrived, which takes a while on a poor connection.
 * @template {keyof Protocol} Name
 * @param {Name} name
 * @param {Protocol[Name]["question"]} question
 * @returns {Promise<Protocol[Name]["answer"]>} rejects with a `Refusal`
 */
export async function ask(name, question) {
  const body = { [name]: question };
  if (!hasServer || isWorkerReady) return askWorker(body);
  try {
    const answer = await call("engine", { body, retriedAfter: BUSY, timeout: SERVER_TIMEOUT_MS });
    // An earlier download of the engine may have been cut off.
    startWorker();
    return answer;
  } catch (failure) {
    if (isWorkerReady && isRefusal(failure, "unreachable")) return askWorker(body);
    throw failure;
  }
}
