// Screens stay up to date without losing what is under the user's hand, and keep the user's place.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { goTo, launch, pit, pits, press, sees, settled, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { LAST_FOUR, moreOptions, playMoves, ROUND, withRecord } from "./support/matches.js";
import { fromMenu, fullTable, NETWORK_ERRORS, playByRoute, startHost } from "./support/people.js";

const allow = NETWORK_ERRORS;
const TWINS = "1. B (A b {one}) (A a {two}) c *";

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
const storedStudies = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, json]) =>
      key.startsWith("baawa.study.") ? JSON.parse(json).data : [],
    ),
  );

async function secondTab(page, route) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(route, page.url()).href);
  await settled(tab);
  return tab;
}

async function comment(page, words, button = "Save") {
  await fromMenu(page, "Comment");
  await page.getByRole("textbox").fill(words);
  await press(page, button);
}

onBuilds(
  (it) => {
    it("judges a pasted position again under the game that is chosen next", async (open) => {
      const page = await open("#/editor", { allow });
      const box = page.locator(".position-text");
      await box.fill("0-0-1-2-0-2-2-0-1-0-0-0/SSSSSSNNNNNN/24-16/S/N");
      await page.getByLabel(/^Nam-Nam/).click({ delay: 300 });
      await page.waitForURL(/position=0-0-1-2.*rules=./);
      assert.equal(await pits(page), "0-0-1-2-0-2-2-0-1-0-0-0");
      await sees(page, "You can play this position");
    });

    it("keeps the click that ends the typing of a legal position", async (open) => {
      const page = await open("#/editor");
      await page.locator(".position-text").fill("1-0-2-0-3-0-1-1-2-0-1-1/SSSSSSNNNNNN/16-20/S/S");
      await page.getByLabel(/^Nam-Nam/).click({ delay: 300 });
      await page.waitForURL(/position=1-0-2.*rules=./);
      assert.ok(await hasFocus(page.getByLabel(/^Nam-Nam/)));
    });

    it("applies the click that ends the typing to the position that was typed", async (open) => {
      const page = await open("#/editor");
      await page.route("**/api/engine", (route) => setTimeout(() => route.continue().catch(() => {}), 200));
      const named = (name) => page.getByRole("button", { name });
      for (const [control, board, south] of [
        [pit(page, "A"), "2-0-2-0-3-0-1-1-2-0-1-1", "16"],
        [named("Four more for South"), "1-0-2-0-3-0-1-1-2-0-1-1", "20"],
        [named("Clear"), "0-0-0-0-0-0-0-0-0-0-0-0", "0"],
      ]) {
        await page.locator(".position-text").fill("1-0-2-0-3-0-1-1-2-0-1-1/SSSSSSNNNNNN/16-20/S/S");
        await control.click();
        await page.waitForFunction(
          (wanted) => `${history.state.setup.pits.join("-")} ${history.state.setup.stores.S}` === wanted,
          `${board} ${south}`,
        );
        await page.locator(".legality.bad").waitFor();
        await page.waitForFunction(() => document.querySelector(".position-text").value === "");
      }
    });

    it("moves no control of a new tournament when the names have been read", async (open) => {
      const page = await open("#/tournaments/new", { screen: "small" });
      const top = () => page.locator(".start").evaluate((it) => Math.round(it.getBoundingClientRect().top + scrollY));
      const before = await top();
      await page.locator("textarea").fill("Ama\nKofi\nEsi\nAma");
      await sees(page, "4 players");
      assert.equal(await top(), before);
    });

    it("opens the same study from a review again after Back", async (open) => {
      const page = await open(`${withRecord("review", ROUND)}&move=5`);
      for (const words of ["first", "second"]) {
        await press(page, "Open in study");
        if (words === "second") await page.locator(".remark").getByText("first").waitFor();
        await page.locator(".study").waitFor();
        await comment(page, words);
        await page.waitForURL(new RegExp(words));
        await page.goBack();
        await page.locator(".review").waitFor();
      }
      assert.equal((await storedStudies(page)).length, 1);
    });

    it("opens a review on the study's board, and plays its line out again after a reload", async (open) => {
      const page = await open(`${withRecord("study", ROUND)}&at=4`);
      const board = await pits(page);
      await fromMenu(page, "Review");
      await page.locator(".review.at-move").waitFor();
      assert.equal(await pits(page), board);
      await press(page, "What was better");
      await page.locator('.prompt[data-kind="right"]').waitFor();
      const end = await pits(page);
      await page.reload();
      await page.locator('.prompt[data-kind="right"]').waitFor();
      assert.equal(await pits(page), end);
    });

    it("keeps a form's fields, typed text and open questions through every choice", async (open) => {
      const page = await open("#/new");
      await moreOptions(page);
      await page.getByLabel("Who plays North").selectOption("person");
      const name = await page.getByPlaceholder("Name").first().elementHandle();
      await name.fill("Ama ");
      await page.getByText("How does your family play?").click();
      await page.getByLabel(/^Three/).check();
      await page.getByLabel("Who plays East").selectOption("person");
      await page.getByLabel(/^Two( players)?$/).check();
      assert.deepEqual(await name.evaluate((box) => [box.isConnected, box.value]), [true, "Ama "]);
      assert.equal(await page.getByLabel("Who plays North").inputValue(), "person");
      assert.equal(await page.locator("details[open]").count(), 2);
    });

    it("keeps a sheet's count for another game, and fills the sheet when the connection is back", async (open) => {
      const page = await open("#/sheet?grade=easy", { allow });
      await page.context().setOffline(true);
      await page.getByLabel("12", { exact: true }).check();
      await sees(page, "cannot be reached");
      await page.locator(".diagram").first().waitFor({ state: "detached" });
      await page.context().setOffline(false);
      await page.locator(".diagram").nth(11).waitFor();
      await press(page, "Nam-Nam");
      await page.locator(".paper h2").getByText("Nam-Nam").nth(1).waitFor();
      assert.ok(await page.getByLabel("Easy").isChecked());
    });

    it("shows what is due, and the new day's puzzle, after midnight", async (open) => {
      const page = await open("#/", {
        timezoneId: "UTC",
        prepare: (page) => page.clock.install({ time: "2027-01-31T23:50Z" }),
      });
      const seen = Date.UTC(2027, 0, 31) / 86_400_000;
      const data = { "course start": { due: seen + 1, seen, stability: 1, difficulty: 5 } };
      await page.evaluate((data) => localStorage.setItem("baawa.cards", JSON.stringify({ version: 1, data })), data);
      await goTo(page, "#/progress");
      await sees(page, /nothing to practise today/);
      const tabs = [await secondTab(page, "#/"), await secondTab(page, "#/puzzles")];
      const play = page.locator(".stages button").first();
      await play.focus();
      await page.clock.fastForward("20:00");
      await page.locator(".due .primary").waitFor();
      assert.ok(await hasFocus(play));
      await tabs[0].locator('.next-step[href="#/practice"]').waitFor();
      await sees(tabs[1], "1 February");
    });

    it("stops saying that a study is saved once another tab has deleted it", async (open) => {
      const page = await open("#/study");
      await playMoves(page, "A");
      await sees(page, "Saved as");
      const list = await secondTab(page, "#/studies");
      await list.locator(".match-list button").click();
      await press(list, "Delete");
      await press(list, "Delete");
      await sees(page, "deleted in another tab");
      await playMoves(page, "a");
      await sees(page, "Saved as");
      await list.locator(".match-list li").waitFor();
    });

    it("shows a comment that is saved offline", async (open) => {
      const page = await open(withRecord("study", "A a"), { allow });
      await page.context().setOffline(true);
      await comment(page, "Worth a look");
      await page.locator(".remark").getByText("Worth a look").waitFor();
      await page.locator(".moves .comment").waitFor();
      await page.context().setOffline(false);
      await page.waitForURL(/Worth/);
    });

    it("opens study on the line that a review has played out, and opens an older link to a try", async (open) => {
      const page = await open(`${withRecord("review", `[MaxRounds "1"] ${ROUND}`)}&move=5`);
      await press(page, "What was better");
      await page.locator('.prompt[data-kind="right"]').waitFor();
      const board = await pits(page);
      await press(page, "Open in study");
      await page.locator(".study").waitFor();
      assert.equal(await pits(page), board);
      await page.reload();
      await page.locator(".variation .move[aria-current]").waitFor();
      assert.equal(await pits(page), board);
      await goTo(page, `${withRecord("study", ROUND)}&at=AdBaD&tried=5D`);
      await page.locator(".variation .move[aria-current]").getByText("D").waitFor();
    });

    it("tells apart two variations that begin with the same move", async (open) => {
      const page = await open(withRecord("study", TWINS));
      for (const [index, turns] of [
        [1, 2],
        [0, 1],
      ]) {
        const move = page.locator(".variation").last().locator(".move").nth(index);
        const current = move.and(page.locator('[aria-current="true"]'));
        await move.click();
        await current.waitFor();
        await page.reload();
        await turnsShown(page, turns);
        await current.waitFor();
      }
      await goTo(page, `${withRecord("study", TWINS)}&at=Ab`);
      await page.locator(".remark").getByText("one").waitFor();
    });

    it("comes back from a review to the same saved study, in the same variation", async (open) => {
      const page = await open(withRecord("study", TWINS));
      await page.locator(".variation").last().locator(".move").last().click();
      await page.locator(".remark").getByText("two").waitFor();
      await comment(page, "mine");
      await page.waitForURL(/mine/);
      await fromMenu(page, "Review");
      await page.locator(".review .move").last().click();
      await page.locator(".review .move[aria-current]").waitFor();
      await turnsShown(page, 1);
      const board = await pits(page);
      await press(page, "Open in study");
      await page.locator(".study").waitFor();
      assert.equal(await pits(page), board);
      await comment(page, "again");
      await page.waitForURL(/again/);
      assert.equal((await storedStudies(page)).length, 1);
    });

    it("leaves each note where it stood when a comment is cancelled", async (open) => {
      const page = await open(`${withRecord("study", "1. B ({before} A {after}) c *")}&at=A`);
      await comment(page, "changed", "Cancel");
      const [{ line }] = await storedStudies(page);
      assert.deepEqual(line.slice(2, 5), [{ comment: "before" }, 0, { comment: "after" }]);
    });

    it("lights only the mover's pits when a round begins", async (open) => {
      const page = await open(withRecord("study", `[FEN "${LAST_FOUR}"] [MaxRounds "5"] *`));
      await pit(page, "C").click();
      const glow = await page.locator(".pit.gained").evaluate((pit) => getComputedStyle(pit, "::after").boxShadow);
      assert.equal(glow, "none");
    });

    it("shows the whole headline while a turn is sown", async (open) => {
      for (const screen of ["desktop", "small-sideways"]) {
        const page = await open(withRecord("study", '[North "Computer (easy)"] A'), {
          screen,
          preferences: { speed: "slow" },
        });
        await pit(page, "f").click();
        const name = page.locator(".busy .headline .subject");
        assert.ok(await name.evaluate((name) => name.scrollWidth <= name.clientWidth), screen);
      }
    });

    it("keeps a review's buttons in sight and off the board on a phone", async (open) => {
      const page = await open(`${withRecord("review", ROUND)}&move=8`, { viewport: { width: 360, height: 600 } });
      const [board, tools] = await Promise.all(
        ["baawa-board", ".board-screen-tools"].map((part) => page.locator(part).boundingBox()),
      );
      assert.ok(board.y + board.height <= tools.y && tools.y + tools.height <= 600);
    });

    it("explains the printed strategy's word “won”, and that any move wins from 20 seeds", async (open) => {
      await sees(await open("#/course/print"), /“b: won”.*your store has 20 seeds\. You can then play any move/);
    });
  },
  ["server"],
);

