// What is each person's own, and fair ways to play.

import assert from "node:assert/strict";
import { assertAccessible, assertFits, goTo, pit, pits, press, sees, settled } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { downloaded, LIT_PIT, moreOptions, playMoves, ROUND, setUp, withRecord } from "./support/matches.js";
import { fixture, importFile, rows, store } from "./support/store.js";

/** South starts, and wins 28–20. */
const FIRST = "DaDdFcFfBeC";
const swapped = (moves) =>
  moves.replace(/./g, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));

async function changeHands(page, act) {
  await Promise.all([page.waitForEvent("load"), act()]);
  await settled(page);
}

onBuilds(
  (it) => {
    it("gives what a release stored to the first person, and a fresh start to the next", async (open) => {
      const page = await open("#/matches", { screen: "phone" });
      await store(page, fixture(1));
      const [matches, before] = [await rows(page).count(), await page.evaluate(() => ({ ...localStorage }))];
      assert.ok(matches > 0);
      await goTo(page, "#/progress");
      await press(page, "Share this device");
      await page.getByLabel("Another person’s name").fill("<b>Aqua</b>");
      await changeHands(page, () => press(page, "Add"));
      await assertFits(page);
      await goTo(page, "#/matches");
      await sees(page, "No matches yet");
      await goTo(page, "#/learn/owners-four/1");
      await page.keyboard.press("b");
      await sees(page, "Continue");
      await goTo(page, "#/progress");
      await sees(page, "<b>Aqua</b>’s progress");

      await press(page, "Playing as <b>Aqua</b>");
      await changeHands(page, () => press(page, "First player"));
      await goTo(page, "#/matches");
      assert.equal(await rows(page).count(), matches);
      await press(page, "Playing as First player");
      await press(page, "More for <b>Aqua</b>");
      await press(page, "Remove from this device");
      await press(page, "Delete");
      await page.locator(".top-bar .player").waitFor({ state: "hidden" });
      const { "baawa.people": _, ...after } = await page.evaluate(() => ({ ...localStorage }));
      assert.deepEqual(after, before);
    });

    it("opens the people, cards, results and contests that were stored, and carries them in a backup", async (open) => {
      const prepare = (page) => page.clock.setFixedTime(new Date(2027, 0, 6, 10));
      const page = await open("", { prepare });
      await store(page, fixture(3));
      await sees(page, "Today, practise 1 position from the course and 1 of your mistakes.");
      await press(page, "Continue your match");
      await sees(page, "Round 2 of 2");
      await goTo(page, "#/matches");
      const backup = await downloaded(page, "Back up");
      const other = await open("#/matches", { prepare });
      await importFile(other, backup);
      await sees(other, "You imported your progress.");
      await goTo(other, "#/progress");
      for (const words of ["Today, practise 1 position", "1 win · 1 win with help"]) await sees(other, words);
      assert.match(await other.locator('.stages [aria-current="true"]').textContent(), /Medium/);
    });

    it("plays two rounds with a head start, each starting one, and adds up the seeds", async (open) => {
      const page = await open("#/new", { screen: "phone" });
      await moreOptions(page);
      await page.getByRole("group", { name: "Head start" }).getByLabel("North").check();
      await setUp(page, { North: "person" }, "Two rounds", "8 of 12");
      assert.equal(await page.locator('.pit[data-seat="N"]').count(), 8);

      await goTo(page, "#/new");
      await setUp(page, { North: "person" }, "Two rounds");
      await sees(page, "Round 1 of 2");
      await playMoves(page, FIRST);
      await goTo(page, "#/");
      await press(page, "Continue your match");
      await press(page, "Second round");
      await sees(page, "North’s turn");
      assert.match(await page.locator(".status .standing-line").textContent(), /Round 2 of 2total South 28, North 20/);
      await playMoves(page, swapped(FIRST));
      await sees(page, "A draw after both rounds: South 48, North 48");
      await page.reload();
      await sees(page, "Both rounds");
      await press(page, "Play again");
      await sees(page, "Round 1 of 2");
      await sees(page, "South’s turn");
    });

    it("counts a win as helped once its live position has been studied through a link", async (open) => {
      const page = await open();
      await press(page, "Play now");
      await pit(page, "A").click();
      await page.locator('baawa-match:not(.busy)[data-turns="2"]').waitFor();
      const stored = () =>
        page.evaluate(
          () => JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.includes(".match."))]).data,
        );
      const { game, isAided } = await stored();
      await goTo(page, withRecord("study", game.moves));
      assert.deepEqual([isAided, (await stored()).isAided], [false, true]);
    });

    it("counts a streak of daily puzzles, and sets puzzles by theme", async (open) => {
      const page = await open("#/puzzles", { prepare: (page) => page.clock.setFixedTime(new Date(2027, 2, 1, 10)) });
      const data = ["daily/easy/20270225", "daily/hard/20270227", "nam-nam/daily/easy/20270228"];
      await store(page, { "baawa.progress": { version: 1, data } });
      await sees(page, "Solved 2 days in a row");
      await page.getByRole("link", { name: /^The opening/ }).click();
      await press(page, "Hint");
      await page.locator(".pit.hint").click();
      await sees(page, "With the best moves from here");
      await goTo(page, "#/puzzles?rules=obridjie");
      assert.equal(await page.getByRole("link", { name: /^A pass/ }).count(), 0);
    });

    it("plays out what happens after a mistake and what was better, and study follows best play", async (open) => {
      const page = await open(`${withRecord("review", FIRST)}&move=2`, { screen: "phone" });
      await press(page, "What happens");
      await sees(page, /After a(, the stores become| and the best moves, the round ends): South \d+, North \d+\./);
      const fours = await page.locator(".pit.landing").evaluateAll((all) => all.map((it) => it.dataset.pit));
      assert.deepEqual(fours, [..."ACDbf"]);
      await page.getByRole("button", { name: "What was better" }).press("Enter");
      await sees(page, /After e(, the stores become| and the best moves, the round ends): South \d+, North/);
      await assertAccessible(page);

      await goTo(page, withRecord("study", ROUND.slice(0, 1)));
      for (let turns = 2; await page.locator(LIT_PIT).count(); turns++) {
        await page.getByRole("button", { name: "Best", exact: true }).press("Enter");
        await page.locator(`.board-screen[data-turns="${turns}"]`).waitFor();
        if ((await pits(page)) === "4-4-4-4-4-4-4-4-4-4-4-4") break;
      }
      assert.equal(await pit(page, "a").getAttribute("data-seat"), "S");
    });
  },
  ["server"],
);
