// The way from the lessons to beating the perfect computer, on a phone with no network.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { assertAccessible, assertFits, goTo, pit, pits, press, sees, settled } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LIT_PIT, playToTheEnd, setUp } from "./support/matches.js";
import { PROGRAM } from "./support/servers.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const MONDAY = new Date(2027, 0, 4, 10).getTime();

const run = (...args) => execFileSync(PROGRAM, args, { encoding: "utf8" }).trim().split("\n").map(JSON.parse);
const STRATEGY = new Map(run("strategy", "--json").map(({ position, pit }) => [position, pit]));

/** The board on show, with South to move. */
async function shown(page) {
  const stores = await Promise.all(
    [..."SN"].map((seat) => page.locator(`.board-screen .store[data-seat="${seat}"] .store-score`).textContent()),
  );
  return `${await pits(page)}/SSSSSSNNNNNN/${stores.join("-")}/S/S`;
}

/** By the terminal's strategy: the move that it teaches, another that wins, and one that does not. */
async function movesFor(page) {
  const position = await shown(page);
  const [{ moves }] = run("analyse", position, "--json");
  const finishing = moves.find(({ after, score }) => score[0] > 24 && Number(after.split("/")[2].split("-")[0]) >= 20);
  const taught = STRATEGY.get(position) ?? (finishing ?? moves[0]).pit;
  const others = moves.filter(({ pit }) => pit !== taught);
  const [also, wrong] = [true, false].map((wins) => others.find(({ score }) => score[0] > 24 === wins)?.pit);
  return { taught, also, wrong, isFinish: !STRATEGY.has(position) };
}

/** By key, since a tap that comes so soon after another is taken for the second half of a double tap. */
const goOn = (page) => page.locator(".board-screen-tools .primary").press("Enter");

/** Answers until the drill ends. `stray` may name a move to try first. */
async function drill(page, stray = () => undefined) {
  const said = [];
  const play = async (letter) => {
    await page.keyboard.press(letter);
    await page.locator(".board-screen-tools .primary").waitFor();
    said.push(await page.locator(".prompt").textContent());
    const asked = await page.locator(".board-screen-tools .primary").elementHandle();
    await goOn(page);
    await asked.waitForElementState("hidden");
    await page.locator(`${LIT_PIT}, .board-screen-tools .primary`).first().waitFor();
  };
  while (await page.locator(LIT_PIT).count()) {
    const task = await page.locator(".prompt").textContent();
    const moves = await movesFor(page);
    said.push(task);
    const letter = /what do you play|made a mistake/.test(task) && stray(moves);
    if (letter) await play(letter);
    await play(moves.taught);
  }
  return said;
}

/** A phone that has had the site once, and is then cut off. */
async function offline(open, route, options) {
  const prepare = (page) => page.clock.setFixedTime(MONDAY);
  const page = await open("", { screen: "phone", serviceWorkers: "allow", prepare, ...options });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await goTo(page, route);
  return page;
}

async function comeBack(page, days) {
  await page.clock.setFixedTime(MONDAY + days * DAY_MS);
  await goTo(page, "#/");
  await page.reload();
  await settled(page);
}

const once = (pick) => {
  let isUsed = false;
  return (moves) => {
    const letter = !isUsed && pick(moves);
    isUsed ||= !!letter;
    return letter;
  };
};

