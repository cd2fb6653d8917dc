import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { goTo, pit, press, sees, settled } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { LIT_PIT, moreOptions, playToTheEnd, setUp, watchExample } from "./support/matches.js";
import { SITE, startSite } from "./support/servers.js";

onBuilds((it) => {
  it("refuses inline script", async (open) => {
    const page = await open("", { allow: /Content Security Policy/ });
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
      return "ran" in window;
    });
    assert.equal(ran, false);
  });
});

onBuilds(
  (it) => {
    it("takes up a new build once its tabs have been closed, and has its language with no network", async (open) => {
      const folder = await mkdtemp(join(tmpdir(), "baawa-site-"));
      await cp(SITE, folder, { recursive: true });
      const site = await startSite(folder);
      const edit = async (name, from, to) => {
        await writeFile(join(folder, name), (await readFile(join(folder, name), "utf8")).replaceAll(from, to));
      };
      try {
        const first = await open(site.url, { serviceWorkers: "allow", locale: "fr" });
        await first.waitForFunction(() => navigator.serviceWorker.controller);
        const code = (await readdir(folder)).find((name) => name.startsWith("app-"));
        await rename(join(folder, code), join(folder, "app-next"));
        await edit("app-next/languages/fr.json", "Jouer maintenant", "Jouer encore");
        for (const name of ["index.html", "offline.js"]) await edit(name, code, "app-next");
        const context = first.context();
        const update = () => navigator.serviceWorker.ready.then((registration) => registration.update());
        const [next] = await Promise.all([context.waitForEvent("serviceworker"), first.evaluate(update)]);
        await first.reload();
        await sees(first, "Jouer maintenant");
        await first.close();
        await next.evaluate(async () => {
          while (self.serviceWorker.state !== "activated") await new Promise((resolve) => setTimeout(resolve, 50));
        });
        await site.close();
        const page = await context.newPage();
        await page.goto(site.url);
        await sees(page, "Jouer encore");
        const kept = await page.evaluate(async () => {
          const requests = await Promise.all(
            (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
          );
          return requests.flat().map(({ url }) => url);
        });
        assert.deepEqual(
          kept.filter((url) => url.includes(code) || url.endsWith(".json")),
          [`${site.url}app-next/languages/fr.json`],
        );
      } finally {
        await site.close();
        await rm(folder, { recursive: true });
      }
    });

    it("can be installed, and then works with its host gone", async (open, host) => {
      const first = await open("", { serviceWorkers: "allow" });
      await first.evaluate(() => navigator.serviceWorker.ready);
      const devtools = await first.context().newCDPSession(first);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      // A test's profile is always incognito.
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );
      assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);

      await host.close();
      await first.context().setOffline(true);
      const page = await first.context().newPage();
      await first.close();
      await page.goto(`${host.url}index.html?from=home#/new`);
      await settled(page);
      await moreOptions(page);
      await page.getByRole("group", { name: "Who starts" }).getByLabel("North").check();
      await setUp(page, { North: "perfect" });
      await playToTheEnd(page, () => page.locator(LIT_PIT).first().click());
      await sees(page, /Computer wins the round/);
      await press(page, "Review");
      await page.locator(".graph").waitFor();
      await goTo(page, "#/puzzles/daily");
      await page.locator(LIT_PIT).first().waitFor();
      await goTo(page, "#/learn/sowing");
      await watchExample(page);
      for (const letter of "CDEF") await pit(page, letter).click();
      await sees(page, "Continue");
      await goTo(page, "#/tables");
      await sees(page, /needs a server/);
    });
  },
  ["static site"],
);
