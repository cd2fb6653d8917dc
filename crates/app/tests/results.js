// What a match on one device counts for, however it ends, and how the list of matches tells it.

import assert from "node:assert/strict";
import { goTo, pit, press, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { downloaded, moreOptions, playMoves, setUp } from "./support/matches.js";
import { fromMenu } from "./support/people.js";
import { fixture, importFile, rows, store } from "./support/store.js";

const PEOPLE = { North: "person" };

const stored = (page, key) => page.evaluate((key) => JSON.parse(localStorage[`baawa.${key}`] ?? "{}").data, key);

/** A stored round against `perfect`, which the person wins 28–20 by playing C. */
function nearlyWon(more) {
  const settings = { players: 2, goal: 10, maxRounds: 1, first: "S", rules: "", position: null };
  const data = {
    ...{ id: "m", game: { settings, moves: "DaDdFcFfBe", resigned: [] }, result: null, isAided: false },
    ...{ sitters: { S: { name: "", level: null }, N: { name: "", level: "perfect" } } },
    ...{ seed: 1, source: null, created: 1, updated: 2, ...more },
  };
  return { "baawa.match.m": { version: 1, data } };
}

async function resume(open, entries, options) {
  const page = await open("", options);
  await store(page, entries);
  await press(page, "Continue your match");
  await turnsShown(page, 10);
  return page;
}

async function resign(page, button = "Give up") {
  await fromMenu(page, "Give up");
  await press(page, button);
  await page.locator(".result .primary").waitFor();
}

onBuilds(
  (it) => {
    it("foretells, shows, lists and exports one result of two rounds", async (open) => {
      const page = await open("#/new");
      await setUp(page, PEOPLE, "Two rounds");
      await playMoves(page, "AfDaFaD");
      await sees(page, "South is ahead after the first round");
      await press(page, "Second round");
      await sees(page, "Round 2 of 2");
      await playMoves(page, "bAbAbCeB");
      await fromMenu(page, "Give up");
      await sees(page, "If South gives up, this is the result. South wins after both rounds: South 52, North 44.");
      await press(page, "South gives up");
      await page.locator(".headline", { hasText: "South wins after both rounds: South 52, North 44" }).waitFor();
      await sees(page, "So the seeds are counted like this: South 20, North 28.");
      await fromMenu(page, "Study this match");
      await page.locator(".study .headline", { hasText: "South wins after both rounds" }).waitFor();

      await goTo(page, "#/matches");
      assert.match(await rows(page).first().textContent(), /South won in total: South 52, North 44.*Round 2 of 2/);
      const exported = await downloaded(page, "Export all");
      assert.deepEqual(exported.match(/TwoRounds ".*"/g), ['TwoRounds "first"', 'TwoRounds "after 32-16"']);
      await importFile(page, exported.replace(/\[TwoRounds.*\n/g, ""));
      await sees(page, "2 matches were here already.");
      const other = await open("#/matches");
      await importFile(other, exported);
      await sees(other, "South won in total: South 52, North 44");
      await goTo(other, "#/");
      assert.equal(await other.getByText("Not finished").count(), 0);

      await rows(page).first().getByRole("button").click();
      await press(page, "Delete");
      await press(page, "Delete");
      await page.getByText("won in total").waitFor({ state: "detached" });
      await goTo(page, "#/");
      assert.equal(await page.getByText("Not finished").count(), 0);
    });

    it("says that a resigned first round leaves the second to play, and lists the second as round 2", async (open) => {
      const page = await open("#/new");
      await setUp(page, PEOPLE, "Two rounds");
      await resign(page, "South gives up");
      await page.locator(".headline", { hasText: "North is ahead after the first round: South 0, North 48" }).waitFor();
      await press(page, "Second round");
      await sees(page, "Round 2 of 2");
      await playMoves(page, "dAdDfCfFbEc");
      assert.match(await page.locator(".rounds li").textContent(), /^Round 2 North won/);
    });

    it("puts two rounds on the ladder only when both are over", async (open) => {
      const page = await resume(open, nearlyWon({ isFirstOfTwo: true }));
      await pit(page, "C").click();
      await press(page, "Second round");
      await sees(page, "Round 2 of 2");
      const results = async () => (await stored(page, "progress")).filter((name) => name.startsWith("result/"));
      assert.deepEqual(await results(), []);
      await resign(page);
      assert.match((await results()).join(), /^result\/perfect\/lost\/\w+$/);
    });

    it("keeps the mistakes of a resigned round for practice", async (open) => {
      const page = await open("#/new");
      await setUp(page, { North: "perfect" });
      await pit(page, "B").click();
      await turnsShown(page, 2);
      await resign(page);
      await page.waitForFunction(() => localStorage["baawa.cards"]?.includes("mistake 4-4-4"));
    });

    it("has a win on the ladder although the server drops straight after the last move", async (open) => {
      const page = await resume(open, nearlyWon(), { allow: /ERR_FAILED/ });
      let requests = 0;
      await page.route("**/api/engine", (route) => (requests++ === 0 ? route.continue() : route.abort()));
      await pit(page, "C").click();
      await sees(page, "You beat the Perfect level with no help");
      assert.ok((await stored(page, "progress")).includes("result/perfect/won/m"));
    });

    it("still calls a test passed after Undo and Redo", async (open) => {
      const page = await resume(open, nearlyWon({ isTest: true }));
      await pit(page, "C").click();
      await sees(page, "You have won 1 test with no help");
      await press(page, "Undo");
      await turnsShown(page, 10);
      await press(page, "Redo");
      await sees(page, "You have won 1 test with no help");
      assert.equal((await stored(page, "match.m")).isAided, false);
    });

    it("offers only a head start that is short of the goal, and shows it in the match and the list", async (open) => {
      const page = await open("#/new", { screen: "phone" });
      await moreOptions(page);
      const headStart = page.getByRole("group", { name: "Head start" });
      const sizes = page.getByRole("group", { name: "Pits that North begins with" });
      await headStart.getByLabel("North").check();
      await page.getByLabel("9 of 12").check();
      await page.getByLabel("Short match").check();
      assert.deepEqual(await sizes.locator("label").allTextContents(), ["7 of 12"]);
      await setUp(page, PEOPLE);
      await sees(page, "North has a head start of 1 pit.");
      await playMoves(page, "C");
      assert.match(await page.locator(".status .standing-line").textContent(), /^Head start/);
      await goTo(page, "#/matches");
      await sees(page, "Head start of 1 pit for North");
      await goTo(page, "#/new");
      await moreOptions(page);
      await page.getByLabel("Short match").check();
      await page.getByRole("group", { name: "Pits to win" }).getByLabel("7").check();
      assert.equal(await headStart.count(), 0);
    });

    it("adds up two rounds that an earlier release stored, without changing their dates", async (open) => {
      const entries = fixture(3);
      const second = entries["baawa.of.m2.match.b2"].data;
      second.game.resigned = ["S"];
      second.result = { winner: "N", score: { S: 6, E: 0, N: 6 } };
      const page = await open("#/matches");
      await store(page, entries);
      await goTo(page, "#/matches");
      await sees(page, "North won in total: South 28, North 68");
      assert.equal((await stored(page, "of.m2.match.b2")).updated, second.updated);
    });

    it("opens what the fourth version stored", async (open) => {
      const page = await open("#/matches");
      await store(page, fixture(4));
      const listed = await rows(page).locator("a > span").allTextContents();
      assert.deepEqual(listed, [
        "Not finished",
        "North won",
        "North won in total: South 44, North 52",
        "South won: South 28, North 20",
      ]);
      await sees(page, "Head start of 2 pits for North");
      await rows(page).first().getByRole("link").click();
      await sees(page, "Gave up");
      await fromMenu(page, "Share or export");
      assert.match(await page.getByRole("textbox", { name: "Record" }).inputValue(), /A \{South resigns/);
    });
  },
  ["server"],
);
