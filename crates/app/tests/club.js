// A club that ends on time: lists of names, wooden boards, clocks, "Time is up", and tables that are used again.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { goTo, launch, pit, press, sees, turnsShown } from "./support/browser.js";
import {
  fromMenu,
  fullTable,
  hears,
  inspect,
  litPits,
  NETWORK_ERRORS,
  openTable,
  playByRoute,
  playOn,
  sitDown,
  startHost,
  titled,
  tokensOf,
} from "./support/people.js";

const browser = await launch();
after(() => browser.close());
const allow = NETWORK_ERRORS;
const organiserToken = (page, id) =>
  page.evaluate((id) => JSON.parse(localStorage.getItem(`baawa.tournament.${id}.organiser`)).data.token, id);
const idOf = (page) => page.url().split("/").at(-1);
const isOneLineEach = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.every((element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return range.getClientRects().length <= 1;
    }),
  );
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1280, height: 720 },
];
async function inspectAtEachSize(page, name, check) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await inspect(page, `${name}-${size.width}`);
    await check?.();
  }
}

test("a whole tournament is played on wooden boards, with no player's device", async (t) => {
  const host = await startHost(t, browser);
  const teacher = await host.person("#/tournaments/new", { allow, screen: "small" });
  const pupils = Array.from(
    { length: 36 },
    (_, index) => `${index + 1}\tPupil ${index + 1}\tFamily ${index + 1}\tStudent`,
  );
  await teacher.getByRole("textbox", { name: "Players" }).fill(["No\tName\tHouse\tRole", ...pupils].join("\n"));
  await sees(teacher, "36 players. 1 row is left out");
  await teacher.getByLabel("Column 3").check();
  await teacher.getByLabel("Pupil 36 Family 36 plays").uncheck();
  await teacher.getByLabel("The name in row 2", { exact: true }).fill("Corrected, Pupil");
  await teacher.getByRole("radio", { name: "Wooden boards" }).check();
  await teacher.getByLabel("How many minutes").fill("30");
  await sees(teacher, "You have time for 2 rounds of 13 minutes");
  await teacher.reload();
  await sees(teacher, "35 players. 2 rows are left out");
  await teacher.getByLabel("Column 3").scrollIntoViewIfNeeded();
  await inspect(teacher, "club-names");
  await press(teacher, "Open the tournament");
  await sees(teacher, "Corrected, Pupil");
  const id = idOf(teacher);
  const projector = await host.person(`#/tournaments/watch/${id}`, { allow, viewport: { width: 1280, height: 720 } });

  for (const round of [1, 2]) {
    await press(teacher, `Start round ${round}`);
    await press(teacher, "Start a countdown");
    await press(teacher, "Start");
    await sees(projector, /^1[23]:\d\d$/);
    assert.equal(await projector.locator(".wooden-game").count(), 17);
    assert.doesNotMatch(await projector.locator("main").innerText(), /Offline|ticket/);
    await inspect(projector, "club-projector");
    await inspect(teacher, "club-round");
    await press(teacher, "Print the list of games");
    await sees(teacher, "No game:");
    await inspect(teacher, "club-pairings");
    const printed = await teacher.pdf({
      format: "A4",
      path: process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, "club.pdf"),
    });
    assert.equal(printed.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    await press(teacher, "Back to the tournament");
    await press(teacher, "Enter the results");
    const seeds = teacher.getByRole("spinbutton");
    for (let board = 0; board < 16; board += 1) await seeds.nth(2 * board).fill(`${50 + board}`);
    await teacher.getByLabel("The result of board 17").selectOption("draw");
    await seeds.nth(3).fill("40");
    await press(teacher, "Save the results");
    await sees(teacher, "There is a problem with board 2. The seeds of both halves must add up to 96, not 91");
    if (round === 1) await host.server.restart("SIGKILL");
    await teacher.reload();
    await seeds.nth(3).fill("45");
    await inspect(teacher, "club-results");
    if (round === 2)
      await host.api(
        `tournaments/${id}/player`,
        { player: 0, attendance: "absent" },
        await organiserToken(teacher, id),
      );
    await press(teacher, "Save the results");
    await sees(teacher, "won 51–45");
    assert.ok(await isOneLineEach(projector, ".wooden-game span"));
  }
  await sees(projector, "Won by");
  await sees(projector, /Higher, because/);
  await inspect(projector, "club-projector-over");
  await sees(teacher, /Higher, because/);
  assert.doesNotMatch(await teacher.locator("main").innerText(), /Add a player|Absent in round 3/);
  const { standings } = await host.api(`tournaments/${id}`);
  assert.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    36,
  );

  await goTo(teacher, "#/tournaments/new");
  await press(teacher, "The same players as last time");
  await sees(teacher, /35 players\.$/);
  assert.equal(await teacher.getByLabel("The name in row 1", { exact: true }).inputValue(), "Corrected, Pupil");
});

