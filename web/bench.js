// Run by scripts/bench-web, which passes the native engine's time. It fails if a target is missed.

import assert from "node:assert/strict";
import { goTo, launch, visit } from "./support/browser.js";
import { setUp } from "./support/matches.js";
import { startSite } from "./support/servers.js";

const RUNS = 51;
const nativeMs = Number(process.argv[2]);
assert.ok(nativeMs > 0, "usage: scripts/bench-web");

function report(name, figure, unit, limit) {
  const verdict = limit === undefined ? "" : `${figure < limit ? "met" : "MISSED"}: under ${limit}`;
  console.log(`${name.padEnd(58)}${figure.toFixed(1).padStart(7)} ${unit.padEnd(4)}${verdict}`);
  if (figure >= limit) process.exitCode = 1;
}

/** In the worker: each run has a new solver. The first also runs before the browser has optimised the code. */
async function timeOpenings(runs) {
  const { Engine } = await import(new URL("wasm.js", location.href));
  const game = { settings: { players: 2, goal: 10, first: "S", rules: "" }, moves: "", resigned: [] };
  const times = [];
  while (times.length < runs) {
    const started = performance.now();
    const engine = new Engine();
    const { score } = JSON.parse(engine.answer(JSON.stringify({ analyse: { game } })));
    times.push(performance.now() - started);
    engine.free();
    if (score.S !== 28 || score.N !== 20) throw new Error(`the opening is not ${JSON.stringify(score)}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return times;
}

/** In the page: notes the longest wait between frames, and how long the worker has had a question. */
function watchFrames() {
  const watch = { longestGap: 0, longestThought: 0 };
  let lastFrame = performance.now();
  let asked = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    const started = performance.now();
    const answered = () => {
      asked--;
      watch.longestThought = Math.max(watch.longestThought, performance.now() - started);
    };
    if (request.startsWith('{"choose"')) {
      asked++;
      this.addEventListener("message", answered, { once: true });
    }
    post.call(this, request);
  };
  let wasAsked = false;
  const onFrame = () => {
    if (asked > 0 || wasAsked) watch.longestGap = Math.max(watch.longestGap, performance.now() - lastFrame);
    [lastFrame, wasAsked] = [performance.now(), asked > 0];
    requestAnimationFrame(onFrame);
  };
  onFrame();
  window.watch = watch;
}

const [browser, site] = [await launch(), await startSite()];
const cleanUps = [];
try {
  const page = await visit({ after: (cleanUp) => cleanUps.push(cleanUp) }, browser, site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const kilobytes = [...site.sent.values()].reduce((sum, bytes) => sum + bytes) / 1000;
  report(`First load, gzipped: all ${site.sent.size} files, as kept for offline use`, kilobytes, "KB", 400);

  await goTo(page, "#/learn/sowing");
  const [first, ...later] = await page.workers()[0].evaluate(timeOpenings, RUNS + 1);
  const fastest = Math.min(...later);
  report(`The opening's values, best of ${RUNS}: native`, nativeMs, "ms");
  report("  WebAssembly", fastest, "ms");
  report("  WebAssembly against native", fastest / nativeMs, "x", 3);
  report("  the first search after loading", first, "ms");

  await goTo(page, "#/new?rules=last-eight=turn-end");
  await setUp(page, { South: "perfect", East: "perfect", North: "perfect" }, "Three players", "Short match");
  await page.evaluate(watchFrames);
  await page.locator(".rounds li").nth(1).waitFor();
  const { longestGap, longestThought } = await page.evaluate(() => window.watch);
  assert.ok(longestThought > 0 && longestGap > 0);
  report("Three perfect computers, two rounds: the longest thought", longestThought, "ms");
  report("  the longest wait for a frame during a thought", longestGap, "ms", 100);
  for (const cleanUp of cleanUps) await cleanUp();
} finally {
  await Promise.all([browser.close(), site.close()]);
}
