// A small WebDriver client, for the browsers that Playwright and Puppeteer cannot drive: WebKitGTK and old Firefox.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { findBrowser, PATIENCE_MS } from "./browser.js";

/** Tries `attempt` again until it neither fails nor gives a false value. */
async function eventually(attempt, what) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await pause(50)) {
    const [{ value, reason }] = await Promise.allSettled([attempt()]);
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`, { cause: reason });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a driver and its browser. The caller must call `close`. */
async function startBrowser(program, capabilities, env) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore", env: { ...process.env, ...env } });
  const send = async (method, path, body) => {
    const headers = { "content-type": "application/json" };
    const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await eventually(() => send("GET", "status"), program)
    .then(() => send("POST", "session", { capabilities: { alwaysMatch: capabilities } }))
    .catch((failure) => {
      driver.kill();
      throw failure;
    });
  const command = (name, body = {}) => send("POST", `session/${sessionId}/${name}`, body);
  const page = {
    command,
    open: (url) => command("url", { url: `${url}` }),
    run: (script, ...args) => command("execute/sync", { script: `return (${script})(...arguments)`, args }),
    until: (script, ...args) => eventually(() => page.run(script, ...args), `${script} ${args}`),
    has: (selector) => page.until((selector) => document.querySelector(selector) !== null, selector),
    // biome-ignore lint/performance/useDomNodeTextContent: words that are not displayed must not count
    sees: (words) => page.until((words) => document.body.innerText.includes(words), words),
    click: (selector) =>
      eventually(async () => {
        const [element] = Object.values(await command("element", { using: "css selector", value: selector }));
        await command(`element/${element}/click`);
        return true;
      }, `a click on ${selector}`),
    close: () => send("DELETE", `session/${sessionId}`).finally(() => driver.kill()),
  };
  return page;
}

/** WebKitGTK has no headless mode, so it gets a virtual display. */
export async function startWebKit() {
  const driver = findBrowser("WEBKIT_DRIVER", "WebKitWebDriver");
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"];
  const screen = spawn(findBrowser("XVFB", "Xvfb"), options, { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [number] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const env = { DISPLAY: `:${Number(number)}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    // Without a message bus, the tour runs the same on a desktop as on a bare machine.
    const page = await startBrowser(driver, {}, { ...env, DBUS_SESSION_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1" });
    return { ...page, close: () => page.close().finally(() => screen.kill()) };
  } catch (failure) {
    screen.kill();
    throw failure;
  }
}

export function startFirefox(geckodriver, binary) {
  const prefs = { "ui.prefersReducedMotion": 1 };
  return startBrowser(geckodriver, { "moz:firefoxOptions": { binary, args: ["-headless"], prefs } });
}

/** At rest, the pits form two rows of six on the board, and each holds as many drawn seeds as its number says. */
export async function assertBoardIsDrawn(page) {
  const { slab, pits, seeds } = await page.until(() => {
    const board = document.querySelector(".board-screen:not(.busy) [data-layout] .slab");
    if (!board || document.getAnimations().some(({ playState }) => playState === "running")) return null;
    const measure = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width, height, count: Number(element.dataset.seeds) };
    };
    const all = (selector) => [...board.querySelectorAll(selector)].map(measure);
    return { slab: measure(board), pits: all(".pit"), seeds: all(".seed") };
  });
  const places = (axis) => new Set(pits.map((pit) => Math.round(pit[axis]))).size;
  assert.deepEqual([places("x"), places("y")].sort(), [2, 6]);
  const middle = pits.reduce((sum, { x }) => sum + x, 0) / pits.length;
  assert.ok(Math.abs(middle - slab.x) < 2, "the pits are in the middle of the board");
  assert.ok(pits.every(({ width }) => width >= 44) && seeds.every(({ width }) => width > 3), "nothing is too small");
  const seedsIn = (pit) => seeds.filter(({ x, y }) => Math.hypot(x - pit.x, y - pit.y) < pit.width / 2).length;
  assert.deepEqual(
    pits.map(seedsIn),
    pits.map(({ count }) => count),
  );
}

/** In each group of options on the page, the chosen one has a ring and a background that no other has. */
export async function assertChoicesShow(page) {
  const groups = await page.until(() => {
    const look = (input) => {
      const { boxShadow, backgroundColor } = getComputedStyle(input);
      const fillsLabel = input.offsetWidth === input.parentElement.offsetWidth;
      return { isChosen: input.checked, hasRing: fillsLabel && boxShadow !== "none", backgroundColor };
    };
    const all = [...document.querySelectorAll(".segments, .choice-cards")];
    return all.length > 0 && all.map((group) => [...group.querySelectorAll("input")].map(look));
  });
  for (const options of groups) {
    const chosen = options.find(({ isChosen }) => isChosen);
    for (const { isChosen, hasRing, backgroundColor } of options) {
      assert.deepEqual([hasRing, backgroundColor === chosen?.backgroundColor], [isChosen, isChosen]);
    }
  }
}
