import assert from "node:assert/strict";
import { assertAccessible, goTo, pit, press, sees } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LIT_PIT } from "./support/matches.js";

/** The one right answer to each step: a move, a pit to point to, or a button. */
const COURSE = {
  Sowing: ["C", { point: "b", wrong: "a" }, "D"],
  "The relay": ["A", { point: "a", wrong: "D" }, "D"],
  "The owner’s four": ["B", "A", "A"],
  "The last-seed four": ["E", "C"],
  "The last eight": ["C", { button: "North", wrong: "You" }],
  Passing: ["A"],
  "Winning pits": [{ button: "7", wrong: "6" }, "a", { button: "40", wrong: "48" }],
  "Three players": ["C", "C"],
  "First tactics": ["A", "B", "C", "B"],
};

const prompt = (page, kind) => page.locator(`.prompt[data-kind="${kind}"]`);

async function assertExplained(page) {
  const explanation = await prompt(page, "wrong").innerText();
  assert.match(explanation, /\w+ \w+ \w+.*[.?]$/);
  assert.doesNotMatch(explanation, /undefined|⟦| [,.]/);
}

async function tryWrongMoves(page, right, isThorough) {
  const lit = await page.locator(LIT_PIT).evaluateAll((all) => all.map((pit) => pit.dataset.pit));
  for (const letter of lit.filter((letter) => letter !== right).slice(0, isThorough ? 12 : 1)) {
    await page.keyboard.press(letter);
    await assertExplained(page);
    await page.keyboard.press("Enter");
    await prompt(page, "task").waitFor();
  }
}

onBuilds((it) => {
  it("teaches every lesson by keyboard alone, and explains each wrong try", async (open, host) => {
    const page = await open("#/learn");
    assert.equal(await page.locator('.tile[href^="#/learn/"]').count(), Object.keys(COURSE).length);
    await page.getByRole("link", { name: "Begin", exact: true }).press("Enter");
    for (const [title, steps] of Object.entries(COURSE)) {
      await page.getByRole("heading", { name: title, exact: true }).waitFor();
      for (const step of steps) {
        await prompt(page, "task").waitFor();
        if (typeof step === "string") {
          await tryWrongMoves(page, step, "restart" in host);
          await page.keyboard.press(step);
        } else {
          const answer = (choice) =>
            (step.point ? pit(page, choice) : page.getByRole("button", { name: choice, exact: true })).press("Enter");
          await answer(step.wrong);
          await assertExplained(page);
          await answer(step.point ?? step.button);
        }
        await prompt(page, "right").waitFor();
        await page.locator(".stage-tools .primary:focus").waitFor();
        await page.keyboard.press("Enter");
      }
    }
    await sees(page, "Beginner");
    await goTo(page, "#/learn");
    assert.equal(await page.locator(".tile.done").count(), Object.keys(COURSE).length);
    await assertAccessible(page);
  });

  it("shows the reply that punishes a move, and speaks it", async (open) => {
    const page = await open("#/learn/tactics/2");
    await pit(page, "A").click();
    await sees(page, /You took four, but North sows [a-f] and takes four back/);
    await hears(page, /^North sowed from small [a-f].*North takes 4/);
    await hears(page, /^Not quite\. You took four, but North sows small/);
    await assertAccessible(page);
    await press(page, "Try again");
    await page.reload();
    await sees(page, "Two moves capture a four here");
  });
});
