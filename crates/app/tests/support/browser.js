// Drives the app in Chromium, as a user would.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true },
  small: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 750, height: 350 }, hasTouch: true, isMobile: true },
  "small-sideways": { viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true },
};

/** Resolves to loopback, but is no secure context: as a server on the local network over plain HTTP. */
export const PLAIN_HOST = "baawa.test";

/** Chromium logs the server's answer to bad input as an error of its own. */
export const REFUSAL = /status of 422/;

export function findBrowser(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((path) => existsSync(path));
  assert.ok(path, `${names[0]} was not found: put it on PATH, or set ${variable}`);
  return path;
}

/** The headless shell comes first, since it opens a page in half the time. */
export function browserOptions() {
  const args = ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`];
  return {
    executablePath: findBrowser("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    args,
  };
}

export const launch = () => chromium.launch(browserOptions());

/**
 * A user with a browser profile of their own. Moves are instant unless `preferences` says otherwise.
 * The test fails on a console error that `allow` does not match, and on a request to another origin.
 */
export async function visit(
  t,
  browser,
  url,
  { screen = "desktop", preferences, allow, prepare, starts = true, ...options } = {},
) {
  const context = await browser.newContext({ ...SCREENS[screen], locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("console", (message) => {
    if (message.type() === "error" && !allow?.test(message.text())) faults.push(message.text());
  });
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    const isInline = /^(data|blob):/.test(request.url());
    if (!isInline && new URL(request.url()).origin !== new URL(url).origin)
      faults.push(`another origin: ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript(
    (data) => {
      // Chromium may give a file an empty store if a script asks for it this early, so files are left out.
      if (location.host && !localStorage.getItem("baawa.preferences")) {
        localStorage.setItem("baawa.preferences", JSON.stringify({ version: 1, data }));
      }
    },
    { speed: "instant", sound: false, ...preferences },
  );
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url);
  if (starts) await settled(page);
  return page;
}

/** Waits until the router has drawn the screen. */
export async function settled(page) {
  await page.locator(".screen:not([aria-busy])").waitFor({ state: "attached" });
}

/** Goes to a route without loading the page again. */
export async function goTo(page, route) {
  await page.evaluate(async (route) => {
    const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    if (location.hash === route) dispatchEvent(new HashChangeEvent("hashchange"));
    else location.hash = route;
    await changed;
  }, route);
  await settled(page);
}

/** Presses the button or link with exactly this name, in the top dialog if one is open, once it is enabled. */
export async function press(page, name) {
  const scope = page.locator("body, dialog[open]").last();
  const named = (role) => scope.getByRole(role, { name, exact: true });
  await named("button").or(named("link")).first().click();
}

/** Waits for words in the screen's own content. */
export function sees(page, words) {
  return page.locator("main, dialog, .toasts").getByText(words).filter({ visible: true }).first().waitFor();
}

export function pit(page, letter) {
  return page.locator(`.board-screen .pit[data-pit="${letter}"]`);
}

/** The seeds in each pit, as the numerals show them. */
export function pits(page) {
  return page.locator(".board-screen .pit").evaluateAll((all) => all.map((pit) => pit.dataset.seeds).join("-"));
}

/** Waits until the board is at rest after exactly so many turns. */
export function turnsShown(page, turns) {
  return page.locator(`.board-screen:not(.busy)[data-turns="${turns}"]`).waitFor();
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(async (animation) => animation.finish()));
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  });
  assert.deepEqual(found, [], page.url());
}

/** No sideways scroll, and no control under 44 px. Links within a sentence are exempt. */
export async function assertFits(page) {
  const faults = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const controls = [...document.querySelectorAll("button, a, select, input, textarea, summary")];
    const small = controls.flatMap((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      const isExempt = control.closest("[inert], p") || !control.checkVisibility({ visibilityProperty: true });
      return isExempt || Math.min(width, height) > 43.9 ? [] : `${width}x${height} ${control.outerHTML}`;
    });
    return scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`, ...small] : small;
  });
  assert.deepEqual(faults, [], `${page.url()} at ${JSON.stringify(page.viewportSize())}`);
}
