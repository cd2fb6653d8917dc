// Run by scripts/bench-web, which passes the native engine's time. It fails if a figure passes its limit.

import assert from "node:assert/strict";
import { goTo, launch, visit } from "../tests/support/browser.js";
import { startSite } from "../tests/support/servers.js";

const RUNS = 51;
const LONGEST_WAIT_MS = 100;
const nativeMs = Number(process.argv[2]);
assert.ok(nativeMs > 0, "usage: scripts/bench-web");

function report(name, figure, unit, limit) {
  const verdict = limit === undefined ? "" : `${figure < limit ? "within" : "OVER"} the limit of ${limit}`;
  console.log(`${name.padEnd(58)}${figure.toFixed(1).padStart(7)} ${unit.padEnd(4)}${verdict}`);
  if (figure >= limit) process.exitCode = 1;
}

/**
 * In the page: each run has a new worker, and so a new solver. The time includes the message and its answer.
 * The first run is also before the browser has optimised the code.
 */
async function timeOpenings({ address, runs }) {
  const game = { settings: { players: 2, goal: 10, first: "S", rules: "" }, moves: "", resigned: [] };
  const warmUp = { ...game, settings: { ...game.settings, rules: "last-eight=turn-end" } };
  const wasm = await (await fetch(new URL("engine.wasm", address))).arrayBuffer();
  const times = [];
  while (times.length < runs) {
    const worker = new Worker(address);
    const message = () => new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
    const analyse = async (game) => {
      worker.postMessage(JSON.stringify({ analyse: { game } }));
      return JSON.parse((await message()).data.answer);
    };
    worker.postMessage({ wasm });
    await message();
    if (times.length > 0) await analyse(warmUp);
    await new Promise((resolve) => setTimeout(resolve, 100));
    const started = performance.now();
    const { score } = await analyse(game);
    times.push(performance.now() - started);
    worker.terminate();
    if (score.S !== 28 || score.N !== 20) throw new Error(`the opening is not ${JSON.stringify(score)}`);
  }
  return times;
}

/**
 * In the page. One thought is over too soon to be noticed, so `perfect` is asked for its move in many
 * three-seat openings at once, while the waits between frames are noted.
 */
async function thinkAtLength(address) {
  const worker = new Worker(address);
  worker.postMessage({ wasm: await (await fetch(new URL("engine.wasm", address))).arrayBuffer() });
  const waiting = [];
  worker.addEventListener("message", ({ data }) => data.answer && waiting.shift()(JSON.parse(data.answer)));
  const ask = (name, question) => {
    worker.postMessage(JSON.stringify({ [name]: question }));
    return new Promise((resolve) => waiting.push(resolve));
  };
  const owners = [];
  for (let south = 1; south <= 10; south++) {
    for (let east = 1; south + east <= 11; east++)
      owners.push("S".repeat(south) + "E".repeat(east).padEnd(12 - south, "N"));
  }
  const started = performance.now();
  let [lastFrame, longestGap, isThinking] = [started, 0, true];
  const thoughts = owners.map((owners) => {
    const position = `${Array(12).fill(4).join("-")}/${owners}/0-0-0/S/S`;
    const settings = { players: 3, goal: 10, first: "S", rules: "last-eight=turn-end", position };
    return ask("choose", { game: { settings, moves: "", resigned: [] }, level: "perfect", seed: 1 });
  });
  const finished = Promise.all(thoughts).finally(() => {
    isThinking = false;
  });
  do {
    await new Promise(requestAnimationFrame);
    longestGap = Math.max(longestGap, performance.now() - lastFrame);
    lastFrame = performance.now();
  } while (isThinking);
  return { moves: (await finished).length, thinking: lastFrame - started, longestGap };
}

const [browser, site] = [await launch(), await startSite()];
const cleanUps = [];
try {
  const page = await visit({ after: (cleanUp) => cleanUps.push(cleanUp) }, browser, site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const kilobytes = [...site.sent.values()].reduce((sum, bytes) => sum + bytes) / 1000;
  report(`First load, gzipped: all ${site.sent.size} files, as kept for offline use`, kilobytes, "KB", 450);

  await goTo(page, "#/learn/sowing");
  const address = page.workers()[0].url();
  const [first, ...later] = await page.evaluate(timeOpenings, { address, runs: RUNS + 1 });
  const fastest = Math.min(...later);
  report(`The opening's values, best of ${RUNS}: native`, nativeMs, "ms");
  report("  WebAssembly", fastest, "ms");
  report("  WebAssembly against native", fastest / nativeMs, "x", 3);
  report("  the first search after loading", first, "ms");

  const { moves, thinking, longestGap } = await page.evaluate(thinkAtLength, address);
  assert.ok(thinking > 2 * LONGEST_WAIT_MS, "the engine must think for longer than the page may wait");
  report(`The engine thinks without a break, for ${moves} perfect moves`, thinking, "ms");
  report("  the page's longest wait for a frame meanwhile", longestGap, "ms", LONGEST_WAIT_MS);
  for (const cleanUp of cleanUps) await cleanUp();
} finally {
  await Promise.all([browser.close(), site.close()]);
}
