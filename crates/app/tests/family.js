// Nam-Nam, Obridjie and a family's own rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits, goTo, launch, pit, press, REFUSAL, sees } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { downloaded, hears, LIT_PIT, moreOptions, playMoves, playToTheEnd, setUp } from "./support/matches.js";
import { openTable, playOn, sitDown, startHost } from "./support/people.js";
import { store } from "./support/store.js";

const PEOPLE = { South: "person", North: "person" };
const game = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });
const switchTo = (page, name) => page.getByRole("navigation", { name: "Game" }).getByText(name).click();
const from = (pits, stores, rules) => `#/new?position=${pits}/SSSSSSNNNNNN/${stores}/S/S&rules=${rules}`;

onBuilds((it) => {
  it("plays a whole match of Nam-Nam, and remembers the choice", async (open) => {
    const page = await open("#/new");
    await game(page, "Nam-Nam").check();
    await moreOptions(page);
    await page.getByLabel("Traditional match").check();
    assert.ok(await page.getByLabel("12", { exact: true }).isChecked());
    await sees(page, "Get 12 pits to win. It lasts about 45 rounds.");
    await page.getByLabel("9", { exact: true }).check();
    await sees(page, "Get 9 pits to win. It lasts about 4 rounds.");
    await assertAccessible(page);
    await setUp(page, { North: "perfect" });
    await sees(page, "Nam-Nam · Round 1 · goal 9");
    await hears(page, "Either player can win the last eight seeds.");
    assert.equal(await page.getByText("Last 8").count(), 0);
    await playToTheEnd(page, () => page.locator(LIT_PIT).first().click());
    await sees(page, "wins the match");
    await press(page, "More");
    await press(page, "Share or export");
    assert.match(await downloaded(page, "Download the record"), /\[Rules "last-eight=play-on,no-seeds=feed"\]/);

    await goTo(page, "#/");
    await sees(page, "One round of Nam-Nam against");
    await press(page, "Play now");
    await sees(page, "Nam-Nam · One round");
    await goTo(page, "#/rules");
    await sees(page, "The other player must give them seeds.");
    await switchTo(page, "Ba-awa");
    await sees(page, "A player with no seeds passes, and does not move.");
  });

  it("finds the game from two questions, and says why three cannot play it", async (open) => {
    const page = await open("#/new", { screen: "phone", allow: REFUSAL });
    await moreOptions(page);
    await page.getByText("How does your family play?").click();
    await page.getByLabel("Nothing special").check();
    assert.equal(await page.getByRole("group", { name: "Game" }).locator(":checked").count(), 0);
    await page.getByLabel("The rest are shared").focus();
    await page.keyboard.press("Space");
    assert.ok(await game(page, "Obridjie").isChecked());
    assert.ok(await page.getByLabel("The rest are shared").evaluate((radio) => radio.matches(":focus")));
    await assertFits(page);
    await page.getByLabel("Three players").check();
    await sees(page, "Obridjie is for two players only. We know of no rules for three.");
    await press(page, "Start");
    await sees(page, "These rules are only for two players");
    assert.equal(await page.locator("baawa-match").count(), 0);
  });

  it("marks a pit that does not feed, and says why when it is tried", async (open) => {
    const page = await open(from("3-1-1-0-0-3-0-0-0-0-0-0", "20-20", "nam-nam"));
    await setUp(page, PEOPLE);
    await sees(page, "North has no seeds, and must get some.");
    const barred = await page.locator(".pit.barred").evaluateAll((all) => all.map((pit) => pit.dataset.pit));
    assert.deepEqual(barred, ["A", "B", "C"]);
    assert.match(await pit(page, "A").getAttribute("aria-label"), /does not feed/);
    await page.keyboard.press("B");
    await sees(page, "After B, North would have no seeds.");
    await playMoves(page, "F");
    assert.equal(await page.locator(".pit.barred").count(), 0);
  });

  it("leads from the first four lessons to those of the remembered game", async (open) => {
    const page = await open("#/learn/last-seed-four/2", { preferences: { rules: "last-eight=play-on,no-seeds=feed" } });
    await store(page, { "baawa.progress": { version: 1, data: ["step/last-seed-four/1"] } });
    await pit(page, "C").click();
    assert.equal(await page.getByText("Last 8").count(), 0);
    await press(page, "Next: Nam-Nam: the last eight");
    await goTo(page, "#/learn/nam-nam-last-eight/3");
    await pit(page, "F").click();
    await sees(page, "F ended in a. The round ended in the middle of the sowing. North took four in a");
  });

  it("says why each round ended", async (open) => {
    const page = await open();
    for (const [pits, stores, rules, move, words] of [
      ["1-0-2-0-3-0-0-1-0-0-1-0", "20-20", "nam-nam", "C", "only four seeds were left. South takes the last 4"],
      ["3-2-2-1-0-1-3-0-0-0-0-0", "16-20", "nam-nam", "F", "no move can feed it. South takes the last 8"],
      ["0-1-3-1-0-1-0-2-1-0-2-1", "20-16", "jerin", "C", "never end. The last 12 seeds are shared equally"],
      ["0-0-0-0-1-3-0-0-0-0-0-0", "24-20", "obridjie", "E", "No seeds are left"],
    ]) {
      await goTo(page, from(pits, stores, rules));
      await setUp(page, PEOPLE);
      await playMoves(page, move);
      await sees(page, words);
    }
  });

  it("gives the odd pit to the round's winner", async (open) => {
    const page = await open(from("1-0-2-1-0-0-0-0-0-0-0-0", "24-20", "obridjie"), { preferences: { speed: "fast" } });
    await setUp(page, PEOPLE, "Short match");
    await pit(page, "A").click();
    await sees(page, "The last 4 seeds are shared equally");
    await press(page, "Next round");
    await hears(page, "fill a pit for the winner, South");
    await sees(page, "Round 2");
    await sees(page, "fill a pit for the winner, South");
    assert.equal(await page.locator('.board-screen .pit[data-seat="S"][data-seeds="4"]').count(), 7);
    assert.equal(await page.locator('.board-screen .pit[data-seat="N"][data-seeds="4"]').count(), 5);
  });

  it("has puzzles, values and an editor for each game", async (open) => {
    const page = await open("#/puzzles");
    await switchTo(page, "Nam-Nam");
    await page.locator('.tile[href="#/puzzles/easy/1?rules=nam-nam"]').click();
    await sees(page, "The player who takes four of the last eight takes all eight.");
    const next = page.getByRole("link", { name: "Next puzzle" });
    while (!(await next.isVisible())) {
      const turns = await page.locator("baawa-exercise").getAttribute("data-turns");
      await press(page, "Hint");
      await page.locator(".pit.hint").click();
      await page
        .locator(`baawa-exercise:not([data-turns="${turns}"])`)
        .locator(LIT_PIT.slice(7))
        .or(next)
        .first()
        .waitFor();
    }
    await press(page, "Again");
    await page.locator(".board-screen-tools").getByRole("link", { name: "Puzzles" }).click();
    await sees(page, "1 solved");
    await switchTo(page, "Ba-awa");
    await page.locator('.tile[href="#/puzzles/easy/1"]').waitFor();

    await goTo(page, "#/study?position=start&rules=nam-nam");
    await sees(page, "With the best moves, North wins");
    await goTo(page, "#/editor?position=3-1-1-0-0-3-0-0-0-0-0-0/SSSSSSNNNNNN/20-20/S/S&rules=nam-nam");
    await sees(page, "You can play this position.");
    await game(page, "Ba-awa").check();
    await sees(page, "Put more than eight in the pits.");
  });
});

test("two browsers finish a match of Nam-Nam at a table", async (t) => {
  const browser = await launch();
  const host = await startHost(t, browser);
  const south = await host.person("#/tables/new");
  const choose = async () => {
    await game(south, "Nam-Nam").check();
    await moreOptions(south);
    await south.getByLabel("Short match").check();
  };
  const { invite } = await openTable(south, { choose });
  const north = await host.person(invite, { screen: "phone" });
  t.after(() => browser.close());
  await sees(north, "invites you to play Nam-Nam.");
  await sitDown(north, "Player 2");
  assert.ok((await playOn({ S: south, N: north }, 0, 900)) > 20);
  for (const page of [south, north]) {
    await sees(page, "Nam-Nam · Round");
    await sees(page, "the match");
  }
});
