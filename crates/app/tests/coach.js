import assert from "node:assert/strict";
import { assertAccessible, goTo, pit, pits, press, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LIT_PIT, playMoves, ROUND, setUp, withRecord } from "./support/matches.js";

const letters = (locator) => locator.evaluateAll((all) => all.map((pit) => pit.dataset.pit));

async function hinted(page) {
  await press(page, "Hint");
  await page.locator(".pit.hint").first().waitFor();
  return letters(page.locator(".pit.hint"));
}

async function solve(page) {
  const solved = page.locator(".prompt").getByText(/^Solved!/);
  for (;;) {
    await page.locator(LIT_PIT).or(solved).first().waitFor();
    if (await solved.isVisible()) return;
    const turns = await page.locator(".board-screen").getAttribute("data-turns");
    await page.keyboard.press((await hinted(page))[0]);
    await page.locator(`.board-screen:not([data-turns="${turns}"])`).waitFor();
  }
}

onBuilds((it) => {
  it("reviews a round, and lets a mistake be tried again, by keyboard", async (open) => {
    const page = await open("#/new");
    await setUp(page, { North: "person" });
    await playMoves(page, ROUND);
    await press(page, "Review");
    await sees(page, "The round ended: South 24, North 24.");
    await sees(page, /^Well played! On move \d+, (South|North) /);
    await sees(page, "Move 13 was South’s biggest mistake. This move leaves three seeds in B.");
    assert.deepEqual(await letters(page.locator(".pit.named")), ["B", "f"]);
    assert.equal(await page.locator(".board-screen-tools > *").count(), 3);
    assert.equal(await page.locator(".prompt a").getAttribute("href"), "#/learn/leave-no-four");
    await assertAccessible(page);
    assert.deepEqual(await page.locator(".accuracy strong").allInnerTexts(), ["67%", "80%"]);
    assert.match(
      await page.locator(".graph").getAttribute("aria-label"),
      /: (South 28, North 20; ){5}(South 24, North 24; ){3}(South 28, North 20; ){5}(South 24, North 24(; )?){2}$/,
    );
    await page.keyboard.press("ArrowRight");
    await hears(page, "Move 1 of 14, by South. big A is a best move.");
    await page.keyboard.press("Enter");
    await sees(
      page,
      "C loses 4 seeds. It changes a win into a draw. This move leaves three seeds in A. North can play e",
    );
    const lesson = page.getByRole("link", { name: "Lesson: Leave no four to take" });
    assert.equal(await lesson.getAttribute("href"), "#/learn/leave-no-four");
    await assertAccessible(page);
    await page.keyboard.press("Enter");
    await sees(page, "Find a better move.");
    await page.keyboard.press("d");
    await page.locator('.prompt[data-kind="wrong"]').waitFor();
    await page.keyboard.press("Enter");
    await sees(page, "Find a better move.");
    await page.keyboard.press("a");
    await hears(page, "Right. big A is a best move.");
    await page.keyboard.press("Enter");
    await sees(page, "Move 8 of 14, by North");
    await page.reload();
    await sees(page, "Move 8 of 14, by North");
    await press(page, "Back to match");
    await turnsShown(page, ROUND.length);
  });

  it("plays out two lines of best play that agree with the verdict", async (open) => {
    const page = await open(`${withRecord("review", "CcDbBaEdE")}&move=5`);
    await sees(page, "changes a win into a draw");
    await press(page, "What happens");
    await sees(page, /^After B\b.* the round ends: South 24, North 24\.$/);
    await press(page, "What was better");
    await sees(page, /^After [A-F]\b.* the round ends: South 28, North 20\.$/);
  });

  it("solves a puzzle on an idea with one move, and marks the pits of its reason", async (open) => {
    const page = await open("#/puzzles?rules=nam-nam");
    await page.getByRole("link", { name: /^Keep seeds on your side/ }).click();
    await sees(page, "Find the only move");
    const [best] = await hinted(page);
    await pit(page, best).click();
    await sees(page, /^Solved! .* seeds on your side\. Then you can take the last eight\./);
    assert.deepEqual(await letters(page.locator(".pit.named")), [best]);
  });

  it("reviews any round of a record, for three too", async (open) => {
    const page = await open(withRecord("review", '[Players "3"] CFeAadAFeCEdCb bBbDeCbDeF'));
    await sees(page, "The round ended: South 16, East 32, North 0.");
    assert.equal(await page.locator(".accuracy li").count(), 2);
    await press(page, "Previous round");
    await sees(page, "The round ended: South 24, East 24, North 0.");
    assert.equal(await page.locator(".graph polyline").count(), 3);
  });

  it("explains a wrong try at a puzzle, and plays the right one out", async (open) => {
    const page = await open("#/puzzles");
    await page.getByRole("link", { name: /^Hard Think/ }).click();
    await sees(page, "Find the only move");
    const board = await pits(page);
    const best = await hinted(page);
    assert.equal(best.length, 1);
    await pit(
      page,
      (await letters(page.locator(LIT_PIT))).find((letter) => letter !== best[0]),
    ).click();
    await sees(page, /^[A-F] is not the right move\. It changes a/);
    await press(page, "Try again");
    await turnsShown(page, 0);
    assert.equal(await pits(page), board);
    await solve(page);
    await sees(page, `The answer was ${best[0]}.`);
    await assertAccessible(page);
    await press(page, "Next puzzle");
    await sees(page, "Puzzle 2");
    await goTo(page, "#/puzzles");
    await sees(page, "1 solved");
  });

  it("sets the daily puzzle by the user's own date", async (open) => {
    const lateInLondon = (page) => page.clock.setFixedTime("2027-01-31T23:30:00Z");
    const page = await open("#/puzzles/daily", { timezoneId: "Asia/Tokyo", prepare: lateInLondon });
    const board = await pits(page);
    await solve(page);
    await press(page, "More puzzles");
    await page.getByRole("link", { name: "Easy: solved" }).waitFor();
    await goTo(page, "#/puzzles/easy/20270201");
    assert.equal(await pits(page), board);
  });

  it("prints six puzzles to a page, with the answers on another", async (open) => {
    const page = await open("#/sheet?number=7&count=12", { colorScheme: "dark" });
    const diagrams = await page.locator(".diagram").evaluateAll((all) => all.map((diagram) => diagram.ariaLabel));
    assert.equal(new Set(diagrams).size, 12);
    assert.equal(
      await page
        .locator(".answers li")
        .filter({ hasText: /^Play [A-F]\. .+ round ends: South \d+, North \d+\.$/ })
        .count(),
      12,
    );
    const numerals = await page.locator(".diagram").first().locator(".numeral").allTextContents();
    assert.deepEqual(numerals, diagrams[0].match(/(?<=(big|small) . )\d+/g));
    assert.deepEqual(await page.locator(".paper-heading:has(.name-line) small").allInnerTexts(), [
      "Sheet 7, page 1 of 2",
      "Sheet 7, page 2 of 2",
    ]);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 3, format);
    }
  });
});

onBuilds(
  (it) => {
    it("shows a review's first mistake while the rest is still being worked out", async (open) => {
      let release;
      const released = new Promise((resolve) => {
        release = resolve;
      });
      const holdLaterParts = (page) =>
        page.route("**/api/engine", async (route) => {
          const skipped = route.request().postDataJSON().review?.skipped;
          if (skipped >= 8) await released;
          await route.continue();
        });
      const page = await open(withRecord("review", ROUND), { prepare: holdLaterParts });
      await sees(page, "The coach has looked at 8 of 14 moves.");
      await press(page, "First mistake");
      await sees(page, "Move 5 of 14, by South");
      release();
      await page.locator(".move").nth(13).waitFor();
      await sees(page, "Move 5 of 14, by South");
      assert.deepEqual(await page.locator(".accuracy strong").allInnerTexts(), ["67%", "80%"]);
    });
  },
  ["server"],
);
