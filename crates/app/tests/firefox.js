// A short tour in the system's own Firefox. Puppeteer drives it, since Playwright needs a Firefox of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./support/browser.js";
import { BUILDS } from "./support/builds.js";
import { LAST_FOUR } from "./support/matches.js";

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
    await sees("Rematch");
    await page.reload();
    await sees("You win");
    await press('.result a[href*="review"]');
    await sees("You made no mistake.");

    await open("#/learn/sowing");
    await press('.board-screen:not(.review) .pit[data-pit="C"][aria-disabled="false"]');
    await page.waitForSelector(".by-hand");
    await page.keyboard.press("Escape");
    await page.waitForSelector('.prompt[data-kind="right"]');

    await open("#/puzzles/easy/1");
    await sees("Find the only move");

    await open("#/study?position=start");
    await sees("With best play, South wins");
    const best = await page.$$eval(".pit-label.best", (labels) => labels.length);
    assert.deepEqual([best, faults], [1, []]);
  });
}
