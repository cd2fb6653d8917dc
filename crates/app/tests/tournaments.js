// A club's tournament, in separate browsers.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { goTo, launch, press, sees, turnsShown } from "./support/browser.js";
import {
  fromMenu,
  inspect,
  linkIn,
  litPits,
  NETWORK_ERRORS,
  playByRoute,
  playOn,
  startHost,
  titled,
} from "./support/people.js";

const browser = await launch();
after(() => browser.close());
const allow = NETWORK_ERRORS;

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFile(await download.path(), "utf8");
}

test("five players with a bye go from pasted names to the CSV, across a kill of the server", async (t) => {
  const host = await startHost(t, browser);
  const teacher = await host.person("#/tournaments/new", { allow });
  await teacher.getByLabel("Name of the tournament").fill("Club");
  await teacher
    .getByRole("textbox", { name: "Players" })
    .fill("Name\r\n1. Player A\r\n\r\n2) Player A\n3. =SUM(A1)\n4. <b>Player D</b>\n5. Playr E\n");
  for (const words of ["5 players. 1 row is left out", "“Player A (2)”"]) await sees(teacher, words);
  await teacher.getByLabel("Rounds", { exact: true }).fill("6");
  await sees(teacher, "only 5 rounds");
  await teacher.getByLabel("Rounds", { exact: true }).fill("2");
  await inspect(teacher, "tournament-new");
  await press(teacher, "Open the tournament");
  await press(teacher, "Playr E");
  await press(teacher, "Correct the name");
  await teacher.getByLabel("Name", { exact: true }).fill("Player E");
  await press(teacher, "Save");
  await sees(teacher, "Player E");
  const id = teacher.url().split("/").at(-1);
  await press(teacher, "Print the tickets");
  await teacher.locator(".code-slips .invite-code").nth(4).waitFor();
  await sees(teacher, "<b>Player D</b>");
  const codes = await teacher.locator(".code-slips .invite-code").allTextContents();
  const tokens = await Promise.all(codes.map(async (code) => (await host.api("slips", { code })).token));
  await press(teacher, "Back to the tournament");
  const projector = await host.person(`#/tournaments/watch/${id}`, { allow });
  await press(teacher, "Start round 1");
  await sees(projector, "No game:");
  const pairingsOf = async (round) => (await host.api(`tournaments/${id}`)).rounds[round - 1];
  const [first, , bye] = await pairingsOf(1);

  const S = await host.person(`#/tournaments/slip/${codes[first.players[0]]}`, { allow, screen: "phone" });
  const N = await host.person("#/tables/join", { allow });
  await N.getByLabel("Code").fill(codes[first.players[1]].toLowerCase());
  await N.keyboard.press("Enter");
  const resting = await host.person(`#/tournaments/slip/${codes[bye.players[0]]}`, { allow, screen: "small" });
  await sees(resting, "You have no game");
  await inspect(resting, "tournament-player");
  await playOn({ S, N }, 0, 3);
  await host.server.restart("SIGKILL");
  await playOn({ S, N }, 3, 4);
  await projector.reload();
  await projector.locator(".small-board").first().waitFor();
  let sockets = 0;
  projector.on("websocket", () => sockets++);
  await playOn({ S, N }, 4);
  for (const page of [S, N]) await press(page, "Play the second half");
  await sees(projector, "Second half");
  await projector.locator(".board-card-body small", { hasText: "+" }).first().waitFor();
  assert.equal(sockets, 0, "the projector does not connect again for a second half");
  await inspect(projector, "tournament-projector");
  await playOn({ S, N }, 0);
  await sees(S, "Both halves");
  await press(S, "Back to the tournament");

  await press(teacher, "Enter the result of board 2");
  const seeds = teacher.getByRole("spinbutton");
  await seeds.first().fill("60");
  await seeds.last().fill("20");
  await press(teacher, "Save");
  await sees(teacher, "add up to 96, not 80");
  await seeds.last().fill("36");
  await inspect(teacher, "tournament-result");
  await press(teacher, "Save");
  await sees(teacher, "won 60–36 · entered by you");
  await inspect(teacher, "tournament-round");
  await press(teacher, "Start round 2");
  await turnsShown(resting, 0);
  await sees(N, "Round 2 has begun");
  await press(N, "Continue");
  await sees(N, /Round 2, board|You have no game/);
  for (const { players, tables } of (await pairingsOf(2)).slice(0, 2)) {
    const seats = { S: tokens[players[0]], N: tokens[players[1]] };
    await playByRoute(host, (await playByRoute(host, tables[0], seats)).rematch.id, seats);
  }

  await sees(projector, "Won by");
  const { standings } = await host.api(`tournaments/${id}`);
  const rows = (await downloaded(teacher, "Download the ranking")).trim().split("\r\n").slice(1);
  const cell = (label) => (/^\p{L}/u.test(label) ? label : `'${label}`);
  assert.deepEqual(
    rows.map((row) => row.split(",").slice(2, 4)),
    standings.map(({ label, points }) => [cell(label), `${points}`]),
  );
  assert.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    6,
  );
  assert.equal((await downloaded(teacher, "Download all the records")).match(/\[Event "Club"\]/g).length, 7);
  await press(teacher, "What to teach");
  await sees(teacher, "From 6 halves of games");
  await teacher.getByText("Answer").first().click();
  await sees(teacher, "The best move is");
  await inspect(teacher, "tournament-lessons");

  await goTo(teacher, `#/tournaments/run/${id}`);
  await fromMenu(teacher, "Remove from this device");
  await sees(teacher, "the only device that can run the tournament");
  await press(teacher, "Remove");
  await teacher.waitForURL((url) => !url.hash.includes(id));
  await goTo(teacher, `#/tournaments/run/${id}`);
  await sees(teacher, "This device does not run this tournament");
});

