// Every screen and dialog: accessible in both themes, and fitting every size of screen.

import assert from "node:assert/strict";
import { assertAccessible, assertFits, goTo, pit, press, SCREENS, sees } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LAST_FOUR, LIT_PIT, moreOptions, playToTheEnd, ROUND, setUp, withRecord } from "./support/matches.js";

const LONG_NAME = "Ɔ".repeat(200);
const RECORD = `[South "${LONG_NAME}"] A {${"long".repeat(60)}} (B) ${ROUND.slice(1, 9)}`;

/** Each visit begins where the one before it left off. */
const TOUR = [
  (page) => goTo(page, "#/"),
  (page) => press(page, "Settings"),
  (page) => press(page, "Share this device"),
  (page) => goTo(page, "#/matches"),
  (page) => press(page, "Import"),
  async (page) => {
    await goTo(page, "#/new");
    await moreOptions(page);
    await page.getByLabel("Three players").check();
    await page.getByText("How does your family play?").click();
  },
  (page) => setUp(page, { East: "person" }),
  (page) => press(page, "More"),
  async (page) => {
    await goTo(page, `#/new?position=${LAST_FOUR}`);
    await setUp(page, {}, "Short match");
    await pit(page, "C").click();
    await sees(page, "Next round");
  },
  (page) => goTo(page, "#/matches"),
  (page) => goTo(page, "#/"),
  ...[
    "progress",
    "course",
    "course/f",
    "course/print",
    "learn",
    "learn/last-eight/2",
    "learn/three-players",
    "learn/nam-nam-feeding",
    "kit",
    "kit/2",
    "kit/6?rules=nam-nam",
    "kit/3/last-eight/2",
    "rules",
    "rules?rules=nam-nam",
    "origins",
    "puzzles",
    "puzzles/easy/1",
  ]
    .concat("sheet", "editor", "studies", "tables", "nowhere")
    .map((route) => (page) => goTo(page, `#/${route}`)),
  (page) => goTo(page, `${withRecord("review", RECORD)}&move=5`),
  async (page) => {
    await goTo(page, withRecord("study", RECORD));
    await sees(page, "With the best moves");
  },
  async (page) => {
    await press(page, "More");
    await press(page, "Share or export");
    await sees(page, "Link to the match");
  },
];

/** The board has had a frame in which to follow the screen's size. */
function laidOut(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

onBuilds((it) => {
  for (const [screen, colorScheme] of [
    ["phone", "light"],
    ["desktop", "dark"],
  ]) {
    it(`has no axe violations on any screen: ${screen}, ${colorScheme}`, async (open) => {
      const page = await open("", { screen, colorScheme });
      for (const visit of TOUR) {
        await visit(page);
        await assertAccessible(page);
      }
    });
  }
});

onBuilds(
  (it) => {
    for (const screen of Object.keys(SCREENS)) {
      it(`fits, with targets of 44 px: ${screen}`, async (open) => {
        const page = await open("", { screen, isMobile: false });
        for (const visit of TOUR) {
          await visit(page);
          await laidOut(page);
          await assertFits(page);
        }
      });

      it(`shows a whole match without scrolling, and the board fills its space: ${screen}`, async (open) => {
        const page = await open("", { screen });
        await press(page, "Play now");
        await sees(page, "Your turn");
        await laidOut(page);
        const { width, height } = SCREENS[screen].viewport;
        const [board, tools] = await Promise.all(
          [".slab", ".board-screen-tools"].map((part) => page.locator(part).boundingBox()),
        );
        for (const box of [board, tools]) assert.ok(box.y >= 0 && box.y + box.height <= height + 1);
        assert.ok(board.width * board.height > 0.4 * width * height, JSON.stringify(board));
      });
    }

    it("reads the board aloud, and moves among the pits with the arrows", async (open) => {
      const page = await open("#/new");
      await setUp(page, {});
      await page.keyboard.press("Tab");
      const focused = [];
      for (const key of ["ArrowRight", "ArrowUp", "ArrowUp", "ArrowLeft"]) {
        await page.keyboard.press(key);
        focused.push(await page.locator(":focus").getAttribute("data-pit"));
      }
      assert.deepEqual(focused, [..."Beef"]);
      await page.keyboard.press("r");
      await hears(
        page,
        /Your pits: big A 4, .* big F 4\. Your store has 0 seeds\. You get the last eight\. Computer’s pits: small a 4/,
      );
      // A screen reader passes keys to the page inside a toolbar, so the toolbar must hold the pits and nothing else.
      const toolbar = page.getByRole("toolbar", { name: "Pits" });
      assert.deepEqual([await toolbar.getByRole("button").count(), await toolbar.getByRole("img").count()], [12, 0]);
    });

    it("speaks instant turns in order, with the result last, and never two paragraphs at once", async (open) => {
      const page = await open("#/new");
      await setUp(page, {});
      await hears(page, "Your turn.");
      await page.locator("#announcer").evaluate((announcer) => {
        const append = announcer.append.bind(announcer);
        window.heard = [];
        announcer.append = (paragraph) => {
          window.heard.push({ time: performance.now(), lines: paragraph.textContent.split("\n") });
          append(paragraph);
        };
      });
      await playToTheEnd(page, () => page.locator(LIT_PIT).first().press("Enter"));
      await hears(page, /wins? the round|round is a draw/);
      const heard = await page.evaluate(() => window.heard);
      for (const [index, { time }] of heard.slice(1).entries()) assert.ok(time - heard[index].time > 450);
      const lines = heard.flatMap(({ lines }) => lines);
      const played = await page.locator(".move-chips .unseen").allTextContents();
      assert.deepEqual(
        lines.flatMap((line) => /sowed from (\w+ \w)/.exec(line)?.[1] ?? []),
        played.map((move) => /(big|small) \w/.exec(move)[0]),
      );
      // After a win, only the news of the ladder follows the result.
      assert.match(
        lines.findLast((line) => !line.startsWith("You beat")),
        /wins? the round|round is a draw/,
      );
    });
  },
  ["server"],
);