const browser = await launch();
after(() => browser.close());

test("an open “What to teach” fills as games end", async (t) => {
  const host = await startHost(t, browser);
  const { id, token, players } = await host.api("tournaments", { names: ["Ama", "Kofi"], system: "all-play-all" });
  const teacher = await host.person(`#/tournaments/organiser/${id}/${token}`);
  await press(teacher, "Start round 1");
  await teacher.locator(".pairings").waitFor();
  await press(teacher, "What to teach");
  await teacher.locator(".lessons").waitFor({ state: "attached" });
  const tokens = await Promise.all(players.map(async ({ code }) => (await host.api("slips", { code })).token));
  const [pairing] = (await host.api(`tournaments/${id}`)).rounds[0];
  const seats = { S: tokens[pairing.players[0]], N: tokens[pairing.players[1]] };
  const { rematch } = await playByRoute(host, pairing.tables[0], seats);
  await teacher.getByText("Answer").first().click();
  await playByRoute(host, rematch.id, seats);
  await sees(teacher, "From 2 halves of games");
  await sees(teacher, "The best move is");
});

test("the home screen and Past matches follow a table that ends while they are open", async (t) => {
  const host = await startHost(t, browser);
  const [S, N] = await fullTable(host);
  const home = await host.person(S.route);
  await turnsShown(home, 0);
  await goTo(home, "#/");
  await home
    .locator(".match-list")
    .getByText(/your (turn|move)/i)
    .waitFor();
  const past = await secondTab(home, "#/matches");
  await playByRoute(host, S.id, { S: S.token, N: N.token });
  await past.locator('.match-list a[href^="#/tables/"]').waitFor();
  await home
    .locator(".match-list")
    .getByText(/your (turn|move)/i)
    .waitFor({ state: "detached" });
});

