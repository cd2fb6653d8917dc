// What a newcomer meets: the first screen, the form, the first lesson, a first match and its result.

import assert from "node:assert/strict";
import { assertAccessible, assertFits, goTo, pit, pits, press, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LAST_FOUR, LIT_PIT, moreOptions, playMoves, setUp } from "./support/matches.js";

const PHONE = { screen: "phone", viewport: { width: 360, height: 640 } };
/** South starts, and wins 28–20 with the last of these moves. */
const WIN = "DaDdFcFfBeC";

const shown = (page, selector) => page.locator(selector).filter({ visible: true });
const actions = (page) => page.locator(".result-actions > *").allInnerTexts();

/** Says whether a tap in the middle of the element, or near its foot, would reach it with no scrolling. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, width, bottom, height } = element.getBoundingClientRect();
    return [bottom - height / 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(x + width / 2, y)),
    );
  });

/** Counts the places where the eye can read this number. */
const timesShown = (page, number) =>
  page.evaluate((number) => {
    const isHidden = (element) =>
      element && (getComputedStyle(element).opacity === "0" || isHidden(element.parentElement));
    const holders = [...document.querySelectorAll("main *")].filter(({ childNodes }) =>
      [...childNodes].some((node) => node instanceof Text && node.data.includes(number)),
    );
    return holders.filter((holder) => holder.checkVisibility() && !holder.closest(".unseen") && !isHidden(holder))
      .length;
  }, `${number}`);

/** Plays the last move of a round that the user wins unaided against a level. */
async function winAgainst(page, level) {
  await goTo(page, "#/new");
  await setUp(page, { North: level });
  await page.evaluate(
    (moves) => {
      const key = `baawa.match.${location.hash.split("/").at(-1)}`;
      const stored = JSON.parse(localStorage[key]);
      stored.data.game.moves = moves;
      localStorage[key] = JSON.stringify(stored);
    },
    WIN.slice(0, -1),
  );
  await page.reload();
  await turnsShown(page, WIN.length - 1);
  await playMoves(page, WIN.at(-1));
  await page.locator(".result .primary").waitFor();
}

