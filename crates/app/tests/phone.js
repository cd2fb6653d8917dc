// On a phone: second taps, layouts in mid-sowing with long names, and messages that come and go.

import assert from "node:assert/strict";
import { assertFits, goTo, pit, pits, press, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { LAST_FOUR, moreOptions, ROUND, setUp, watchExample, withRecord } from "./support/matches.js";

const NAME = "W".repeat(22);
const phone = (width = 360, height = 640) => ({ screen: "phone", viewport: { width, height } });
const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [844, 390],
  [1024, 768],
];

/** Taps a control, and the same spot again once `between` is over. The taps say that they are 200 ms apart. */
async function doubleTap(page, control, between) {
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (timestamp) => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await page.evaluate(() => {
      window.tapped = new Promise((resolve) =>
        addEventListener("mouseup", () => setTimeout(resolve), { capture: true }),
      );
    });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.05 });
    await page.evaluate(() => window.tapped);
  };
  await tap(start);
  await between();
  const under = await page.evaluate(
    ([x, y]) => {
      window.clicks = 0;
      document.addEventListener("click", () => window.clicks++, { capture: true });
      const control = document.elementFromPoint(x, y).closest("a, button");
      return control?.dataset.pit ?? control?.textContent;
    },
    [x + width / 2, y + height / 2],
  );
  await tap(start + 0.2);
  return { under, isTaken: await page.evaluate(() => window.clicks > 0) };
}

const named = (page, name) => page.getByRole("button", { name, exact: true });

/** The pairs of visible parts that lie on each other. */
function overlaps(page, one, other) {
  return page.evaluate(
    (selectors) => {
      const [ones, others] = selectors.map((all) =>
        [...document.querySelectorAll(all)].filter((part) => part.checkVisibility()),
      );
      if (ones.length * others.length === 0) return [`nothing to compare: ${selectors}`];
      const meet = (a, b) =>
        a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom - 2 && b.top < a.bottom - 2;
      const under = (part) =>
        others.filter((it) => it !== part && meet(part.getBoundingClientRect(), it.getBoundingClientRect()));
      return ones.flatMap((part) => under(part).map((it) => `${part.outerHTML} is on ${it.className}`));
    },
    [one, other],
  );
}

/** So much of its top is on the screen. */
async function assertInSight(page, selector, depth) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const screen = page.viewportSize();
  const isInside = x >= 0 && y >= 0 && x + width <= screen.width && y + (depth ?? height) <= screen.height + 1;
  assert.ok(isInside, `${selector} is at ${[x, y, width, height]}`);
}

function laidOut(page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    for (const animation of document.getAnimations()) animation.finish();
  });
}