test("choices about a list of names last through changes to it, and do not reach another list", async (t) => {
  const host = await startHost(t, browser);
  const teacher = await host.person("#/tournaments/new");
  const box = teacher.getByRole("textbox", { name: "Players" });
  const nameIn = (row) => teacher.getByLabel(`The name in row ${row}`, { exact: true }).inputValue();
  await box.fill("Ama\tMensah\nKofi\tBoateng\nEsi\tOwusu");
  await teacher.getByLabel("Kofi Boateng plays").uncheck();
  await teacher.getByLabel("The name in row 1", { exact: true }).fill("Amma");
  await teacher.getByLabel("Column 2").uncheck();
  await teacher.getByLabel("Esi plays").waitFor();
  await box.press("Control+Home");
  await teacher.keyboard.insertText("Yaw\tDarko\n");
  await sees(teacher, "3 players. 1 row is left out");
  assert.deepEqual([await nameIn(1), await nameIn(2)], ["Yaw", "Amma"]);
  await box.fill("Kofi\tBoateng\nAma\tMensah\nAbena\tOfori\nKojo\tAddo");
  await sees(teacher, /4 players\.$/);
  assert.equal(await nameIn(2), "Ama Mensah");

  await teacher.getByRole("radio", { name: "All play all" }).check();
  await teacher.getByLabel("How many minutes").fill("20");
  await sees(teacher, "You need about 36 minutes, or many games will not finish. Choose Swiss");
  assert.doesNotMatch(await teacher.locator("main").innerText(), /You have time for/);
});

test("Time is up shows the scores first, tells the players why, and lists the games with no move first", async (t) => {
  const host = await startHost(t, browser);
  const names = Array.from({ length: 34 }, (_, index) => `Esi Asante-Frimpong ${index}`);
  const { id, token, players } = await host.api("tournaments", { names });
  const [games] = (await host.api(`tournaments/${id}/rounds`, { round: 1 }, token)).rounds;
  const pupil = await host.person(`#/tournaments/slip/${players[games[0].players[0]].code}`, { screen: "small" });
  await litPits(pupil).first().click();
  await turnsShown(pupil, 1);
  for (const [index, game] of games.slice(1, 6).entries()) {
    const [S, N] = game.players.map((player) => players[player].token);
    await playByRoute(host, game.tables[0], { S, N }, index + 2);
  }
  const results = games.slice(6, 15).map((_, index) => ({ round: 1, board: index + 7, seeds: [54, 42] }));
  await host.api(`tournaments/${id}/round-results`, { results }, token);
  const teacher = await host.person(`#/tournaments/watch/${id}`, { viewport: SIZES[2] });
  await teacher.locator(".board-card").nth(5).waitFor({ state: "attached" });
  assert.equal(await teacher.locator(".wooden-game").count(), 11);
  assert.ok(await isOneLineEach(teacher, ".wooden-game span"));
  await inspect(teacher, "club-projector-mixed");

  await goTo(teacher, `#/tournaments/organiser/${id}/${token}`);
  await press(teacher, "Time is up");
  await sees(teacher, "No move was made at boards 16 and 17");
  await teacher.locator(".adjudicated .winner").first().waitFor();
  const preview = (await teacher.locator(".adjudicated td").allTextContents()).slice(0, 2).map(Number);
  await inspectAtEachSize(teacher, "club-time-is-up", async () => {
    const { y, height } = await teacher.getByRole("button", { name: "End these games" }).boundingBox();
    assert.ok(y + height <= teacher.viewportSize().height);
  });
  await press(teacher, "End these games");
  await sees(teacher, "Results of round 1");
  assert.equal(await teacher.locator(".round-results b").first().textContent(), "Board 16");
  assert.deepEqual((await host.api(`tournaments/${id}`)).rounds[0][0].seeds, preview);
  await sees(pupil, "Time is up. The computer finished this game with the best moves for both players.");
  await sees(pupil, "Score with the best moves");
  assert.doesNotMatch(await pupil.locator("main").innerText(), /entered/i);
  await inspect(pupil, "club-adjudicated");
});

