// Teaching by idea: the lessons, Nam-Nam's course, the idea that is missed most, and sheets.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { ENDINGS } from "../www/course/endings.js";
import { rulesOf } from "../www/engine/rule-sets.js";
import { IDEA_LESSONS } from "../www/learn/ideas.js";
import { assertAccessible, assertFits, goTo, pits, press, sees } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { downloaded, LIT_PIT, playToTheEnd } from "./support/matches.js";
import { PROGRAM } from "./support/servers.js";
import { fixture, importFile, store } from "./support/store.js";

const NAM_NAM = { screen: "phone", preferences: { rules: rulesOf("nam-nam") } };

const prompt = (page, kind) => page.locator(`.prompt[data-kind="${kind}"]`);
const mainTool = (page) => page.locator(".board-screen-tools .primary");
const stored = (page, key) => page.evaluate((key) => JSON.parse(localStorage[`baawa.${key}`] ?? "{}").data, key);

/** Gives the letters of South's moves on the board on show, the best first. */
async function ranked(page, rules) {
  await page.locator(LIT_PIT).first().waitFor();
  const stores = await Promise.all(
    [..."SN"].map((seat) => page.locator(`.board-screen .store[data-seat="${seat}"] .store-score`).textContent()),
  );
  const position = `${await pits(page)}/SSSSSSNNNNNN/${stores.join("-")}/S/S`;
  const { moves } = JSON.parse(execFileSync(PROGRAM, ["analyse", position, "--rules", rules, "--json"]));
  return moves.toSorted((one, other) => other.score[0] - one.score[0]).map(({ pit }) => pit);
}

/** Plays a move, and gives the verdict's words and the pits that were marked with it. */
async function answer(page, letter, kind) {
  await page.keyboard.press(letter);
  await prompt(page, kind).waitFor();
  const verdict = { words: await prompt(page, kind).innerText(), marks: await page.locator(".pit.named").count() };
  assert.doesNotMatch(verdict.words, /undefined|⟦/);
  const tool = await mainTool(page).elementHandle();
  await tool.press("Enter");
  await tool.waitForElementState("hidden");
  return verdict;
}

