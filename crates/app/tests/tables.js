// Whole matches between separate browsers, over plain HTTP.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launch, pit, pits, press, sees, turnsShown } from "./support/browser.js";
import { moreOptions } from "./support/matches.js";
import {
  fromMenu,
  fullTable,
  hears,
  litPits,
  NETWORK_ERRORS,
  openTable,
  playOn,
  seesPerson,
  sitDown,
  startHost,
  titled,
} from "./support/people.js";

const browser = await launch();
after(() => browser.close());

for (const [seats, signal] of [
  [["S", "N"], "SIGKILL"],
  [["S", "E", "N"], "SIGTERM"],
]) {
  test(`${seats.length} browsers finish a match, with a spectator, across a restart by ${signal}`, async (t) => {
    const host = await startHost(t, browser);
    const allow = NETWORK_ERRORS;
    const south = await host.person("#/tables/new", { allow });
    assert.equal(await south.evaluate(() => isSecureContext), false);
    const choose = async () => {
      await moreOptions(south);
      await south.getByLabel(seats.length === 2 ? "Two players" : "Three players", { exact: true }).check();
      if (seats.length === 2) await south.getByLabel("Short match").check();
    };
    const links = await openTable(south, { choose });
    const players = { S: south };
    for (const [index, seat] of seats.slice(1).entries()) {
      players[seat] = await host.person(links.invite, { allow, screen: "phone" });
      await sees(players[seat], "Player 1 invites you");
      await sitDown(players[seat], `Player ${index + 2}`);
    }
    const spectator = await host.person(links.watch, { allow });
    const everyone = [...Object.values(players), spectator];
    await seesPerson(south, "Player 2", "Online");
    await sees(south, "1 watching");

    await playOn(players, 0, 4);
    const before = await pits(south);
    await host.server.stop(signal);
    await Promise.all(everyone.map((page) => sees(page, "Connection lost")));
    await host.server.start();
    await Promise.all(everyone.map((page) => hears(page, "Connected again")));
    for (const page of everyone) assert.equal(await pits(page), before);
    assert.equal(await litPits(spectator).count(), 0);
    await press(south, "More");
    assert.equal(await south.getByText(/Review|Hint|Study this|Share or export/).count(), 0);
    await press(south, "Close");

    const turns = await playOn(players, 4);
    await turnsShown(spectator, turns);
    const table = await host.api(`tables/${links.watch.split("/").at(-1)}`);
    assert.notEqual(table.status, "playing");
    assert.equal(table.turn, turns);
    const winner = table.seats.find(({ seat }) => seat === table.winner);
    await spectator
      .locator(".verdict")
      .getByText(winner ? `${winner.name} wins` : "A draw")
      .waitFor();
    for (const page of everyone) await page.locator(".result").getByRole("link", { name: "Review" }).waitFor();
  });
}

test("a match against a computer is played by keyboard, heard, reviewed and played again", async (t) => {
  const host = await startHost(t, browser);
  const page = await host.person("#/tables/new");
  await page.getByLabel("Who plays North").selectOption("beginner");
  await page.getByRole("button", { name: "Open the table" }).press("Enter");
  const atRest = (toMove) => page.locator(`baawa-match:not(.busy)[data-to-move="${toMove}"]`);
  let turns = -1;
  for (;;) {
    await atRest("S")
      .or(atRest(""))
      .and(page.locator(`:not([data-turns="${turns}"])`))
      .waitFor();
    if (await atRest("").count()) break;
    turns = await atRest("S").getAttribute("data-turns");
    await page.keyboard.press(await litPits(page).first().getAttribute("data-pit"));
    await hears(page, "sowed from");
  }
  const finished = page.url();
  await page.locator(".result").getByRole("link", { name: "Review" }).press("Enter");
  await page.getByRole("heading", { level: 1, name: /Review/ }).waitFor({ state: "attached" });
  await page.goto(finished);
  await press(page, "Rematch");
  await page.waitForURL((url) => url.href !== finished);
  await atRest("S").and(page.locator('[data-turns="1"]')).waitFor();
});