test("a withdrawal during a game offers the opponent's win, which ends the round", async (t) => {
  const host = await startHost(t, browser);
  const { id, token } = await host.api("tournaments", { names: ["Player A", "Player B"], system: "all-play-all" });
  await host.api(`tournaments/${id}/rounds`, { round: 1 }, token);
  const teacher = await host.person(`#/tournaments/organiser/${id}/${token}`);
  await teacher.locator(".standings").getByRole("button", { name: "Player A" }).click();
  await press(teacher, "Leaves the tournament");
  await sees(teacher, "Player A has left the tournament. Enter a result to end this game.");
  await press(teacher, "Save");
  await sees(teacher, "Won by Player B");
});

test("a withdrawal in the first round of all play all says that the games will not count", async (t) => {
  const host = await startHost(t, browser);
  const names = [..."ABCDEFGH"].map((letter) => `Player ${letter}`);
  const { id, token } = await host.api("tournaments", { names, system: "all-play-all" });
  await host.api(`tournaments/${id}/rounds`, { round: 1 }, token);
  const teacher = await host.person(`#/tournaments/organiser/${id}/${token}`);
  await teacher.locator(".standings").getByRole("button", { name: "Player A" }).click();
  await press(teacher, "Leaves the tournament");
  await sees(teacher, "Player A’s games will not count for anyone.");
});

test("after a quick reply, the clock waits as long as the page takes to sow both moves", async (t) => {
  const host = await startHost(t, browser);
  const tickets = await fullTable(host, { clock: { seconds: 60 } });
  const page = await host.person(tickets[0].route, { preferences: { speed: "normal" } });
  await turnsShown(page, 0);
  await pit(page, "A").click();
  while ((await host.api(`tables/${tickets[0].id}`)).turn === 0) await page.waitForTimeout(50);
  const { clock } = await playByRoute(host, tickets[0].id, tokensOf(tickets), 2);
  const repliedAt = Date.now();
  await turnsShown(page, 2);
  const shownIn = Date.now() - repliedAt;
  assert.ok(
    Math.abs(shownIn / clock.delay - 1) < 0.2,
    `The server waits ${clock.delay} ms, and the page took ${shownIn}.`,
  );
});

test("three clocks can be read on every screen", async (t) => {
  const host = await startHost(t, browser);
  const tickets = await fullTable(host, { players: 3, clock: { seconds: 1200 } });
  const page = await host.person(tickets[0].route);
  await turnsShown(page, 0);
  await inspectAtEachSize(page, "club-three-clocks", async () => {
    assert.ok(await isOneLineEach(page, ".clock b"));
    assert.ok(
      await page
        .locator(".clock bdi")
        .first()
        .evaluate((name) => name.scrollWidth <= name.clientWidth),
    );
  });
});

