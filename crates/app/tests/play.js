import assert from "node:assert/strict";
import { assertAccessible, goTo, pit, pits, press, sees, settled, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LAST_FOUR, LIT_PIT, moreOptions, playMoves, playToTheEnd, setUp } from "./support/matches.js";
import { fromMenu } from "./support/people.js";

const OPENING = "4-4-4-4-4-4-4-4-4-4-4-4";
const AFTER_A = "2-7-1-6-1-6-6-6-0-1-6-6";
const PEOPLE = { South: "person", North: "person" };

const owners = (page) => page.locator(".pit").evaluateAll((all) => all.map((pit) => pit.dataset.seat).join(""));

onBuilds((it) => {
  it("starts a game with one tap, and undoes to the person's own turn", async (open) => {
    const page = await open("", { screen: "phone" });
    await page.getByRole("button", { name: "Play now" }).tap();
    await sees(page, "Your turn");
    await pit(page, "a").tap({ force: true });
    await sees(page, "a is Computer’s pit");
    await pit(page, "A").tap();
    await turnsShown(page, 2);
    await hears(page, "You sowed from big A to big C, in 5 laps.");
    await hears(page, /^Computer sowed from small/);
    await press(page, "Undo");
    await turnsShown(page, 0);
    assert.equal(await pits(page), OPENING);
  });

  it("plays a whole match against the computer by keyboard, and hints win it", async (open) => {
    const page = await open("#/new");
    await setUp(page, { North: "perfect" }, "Short match");
    await playToTheEnd(page, async () => {
      await page.getByRole("button", { name: "Hint" }).press("Enter");
      await page.keyboard.press(await page.locator(".pit.hint").first().getAttribute("data-pit"));
    });
    await sees(page, "You win the match");
    assert.match(await page.locator(".rounds li").last().textContent(), /^Round 1 You wonyou 28, Computer 20/);
    await assertAccessible(page);
    await press(page, "More");
    await press(page, "Play again: North starts");
    await sees(page, "Round 1 of 6");
    await hears(page, /^Computer sowed from/);
    await goTo(page, "#/matches");
    await sees(page, /You won: you (8|9|10|11|12), Computer [0-4]$/);
  });

  it("plays three people to an elimination, and the other two to the end", async (open) => {
    const page = await open("#/new");
    await setUp(page, { ...PEOPLE, East: "person" }, "Three players", "Short match");
    assert.equal(await owners(page), "SSSSEEEENNNN");
    await playMoves(page, "CFeAadAFeCEdCb");
    await sees(page, "South has 6 pits. East has 6 pits. North is out.");
    assert.equal(await owners(page), "SSSSSSEEEEEE");
    assert.equal(await page.locator('.store[data-seat="N"] .store-chip').innerText(), "Out");
    await assertAccessible(page);
    await playMoves(page, "bBbDeCbDeF");
    await sees(page, "East wins the match with the most pits: South 4, East 8, North 0");
  });

  it("lets two computers share the board with a person", async (open) => {
    const page = await open("#/new");
    await setUp(page, { East: "beginner", North: "perfect" }, "Three players");
    await playToTheEnd(page, () => page.locator(LIT_PIT).first().click());
    const stores = await page.locator(".store-score").allInnerTexts();
    assert.equal(
      stores.reduce((sum, seeds) => sum + Number(seeds), 0),
      48,
    );
  });

  it("loses nothing in a reload in mid-sowing, or with the tab closed", async (open, host) => {
    const page = await open("#/new", { preferences: { speed: "slow" } });
    await setUp(page, PEOPLE);
    await pit(page, "A").click();
    await page.locator(".with-hand .seed.held").first().waitFor();
    assert.notEqual(await pits(page), AFTER_A);
    await page.reload();
    await turnsShown(page, 1);
    assert.equal(await pits(page), AFTER_A);

    const later = await page.context().newPage();
    await page.close();
    await later.goto(host.url);
    await press(later, "Continue your match");
    await sees(later, "North’s turn");
    assert.equal(await pits(later), AFTER_A);
  });

  it("shows a capture's reason, the end of the round, and the pits changing hands", async (open) => {
    const page = await open(`#/new?position=${LAST_FOUR}`, { preferences: { speed: "normal", sound: true } });
    await setUp(page, PEOPLE, "Traditional match");
    // Each is on show for only a moment, so the page keeps a list.
    await page.evaluate(() => {
      window.shown = new Set();
      const note = () => {
        for (const { textContent } of document.querySelectorAll(".tag, .headline, .caption"))
          window.shown.add(textContent);
      };
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    await pit(page, "C").click();
    await sees(page, "Only 8 seeds were left. South started, and so takes the last 8 seeds.");
    await press(page, "Next round");
    await sees(page, "North’s turn");
    const shown = await page.evaluate(() => [...window.shown]);
    for (const words of [
      "2 seeds are picked up from C.",
      "Last-seed four",
      "South wins the round: South 28, North 20",
      "Some pits get a new owner",
    ]) {
      assert.ok(shown.includes(words), `${words} is not among ${shown}`);
    }
    assert.equal(await owners(page), "SSSSSSSNNNNN");
    assert.equal(await page.locator(".pit.gained").getAttribute("data-pit"), "a");
    assert.equal(await page.locator('.store[data-seat="N"] .store-chip').innerText(), "Last 8");
    assert.equal(await page.locator(".seed").count(), 48);
  });
});

onBuilds(
  (it) => {
    it("skips a turn, and honours reduced motion", async (open) => {
      const page = await open("#/new", { preferences: { speed: "slow" } });
      await setUp(page, PEOPLE);
      await pit(page, "A").click();
      await press(page, "Skip");
      assert.equal(await pits(page), AFTER_A);

      const still = await open("#/new", { reducedMotion: "reduce", preferences: { speed: undefined } });
      await setUp(still, PEOPLE);
      await still.evaluate(() => addEventListener("transitionrun", () => console.error("something moved")));
      await playMoves(still, "A");
      await press(still, "Settings");
      assert.ok(await still.getByLabel("At once").isChecked());
    });

    it("previews a move at the first tap, and plays it at the second", async (open) => {
      const page = await open("#/new", { screen: "phone", preferences: { preview: true } });
      await setUp(page, PEOPLE);
      await pit(page, "A").tap();
      await sees(page, "Move A ends in C, after 5 laps. Press again to play.");
      assert.equal(await page.locator(".pit.landing").getAttribute("data-pit"), "C");
      assert.equal(await pits(page), OPENING);
      await pit(page, "A").tap();
      await turnsShown(page, 1);
    });

    const endings = [
      ["1-0-2-2-2-5-0-0-0-0-0-0/SSSSSSNNNNNN/16-20/S/S", [], "A", "North has no seeds, and must pass."],
      [
        "1-0-2-2-2-5-0-0-0-0-0-0/SSSSSSNNNNNN/16-20/S/N",
        ["The other player takes the rest"],
        "A",
        "no seeds. South takes the last 12",
      ],
      ["0-1-3-1-0-1-0-2-1-0-2-1/SSSSSSNNNNNN/20-16/S/N", [], "C", "never end. North started, and so takes the last 12"],
      [
        "2-1-1-2-0-0-1-1-0-2-2-0/SSSSSSNNNNNN/16-20/N/S",
        [],
        "eBbEaCcE",
        "happened twice. South started, and so takes the last 12",
      ],
    ];
    for (const [position, rules, moves, words] of endings) {
      it(`says: ${words}`, async (open) => {
        const page = await open(`#/new?position=${position}`);
        await moreOptions(page);
        await page.getByText("How does your family play?").click();
        await setUp(page, PEOPLE, ...rules);
        await playMoves(page, moves);
        await sees(page, words);
        await hears(page, words);
      });
    }

    it("keeps each store beside its owner's pits, whichever way the board is turned", async (open) => {
      for (const screen of ["desktop", "phone"]) {
        const page = await open("#/new", { screen });
        await setUp(page, { ...PEOPLE, East: "person" }, "Three players");
        const centre = async (locator) => {
          const { x, y, width, height } = await locator.boundingBox();
          return [x + width / 2, y + height / 2];
        };
        const nearestStore = async (letter) => {
          const [x, y] = await centre(pit(page, letter));
          const stores = await Promise.all(
            [..."SEN"].map((seat) => centre(page.locator(`.store[data-seat="${seat}"]`))),
          );
          const distances = stores.map((store) => Math.hypot(store[0] - x, store[1] - y));
          return "SEN"[distances.indexOf(Math.min(...distances))];
        };
        const before = await centre(pit(page, "A"));
        assert.deepEqual(await Promise.all([..."CFad"].map(nearestStore)), [..."SEEN"]);
        await press(page, "Flip");
        assert.notDeepEqual(await centre(pit(page, "A")), before);
        assert.deepEqual(await Promise.all([..."CFad"].map(nearestStore)), [..."SEEN"]);
      }
    });

    it("lets either of two people resign, and takes it back", async (open) => {
      const page = await open("#/new");
      await setUp(page, PEOPLE);
      await playMoves(page, "A");
      await fromMenu(page, "Give up");
      await assertAccessible(page);
      await press(page, "South gives up");
      await hears(page, "South gave up. North wins the match.");
      await press(page, "Undo");
      await sees(page, "North’s turn");
      await press(page, "Redo");
      await press(page, "Review");
      await page.locator(".graph").waitFor();
    });

    it("skips to the end for a player who is out, or who has resigned from three", async (open) => {
      const page = await open("#/new?position=1-0-2-2-3-0-1-0-1-1-0-1/SSSSEEEENNNN/0-16-20/S/N");
      await setUp(page, {}, "Short match");
      await pit(page, "D").click();
      await page.locator(".result").getByRole("button", { name: "Skip to the end" }).click();
      await sees(page, "Rematch");
      await sees(page, /(wins the match with the most pits|match is a draw\. Pits): you 0, East/);

      await goTo(page, "#/new");
      await setUp(page, {}, "Three players", "Short match");
      await fromMenu(page, "Give up");
      await press(page, "Give up");
      await press(page, "Skip to the end");
      await sees(page, "Rematch");
      await page.reload();
      await sees(page, "Rematch");
      await fromMenu(page, "Share or export");
      assert.match(await page.getByRole("textbox", { name: "Record" }).inputValue(), /\[Resigned "S"\]/);
    });

    it("hears its keys after Settings has closed", async (open) => {
      const page = await open("#/new");
      await setUp(page, PEOPLE);
      await press(page, "Settings");
      await page.keyboard.press("b");
      await page.keyboard.press("Escape");
      await page.keyboard.press("Shift+R");
      await hears(page, "South’s pits: big A 4");
      await page.keyboard.press("a");
      await turnsShown(page, 1);
      assert.equal(await pits(page), AFTER_A);
    });

    it("follows a match that goes on in another tab", async (open) => {
      const page = await open("#/new");
      await setUp(page, PEOPLE);
      const other = await page.context().newPage();
      await other.goto(page.url());
      await settled(other);
      await playMoves(other, "A");
      await turnsShown(page, 1);
    });

    it("says when the server has gone, and plays on when it is back", async (open, host) => {
      const page = await open("#/new", { allow: /ERR_CONNECTION/ });
      await setUp(page, PEOPLE);
      await host.stop();
      await pit(page, "A").click();
      await sees(page, "The server cannot be reached");
      await host.start();
      await playMoves(page, "A");
      assert.equal(await pits(page), AFTER_A);
    });
  },
  ["server"],
);
