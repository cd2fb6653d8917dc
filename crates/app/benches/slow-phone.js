// Run by scripts/bench-web. It times the engine with the processor slowed six times, and fails if a wait passes its limit.
// Chromium slows only a page's own thread, so the worker's script runs in the page here.

import { launch } from "../tests/support/browser.js";
import { startSite } from "../tests/support/servers.js";

const SLOWDOWN = 6;
const ROUNDS = 20;
/** Hints and moves are timed in this many of the rounds, because each round has many of them. */
const PLAYED_ROUNDS = 6;
const LIMIT_MS = 1000;
const GAMES = {
  "Ba-awa": "",
  "Nam-Nam": "last-eight=play-on,no-seeds=feed",
  Obridjie: "last-eight=never,no-seeds=share",
};

/** In the page. Each round and each review gets a new engine, as it would after a reload. */
async function timeWaits({ address, rules, rounds, playedRounds }) {
  const source = await (await fetch(address)).text();
  const wasm = await (await fetch(new URL("engine.wasm", address))).arrayBuffer();
  const newEngine = async () => {
    const [listeners, waiting] = [[], []];
    const listen = (_, listener) => listeners.push(listener);
    new Function("addEventListener", "postMessage", source)(listen, (data) => waiting.shift()(data));
    const send = (data) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        for (const listener of listeners) listener({ data });
      });
    await send({ wasm });
    return async (name, question) => JSON.parse((await send(JSON.stringify({ [name]: question }))).answer);
  };
  const times = { hint: [], perfect: [], review: [] };
  const timed = async (kind, work) => {
    const started = performance.now();
    const result = await work();
    times[kind].push(performance.now() - started);
    return result;
  };
  for (let seed = 1; seed <= rounds; seed++) {
    const ask = await newEngine();
    const settings = { players: 2, goal: 10, maxRounds: 1, first: "S", rules };
    let state = await ask("state", { game: { settings, moves: "", resigned: [] } });
    while (state.toMove) {
      const { game, toMove } = state;
      const choose = (level) => ask("choose", { game, level, seed });
      if (seed <= playedRounds && toMove === "S") await timed("hint", () => ask("hint", { game }));
      const isPerfect = seed <= playedRounds && toMove === "N";
      const pit = await (isPerfect ? timed("perfect", () => choose("perfect")) : choose("easy"));
      ({ state } = await ask("play", { game, pit }));
    }
    const review = await newEngine();
    await timed("review", async () => {
      const moves = [];
      while (moves.length < state.game.moves.length && !moves.some(({ seat, loss }) => seat === "S" && loss > 0))
        moves.push(...(await review("review", { game: state.game, round: 1, skipped: moves.length })).moves);
    });
  }
  return times;
}

const [browser, site] = [await launch(), await startSite()];
try {
  const page = await (await browser.newContext({ bypassCSP: true, serviceWorkers: "block" })).newPage();
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto(`${site.url}#/learn/sowing`)]);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  console.log(`With the processor slowed ${SLOWDOWN} times, in ms: the median, the 95th percentile and the worst`);
  for (const [game, rules] of Object.entries(GAMES)) {
    const settings = { address: worker.url(), rules, rounds: ROUNDS, playedRounds: PLAYED_ROUNDS };
    for (const [kind, times] of Object.entries(await page.evaluate(timeWaits, settings))) {
      times.sort((one, other) => one - other);
      const figures = [0.5, 0.95, 1].map((share) => Math.round(times[Math.ceil(share * times.length) - 1]));
      const verdict = figures[1] > LIMIT_MS ? ` OVER the limit of ${LIMIT_MS}` : "";
      console.log(`  ${game.padEnd(9)}${kind.padEnd(8)}${figures.join(", ")} (${times.length} timed)${verdict}`);
      if (verdict) process.exitCode = 1;
    }
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
