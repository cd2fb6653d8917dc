import assert from "node:assert/strict";
import { goTo, pit, press, sees, settled } from "../support/browser.js";
import { onBuilds } from "../support/builds.js";
import { LIT_PIT, playToTheEnd, setUp } from "../support/matches.js";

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
      await page.getByRole("group", { name: "Who starts" }).getByLabel("North").check();
      await setUp(page, { North: "perfect" });
      await playToTheEnd(page, () => page.locator(LIT_PIT).first().click());
      await sees(page, /Computer wins the round/);
      await press(page, "Review");
      await page.locator(".graph").waitFor();
      await goTo(page, "#/puzzles/daily");
      await page.locator(LIT_PIT).first().waitFor();
      await goTo(page, "#/learn/sowing");
      await pit(page, "C").click();
      await sees(page, "Continue");
      await goTo(page, "#/tables");
      await sees(page, /needs a server/);
    });
  },
  ["static site"],
);