test("the opponent sees a move sown seed by seed", async (t) => {
  const host = await startHost(t, browser);
  const [south, north] = await fullTable(host);
  const page = await host.person(north.route, { preferences: { speed: "slow", preview: true } });
  await turnsShown(page, 0);
  await host.api(`tables/${south.id}/moves`, { pit: "A", turn: 0 }, south.token);
  await sees(page, "Player 1 sows A");
  await press(page, "Skip");
  await turnsShown(page, 1);
  await titled(page, "Your turn");
  await pit(page, "a").hover();
  assert.equal(await page.locator(".pit.landing").count(), 0, "a preview would be a hint");
});

test("a take-back is refused, another is allowed, and a third lapses", async (t) => {
  const host = await startHost(t, browser);
  const [S, N] = await Promise.all((await fullTable(host)).map(({ route }) => host.person(route)));
  await playOn({ S, N }, 0, 1);
  await press(S, "Take back");
  await sees(S, "Take back the last move? Waiting for Player 2.");
  await press(N, "Refuse");
  await sees(S, "You cannot take back your move");

  await playOn({ S, N }, 1, 3);
  await press(N, "Take back");
  await hears(S, "Player 2 asks to take back the last 2 moves");
  await press(S, "Allow");
  await sees(N, "2 moves were taken back. It is your turn again.");
  assert.equal(await playOn({ S, N }, 1, 3), 3);
  await press(S, "Take back");
  await sees(N, "Player 1 asks to take back the last move");
  await playOn({ S, N }, 3, 4);
  await sees(S, "it is too late to take back");
});

test("a resignation is in the record, and a rematch takes everyone along", async (t) => {
  const host = await startHost(t, browser);
  const tickets = await fullTable(host);
  const [S, N] = await Promise.all(tickets.map(({ route }) => host.person(route)));
  const spectator = await host.person(`#/tables/watch/${tickets[0].id}`);
  await playOn({ S, N }, 0, 2);
  await fromMenu(S, "Give up");
  await press(S, "Give up");
  await sees(N, "Player 1 gave up");
  await N.locator(".result").getByRole("link", { name: "Review" }).waitFor();
  await fromMenu(N, "Share or export");
  await sees(N, "Link to the match");
  const [download] = await Promise.all([N.waitForEvent("download"), press(N, "Download the record")]);
  assert.match(await readFile(await download.path(), "utf8"), /\[South "Player 1"\].*\[Resigned "S"\].*1\. A /s);
  await press(N, "Close");

  await press(S, "Rematch");
  await sees(N, "Player 1 has opened a rematch");
  await press(N, "Join the rematch");
  await press(spectator, "Watch the rematch");
  await turnsShown(spectator, 0);
  await sees(N, "Your turn");
  await playOn({ S, N }, 0, 2);
  await turnsShown(spectator, 2);
});

test("with three seats, a computer takes over from whoever resigns", async (t) => {
  const host = await startHost(t, browser);
  const [south, east] = await fullTable(host, { players: 3 });
  const [S, E] = await Promise.all([south, east].map(({ route }) => host.person(route)));
  await turnsShown(E, 0);
  await fromMenu(S, "Give up");
  await S.getByLabel("Level of the computer").selectOption("medium");
  await press(S, "Give up");
  await turnsShown(E, 1);
  await seesPerson(E, "Player 1", "Gave up");
  await sees(E, "Medium");
  await sees(E, "Your turn");

  const [, north] = await fullTable(host, { players: 3, first: "E" });
  const N = await host.person(north.route);
  await litPits(N).first().click();
  await turnsShown(N, 1);
  await fromMenu(N, "Give up");
  await press(N, "Give up");
  await seesPerson(N, "Player 2, then the computer", "Gave up");
  await N.locator(".caption").getByText("You sowed from").waitFor();
});
