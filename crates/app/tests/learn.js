import assert from "node:assert/strict";
import { assertAccessible, goTo, pit, press, sees } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LIT_PIT, watchExample } from "./support/matches.js";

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
  "Think ahead": ["A", "B", "C", "B"],
};

const SISTER_COURSES = {
  "nam-nam-last-eight": { "Nam-Nam: the last eight": ["C", "C", "A"], "Nam-Nam: feeding": ["F", "F"] },
  obridjie: { Obridjie: ["C", { button: "Half each", wrong: "You" }, { button: "7", wrong: "6" }] },
};

const LESSONS = [COURSE, ...Object.values(SISTER_COURSES)].flatMap(Object.keys).length;

const prompt = (page, kind) => page.locator(`.prompt[data-kind="${kind}"]`);

async function skipAnySowingByHand(page) {
  await page.locator('.by-hand, .prompt:not([data-kind="task"])').first().waitFor();
  await page.keyboard.press("Escape");
}

async function assertExplained(page) {
  const explanation = await prompt(page, "wrong").innerText();
  assert.match(explanation, /\w+ \w+ \w+.*[.?]$/);
  assert.doesNotMatch(explanation, /undefined|⟦| [,.]/);
}

function boardOf(page) {
  const read = (all) => Object.fromEntries(all.map(({ dataset }) => [dataset.pit, { ...dataset }]));
  return page.locator(".board-screen .pit").evaluateAll(read);
}

/** Holds the feedback to the turns that were spoken, and to the board that is on show. */
async function assertTrueOfTheTurn(page, before) {
  const feedback = await prompt(page, "wrong").textContent();
  const heard = await page
    .waitForFunction((feedback) => {
      const paragraphs = [...document.querySelectorAll("#announcer p")];
      const lines = paragraphs.flatMap(({ textContent }) => textContent.replace(/(big|small) /g, "").split("\n"));
      return lines.at(-1)?.includes(feedback.slice(0, 12)) && lines;
    }, feedback)
    .then((lines) => lines.jsonValue());
  const turns = heard.slice(
    heard.findLastIndex((line) => line.startsWith("You sowed")),
    -1,
  );
  const [, from, last, laps] = /from (.) to (.)(?:, in (\d+) laps)?/.exec(turns[0]);
  assert.ok(feedback.startsWith(`Move ${from} ended in ${last}${laps ? `, after ${laps} laps` : ""}.`), feedback);
  const reply = turns.map((line) => /^North sowed from (.)/.exec(line)?.[1]).find(Boolean);
  assert.equal(/Then North sowed (.)/.exec(feedback)?.[1], reply, feedback);
  const fours = [...feedback.matchAll(/took four in (.)/g)];
  if (!turns.some((line) => /took \d/.test(line))) assert.deepEqual(fours, [], feedback);
  else assert.ok(fours.length > 0, feedback);
  for (const [, letter] of feedback.matchAll(
    /(\b[A-F])(?= and [A-F] \w+ began with three| (?:\w+ )?began with three)/g,
  )) {
    assert.equal(before[letter].seeds, "3", feedback);
  }
  assert.doesNotMatch(feedback, /\b[A-F] (holds?|has|have)\b/, "the pits have changed since the step began");
  const owners = (board) => Object.values(board).map(({ seat }) => seat);
  assert.deepEqual(owners(await boardOf(page)), owners(before), feedback);
}

async function tryWrongMoves(page, right, isThorough) {
  const lit = await page.locator(LIT_PIT).evaluateAll((all) => all.map((pit) => pit.dataset.pit));
  for (const letter of lit.filter((letter) => letter !== right).slice(0, isThorough ? 12 : 1)) {
    const before = await boardOf(page);
    await page.keyboard.press(letter);
    await skipAnySowingByHand(page);
    await assertExplained(page);
    await assertTrueOfTheTurn(page, before);
    await page.keyboard.press("Enter");
    await prompt(page, "task").waitFor();
  }
}

