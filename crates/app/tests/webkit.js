// A short tour in WebKitGTK, which has Safari's engine.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAST_FOUR, withRecord } from "./support/matches.js";
import { BUNDLED_APP, ONE_FILE, startServer } from "./support/servers.js";
import { assertBoardIsDrawn, assertChoicesShow, startWebKit } from "./support/webdriver.js";

const page = await startWebKit();
after(() => page.close());

async function serve(t) {
  const server = await startServer();
  t.after(() => server.close());
  return (route) => page.open(new URL(route, server.url));
}

/** Waits until an element has these words and takes up room. */
function shows(selector, words) {
  const isShown = (selector, words) => {
    const element = document.querySelector(selector);
    return element?.textContent.includes(words) && element.offsetHeight > 0;
  };
  return page.until(isShown, selector, words);
}

test("study shows its comments and explanations as they arrive", async (t) => {
  const open = await serve(t);
  await open(`${withRecord("study", "A d {A good reply} B")}&at=0`);
  await shows(".why", "is a best move");
  await assertBoardIsDrawn(page);
  await page.click(".moves .move:nth-of-type(2)");
  await shows(".remark", "A good reply");
});

test("a form shows what is chosen, and has no blank space under its options", async (t) => {
  const open = await serve(t);
  for (const route of ["#/new", "#/tables/new", "#/sheet", "#/editor"]) {
    await open(route);
    await page.has(".screen:not([aria-busy]) fieldset");
    await assertChoicesShow(page);
    const padded = await page.run(() => {
      const bottom = (element) => element.getBoundingClientRect().bottom;
      const hasSpace = (group) => bottom(group) - bottom(group.lastElementChild) > 1;
      return [...document.querySelectorAll("fieldset")].filter(hasSpace).map((group) => group.textContent);
    });
    assert.deepEqual(padded, [], route);
  }
});

test("a downloaded program's table takes a move", async (t) => {
  const server = await startServer({ app: BUNDLED_APP });
  t.after(() => server.close());
  const plan = JSON.stringify({ computers: { N: "easy" } });
  const { id, token } = await (await fetch(`${server.url}api/tables`, { method: "POST", body: plan })).json();
  await page.open(`${server.url}#/tables/seat/${id}/${token}`);
  await page.sees("Your turn");
  await assertBoardIsDrawn(page);
  await page.click('.pit[data-pit="A"]');
  await page.click(".busy .skip");
  await page.has('baawa-match:not([data-turns="0"])');
});

test("the one-file game sows a turn from the disk, keeps the result and reviews it", async () => {
  await page.open(`${pathToFileURL(ONE_FILE)}#/new?${new URLSearchParams({ position: LAST_FOUR })}`);
  await page.click(".start");
  await assertBoardIsDrawn(page);
  await page.click('.pit[data-pit="C"]');
  await page.has(".busy .seeds.with-hand");
  await page.sees("Play again");
  await page.command("refresh");
  await page.sees("You win");
  await page.click('.result a[href*="review"]');
  await page.sees("You made no mistake.");
});