test("the focus stays on Rematch when a spectator arrives", async (t) => {
  const host = await startHost(t, browser);
  const [S, N] = await fullTable(host);
  await playByRoute(host, S.id, { S: S.token, N: N.token });
  const page = await host.person(S.route);
  await page.locator(".result").getByText("Review").waitFor();
  const rematch = page.getByRole("button", { name: "Rematch" });
  await rematch.focus();
  await host.person(`#/tables/watch/${S.id}`);
  await page.locator(".audience span").waitFor();
  assert.ok(await hasFocus(rematch));
});

test("a table stops saying that the server cannot be reached once it is back", async (t) => {
  const host = await startHost(t, browser);
  const [S] = await fullTable(host);
  const page = await host.person(S.route, { allow });
  await playMoves(page, "A");
  await host.server.stop("SIGKILL");
  await press(page, "Take back");
  await page.locator(".toast.problem").waitFor();
  await host.server.start();
  await page.locator(".toast.problem").waitFor({ state: "detached" });
});

test("of two tabs that move at once while offline, each says what became of its own move", async (t) => {
  const host = await startHost(t, browser);
  const [S] = await fullTable(host);
  // These tabs do not hear of each other's changes, as when one of them is asleep.
  const deafen = (page) =>
    page.context().addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const first = await host.person(S.route, { allow, prepare: deafen });
  await turnsShown(first, 0);
  const tabs = { A: first, B: await secondTab(first, first.url()) };
  await host.server.stop("SIGKILL");
  for (const [letter, tab] of Object.entries(tabs)) await pit(tab, letter).click();
  const toasts = Object.values(tabs).map((tab) => tab.locator(".toast", { hasText: /your move/i }).innerText());
  await host.server.start();
  const said = await Promise.all(toasts);
  const played = /1\. ([AB])/.exec((await host.api(`tables/${S.id}`)).record)[1];
  for (const [index, [letter, tab]] of Object.entries(tabs).entries()) {
    assert.match(said[index], letter === played ? /The server has your move/ : /Your move was not played/);
    await tab.locator(".toast").waitFor({ state: "detached" });
  }
});

test("a move that one tab has chosen offline cannot be chosen again in another", async (t) => {
  const host = await startHost(t, browser);
  const [S] = await fullTable(host);
  const first = await host.person(S.route, { allow });
  await turnsShown(first, 0);
  const second = await secondTab(first, first.url());
  await host.server.stop("SIGKILL");
  await sees(first, "Connection lost");
  await pit(first, "A").click();
  await sees(second, "Your move will be sent");
  await first.close();
  await host.server.start();
  await turnsShown(second, 1);
});
