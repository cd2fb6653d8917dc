// Each person's work stays their own, is stored once, and is described truly.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertFits, goTo, press, REFUSAL, sees, settled } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { downloaded, LIT_PIT, moreOptions, playMoves, setUp } from "./support/matches.js";
import { fillStore, fixture, importFile, rows, secondTab, store } from "./support/store.js";

const AMA = { id: "", name: "Ama" };
const KOFI = { id: "mjq0k3x21abcdef", name: "Kofi" };
const people = (playing = "") => ({ "baawa.people": { version: 1, data: { playing, everyone: [AMA, KOFI] } } });
const MATCH = fixture(1)["baawa.match.first"].data;
const backupOf = (...matches) =>
  JSON.stringify({ format: "baawa-backup", version: 1, matches, studies: [], progress: [] });
/** Makes an export look as earlier releases wrote it. */
const withoutIds = (records) => records.replace(/^\[(MatchId|FirstRoundId|TwoRounds) .*\n/gm, "");
const storedMatches = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, json]) => (key.includes(".match.") ? JSON.parse(json).data : [])),
  );
const pressMain = (page) => page.locator(".board-screen-tools .primary").press("Enter");

async function reloadsAfter(page, name) {
  await Promise.all([page.waitForEvent("load"), press(page, name)]);
  await settled(page);
}

/** Imports each file, agrees if the app asks whose it is, and waits for it to be taken. */
async function importAll(page, ...files) {
  for (const file of files) {
    await importFile(page, file);
    const isTakenOrAsked = () => document.querySelectorAll("dialog").length !== 1;
    await page.waitForFunction(isTakenOrAsked);
    if (await page.getByText("Is this your backup?").count()) await press(page, "Import it");
    await page.waitForFunction(() => !document.querySelector("dialog"));
    await settled(page);
  }
}

/** Waits until Past matches has this many rows, and checks that the store agrees. */
async function hasMatches(page, count) {
  assert.equal((await storedMatches(page)).length, count);
  await page.waitForFunction((count) => document.querySelectorAll(".match-list li").length === count, count);
}

async function playAlone(page, length, moves) {
  await goTo(page, "#/new");
  await setUp(page, { North: "person" }, length);
  await playMoves(page, moves);
}

async function exportAll(page) {
  await goTo(page, "#/matches");
  return downloaded(page, "Export all");
}