onBuilds(
  (it) => {
    it("drops the second tap of a skip, whether a pit or Rematch is then under it", async (open) => {
      const page = await open("#/new", { ...phone(), preferences: { speed: "slow" } });
      await setUp(page, { North: "person" });
      await pit(page, "A").click();
      await page.locator(".board-screen.busy").waitFor();
      const onPit = await doubleTap(page, pit(page, "e"), () => turnsShown(page, 1));
      assert.deepEqual(onPit, { under: "e", isTaken: false });

      await goTo(page, `#/new?position=${LAST_FOUR}`);
      await setUp(page, { North: "person" });
      await pit(page, "C").click();
      await page.locator(".board-screen.busy").waitFor();
      const result = () => sees(page, "Rematch").then(() => laidOut(page));
      assert.deepEqual(await doubleTap(page, pit(page, "C"), result), { under: "Rematch", isTaken: false });
    });

    it("drops the second tap on Continue, “Try again” and More, and takes one on the same control", async (open) => {
      const page = await open("#/learn/sowing", phone());
      await watchExample(page);
      for (const letter of "CDEF") await pit(page, letter).click();
      const onward = await doubleTap(page, named(page, "Continue"), () => sees(page, "Seeds follow the arrows"));
      assert.deepEqual(onward, { under: "Lessons", isTaken: false });

      await goTo(page, "#/puzzles/easy/1");
      await press(page, "Hint");
      await page.locator(".pit.hint").waitFor();
      await page.locator('.pit[aria-disabled="false"]:not(.hint)').first().click();
      const again = await doubleTap(page, named(page, "Try again"), () => sees(page, "Find the only move"));
      assert.deepEqual(again, { under: "Hint", isTaken: false });

      await goTo(page, `${withRecord("study", ROUND)}&at=0`);
      assert.ok((await doubleTap(page, named(page, "Next"), () => turnsShown(page, 1))).isTaken);
      await turnsShown(page, 2);
      assert.ok(!(await doubleTap(page, named(page, "More"), () => sees(page, "Share or export"))).isTaken);
    });

    it("starts one match for two taps on Start, however slow the answer", async (open) => {
      const page = await open(`#/new?position=${LAST_FOUR}`, phone());
      const held = [];
      await page.route("**/api/engine", (route) => held.push(route), { times: 1 });
      await named(page, "Start").tap();
      await sees(page, "Waiting for the server…");
      await named(page, "Start").tap();
      await held[0].continue();
      await turnsShown(page, 0);
      await page.goBack();
      await sees(page, "Play begins from the position");
    });

    it("plays no move with the second tap on “Sit down”", async (open, host) => {
      const request = { method: "POST", body: JSON.stringify({ first: "N" }) };
      const { invite } = await (await fetch(`${host.url}api/tables`, request)).json();
      const page = await open(`#/tables/join/${invite}`, phone());
      const seated = () => sees(page, "Your turn").then(() => laidOut(page));
      assert.ok(!(await doubleTap(page, named(page, "Sit down"), seated)).isTaken);
      assert.equal(await pits(page), Array(12).fill(4).join("-"));
    });

    for (const [width, height] of SIZES) {
      it(`holds its layout in mid-sowing, with long names: ${width}x${height}`, async (open) => {
        const page = await open("#/new", { ...phone(width, height), isMobile: false, preferences: { speed: "slow" } });
        const lies = new Set();
        const noteLie = async () => {
          await laidOut(page);
          lies.add(await page.locator(".board-screen baawa-board").getAttribute("data-layout"));
        };
        await moreOptions(page);
        await page.getByLabel("South’s name").fill(NAME);
        await setUp(page, {}, "Three players", "Short match");
        await noteLie();
        await pit(page, "A").click();
        await page.locator(".seed.held").first().waitFor();
        await assertFits(page);
        for (const part of [".skip", ".slab", ".headline .pit-name", ".board-screen-tools"])
          await assertInSight(page, part);
        assert.deepEqual(await overlaps(page, ".slab", ".status, .board-screen-tools"), []);
        assert.deepEqual(await overlaps(page, ".skip", ".headline .pit-name, .standing-line .share"), []);
        const size = await page
          .locator(".store-name b")
          .first()
          .evaluate((name) => getComputedStyle(name).fontSize);
        assert.ok(Number.parseFloat(size) >= 12, size);

        await goTo(page, `#/new?position=${LAST_FOUR}`);
        await moreOptions(page);
        await page.getByLabel("South’s name").fill(NAME);
        await setUp(page, {}, "Short match");
        await pit(page, "C").click();
        await press(page, "Skip");
        await sees(page, "Next round");
        await laidOut(page);
        await assertFits(page);
        await assertInSight(page, ".result");
        const isCut = (parts) => parts.map((part) => part.scrollWidth > part.clientWidth);
        assert.deepEqual(await page.locator(".verdict, .rounds li").evaluateAll(isCut), [false, false]);

        const record = `[South "${NAME}"] AdBa {Worth a look} ${ROUND.slice(4)}`;
        for (const route of [`${withRecord("review", record)}&move=5`, `${withRecord("study", record)}&at=4`]) {
          await goTo(page, route);
          await page.locator(".pit-label:not(:empty)").first().waitFor();
          await noteLie();
          assert.deepEqual(
            await overlaps(page, ".pit-label:not(:empty)", ".seed, .letter, .count, .pit-label:not(:empty)"),
            [],
          );
        }
        await assertInSight(page, ".remark", 24);
        await goTo(page, "#/learn/three-players");
        await noteLie();
        assert.deepEqual([...lies], [width < height ? "upright" : "across"]);
      });
    }

    it("shows a wait, and takes a failure away with its cause or its screen", async (open) => {
      const page = await open("#/new", { ...phone(), allow: /ERR_INTERNET/ });
      await setUp(page, { North: "person" });
      const failure = page.getByText("The server cannot be reached");
      const fail = async (letter) => {
        await page.context().setOffline(true);
        await pit(page, letter).click();
        await failure.waitFor();
      };
      await fail("A");
      assert.deepEqual(await overlaps(page, ".toast", ".headline"), []);
      await page.context().setOffline(false);
      await failure.waitFor({ state: "detached" });

      const held = [];
      await page.route("**/api/engine", (route) => held.push(route), { times: 1 });
      await pit(page, "A").click();
      await sees(page, "Waiting for the server…");
      await held[0].continue();
      await page.getByText("Waiting for the server…").waitFor({ state: "detached" });
      await turnsShown(page, 1);

      await fail("a");
      await goTo(page, "#/rules");
      assert.equal(await failure.count(), 0);
      await page.context().setOffline(false);

      await goTo(page, "#/tables/new");
      await page.getByLabel("Who plays South").selectOption("guest");
      await press(page, "Open the table");
      await page.locator(".toast.problem").waitFor();
      await page.getByLabel("Who plays South").selectOption("you");
      await page.locator(".toast.problem").waitFor({ state: "detached" });
    });
  },
  ["server"],
);
