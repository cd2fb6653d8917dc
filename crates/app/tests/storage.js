import assert from "node:assert/strict";
import { assertAccessible, goTo, pit, press, REFUSAL, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { downloaded, LAST_FOUR } from "./support/matches.js";
import { fillStore, fixture, importFile, store } from "./support/store.js";

const FIRST_VERSION = fixture(1);

async function playsOn(page) {
  await press(page, "Play now");
  await pit(page, "A").click();
  await turnsShown(page, 2);
}

onBuilds((it) => {
  it("imports records in any encoding, and exports them with their notes", async (open) => {
    const page = await open("#/matches", { allow: REFUSAL });
    await press(page, "Import");
    await page.getByRole("textbox").fill("1. A a b");
    await press(page, "Import");
    await sees(page, /line 1, column 8\. .*belongs to North/);
    await assertAccessible(page);
    await importFile(page, Buffer.alloc(3 << 20, "A"));
    await sees(page, "This is too large");

    const first = '[South "Ɔ ɛ"]\r\n[North "Computer (hard)"]\r\n[Event "Club"]\r\n1. A {best} (B) a+4 *';
    const second = `[FEN "${LAST_FOUR}"]\r\n[MaxRounds "1"]\r\nC`;
    await importFile(page, Buffer.from(`\ufeff${first}\r\n\r\n${second}`, "utf16le"));
    await sees(page, "You imported 2 matches.");
    await sees(page, "South won: South 28, North 20");
    await page.getByRole("link", { name: "Ɔ ɛ against Computer (Hard)" }).click();
    await pit(page, "A").click();
    await turnsShown(page, 4);

    await goTo(page, "#/matches");
    const exported = await downloaded(page, "Export all");
    for (const kept of ['[South "Ɔ ɛ"]', '[Event "Club"]', "1. A {best} (B) a+4 2. A", LAST_FOUR]) {
      assert.ok(exported.includes(kept), `${kept} is not in ${exported}`);
    }
    await press(page, "More for South against North");
    await press(page, "Delete");
    await press(page, "Delete");
    await page.getByText("South won").waitFor({ state: "detached" });
    await press(page, "Import");
    await importFile(page, Buffer.from(exported));
    await sees(page, "South won: South 28, North 20");
  });
});

onBuilds(
  (it) => {
    it("opens what the first version stored", async (open) => {
      const page = await open();
      await store(page, FIRST_VERSION);
      assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
      await sees(page, "Player 1 against Computer (Hard)");
      await press(page, "Continue your match");
      await turnsShown(page, 2);
      await sees(page, "if the next player has no seeds, the other player takes the rest");
      await goTo(page, "#/learn");
      assert.equal(await page.locator(".tile.done").count(), 2);
      await goTo(page, "#/study");
      await sees(page, "South sowed from B");
      await sees(page, "The only win");
      await page.reload();
      await goTo(page, "#/studies");
      assert.deepEqual(await page.locator(".match-list strong").allInnerTexts(), ["Study 1"]);
    });

    it("opens what the second version stored", async (open) => {
      const page = await open();
      await store(page, fixture(2));
      await press(page, "Continue your match");
      await turnsShown(page, 0);
      await press(page, "Redo");
      await turnsShown(page, 2);
      await goTo(page, "#/study");
      for (const words of ["South sowed from B", "A!", "The only win", "Saved as “Openings”"]) await sees(page, words);
      await goTo(page, "#/learn/relay");
      await sees(page, "If you sow B");
    });

    it("reports damaged and newer data, and leaves it alone", async (open) => {
      const page = await open();
      const odd = {
        "baawa.match.cut": '{"version":1,"da',
        "baawa.match.odd": '{"version":1,"data":{"id":"odd","game":[]}}',
        "baawa.preferences": '{"version":2,"data":{"speed":"warp"}}',
      };
      await store(page, { ...FIRST_VERSION, ...odd });
      await sees(page, "Some saved data is damaged");
      await sees(page, "comes from a newer version");
      await assertAccessible(page);
      await press(page, "Sound");
      await goTo(page, "#/matches");
      assert.equal(await page.locator(".match-list li").count(), 1);
      for (const [key, value] of Object.entries(odd)) {
        assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), value);
      }
    });

    it("reports a full store, and plays on", async (open) => {
      const page = await open();
      await fillStore(page);
      await playsOn(page);
      await sees(page, "This browser’s storage is full");
      await goTo(page, "#/matches");
      assert.match(await downloaded(page, "Export all"), /1\. A [a-f]/);
      await press(page, "Not saved");
      await assertAccessible(page);
      assert.equal(JSON.parse(await downloaded(page, "Download a backup")).matches.length, 1);
      await press(page, "Close");
      await page.evaluate(() => localStorage.removeItem("filler"));
      await press(page, "Sound");
      await page.getByRole("button", { name: "Not saved" }).waitFor({ state: "hidden" });
      await page.reload();
      await sees(page, "You against Computer");
    });

    it("reports a blocked store, and plays on", async (open) => {
      const block = () => {
        const get = () => {
          throw new DOMException("Access is denied", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
      };
      const page = await open("", { reducedMotion: "reduce", prepare: (page) => page.addInitScript(block) });
      await playsOn(page);
      await sees(page, "This browser blocks saving");
    });
  },
  ["server"],
);