test("on a phone, the organiser adds a late arrival, marks an absence and replaces a lost ticket", async (t) => {
  const host = await startHost(t, browser);
  const { id, token, players } = await host.api("tournaments", {
    names: ["Player A", "Player B"],
    system: "all-play-all",
  });
  const teacher = await host.person(`#/tournaments/organiser/${id}/${token}`, { screen: "small", colorScheme: "dark" });
  await press(teacher, "Add a player");
  await teacher.getByLabel("Name", { exact: true }).fill("Player C, who has a very long name too");
  await press(teacher, "Add");
  await press(teacher, "Back to the tournament");
  await press(teacher, "Player B");
  await press(teacher, "Absent for the next round");
  await sees(teacher, "Absent");
  await press(teacher, "Start round 1");
  await sees(teacher, "Player A – Player C");
  await sees(teacher, "Absent in round 1");
  await inspect(teacher, "tournament-phone");

  const finder = await host.person(`#/tournaments/slip/${players[0].code}`, { allow });
  await turnsShown(finder, 0);
  await press(teacher, "Player A");
  await press(teacher, "Replace a lost ticket");
  await press(teacher, "Replace");
  await sees(finder, "This device no longer has that seat");
  await goTo(finder, `#/tournaments/slip/${players[0].code}`);
  await sees(finder, "That ticket has been replaced");
  await goTo(finder, `#/tournaments/slip/${await teacher.locator(".invite-code").textContent()}`);
  await sees(finder, "Your turn");
  await fromMenu(finder, "Give up");
  await sees(finder, "You will still play the second half");
  await sees(finder, /If you give up, .* is ahead after the first half: .*you 0/);
  await press(finder, "Give up");
  await sees(finder, "is ahead after the first half");
  await goTo(finder, "#/tournaments/slip/0000-0000-0000");
  await sees(finder, "No ticket has that code");
});

test("the projector shows every board and player in turn, with the address in sight", async (t) => {
  const host = await startHost(t, browser);
  const names = Array.from({ length: 32 }, (_, index) => `Player ${index}, who has a very long name`);
  const { id, token } = await host.api("tournaments", { names });
  await host.api(`tournaments/${id}/rounds`, { round: 1 }, token);
  await host.api(`tournaments/${id}/results`, { round: 1, board: 1, seeds: [60, 36] }, token);
  const projector = await host.person("#/");
  await projector.setViewportSize({ width: 1280, height: 720 });
  await projector.clock.install();
  await goTo(projector, `#/tournaments/watch/${id}`);
  await sees(projector, "36");
  await sees(projector, /^1–\d+ of 32$/);
  await inspect(projector, "tournament-projector-full");
  const seen = new Set();
  for (let page = 0; page < 4; page += 1) {
    const inSight = await projector
      .locator(".wooden-game:visible, .standings tbody tr:visible, .projector > .callout:visible")
      .evaluateAll((all) =>
        all
          .filter((it) => it.getBoundingClientRect().bottom <= 720)
          .map((it) => it.querySelector(".wooden-game > b, th")?.textContent ?? "address"),
      );
    for (const words of inSight) seen.add(words);
    await projector.clock.fastForward(10_000);
  }
  assert.equal(seen.size, 16 + 32 + 1);
});

