// Run by scripts/bench-loading. It times each build of the app over a poor connection, and fails past a limit.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { browserOptions, PLAIN_HOST, press } from "../tests/support/browser.js";
import { BUNDLED_APP, startServer, startSite } from "../tests/support/servers.js";

const BYTES_PER_MS = 400 / 8;
const ROUND_TRIP_MS = 400;
const PACKET_BYTES = 1400;
/** This selector also works in earlier releases. */
const LIT_PIT = 'baawa-match .pit[aria-disabled="false"]';

/** One direction of a link. Every connection shares its bandwidth, a packet each in turn. */
class Link {
  #queues = new Set();
  #freeAt = 0;
  /** The packets that are on their way, in the order in which they arrive. */
  #travelling = [];

  /** Passes on everything that `from` sends, but nothing before the time `opensAt`. */
  carry(from, to, opensAt) {
    const queue = { packets: [], to, opensAt };
    this.#queues.add(queue);
    from.on("data", (data) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES) queue.packets.push(data.subarray(at, at + PACKET_BYTES));
    });
    from.on("close", () => queue.packets.push(null)).on("error", () => {});
  }

  tick() {
    const now = performance.now();
    while (this.#travelling[0]?.arrivesAt <= now) {
      const { packet, to } = this.#travelling.shift();
      if (packet) to.write(packet);
      else to.end();
    }
    for (const queue of this.#queues) {
      if (this.#freeAt > now) return;
      if (queue.packets.length === 0 || queue.opensAt > now) continue;
      const packet = queue.packets.shift();
      this.#freeAt = Math.max(this.#freeAt, now - 5) + (packet?.length ?? 0) / BYTES_PER_MS;
      this.#travelling.push({ packet, to: queue.to, arrivesAt: this.#freeAt + ROUND_TRIP_MS / 2 });
      this.#queues.delete(queue);
      if (packet) this.#queues.add(queue);
    }
  }
}

/** A proxy in front of `url`, so that the page and its workers are slowed together. It counts the requests. */
async function slowed(url) {
  const [up, down, address] = [new Link(), new Link(), new URL(url)];
  const { port } = address;
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    client.on("data", (data) => {
      slow.requests += `${data}`.match(/^(GET|POST|HEAD) \S+ HTTP/gm)?.length ?? 0;
    });
    // Opening a connection takes a round trip of its own.
    up.carry(client, server, performance.now() + ROUND_TRIP_MS);
    down.carry(server, client, 0);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const timer = setInterval(() => [up.tick(), down.tick()], 1);
  address.port = proxy.address().port;
  const slow = { url: address.href, requests: 0, close: () => [clearInterval(timer), proxy.close()] };
  return slow;
}

/** Starts the browser, opens the address and plays a move. The browser's profile lasts from one visit to the next. */
async function timeVisit(profile, slow, url) {
  const context = await chromium.launchPersistentContext(profile, { ...browserOptions(), reducedMotion: "reduce" });
  context.setDefaultTimeout(60_000);
  try {
    const page = await context.newPage();
    slow.requests = 0;
    await page.goto(url, { waitUntil: "commit" });
    await press(page, "Play now");
    await page.locator(LIT_PIT).first().waitFor();
    const [seen, playable] = await page.evaluate(() => [
      performance.getEntriesByName("first-contentful-paint")[0].startTime,
      performance.now(),
    ]);
    const { requests } = slow;
    await page.locator(LIT_PIT).first().click();
    await page.locator('baawa-match[data-turns="2"]').waitFor();
    // The rest of the round would give the engine and the service worker time to arrive.
    await page.waitForTimeout(10_000);
    return { seen: seen / 1000, playable: playable / 1000, requests };
  } finally {
    await context.close();
  }
}

const SERVER_LIMITS = [
  { seen: 2, playable: 10 },
  { seen: 2, playable: 3, requests: 10 },
];
const builds = [
  ["serve, by cargo alone", () => startServer(), SERVER_LIMITS],
  ["serve, downloaded", () => startServer({ app: BUNDLED_APP }), SERVER_LIMITS],
  ["static site", () => startSite(), [{ seen: 2 }, {}]],
];
const { OTHER_PROGRAM, OTHER_SITE } = process.env;
if (OTHER_PROGRAM) builds.push(["the other program", () => startServer({ program: OTHER_PROGRAM }), [{}, {}]]);
if (OTHER_SITE) builds.push(["the other site", () => startSite(OTHER_SITE), [{}, {}]]);

console.log("build                   visit  seen (s)  playable (s)  requests");
for (const [name, start, limits] of builds) {
  const [host, profile] = [await start(), await mkdtemp(join(tmpdir(), "baawa-profile-"))];
  const slow = await slowed(host.url);
  // A server on a school's network has plain HTTP, and so no service worker.
  const url = host.data ? slow.url.replace("127.0.0.1", PLAIN_HOST) : slow.url;
  try {
    for (const [visit, limit] of limits.entries()) {
      const figures = await timeVisit(profile, slow, url);
      assert.ok(visit > 0 || figures.seen > (2 * ROUND_TRIP_MS) / 1000, "the proxy must slow the page");
      const over = Object.keys(limit).filter((figure) => figures[figure] > limit[figure]);
      const cells = [
        figures.seen.toFixed(1).padStart(9),
        figures.playable.toFixed(1).padStart(13),
        `${figures.requests}`.padStart(9),
      ];
      console.log(
        `${name.padEnd(28)}${visit + 1} ${cells.join(" ")}  ${over.map((figure) => `OVER: ${figure}`).join(" ")}`,
      );
      if (over.length > 0) process.exitCode = 1;
    }
  } finally {
    slow.close();
    await Promise.all([host.close(), rm(profile, { recursive: true })]);
  }
}
