// The club kit: its plans, its sheets, its printed pages and its projected lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import kit from "../www/text/en/kit.js";
import { goTo, pit, press, sees } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";

const GAMES = ["ba-awa", "nam-nam"];
const SESSIONS = [1, 2, 3, 4, 5, 6];

/** Each plan gives a hint for its puzzles, which every answer must bear out. */
const HINTS = {
  "ba-awa": { 3: /makes a four/, 4: /leaves North no four/, 5: /sets a trap/, 6: /makes a four/ },
  "nam-nam": { 3: /makes a four/, 4: /leaves North no four/, 5: /seeds on South’s side/, 6: /makes a four/ },
};

const answers = (page) => page.locator(".answers li").allTextContents();
const verdict = (page, kind) => page.locator(`.prompt[data-kind="${kind}"]`).waitFor();
const fontSize = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

async function printedPages(page) {
  const pdf = await page.pdf({ format: "A4" });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("no sentence of the kit has more than 25 words", () => {
  const strings = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(strings));
  const sentences = strings(kit).flatMap((words) => words.split(/(?<=[.?]) /));
  assert.ok(sentences.length > 100);
  assert.deepEqual(
    sentences.filter((sentence) => sentence.split(" ").length > 25),
    [],
  );
});

onBuilds((it) => {
  it("is reached from the lessons, and offers a tournament only where there is a server", async (open) => {
    const page = await open("#/learn");
    await press(page, "For teachers");
    await sees(page, "have not been tried in a classroom");
    await page.getByRole("link", { name: "A tournament" }).click();
    await sees(page, "These cannot run a tournament, so use the score card");
    const hasServer = (await page.locator("html").getAttribute("data-build")) !== "site";
    assert.equal(await page.getByRole("link", { name: "Run a tournament" }).count(), hasServer ? 1 : 0);
    const rows = await page.locator(".score-card table").last().locator("tbody tr").allTextContents();
    const pairs = rows.map(([, ...players]) => players.sort().join(""));
    assert.deepEqual(pairs.sort(), ["12", "13", "14", "23", "24", "34"]);
    for (const game of "123") {
      assert.equal(new Set(rows.flatMap(([number, ...players]) => (number === game ? players : []))).size, 4);
    }
  });
});

onBuilds(
  (it) => {
    for (const game of GAMES) {
      it(`has six plans of 45 minutes, each on one page with a sheet that fits it: ${game}`, async (open) => {
        const page = await open(`#/kit?rules=${game}`);
        assert.equal(await printedPages(page), 1);
        for (const session of SESSIONS) {
          await goTo(page, `#/kit/${session}?rules=${game}`);
          const minutes = await page.locator(".kit-paper > table td:first-child").allTextContents();
          assert.equal(
            minutes.reduce((sum, step) => sum + Number(step), 0),
            45,
          );
          assert.equal(await printedPages(page), session === 6 ? 4 : 3);
          const given = await answers(page);
          assert.equal(given.length, 6);
          if (session < 3) continue;
          for (const answer of given) assert.match(answer, HINTS[game][session]);
          const moves = given.map((answer) => /^Play (\w)/.exec(answer)[1]);
          for (const move of moves) assert.ok(moves.filter((other) => other === move).length <= 3, `${moves}`);
          await press(page, "More sheets like this");
          await sees(page, "New sheet");
          assert.deepEqual(await answers(page), given);
        }
      });
    }

    it("asks on the first two sheets only what has been taught", async (open) => {
      const page = await open("#/kit/1");
      assert.deepEqual(await answers(page), [
        "B ended in D.",
        "F ended in c.",
        "A ended in F, after 2 laps.",
        "D ended in d, after 2 laps.",
        "C ended in e, after 4 laps.",
        "A ended in B, after 6 laps.",
      ]);
      assert.equal(await page.getByText("(starter)").filter({ visible: true }).count(), 0);
      await goTo(page, "#/kit/2");
      assert.deepEqual(
        (await answers(page)).map((answer) => /^You win (\d)/.exec(answer)[1]),
        [..."404844"],
      );
    });

    it("begins with the club's game, and refuses a session that does not exist", async (open) => {
      const page = await open("#/kit/3", { preferences: { rules: "last-eight=play-on,no-seeds=feed" } });
      await sees(page, "Play on when eight seeds are left");
      await goTo(page, "#/kit/3?rules=obridjie");
      await sees(page, "the starter takes them");
      await goTo(page, "#/kit/7");
      await sees(page, "There is no such session");
    });

    it("projects a lesson by the club's rules, survives a reload, and leaves progress alone", async (open) => {
      const page = await open("#/kit/2?rules=nam-nam");
      await press(page, "Project: The last-seed four");
      await pit(page, "E").click();
      await press(page, "Continue");
      await sees(page, "The last seed of a relay counts too");
      await page.reload();
      await sees(page, "The last seed of a relay counts too");
      await page.locator(".projected").waitFor();
      await pit(page, "C").click();
      await press(page, "Back to the kit");
      await sees(page, "Session 2: Capturing fours");
      assert.match(page.url(), /kit\/2\?rules=nam-nam$/);
      assert.doesNotMatch((await page.evaluate(() => localStorage.getItem("baawa.progress"))) ?? "", /last-seed/);
      for (const [game, badges] of [
        ["ba-awa", 1],
        ["nam-nam", 0],
      ]) {
        await goTo(page, `#/kit/4/give-no-four/1?rules=${game}`);
        assert.equal(await page.getByText("Last 8").filter({ visible: true }).count(), badges);
      }
    });

    for (const viewport of [
      { width: 1280, height: 720 },
      { width: 1920, height: 1080 },
      { width: 1024, height: 768 },
    ]) {
      it(`projects long explanations in large type without scrolling: ${viewport.width}`, async (open) => {
        const page = await open("", { viewport });
        for (const [lesson, wrong] of [
          ["5/see-the-trap/1", "A"],
          ["4/give-no-four/2", "F"],
          ["0/tactics/2", "C"],
          ["2/owners-four/2", "E"],
        ]) {
          await goTo(page, `#/kit/${lesson}`);
          await pit(page, wrong).click();
          await verdict(page, "wrong");
          assert.ok((await fontSize(page, ".prompt")) >= viewport.width / 40);
          assert.ok((await fontSize(page, ".letter")) >= viewport.width / 60);
          const hidden = (element) => element.scrollHeight - element.clientHeight;
          for (const part of ["html", ".board-screen-lead"])
            assert.equal(await page.locator(part).evaluate(hidden), 0, lesson);
        }
      });
    }
  },
  ["server"],
);