test("an entered result stops the table, and a round that cannot be paired offers the end", async (t) => {
  const host = await startHost(t, browser);
  const { id, token, players } = await host.api("tournaments", { names: ["Player A", "Player B"], rounds: 2 });
  const [game] = (await host.api(`tournaments/${id}/rounds`, { round: 1 }, token)).rounds[0];
  const page = await host.person(`#/tournaments/slip/${players[game.players[0]].code}`, { allow });
  const enter = (outcome) => host.api(`tournaments/${id}/results`, { round: 1, board: 1, outcome }, token);
  await titled(page, "Your turn");
  await enter("draw");
  await page.waitForFunction(() => !document.title.startsWith("Your turn"));
  await enter();
  await litPits(page).first().click();
  await turnsShown(page, 1);
  await enter("draw");

  await goTo(page, `#/tournaments/organiser/${id}/${token}`);
  await press(page, "Enter the result of board 1");
  assert.ok(await page.getByRole("radio", { name: "A draw" }).isChecked());
  await press(page, "Close");
  await press(page, "Start round 2");
  await page.locator(".next-step .primary", { hasText: "End the tournament here" }).waitFor();
  await fromMenu(page, "Remove from this device");
  await press(page, "Show the private link");
  assert.ok((await linkIn(page, "Your private link")).endsWith(token));
});

test("a page that follows by patches shows the server's order, also after it has lost its connection", async (t) => {
  const host = await startHost(t, browser);
  const names = Array.from({ length: 9 }, (_, index) => `Player ${index}`);
  const { id, token } = await host.api("tournaments", { names });
  const teacher = await host.person(`#/tournaments/organiser/${id}/${token}`, { allow });
  await sees(teacher, "Player 8");
  const change = async (action, body) => {
    const { standings } = await host.api(`tournaments/${id}/${action}`, body, token);
    const showsOrder = (order) =>
      [...document.querySelectorAll(".with-player-menus tbody button")].map((name) => name.textContent).join() ===
      order;
    await teacher.waitForFunction(showsOrder, standings.map(({ label }) => label).join());
  };
  await change("rounds", { round: 1 });
  await change("results", { round: 1, board: 1, seeds: [36, 60] });
  await change("player", { player: 0, name: "Renamed" });
  await host.server.restart("SIGKILL");
  await change("results", { round: 1, board: 2, seeds: [80, 16] });
  await change("results", { round: 1, board: 2 });
  await change("results", { round: 1, board: 3, seeds: [8, 88] });
  await sees(teacher, "won 88–8");
});

test("What to teach fills by itself when a review is not yet ready", async (t) => {
  const host = await startHost(t, browser);
  const { id, token, players } = await host.api("tournaments", { names: ["Player A", "Player B"] });
  const [[pairing]] = (await host.api(`tournaments/${id}/rounds`, { round: 1 }, token)).rounds;
  const [S, N] = pairing.players.map((player) => players[player].token);
  await playByRoute(host, pairing.tables[0], { S, N });
  const teacher = await host.person(`#/tournaments/organiser/${id}/${token}`);
  // The page asks once as it opens, and once as its socket opens. Only its own timer can bring a third answer.
  const notReady = { tables: 1, reviewed: 0, players: [], mistakes: [] };
  await teacher.route("**/lessons", (route) => route.fulfill({ json: notReady }), { times: 2 });
  await press(teacher, "What to teach");
  await sees(teacher, "Reviewing the halves of the games… 0 of 1");
  await sees(teacher, "From 1 half of a game");
});