test("a clock is chosen in the form, read by a guest, warns when it is low, and ends the match", async (t) => {
  const host = await startHost(t, browser);
  const home = await host.person("#/tables/new", { screen: "small" });
  const choose = async () => {
    await home.getByRole("switch", { name: "Play with a clock" }).check();
    await home.getByLabel("Minutes for each player").fill("3");
    await inspect(home, "club-clock-form");
  };
  const guest = await host.person((await openTable(home, { choose })).invite, {
    viewport: { width: 640, height: 360 },
  });
  await sees(guest, "Each player has 3 minutes on the clock. Each move adds 5 seconds.");
  await sitDown(guest, "Player 2");
  await playOn({ S: home, N: guest }, 0, 1);
  await home.getByRole("timer").getByText("You have 3 minutes and 5 seconds left.").waitFor({ state: "attached" });
  await inspect(home, "club-clock");
  await inspect(guest, "club-clock-sideways");

  const tickets = await fullTable(host, { clock: { seconds: 4 } });
  await goTo(home, tickets[0].route);
  await turnsShown(home, 0);
  await playByRoute(host, tickets[0].id, tokensOf(tickets), 2);
  await hears(home, "You have only 1 second left.");
  await sees(home, "You have no time left.");
  assert.equal(await home.locator(".clock.low b").textContent(), "0:00");
  await inspect(home, "club-clock-out");
});

for (const [plan, onward] of [
  [{}, "Join the rematch"],
  [{ twoRounds: true }, "Play the second round"],
]) {
  test(`a returning player sees the last moves and the result before "${onward}"`, async (t) => {
    const host = await startHost(t, browser);
    const tickets = await fullTable(host, plan);
    const page = await host.person(tickets[0].route, { preferences: { speed: "slow" } });
    await turnsShown(page, 0);
    await goTo(page, "#/tables");
    const { turn } = await playByRoute(host, tickets[0].id, tokensOf(tickets));
    const { rematch } = await host.api(`tables/${tickets[0].id}/rematch`, {}, tickets[1].token);
    await page.locator(`a[href*="${rematch.id}"]`).click();
    await sees(page, "While you were away");
    await page.reload();
    await sees(page, "While you were away");
    await press(page, "More");
    await sees(page, "Remove from this device");
    await press(page, "Close");
    const skipping = setInterval(
      () => page.evaluate(() => document.querySelector("baawa-match")?.skip()).catch(() => {}),
      100,
    );
    await turnsShown(page, turn).finally(() => clearInterval(skipping));
    await press(page, onward);
    await page.waitForURL((url) => url.hash.includes(rematch.id));
    await turnsShown(page, 0);
  });
}

test("a request to take back shows in the title of the tab", async (t) => {
  const host = await startHost(t, browser);
  const tickets = await fullTable(host);
  await playByRoute(host, tickets[0].id, tokensOf(tickets), 2);
  const page = await host.person(tickets[1].route);
  await turnsShown(page, 2);
  await host.api(`tables/${tickets[0].id}/take-back`, { step: "ask", turn: 2 }, tickets[0].token);
  await titled(page, "Take back a move? · ");
});

test("a teacher frees the tables, the same codes work again, and the results keep their scores", async (t) => {
  const host = await startHost(t, browser);
  const { token, tables } = await host.api("classes", { count: 2, maxRounds: 1 });
  const [{ id, invite }] = tables;
  const tickets = [await host.api(`tables/${id}/seats`, { invite }), await host.api(`tables/${id}/seats`, { invite })];
  const { outcome } = await playByRoute(host, id, tokensOf(tickets));
  const pupil = await host.person(`#/tables/join/${invite}`);
  await sees(pupil, "Ask your teacher to clear this table");
  const teacher = await host.person(`#/tables/teacher/${token}`);
  await sees(teacher, "1 finished");
  await fromMenu(teacher, "Clear all the tables");
  await press(teacher, "Clear all the tables");
  await sees(teacher, "2 waiting");
  await pupil.reload();
  await sitDown(pupil, "New pupil");
  await sees(teacher, "New pupil");
  await press(teacher, "More for Table 1");
  await press(teacher, "Clear this table");
  await press(teacher, "Clear this table");
  await sees(pupil, "Your teacher has cleared this table");
  await press(teacher, "Results");
  const { S, N } = outcome.score;
  await teacher
    .locator("dialog")
    .getByText(`${Math.max(S, N)}–${Math.min(S, N)}`)
    .waitFor();
});