onBuilds(
  (it) => {
    it("shows no one else's study or typed names after Back", async (open) => {
      const page = await open("#/new");
      await store(page, people());
      await moreOptions(page);
      await page.getByLabel("South’s name").fill("Secret");
      await goTo(page, `#/study?${new URLSearchParams({ record: "A {Secret}" })}`);
      await goTo(page, "#/progress");
      await press(page, "Playing as Ama");
      await reloadsAfter(page, "Kofi");
      for (const _ of ["study", "form"]) {
        await page.goBack();
        await page.locator(".home").waitFor();
        assert.doesNotMatch(await page.evaluate(() => location.href + JSON.stringify(history.state)), /Secret/);
      }
    });

    it("names a backup's owner, and asks before it mixes one person's work with another's", async (open) => {
      const page = await open("#/matches", { screen: "small" });
      await store(page, people(KOFI.id));
      await goTo(page, "#/matches");
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Back up")]);
      assert.match(download.suggestedFilename(), /^ba-awa-backup-Kofi-\d{4}-/);
      await importAll(page, await downloaded(page, "Back up"));
      await importFile(page, backupOf(MATCH));
      await sees(page, "This backup does not say whose it is. You are playing as Kofi.");
      await press(page, "Cancel");
      const amas = readFileSync(new URL("fixtures/backup-2.json", import.meta.url));
      await importFile(page, amas);
      await sees(page, "This backup belongs to Ama. You are playing as Kofi.");
      await assertFits(page);
      assert.deepEqual(await storedMatches(page), []);
      await press(page, "Import it");
      await sees(page, "You imported 2 matches. You imported your progress.");

      const fresh = await open("#/matches");
      await importAll(fresh, amas);
      await goTo(fresh, "#/");
      await sees(fresh, "Today, practise 1 position");
      assert.equal(await fresh.getByText("Continue your match").count(), 0);
    });

    it("changes person and removes one while the store is full", async (open) => {
      const page = await open("#/study");
      await store(page, { ...people(), [`baawa.of.${KOFI.id}.match.first`]: { version: 1, data: MATCH } });
      await fillStore(page);
      await playMoves(page, "A");
      await press(page, "Playing as Ama");
      await press(page, "Kofi");
      await sees(page, "Your latest changes are not saved");
      await reloadsAfter(page, "Change person");
      await goTo(page, "#/matches");
      await rows(page).getByRole("button").click();
      await press(page, "Delete");
      await press(page, "Delete");
      await page.waitForFunction((id) => JSON.parse(localStorage["baawa.people"]).data.playing === id, KOFI.id);

      await fillStore(page);
      await goTo(page, "#/study");
      await playMoves(page, "A");
      await press(page, "Playing as Kofi");
      await press(page, "More for Kofi");
      await press(page, "Remove from this device");
      await reloadsAfter(page, "Delete");
      assert.doesNotMatch(await page.evaluate(() => JSON.stringify({ ...localStorage, filler: "" })), /mjq0|Kofi/);
    });

    it("stores a match once, whether records or the backup come first, with or without ids", async (open) => {
      const page = await open();
      await playAlone(page, "Two rounds", "AfDaFaD");
      await press(page, "Second round");
      await sees(page, "Round 2 of 2");
      await playMoves(page, "a");
      for (const moves of ["A", "A", "Aa"]) await playAlone(page, "One round", moves);
      const [records, backup] = [await exportAll(page), await downloaded(page, "Back up")];
      const ids = (await storedMatches(page)).map(({ id }) => id).sort();
      const other = await open("#/matches");
      for (const files of [
        [records],
        [records, backup],
        [backup, records],
        [withoutIds(records), backup, records],
        [backup, withoutIds(records)],
        [records + records],
      ]) {
        await other.evaluate(() => localStorage.clear());
        await importAll(other, ...files);
        const all = await storedMatches(other);
        assert.deepEqual(all.map(({ id }) => id).sort(), ids);
        const [first, second] = [all.find((it) => it.isFirstOfTwo), all.find((it) => it.earlierSeeds)];
        assert.equal(second.earlier?.id ?? second.firstRoundId, first.id);
        if (files.includes(backup)) assert.ok(all.every(({ source }) => source === null));
      }
    });

    it("lets further play replace its earlier self, and keeps both where they differ", async (open) => {
      const page = await open();
      await playAlone(page, "One round", "AfD");
      const early = await exportAll(page);
      await rows(page).getByRole("link").click();
      await playMoves(page, "aFaD");
      const late = await exportAll(page);
      await importAll(page, early, withoutIds(early));
      await hasMatches(page, 1);
      const other = await open("#/matches");
      for (const written of [(records) => records, withoutIds]) {
        await other.evaluate(() => localStorage.clear());
        await importAll(other, written(early), written(late), written(early));
        assert.deepEqual(
          (await storedMatches(other)).map(({ game }) => game.moves),
          ["AfDaFaD"],
        );
      }
      await importAll(page, late.replace("1. A", "1. A {noted}"));
      await hasMatches(page, 1);
      assert.match(await exportAll(page), /\{noted\}/);
      const different = early.replace(/1\. A[^*]*/, "1. B ");
      await importAll(page, different, different, late);
      await hasMatches(page, 2);
      await importAll(page, "A a", "A a A");
      await hasMatches(page, 4);
    });

    it("lets no record without an id change a match that was played here", async (open) => {
      const page = await open();
      await playAlone(page, "One round", "A");
      const longer = withoutIds(await exportAll(page)).replace("1. A", "1. A a");
      const [own] = await storedMatches(page);
      await importAll(page, longer, longer);
      await hasMatches(page, 2);
      assert.deepEqual(
        (await storedMatches(page)).find(({ id }) => id === own.id),
        own,
      );
    });

    it("compares whole ids, and knows a second version again", async (open) => {
      const page = await open("#/matches");
      await importAll(page, '[MatchId "club-1"] A *', '[MatchId "club-2"] A a *');
      await hasMatches(page, 2);
      await importAll(page, '[MatchId "club-1"] B *', '[MatchId "club-1"] B c *');
      await importAll(page, await exportAll(page));
      await hasMatches(page, 3);
      assert.equal((await storedMatches(page)).find(({ versionOf }) => versionOf === "club-1").game.moves, "Bc");
    });

    it("takes a corrected name or result, unless the match was played on or would lose a note", async (open) => {
      const page = await open("#/matches");
      const record = (name, result, moves = "A") =>
        `[MatchId "t"] [South "${name}"] [MaxRounds "1"] [TwoRounds "first"] [EnteredResult "${result}"] ${moves} *`;
      await importAll(page, record("Amma", "1-0"), record("Ama", "1-0"), record("Ama", "0-1"));
      await hasMatches(page, 1);
      await sees(page, "Ama against North");
      assert.match(await exportAll(page), /EnteredResult "0-1"/);
      await importAll(page, record("Ama", "0-1", "A {mine}"), record("Esi", "0-1"));
      await hasMatches(page, 2);
      await importAll(page, '[MatchId "u"] [South "Amma"] A *');
      await goTo(page, "#/play/u");
      await playMoves(page, "a");
      await goTo(page, "#/matches");
      await importAll(page, '[MatchId "u"] [South "Ama"] A a *');
      await hasMatches(page, 4);
    });

    it("gives an imported match the same id before and after it is played on", async (open) => {
      const page = await open("#/matches");
      await importAll(page, "A a");
      const early = await exportAll(page);
      await rows(page).getByRole("link").click();
      await playMoves(page, "A");
      const other = await open("#/matches");
      await importAll(other, early, await exportAll(page));
      await hasMatches(other, 1);
    });

    it("asks about a backup when neither person has a name, unless it shares their work", async (open) => {
      const page = await open("#/matches");
      const named = (backup) => JSON.stringify({ ...JSON.parse(backup), person: "First player" });
      const other = { ...MATCH, id: "other" };
      await store(page, { "baawa.match.first": { version: 1, data: MATCH } });
      for (const backup of [backupOf(other), named(backupOf(other))]) {
        await importFile(page, backup);
        await sees(page, "This backup does not say whose it is.");
        await press(page, "Cancel");
        await page.waitForFunction(() => document.querySelectorAll("dialog").length === 1);
      }
      await importFile(page, backupOf(MATCH, other));
      await sees(page, "You imported 1 match");
    });

    it("leads home from the address of another person's saved study", async (open) => {
      const page = await open();
      const data = { id: "hers", name: "Hers", record: "A {Secret}", line: null, at: null, updated: 1 };
      await store(page, { ...people(KOFI.id), "baawa.study.hers": { version: 1, data } });
      const address = (saved) => `#/study?${new URLSearchParams({ saved, record: data.record })}`;
      const tab = await secondTab(page, new URL(address("hers"), page.url()).href);
      await tab.locator(".home").waitFor();
      await goTo(page, address("elsewhere"));
      await page.locator(".remark").getByText("Secret").waitFor();
    });

    it("does not double the match after one that was resigned between rounds", async (open) => {
      const page = await open();
      await playAlone(page, "Traditional match", "AfDaFaD");
      await press(page, "More");
      await press(page, "Give up");
      await page.locator("dialog .danger").first().click();
      await sees(page, "Rematch");
      await playAlone(page, "One round", "A");
      const records = await exportAll(page);
      assert.match(records, /\n\n[01]-[01]\n\n\[Variant/);
      await importAll(page, records, withoutIds(records));
      await hasMatches(page, 2);
    });

    it("refuses a backup whose first round is damaged, even if its second round is here", async (open) => {
      const page = await open("#/matches", { allow: REFUSAL });
      const second = fixture(3)["baawa.of.m2.match.b2"].data;
      const amas = (match) => JSON.stringify({ ...JSON.parse(backupOf(match)), person: "Ama" });
      await store(page, people());
      await importAll(page, amas(second));
      for (const [id, moves] of [
        ["other", "AA"],
        [second.id, "AA"],
        ["other", "A"],
      ]) {
        const earlier = { ...second.earlier, game: { ...second.earlier.game, moves } };
        await importFile(page, amas({ ...second, id, earlier }));
        await sees(page, "Match 1 of this backup is damaged.");
      }
    });

    it("says when a file was read as Windows-1252", async (open) => {
      const page = await open("#/matches");
      await importFile(page, Buffer.from('[South "Renée"] A a *', "latin1"));
      await sees(page, "This file was read as Windows-1252");
      await sees(page, "Renée against North");
    });

    it("asks at once what was learnt while the clock was ahead", async (open) => {
      const page = await open("#/progress");
      const day = Math.floor(Date.now() / 86_400_000) + 365;
      const card = { due: day + 1, seen: day, stability: 1.2, difficulty: 6.5 };
      const data = { "course 4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S": card };
      await store(page, { "baawa.cards": { version: 1, data } });
      await press(page, "Practise");
      await page.locator(LIT_PIT).first().waitFor();
      await page.keyboard.press("a");
      await sees(page, "is right");
      await goTo(page, "#/progress");
      await sees(page, "In 4 days, you will have 1 position.");
    });

    it("does not count a position as learnt if it was only shown", async (open) => {
      const page = await open("#/course");
      await press(page, "Learn: Chapter 1");
      for (const _ of ["first", "second"]) {
        await page.locator(".pit.hint").press("Enter");
        await pressMain(page);
      }
      await page.getByRole("button", { name: "Show me" }).press("Enter");
      await page.locator(".pit.hint").waitFor();
      await goTo(page, "#/course");
      assert.equal(await page.locator(".meter .reached").count(), 0);
    });

    it("goes on past the first twenty of a person's mistakes", async (open) => {
      const page = await open();
      // In each of these positions South has one move.
      const position = (south, pit) =>
        `${[0, 1, 2].map((other) => Number(other === pit)).join("-")}-0-0-0-1-2-2-2-2-2/SSSSSSNNNNNN/${south}-${36 - south}/S/S`;
      const card = { due: 2, seen: 1, stability: 0.4, difficulty: 7 };
      const names = Array.from(
        { length: 21 },
        (_, index) => `mistake ${position(4 * (index % 7), Math.floor(index / 7))}`,
      );
      await store(page, { "baawa.cards": { version: 1, data: Object.fromEntries(names.map((name) => [name, card])) } });
      await goTo(page, "#/practice/mistakes");
      for (const [count, words] of [
        [20, "You have 1 more mistake to try again."],
        [1, "That is all."],
      ]) {
        for (let left = count; left > 0; left--) {
          await sees(page, new RegExp(`^${left} left`));
          await page.locator(LIT_PIT).press("Enter");
          await pressMain(page);
        }
        await sees(page, words);
        await pressMain(page);
      }
    });

    it("names the ladder's game, and plays its top at Ba-awa", async (open) => {
      const page = await open("#/progress", {
        screen: "small",
        preferences: { rules: "last-eight=play-on,no-seeds=feed" },
      });
      await sees(page, "The ladder: Nam-Nam");
      await press(page, "Play the Perfect level");
      await page.locator("baawa-match").waitFor();
      assert.equal((await storedMatches(page))[0].game.settings.rules, "");
      await playAlone(page, "Traditional match", "");
      await sees(page, "Nam-Nam · Round 1 · goal");
    });

    it("ticks a lesson only when every step is solved, and its round leaves the ladder's game alone", async (open) => {
      const page = await open("#/learn/nam-nam-feeding/2");
      const ticked = async () => /lesson\//.test(await page.evaluate(() => localStorage["baawa.progress"]));
      const solveSecond = async () => {
        await page.keyboard.press("f");
        await page.locator('.prompt[data-kind="right"]').waitFor();
      };
      await solveSecond();
      assert.equal(await ticked(), false);
      await pressMain(page);
      await page.waitForURL(/feeding\/1/);
      await page.locator(LIT_PIT).first().press("Enter");
      await pressMain(page);
      await page.waitForURL(/feeding\/2/);
      assert.equal(await ticked(), true);
      await solveSecond();
      await page.getByRole("button", { name: "Play a round" }).press("Enter");
      await sees(page, "Beginner");
      await goTo(page, "#/progress");
      await sees(page, "The ladder: Ba-awa");
    });

    it("calls only a win over perfect the top of the ladder", async (open) => {
      const page = await open();
      const game = { ...MATCH.game, resigned: ["N"] };
      const won = { ...MATCH, game, isAided: false, sitters: { ...MATCH.sitters, N: { name: "", level: "beginner" } } };
      const progress = { version: 1, data: ["result/perfect/won/old"] };
      await store(page, { "baawa.match.first": { version: 1, data: won }, "baawa.progress": progress });
      await goTo(page, "#/play/first");
      await sees(page, /You beat the Beginner level with no help\.$/);
    });
  },
  ["server"],
);
