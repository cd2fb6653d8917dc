import assert from "node:assert/strict";
import { goTo, launchFirefox, pit, pits, press, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { LAST_FOUR, playMoves, ROUND, setUp } from "./support/matches.js";

onBuilds(
  (it) => {
    it("tours the app in Firefox: a match, its review, a lesson, a puzzle and a study", async (open) => {
      const page = await open("#/new", { preferences: { speed: "fast" } });
      assert.match(await page.evaluate(() => navigator.userAgent), /Firefox/);
      await setUp(page, { North: "person" });
      await playMoves(page, ROUND.slice(0, 1));
      assert.equal(await pits(page), "2-7-1-6-1-6-6-6-0-1-6-6");
      await page.reload();
      await turnsShown(page, 1);

      await goTo(page, `#/new?${new URLSearchParams({ position: LAST_FOUR })}`);
      await setUp(page, {});
      await playMoves(page, "C");
      await sees(page, "You win the round");
      await press(page, "Review");
      await sees(page, "No move gave anything away.");

      await goTo(page, "#/learn/sowing");
      await pit(page, "C").click();
      await page.locator('.prompt[data-kind="right"]').waitFor();

      await goTo(page, "#/puzzles/easy/1");
      await press(page, "Hint");
      await sees(page, /^Try [A-F]\./);

      await goTo(page, "#/study?position=start");
      await sees(page, "With best play, South wins");
    });
  },
  undefined,
  launchFirefox,
);