/** Takes each lesson in turn, and then the offer of a round. */
async function follow(page, course, isThorough) {
  for (const [title, steps] of Object.entries(course)) {
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
    for (const step of steps) {
      await prompt(page, "task").waitFor();
      if (typeof step === "string") {
        await tryWrongMoves(page, step, isThorough);
        await page.keyboard.press(step);
        await skipAnySowingByHand(page);
      } else {
        const answer = (choice) =>
          (step.point ? pit(page, choice) : page.getByRole("button", { name: choice, exact: true })).press("Enter");
        await answer(step.wrong);
        await assertExplained(page);
        await answer(step.point ?? step.button);
      }
      await prompt(page, "right").waitFor();
      await page.locator(".board-screen-tools .primary:focus").waitFor();
      await page.keyboard.press("Enter");
    }
  }
  await sees(page, "Beginner");
}

onBuilds((it) => {
  it("teaches every lesson by keyboard alone, and explains each wrong try", async (open, host) => {
    const page = await open("#/learn");
    assert.equal(await page.locator('.tile[href^="#/learn/"]').count(), LESSONS);
    await page.getByRole("link", { name: "Begin", exact: true }).press("Enter");
    await watchExample(page);
    await follow(page, COURSE, "restart" in host);
    for (const [first, course] of Object.entries(SISTER_COURSES)) {
      await goTo(page, `#/learn/${first}`);
      await follow(page, course, "restart" in host);
    }
    await sees(page, "Obridjie · One round");
    await goTo(page, "#/learn");
    assert.equal(await page.locator(".tile.done").count(), LESSONS);
    await assertAccessible(page);
  });

  it("shows the reply that punishes a move, and speaks it", async (open) => {
    const page = await open("#/learn/tactics/2");
    await pit(page, "A").click();
    await sees(
      page,
      "Then North sowed f. North took four in C, with the last seed. Try the other move that takes a four.",
    );
    await hears(page, /^North sowed from small [a-f].*North took 4/);
    await hears(page, /^Not right\. Move big A ended in big B\. You took four in big B/);
    await assertAccessible(page);
    await press(page, "Try again");
    await page.reload();
    await sees(page, "Two moves take a four here");
  });

  it("gives the advice that suits each wrong try", async (open) => {
    const page = await open();
    for (const [step, letter, advice] of [
      ["relay/2", "D", "The last seed from B does fall in D."],
      ["relay/2", "E", "It is not E."],
      ["three-players/2", "D", "With that four, East stays in the match."],
      ["three-players/2", "A", "The round continues."],
      ["tactics/2", "E", "You took no four."],
    ]) {
      await goTo(page, "#/learn");
      await goTo(page, `#/learn/${step}`);
      await pit(page, letter).press("Enter");
      await sees(page, advice);
    }
  });

  it("states the rules plainly, and lists those that we chose on the page about origins", async (open) => {
    const page = await open();
    const listed = () => page.locator(".prose li").allTextContents();
    for (const [game, ours, traditional] of [
      ["ba-awa", /^Seeds in your hand/, /^When someone takes a four and eight seeds are left/],
      ["nam-nam", /^To feed a player/, /^By tradition, you must own all twelve/],
      ["obridjie", /^By tradition, Obridjie has only one round/, /^If the next player has no seeds/],
      ["last-eight=turn-end,no-seeds=end", /^If eight seeds or fewer are left/, /^Pick up all the seeds/],
    ]) {
      await goTo(page, `#/rules?rules=${game}`);
      const all = await listed();
      assert.doesNotMatch(await page.locator("main").innerText(), /our rule|we chose|⟦/i);
      await page.getByRole("link", { name: /^Where it comes from/ }).press("Enter");
      await sees(page, "Rules that we chose");
      const chosen = await listed();
      assert.deepEqual(
        chosen,
        all.filter((rule) => chosen.includes(rule)),
      );
      const pagesWith = (rule) => [all, chosen].filter((rules) => rules.some((it) => rule.test(it))).length;
      assert.deepEqual([pagesWith(ours), pagesWith(traditional)], [2, 1], game);
      assert.equal(await page.getByText("from other computer programs").count(), game.includes("=") ? 1 : 0);
    }
    await assertAccessible(page);
  });
});