onBuilds(
  (it) => {
    it("teaches a chapter, asks it again on later days, and sooner what was missed", async (open) => {
      const page = await offline(open, "#/course");
      await sees(page, "You need to remember 62 positions");
      await press(page, "Learn: Chapter 1");
      await sees(page, "At the start, play A.");
      await assertFits(page);
      const first = await drill(
        page,
        once(({ also }) => also),
      );
      await sees(page, "2 more positions");
      await goOn(page);
      await page.locator(LIT_PIT).first().waitFor();
      const said = [...first, ...(await drill(page))].join("\n");
      assert.match(said, /also wins, so it is not a mistake/);
      assert.match(said, /Now finish.*\nWell done\. That move wins/);
      assert.equal(said.match(/what do you play/g).length, 7);
      await sees(page, "Take the test");
      await goTo(page, "#/course");
      await sees(page, "7 of 7 learnt");
      await sees(page, "You have nothing to practise today. Tomorrow, you will have 7 positions.");

      await comeBack(page, 1);
      await sees(page, "Today, practise 7 positions from the course.");
      await press(page, "Practise");
      await page.locator(LIT_PIT).first().waitFor();
      const practice = (
        await drill(
          page,
          once(({ wrong }) => wrong),
        )
      ).join("\n");
      assert.match(practice, /North can stop you from winning/);
      assert.equal(practice.match(/what do you play/g).length, 8);
      await assertAccessible(page);

      await comeBack(page, 2);
      await sees(page, "Today, practise 1 position from the course.");
      await comeBack(page, 8);
      await sees(page, "Today, practise 7 positions from the course.");
    });

    it("has perfect beaten by the course's moves, which counts only when unaided", async (open) => {
      const page = await offline(open, "#/course");
      const win = async () => {
        const over = page.locator(".result .primary").filter({ visible: true });
        for (;;) {
          await page.locator(LIT_PIT).or(over).first().waitFor();
          if (await over.isVisible()) return sees(page, "You win");
          const turns = await page.locator("baawa-match").getAttribute("data-turns");
          await page.keyboard.press((await movesFor(page)).taught);
          await page.locator(`baawa-match:not([data-turns="${turns}"])`).waitFor();
        }
      };
      await press(page, "Test: Chapter 1");
      await press(page, "Hint");
      await sees(page, "With the best moves, the round ends");
      await win();
      await sees(page, "You won with help");
      await page.getByRole("button", { name: "Play again" }).press("Enter");
      await page.locator('baawa-match[data-turns="2"]').waitFor();
      await win();
      await sees(page, "You have won 1 test with no help");
      for (const chapter of [2, 3, 4, 5]) {
        await goTo(page, "#/course");
        assert.equal(await page.locator(".stages .done").count(), chapter - 1);
        await press(page, `Test: Chapter ${chapter}`);
        await win();
      }
      await goTo(page, "#/course");
      await sees(page, "in every test, with no help. Nobody can stop you");
      await goTo(page, "#/progress");
      await press(page, "Play the Perfect level");
      await win();
      await sees(page, "You beat the Perfect level with no help. You are at the top of the ladder!");
      assert.equal(await page.evaluate(() => localStorage.getItem("baawa.cards")), null);
    });

    it("brings a player's own mistake back as a puzzle the next day", async (open) => {
      const page = await offline(open, "#/new");
      await setUp(page, { North: "hard" });
      const mistakes = [];
      await playToTheEnd(page, async () => {
        const position = await shown(page);
        const [{ moves }] = run("analyse", position, "--json");
        mistakes.push(position);
        await page.keyboard.press(moves.toSorted((one, other) => one.score[0] - other.score[0])[0].pit);
      });
      await page.waitForFunction(() => localStorage.getItem("baawa.cards"));
      await goTo(page, "#/progress");
      await sees(page, "1 loss");
      await comeBack(page, 1);
      await sees(page, /Today, practise \d of your mistakes\./);
      await press(page, "Practise");
      await sees(page, "You made a mistake here");
      const position = await shown(page);
      assert.ok(mistakes.includes(position), position);
      const [{ moves, score }] = run("analyse", position, "--json");
      await page.keyboard.press(moves.find((move) => move.score[0] < score[0]).pit);
      await page.locator('.prompt[data-kind="wrong"]').waitFor();
      await goOn(page);
      await page.locator(LIT_PIT).first().waitFor();
      await page.keyboard.press(moves.find((move) => move.score[0] === score[0]).pit);
      await sees(page, "is right.");
    });

    it("has a turn sown by hand, by touch or by key, and corrects a slip", async (open) => {
      const page = await offline(open, "#/learn/relay/1", { preferences: { byHand: false } });
      await pit(page, "A").tap();
      await sees(page, "2 seeds in your hand. Drop one into the next pit.");
      await pit(page, "C").tap();
      await sees(page, "Not that one. Each pit gets one seed, and B is next.");
      assert.match(await pits(page), /^0-0-1-0-0/);
      for (const letter of "BC") await pit(page, letter).tap();
      await sees(page, "There were seeds in C already. Pick them all up");
      for (const letter of "CD") await pit(page, letter).tap();
      assert.match(await pits(page), /^0-1-0-1-0/);
      await pit(page, "E").tap();
      await sees(page, "Continue");

      await press(page, "Settings");
      await page.getByLabel("Sow by hand").check();
      await goTo(page, "#/learn/owners-four/1");
      await page.keyboard.press("b");
      await sees(page, "3 seeds in your hand");
      await page.keyboard.press("c");
      await hears(page, "That makes four in big C! Take them.");
      await page.keyboard.press("d");
      await sees(page, "Wait! There are four seeds in C.");
      for (const key of "cde") await page.keyboard.press(key);
      await page.locator('.prompt[data-kind="right"]').waitFor();
    });
  },
  ["static site"],
);
