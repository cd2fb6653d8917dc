// Plays in the oldest Firefox that the bundles are built for. `scripts/test-old-firefox` fetches it and runs this file.

import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { findBrowser } from "../support/browser.js";
import { LIT_PIT } from "../support/matches.js";
import { BUNDLED_APP, ONE_FILE, startServer, startSite } from "../support/servers.js";
import { assertBoardIsDrawn, assertChoicesShow, startFirefox } from "../support/webdriver.js";

const page = await startFirefox(findBrowser("GECKODRIVER", "geckodriver"), findBrowser("OLD_FIREFOX", "firefox-115"));
after(() => page.close());

const BUNDLES = {
  "the static site": startSite,
  "the one-file game": () => ({ url: pathToFileURL(ONE_FILE), close() {} }),
  "a downloaded program's app": () => startServer({ app: BUNDLED_APP }),
};

for (const [name, start] of Object.entries(BUNDLES)) {
  test(`${name} draws its form and its board, and plays a whole round across a reload`, async (t) => {
    const host = await start();
    t.after(() => host.close());
    await page.open(host.url);
    await page.click('.tiles a[href="#/new"]');
    await assertChoicesShow(page);
    await page.click(".brand");
    await page.click(".hero-actions .primary");
    for (let moves = 0; ; moves++) {
      await page.has(`${LIT_PIT}, .result .primary`);
      await assertBoardIsDrawn(page);
      const { turns, toMove } = await page.run(() => ({ ...document.querySelector("baawa-match").dataset }));
      if (!toMove) break;
      await page.click(LIT_PIT);
      const isLater = (turns) => Number(document.querySelector("baawa-match")?.dataset.turns) > turns;
      await page.until(isLater, Number(turns));
      if (moves === 1) await page.command("refresh").then(() => page.until(isLater, Number(turns)));
    }
    await page.click('.result a[href*="review"]');
    await page.sees("The round ended");
  });
}

test("a build by cargo alone says that this browser is too old", async (t) => {
  const server = await startServer();
  t.after(() => server.close());
  await page.open(server.url);
  await page.sees("This browser is too old");
});
