// The ways in which the app reaches a device: as one file, from a downloaded program, and after an upgrade.

import assert from "node:assert/strict";
import { copyFile, cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, goTo, launch, pit, press, sees, turnsShown, visit } from "./support/browser.js";
import { downloaded, LIT_PIT, playToTheEnd } from "./support/matches.js";
import { fromMenu, fullTable, NETWORK_ERRORS, startHost } from "./support/people.js";
import { BUNDLED_APP, ONE_FILE, SITE, startSite } from "./support/servers.js";

const browser = await launch();
after(() => browser.close());

async function temporaryFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "baawa-build-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

const playRound = (page) => playToTheEnd(page, () => page.locator(LIT_PIT).first().click());

test("the one-file game plays a whole round alone on the disk, with no network, across a reload", async (t) => {
  const file = join(await temporaryFolder(t), "Ba-awa (1) ɔ.html");
  await copyFile(ONE_FILE, file);
  const page = await visit(t, browser, pathToFileURL(file).href, {
    offline: true,
    screen: "phone",
    reducedMotion: "reduce",
  });
  await sees(page, "If you move, rename or copy the file");
  await assertAccessible(page);
  await press(page, "Play now");
  await pit(page, "A").click();
  await turnsShown(page, 2);
  assert.equal(page.workers().length, 1);
  await page.reload();
  await turnsShown(page, 2);
  await playRound(page);
  await fromMenu(page, "Share or export");
  assert.equal(await page.getByLabel("Link to the match").count(), 0);
  await press(page, "Close");
  await press(page, "Review");
  await page.locator(".graph").waitFor();
  for (const route of ["#/puzzles/daily", "#/learn/relay", "#/study?position=start"]) {
    await goTo(page, route);
    await page.locator(LIT_PIT).first().waitFor();
  }
  await goTo(page, "#/");
  assert.equal(JSON.parse(await downloaded(page, "Download a backup")).matches.length, 1);
});

test("the one-file game says so where the browser stores nothing, and still plays", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
  const page = await visit(t, browser, pathToFileURL(ONE_FILE).href, { prepare, reducedMotion: "reduce" });
  await sees(page, "This browser does not save anything for this page.");
  await press(page, "Play now");
  await playRound(page);
  await page.getByRole("button", { name: "Not saved" }).waitFor();
});

test("the static site, opened from a folder, leads to the one-file game", async (t) => {
  const options = { starts: false, allow: /CORS|ERR_FAILED|Content Security Policy/ };
  const page = await visit(t, browser, pathToFileURL(join(SITE, "index.html")).href, options);
  await page.getByText("To play from a folder").waitFor();
  await press(page, "baawa.html");
  await sees(page, "Play now");
});

test("a browser that is too old, or a download that fails, gets a plain sentence", async (t) => {
  const site = await startSite();
  t.after(() => site.close());
  const cases = [
    [(page) => page.addInitScript(() => delete Array.prototype.findLast), "This browser is too old"],
    [(page) => page.route("**/main.js", (route) => route.abort()), "Check the connection"],
  ];
  for (const [prepare, sentence] of cases) {
    const page = await visit(t, browser, site.url, { prepare, starts: false, allow: /ERR_FAILED/ });
    await page.getByText(sentence).waitFor();
    assert.equal(await page.locator("#start p:visible, main").count(), 1);
  }
});

test("the one-file game says that a browser is too old if that browser cannot open what is compressed in it", async (t) => {
  const prepare = (page) => page.addInitScript(() => delete window.DecompressionStream);
  const page = await visit(t, browser, pathToFileURL(ONE_FILE).href, { prepare, starts: false });
  await page.getByText("This browser is too old").waitFor();
});

test("a downloaded program answers until its engine has arrived, and play then outlasts the server", async (t) => {
  const host = await startHost(t, browser, { app: BUNDLED_APP });
  const { promise: hasPlayed, resolve: letEngineArrive } = withResolvers();
  const prepare = (page) => page.context().route("**/*.wasm", (route) => hasPlayed.then(() => route.continue()));
  const page = await host.person("#/", { prepare, allow: NETWORK_ERRORS });
  assert.equal(await downloaded(page, "Download the game"), await readFile(ONE_FILE, "utf8"));
  await press(page, "Play now");
  await pit(page, "A").click();
  await turnsShown(page, 2);

  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { postMessage } = self;
    self.isReady = new Promise((resolve) => {
      self.postMessage = (message) => resolve(postMessage(message));
    });
  });
  letEngineArrive();
  await worker.evaluate(() => self.isReady);
  await host.server.stop();
  await playRound(page);
  await press(page, "Review");
  await page.locator(".graph").waitFor();
});

test("a page that is open at a table takes up the server's new version by itself", async (t) => {
  const host = await startHost(t, browser, { app: BUNDLED_APP });
  const [south] = await fullTable(host);
  const page = await host.person(south.route, { allow: NETWORK_ERRORS, prepare: (page) => page.clock.install() });
  await sees(page, "Your turn");
  await page.clock.fastForward(10_000);

  const next = await temporaryFolder(t);
  await cp(BUNDLED_APP, next, { recursive: true });
  const script = join(next, "app/main.js");
  await writeFile(script, `${await readFile(script, "utf8")};document.body.id = "next";`);
  await host.server.stop();
  host.server.app = next;
  await host.server.start();
  await page.locator("body#next").waitFor();
  await pit(page, "A").click();
  await turnsShown(page, 1);
});

function withResolvers() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}