onBuilds(
  (it) => {
    it("shows “Learn to play” on a small phone without scrolling, also beside a match in play", async (open) => {
      const page = await open("", PHONE);
      const learn = page.getByRole("link", { name: "Learn to play" });
      assert.ok(await isInSight(learn));
      await press(page, "Play now");
      await pit(page, "A").click();
      await turnsShown(page, 2);
      await goTo(page, "#/");
      await sees(page, "Continue your match");
      assert.ok(await isInSight(learn));
    });

    it("shows the language and the buttons in French, upright and sideways, and no tip moves the board", async (open) => {
      for (const screen of [{ screen: "sideways" }, PHONE]) {
        const page = await open("", { ...screen, locale: "fr-FR" });
        for (const part of [".language select", ".hero-actions a"])
          assert.ok(await isInSight(page.locator(part)), part);
      }
      const page = await open("#/new", { ...PHONE, locale: "fr-FR" });
      await page.getByLabel("Qui joue Nord").selectOption("person");
      await press(page, "Commencer");
      const tops = new Set();
      for (const [turn, tip] of ["trou éclairé", "de trois à quatre", "dernière graine", "8 dern."].entries()) {
        await page.locator(".caption", { hasText: tip }).waitFor();
        tops.add((await page.locator(".board-screen baawa-board").boundingBox()).y);
        await playMoves(page, WIN.slice(2 * turn, 2 * turn + 2));
      }
      assert.equal(tops.size, 1, "a tip moved the board");
    });

    it("asks only for the game and the opponent, and names every other choice that was made", async (open) => {
      const page = await open("#/new", PHONE);
      const summary = page.locator(".more-options > summary");
      assert.deepEqual(await shown(page, "legend").allInnerTexts(), ["Game", "Your opponent"]);
      assert.equal(await shown(page, "select").count(), 1);
      assert.equal(await summary.textContent(), "More options");
      assert.ok(await isInSight(summary));

      await moreOptions(page);
      await page.getByLabel("South’s name").fill("Ama");
      await page.getByLabel("Two rounds").check();
      for (const name of ["Who starts", "Head start"])
        await page.getByRole("group", { name }).getByLabel("North").check();
      await page.getByText("How does your family play?").click();
      await page.getByLabel("Nothing special").check();
      await summary.click();
      const changes = "Two rounds · North starts · North begins with 7 pits · House rules · Ama plays South";
      assert.equal(await summary.locator("small").innerText(), changes);
      await assertFits(page);
      await assertAccessible(page);
      await page.reload();
      await page.getByLabel("Two rounds").waitFor();
      await page.getByLabel("Three players").check();
      await page.getByLabel("Short match").check();
      assert.match(await summary.locator("small").textContent(), /^Three players · .* · Get \d+ pits to win/);

      await goTo(page, "#/tables/new");
      assert.deepEqual(await shown(page, "legend").allInnerTexts(), ["Game"]);
    });

    it("shows a sowing before it asks for one, on a board with nothing unexplained", async (open) => {
      const page = await open("#/learn/sowing", { ...PHONE, reducedMotion: "reduce" });
      assert.equal(await page.locator(`.store-score, .store-chip, ${LIT_PIT}`).count(), 0);
      assert.equal(await page.locator(".seed").count(), 12);
      await assertAccessible(page);
      // The hand holds each number of seeds only for a moment, which a busy machine could miss.
      await page.evaluate(() => {
        window.held = new Set();
        const note = () => window.held.add(document.querySelector(".with-hand .hand-count")?.dataset.seeds);
        new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
      });
      await press(page, "Show me");
      await sees(page, "That is sowing.");
      assert.ok(await page.evaluate(() => window.held.has("2")));
      assert.match(await pits(page), /^0-0-0-1-1-1/);
      assert.equal(await page.evaluate(() => localStorage["baawa.progress"]), undefined);
      await press(page, "Now I try");
      await page.locator(LIT_PIT).waitFor();
      for (const letter of "CDEF") await pit(page, letter).click();
      await sees(page, "Continue");
      assert.match(await page.evaluate(() => localStorage["baawa.progress"]), /"step\/sowing\/1"/);

      await goTo(page, "#/learn/owners-four");
      assert.deepEqual(await page.locator(".store-score, .store-chip").allInnerTexts(), ["16", "16"]);
      await goTo(page, "#/learn/last-eight");
      await sees(page, "Last 8");
    });

    it("says what to do and what the aim is, in a first match only", async (open) => {
      const page = await open("#/new", PHONE);
      await setUp(page, { North: "person" });
      const top = async () => (await page.locator(".board-screen baawa-board").boundingBox()).y;
      const tops = new Set();
      const tips = [
        "Choose a bright pit to sow its seeds. Take the most",
        "three seeds to four",
        "last seed",
        "Last 8",
      ];
      for (const [turn, tip] of tips.entries()) {
        await page.locator(".caption", { hasText: tip }).waitFor();
        tops.add(await top());
        await playMoves(page, WIN.slice(2 * turn, 2 * turn + 2));
      }
      assert.equal(tops.size, 1, "a tip moved the board");
      await hears(page, "Choose a bright pit");
      await sees(page, "North sowed from");
      await playMoves(page, WIN.slice(8));
      assert.deepEqual(await actions(page), ["Review", "Rematch"]);
      assert.equal(await shown(page, ".stars").count(), 1);
      await press(page, "Rematch");
      await sees(page, "North starts, and will get");
    });

    it("gives a win's score once, with stars, and offers the next level", async (open) => {
      const page = await open("", PHONE);
      await winAgainst(page, "beginner");
      assert.deepEqual([await timesShown(page, 28), await timesShown(page, 20)], [1, 1]);
      await hears(page, "You win the round: you 28, Computer 20");
      assert.deepEqual(await actions(page), ["Review", "Next level: Easy"]);
      const motion = () =>
        shown(page, ".stars .icon")
          .first()
          .evaluate((star) => getComputedStyle(star).animationName);
      assert.equal(await motion(), "star-in");
      await page.emulateMedia({ reducedMotion: "reduce" });
      assert.equal(await motion(), "none");
      await assertFits(page);
      await assertAccessible(page);
      await press(page, "Next level: Easy");
      await turnsShown(page, 0);
      assert.match(await page.locator('.store[data-seat="N"]').innerText(), /Easy/);
      assert.equal(await page.locator(".headline.unseen, .with-score").count(), 0);

      await winAgainst(page, "hard");
      assert.deepEqual(await actions(page), ["Review", "Learn to beat Perfect"]);
    });

    it("offers the same match again after a loss, with no stars, and the other starter under More", async (open) => {
      const page = await open(`#/new?position=${LAST_FOUR.replace(/S$/, "N")}`);
      await setUp(page, {});
      await playMoves(page, "C");
      await sees(page, "Computer wins");
      assert.equal(await page.locator(".stars").count(), 0);

      await goTo(page, "#/new");
      await setUp(page, {});
      const resign = async () => {
        for (const name of ["More", "Give up"]) await press(page, name);
        await page.locator("dialog .danger").click();
        await shown(page, ".result .primary").waitFor();
      };
      await resign();
      assert.deepEqual(await actions(page), ["Play again"]);
      await press(page, "Play again");
      await sees(page, "You start, so you will get");
      await resign();
      for (const name of ["More", "Play again: North starts"]) await press(page, name);
      await hears(page, /^Computer sowed from/);
    });
  },
  ["server"],
);