onBuilds(
  (it) => {
    it("shows an idea, asks for it, explains a wrong move, and ends with its puzzles", async (open) => {
      const page = await open("#/learn", { screen: "phone" });
      await page.getByText("Ideas that help you win").click();
      assert.equal(await page.locator(".idea-lessons a").count(), 7);
      await assertFits(page);
      await assertAccessible(page);
      await page.getByRole("link", { name: "Leave no four to take" }).press("Enter");
      await sees(page, "Play A, and see what happens.");
      await page.locator('.pit.hint[data-pit="A"]').waitFor();
      await answer(page, "A", "right");
      await sees(page, "Find the only move that leaves North no four");
      assert.equal(await page.locator(".pit.hint").count(), 0);
      const wrong = await answer(page, (await ranked(page, "ba-awa")).at(-1), "wrong");
      assert.match(wrong.words, /^That is not the best move\. .*North.* take/s);
      assert.ok(wrong.marks > 0);
      for (const _ of ["second", "third"]) await answer(page, (await ranked(page, "ba-awa"))[0], "right");
      await page.waitForURL(/#\/puzzles\/leave-no-four\/1\?rules=ba-awa$/);
      await sees(page, "Puzzle 1");
      assert.ok((await stored(page, "progress")).includes("lesson/leave-no-four"));
    });

    it("opens every idea's lesson under any rules, in a game that the idea suits", async (open) => {
      for (const [rules, others] of [
        ["", { "Nam-Nam": 4 }],
        [rulesOf("obridjie"), { "Nam-Nam": 1 }],
        ["last-eight=turn-end,no-seeds=pass", { "Ba-awa": 7, "Nam-Nam": 4 }],
      ]) {
        const page = await open("", { preferences: { rules } });
        const named = {};
        for (const { id } of IDEA_LESSONS) {
          await goTo(page, `#/learn/${id}`);
          await page.locator(".pit.hint").waitFor();
          const game = /^This game is (\S+)\./.exec(await prompt(page, "task").innerText())?.[1];
          if (game) named[game] = (named[game] ?? 0) + 1;
        }
        assert.deepEqual(named, others);
      }
    });

    it("drills a chapter of Nam-Nam's course, and asks its cards later on another device", async (open) => {
      const page = await open("#/progress", NAM_NAM);
      await page.getByRole("link", { name: /^Win the last eight/ }).click();
      await sees(page, "These 20 positions");
      await assertFits(page);
      await assertAccessible(page);
      await press(page, "Learn: Chapter 2");
      await page.locator(".pit.hint:not(.named)").waitFor();
      // Each of the five positions is shown once and asked once.
      for (let task = 0; task < 10; task++) await answer(page, (await ranked(page, "nam-nam"))[0], "right");
      await sees(page, "Take the test");
      await goTo(page, "#/");
      await press(page, "Continue the course");
      await sees(page, "5 of 5 learnt");
      await goTo(page, "#/matches");
      const backup = await downloaded(page, "Back up");

      const prepare = (page) => page.clock.setFixedTime(Date.now() + 5 * 24 * 60 * 60 * 1000);
      const other = await open("#/matches", { prepare });
      await importFile(other, backup);
      await sees(other, "your progress");
      await goTo(other, "#/practice");
      await sees(other, "5 left");
      await sees(other, "Nam-Nam. Which move wins?");
      assert.ok((await answer(other, (await ranked(other, "nam-nam")).at(-1), "wrong")).marks > 0);
    });

    it("passes each of Nam-Nam's tests only by an unaided win, apart from Ba-awa's", async (open) => {
      const page = await open("#/course", NAM_NAM);
      const win = () => playToTheEnd(page, async () => page.keyboard.press((await ranked(page, "nam-nam"))[0]));
      await press(page, "Test: Chapter 1");
      await press(page, "Hint");
      await sees(page, "With the best moves, the round ends");
      await win();
      await sees(page, "You won with help");
      await goTo(page, "#/course");
      for (const index of ENDINGS.keys()) {
        await sees(page, "Win the last eight");
        assert.equal(await page.locator(".stages .done").count(), index);
        await page.getByRole("button", { name: `Test: Chapter ${index + 1}` }).press("Enter");
        await win();
        await sees(page, `Test passed! You have won ${index + 1} test`);
        await page.getByRole("link", { name: "The course" }).press("Enter");
      }
      await sees(page, "You have won every test");
      await page.getByRole("link", { name: /^Beat the perfect computer/ }).press("Enter");
      await sees(page, "North leads but you win");
      assert.equal(await page.locator(".stages .done").count(), 0);
    });

    it("names the idea that was missed in most of the last ten rounds, and keeps them in a backup", async (open) => {
      const page = await open("#/progress", { screen: "phone" });
      const tile = (page) => page.locator('section .tile[href^="#/learn/"]');
      const keep = (data) => store(page, { "baawa.missed-ideas": { version: 1, data } });
      const rounds = fixture(4)["baawa.missed-ideas"].data;
      await keep([rounds[0], rounds[2]]);
      assert.equal(await tile(page).count(), 0);
      await keep(rounds);
      assert.match(await tile(page).innerText(), /^Set a trap\s+You missed it in 2 of your last 3 rounds/);
      await assertFits(page);
      await assertAccessible(page);

      // The bait does not suit Ba-awa, so it is not offered.
      await keep(Array.from({ length: 10 }, (_, ended) => ({ id: `${ended}/1`, ended, ideas: ["bait"] })));
      assert.equal(await tile(page).count(), 0);
      await goTo(page, "#/");
      await press(page, "Play now");
      const playBadly = () =>
        playToTheEnd(page, async () => page.keyboard.press((await ranked(page, "ba-awa")).at(-1)));
      await playBadly();
      await page.waitForFunction(() => !localStorage["baawa.missed-ideas"].includes('"0/1"'));
      const once = await stored(page, "missed-ideas");
      assert.equal(once.length, 10);

      // A different first move plays the same round on in a copy of the match.
      const turns = () => page.locator("baawa-match").getAttribute("data-turns");
      for (let before = await turns(); before !== "0"; before = await turns()) {
        await page.getByRole("button", { name: "Undo" }).press("Enter");
        await page.locator(`baawa-match:not([data-turns="${before}"])`).waitFor();
      }
      await page.keyboard.press((await ranked(page, "ba-awa"))[0]);
      await page.locator('baawa-match:not([data-turns="0"])').waitFor();
      await playBadly();
      await page.waitForFunction((ended) => !localStorage["baawa.missed-ideas"].includes(ended), once.at(-1).ended);
      await goTo(page, "#/matches");
      const ids = (rounds) => rounds.map(({ id }) => id);
      assert.deepEqual(ids(await stored(page, "missed-ideas")), ids(once));

      await keep(rounds);
      const backup = await downloaded(page, "Back up");
      const other = await open("#/matches");
      await importFile(other, backup);
      await sees(other, "your progress");
      await goTo(other, "#/progress");
      await tile(other).click();
      await sees(other, "A trap is a move");
    });

    it("prints a sheet on one idea, and drops an idea that does not suit the game", async (open) => {
      const page = await open("#/sheet?number=3", { screen: "phone" });
      await page.getByLabel("Idea or kind").selectOption("Set a trap");
      await page.locator(".paper-heading").getByText("Set a trap").first().waitFor();
      await page.reload();
      await page.locator(".answers li").nth(5).waitFor();
      assert.equal(await page.locator(".answers li").filter({ hasText: "sets a trap" }).count(), 6);
      await assertFits(page);
      await assertAccessible(page);
      await goTo(page, "#/sheet?number=3&theme=bait&grade=easy");
      assert.ok(await page.getByLabel("Easy").isChecked());
    });
  },
  ["server"],
);
