// A short tour in the system's own Firefox. Puppeteer drives it, since Playwright needs a Firefox of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./support/browser.js";
import { BUILDS } from "./support/builds.js";
import { LAST_FOUR } from "./support/matches.js";
import { ONE_FILE } from "./support/servers.js";

for (const [name, start] of Object.entries(BUILDS)) {
  test(`the ${name} plays, reviews, teaches and studies in Firefox`, async (t) => {
    const host = await start();
    t.after(() => host.close());
    const executablePath = findBrowser("FIREFOX", "firefox", "firefox-esr");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
    t.after(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const sees = (words) => page.waitForFunction((words) => document.body.textContent.includes(words), {}, words);
    const focus = (selector) => page.waitForSelector(selector, { visible: true }).then((found) => found.focus());
    const press = (selector) => focus(selector).then(() => page.keyboard.press("Enter"));
    const open = (route) => page.goto(new URL(route, host.url).href);

    await open(`#/new?${new URLSearchParams({ position: LAST_FOUR })}`);
    await press(".start");
    await page.locator('.board-screen .pit[data-pit="C"][aria-disabled="false"]').click();
    await sees("Play again");
    await page.reload();
    await sees("You win");
    await press('.result a[href*="review"]');
    await sees("You made no mistake.");

    await open("#/learn/relay");
    await press('.board-screen:not(.review) .pit[data-pit="A"][aria-disabled="false"]');
    await page.waitForSelector(".by-hand");
    await page.keyboard.press("Escape");
    await page.waitForSelector('.prompt[data-kind="right"]');

    await open("#/puzzles/easy/1");
    await sees("Find the only move");

    await open("#/study?position=start");
    await sees("With the best moves, South wins");
    const best = await page.$$eval(".pit-label.best", (labels) => labels.length);
    assert.deepEqual([best, faults], [1, []]);
  });
}

test("the one-file game plays a whole round from the disk in Firefox, across a reload", async (t) => {
  const executablePath = findBrowser("FIREFOX", "firefox", "firefox-esr");
  const extraPrefsFirefox = { "ui.prefersReducedMotion": 1 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000, extraPrefsFirefox });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(pathToFileURL(ONE_FILE).href);
  await page.locator(".hero-actions .primary").click();
  const turns = () => page.$eval("baawa-match", (match) => Number(match.dataset.turns));
  for (let moves = 0; ; moves++) {
    const next = await page.waitForSelector('.board-screen .pit[aria-disabled="false"], .result .primary');
    if (await page.$(".result .primary")) break;
    const before = await turns();
    await next.click();
    await page.waitForSelector(`baawa-match:not([data-turns="${before}"])`);
    if (moves !== 1) continue;
    await page.reload();
    await page.waitForSelector("baawa-match[data-turns]");
    assert.ok((await turns()) > before);
  }
  assert.match(await page.$eval(".headline", (line) => line.textContent), /the round/i);
});
