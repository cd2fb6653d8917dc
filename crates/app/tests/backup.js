// Matches, studies and progress on their way out of a browser and into another.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, goTo, PLAIN_HOST, pit, press, REFUSAL, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { downloaded, playMoves } from "./support/matches.js";
import { fillStore, fixture, importFile, rows, store } from "./support/store.js";

const record = (number) => `[Event "${number}"]\n[Date "2024.03.09"]\n1. A a *\n`;
const records = (count) => Array.from({ length: count }, (_, number) => record(number)).join("\n");
const MATCH = fixture(1)["baawa.match.first"];

onBuilds(
  (it) => {
    it("carries matches, studies and progress to another device, once", async (open) => {
      const page = await open("#/matches");
      await store(page, fixture(1));
      const backup = await downloaded(page, "Back up");

      const other = await open("#/matches");
      await importFile(other, backup.slice(0, -40));
      await sees(other, "This backup is damaged, or part of it is missing. Nothing was imported.");
      await importFile(other, backup.replace('"moves"', '"mves"'));
      await sees(other, "Match 1 of this backup is damaged.");
      await importFile(other, backup.replace('"version":1', '"version":2'));
      await sees(other, "This backup comes from a newer version");
      assert.equal(await rows(other).count(), 0);
      await importFile(other, Buffer.from(`\ufeff${backup}`, "utf16le"));
      await sees(other, "You imported 1 match. You imported 1 study. You imported your progress.");
      await importFile(other, backup);
      await sees(other, "Everything in this backup is here already.");
      await other.reload();
      await sees(other, "Player 1 against Computer (Hard)");
      await goTo(other, "#/study");
      await sees(other, "The only win");
      await goTo(other, "#/learn");
      assert.equal(await other.locator(".tile.done").count(), 2);
    });

    it("refuses a backup that the engine cannot play, and keeps the sound match", async (open) => {
      const page = await open("#/matches", { allow: REFUSAL });
      await store(page, fixture(1));
      const sound = await downloaded(page, "Back up");
      for (const [damage, words] of [
        [({ matches: [{ game }] }) => Object.assign(game, { moves: `${game.moves}BBBBBB` }), "Match 1"],
        [({ studies: [study] }) => Object.assign(study, { id: "other", line: [0, 0, 0] }), "Study 1"],
        [({ matches: [{ game }] }) => delete game.settings.rules, "Match 1"],
      ]) {
        const backup = JSON.parse(sound);
        damage(backup);
        await importFile(page, JSON.stringify(backup));
        await sees(page, `${words} of this backup is damaged. Nothing was imported.`);
      }
      await page.reload();
      assert.equal(await downloaded(page, "Back up"), sound);
    });

    it("keeps an imported record whole, and its date, through Undo and another move", async (open) => {
      const page = await open("#/matches");
      await importFile(page, '[South "Player 1"] [North "Player 2"] [Date "2020.03.04"] A {kept} d {last} *');
      await rows(page).getByRole("link").click();
      for (const turns of [1, 0]) {
        await press(page, "Undo");
        await turnsShown(page, turns);
      }
      await playMoves(page, "F");
      await goTo(page, "#/matches");
      await sees(page, "4 Mar 2020");
      assert.equal(await rows(page).count(), 2);
      assert.match(await downloaded(page, "Export all"), /A \{kept\} d\S* \{last\}/);
    });

    it("opens a backup of the first version", async (open) => {
      const page = await open("#/studies");
      await press(page, "Open a record");
      await importFile(page, readFileSync(new URL("fixtures/backup-1.json", import.meta.url)));
      await sees(page, "You imported 2 matches. You imported 1 study. You imported your progress.");
      await page.getByRole("link", { name: "Ɔ é openings" }).click();
      await sees(page, "The only win");
    });

    it("keeps the longer of two versions of a match, and both where they differ", async (open) => {
      const page = await open("#/matches");
      const backupWith = (moves) => {
        const matches = [{ ...MATCH.data, game: { ...MATCH.data.game, moves } }];
        return JSON.stringify({ format: "baawa-backup", version: 1, matches, studies: [], progress: [] });
      };
      const steps = [
        ["A", "You imported 1 match.", 1],
        ["Aa", "You imported 1 match.", 1],
        ["A", "is here already", 1],
        ["Bb", "You imported 1 match.", 2],
        ["Bb", "is here already", 2],
      ];
      for (const [moves, news, count] of steps) {
        await importFile(page, backupWith(moves));
        await sees(page, news);
        await page.reload();
        await rows(page).first().waitFor();
        assert.equal(await rows(page).count(), count, moves);
      }
    });

    it("imports a record with its date and its “You”, and never twice", async (open) => {
      const page = await open();
      await press(page, "Play now");
      await pit(page, "A").click();
      await turnsShown(page, 2);
      await goTo(page, "#/matches");
      const exported = await downloaded(page, "Export all");
      await importFile(page, exported);
      await sees(page, "1 match was here already.");

      const other = await open("#/matches");
      await press(other, "Import");
      await other.getByRole("textbox").fill(`${exported}\n${record(1)}\n[Date "09/03/2024"] B *`);
      await other.locator("dialog").getByRole("button", { name: "Import" }).dblclick();
      await sees(other, "You imported 3 matches.");
      await sees(other, "You against Computer (Easy)");
      await sees(other, /^9 Mar 2024 ·/);
      await sees(other, /^Imported \d+ \w+ \d{4} ·/);
      await importFile(other, `${record(1)}\n${record(2)}`);
      await sees(other, "You imported 1 match. 1 match was here already.");
      assert.equal(await rows(other).count(), 4);
    });

    it("shows every warning about an imported record", async (open) => {
      const page = await open("#/matches");
      await importFile(page, "[Result 1-0]\nA (a) (b) (c) a ; well played");
      await sees(page, /read as if North gave up/);
      await sees(page, /“well played” comes after the sign “;”/);
      await assertAccessible(page);
    });

    it("asks before importing a file that is cut short, and imports nothing with the connection cut", async (open) => {
      const page = await open("#/matches", { allow: /ERR_FAILED/ });
      await importFile(page, records(3).slice(0, -5));
      await sees(page, "The file stops in the middle of match 3");
      await assertAccessible(page);
      await press(page, "Cancel");
      await page.route("**/api/engine", (route) =>
        /"read"/.test(route.request().postData()) ? route.abort() : route.continue(),
      );
      await importFile(page, records(3));
      await sees(page, "The server cannot be reached");
      assert.equal(await rows(page).count(), 0);
    });

    it("imports nothing into a store that is too full for it all, and says so", async (open) => {
      const page = await open("#/matches");
      await fillStore(page, 1200);
      await importFile(page, records(5));
      await sees(page, "Nothing was imported. This browser’s storage is full.");
      assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), ["baawa.preferences", "filler"]);
    });

    it("names a damaged match, and exports the rest", async (open) => {
      const page = await open("#/matches", { allow: REFUSAL });
      const sitters = { S: { name: "Broken", level: null } };
      const data = { ...MATCH.data, id: "bad", sitters, game: { ...MATCH.data.game, moves: "AA" } };
      await store(page, { "baawa.match.first": MATCH, "baawa.match.bad": { version: 1, data } });
      assert.match(await downloaded(page, "Export all"), /1\. A a/);
      await sees(page, "is damaged, so it is not in the file: Broken against North (25 Dec 2026");
    });

    it("can be installed, asks to keep its store once there is work in it, and says what is at risk", async (open, host) => {
      const count = () => {
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked < 0;
      };
      const page = await open("#/matches", { prepare: (page) => page.addInitScript(count) });
      await sees(page, "Safari does this after seven days without a visit. To be safe, add Ba-awa to the Home Screen");
      const devtools = await page.context().newCDPSession(page);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );
      await goTo(page, "#/study");
      assert.equal(await page.evaluate(() => window.asked), 0);
      await playMoves(page, "Aa");
      assert.equal(await page.evaluate(() => window.asked), 1);

      const plain = await open(`${host.url.replace("127.0.0.1", PLAIN_HOST)}#/study`);
      await playMoves(plain, "A");
      await goTo(plain, "#/matches");
      await sees(plain, "At this address, the app cannot be installed");
      assert.equal(JSON.parse(await downloaded(plain, "Download a backup")).studies.length, 1);
    });
  },
  ["server"],
);

onBuilds(
  (it) => {
    it("imports what it exported, past 500 matches", async (open) => {
      const page = await open("#/matches");
      await importFile(page, records(520));
      await rows(page).nth(519).waitFor();
      const exported = await downloaded(page, "Export all");
      const other = await open("#/matches");
      await importFile(other, exported);
      await rows(other).nth(519).waitFor();
    });
  },
  ["static site"],
);
