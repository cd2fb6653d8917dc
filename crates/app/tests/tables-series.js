// A family's matches over days: coming back, rematches, two at one device, and a link that has leaked.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { goTo, launch, pits, press, sees, turnsShown } from "./support/browser.js";
import { moreOptions } from "./support/matches.js";
import {
  fromMenu,
  fullTable,
  hears,
  inPlayAfter,
  inspect,
  linkIn,
  litPits,
  NETWORK_ERRORS,
  openTable,
  playByRoute,
  playOn,
  seesPerson,
  sitDown,
  startHost,
  titled,
  tokensOf,
} from "./support/people.js";

const browser = await launch();
after(() => browser.close());
const allow = NETWORK_ERRORS;

/** The server gets each matching request at once, so its sockets tell of the change a second before its answer does. */
function delayAnswer(host, page, pattern) {
  return page.route(pattern, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(host.url, host.server.url) });
    await setTimeout(1000);
    await route.fulfill({ response });
  });
}

test("someone who is away is told of their turn, sees the missed moves sown, and steps back", async (t) => {
  const host = await startHost(t, browser);
  const tickets = await fullTable(host, { players: 3 });
  const prepare = (page) =>
    page.addInitScript(() => {
      window.told = [];
      navigator.setAppBadge = async (count) => Object.assign(window, { badge: count });
      document.hasFocus = () => false;
      window.Notification = class extends EventTarget {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title, { body }) {
          super();
          window.told.push([title, body]);
        }
      };
    });
  // Only a secure context may notify, and loopback is one.
  const page = await host.person(host.server.url + tickets[2].route, { prepare, preferences: { speed: "fast" } });
  await turnsShown(page, 0);
  await fromMenu(page, "Tell me when it is my turn");
  await sees(page, "You will be told");
  await goTo(page, "#/rules");
  await playByRoute(host, tickets[0].id, tokensOf(tickets), 2);
  await titled(page, "Your turn · ");
  assert.deepEqual(await page.evaluate(() => [window.badge, window.told.slice(1)]), [
    1,
    [["Your turn", "With Player 1 and Player 2"]],
  ]);

  await page.goBack();
  for (const words of ["While you were away", "Player 1 sows", "Player 2 sows"]) await sees(page, words);
  await turnsShown(page, 2);
  const now = await pits(page);
  await press(page, "Look back");
  await sees(page, "After move 1 of 2");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "Before the first move");
  assert.deepEqual([await pits(page), await litPits(page).count()], ["4-4-4-4-4-4-4-4-4-4-4-4", 0]);
  await press(page, "Now");
  assert.equal(await pits(page), now);
  await litPits(page).first().click();
  await titled(page, "Table");
  assert.equal(await page.evaluate(() => window.badge), 0);
});

test("a series keeps its score on a second device, and is removed or locked as a whole", async (t) => {
  const host = await startHost(t, browser);
  const tickets = await fullTable(host);
  const [south, north] = tickets;
  const [S, N] = await Promise.all(tickets.map(({ route }) => host.person(route, { allow })));
  await turnsShown(N, 0);
  await goTo(N, "#/");
  await playByRoute(host, south.id, tokensOf(tickets));
  await press(S, "Rematch");
  await sees(S, "Wins:");
  const rows = N.locator("baawa-my-tables li");
  await rows.getByText("Your turn").waitFor();
  assert.equal(await rows.count(), 1);
  assert.match(await rows.innerText(), /Wins: Player 1\s+1,\s+you\s+0/i);
  await goTo(N, "#/matches");
  await sees(N, "Player 1 won");
  assert.equal(await N.getByText("No matches yet").isVisible(), false);
  await inspect(N, "tables-matches");
  await N.getByRole("link", { name: "With Player 1" }).click();
  await press(N, "Refuse");
  await sees(S, "refused the rematch");
  await press(N, "Rematch");
  await press(S, "Join the rematch");
  await playOn({ S, N }, 0, 1);

  const thief = await host.person(north.route, { allow });
  await fromMenu(N, "Move to another device");
  await press(N, "Replace this link");
  await press(N, "Replace");
  await sees(N, "This is your new link");
  assert.ok(!(await linkIn(N, "Your private link")).includes(north.token));
  await sees(thief, "This device no longer has that seat");
  await press(N, "Close");
  await playOn({ S, N }, 1, 3);

  await fromMenu(S, "Remove from this device");
  await press(S, "Remove");
  await seesPerson(N, "Player 1", "Offline");
  assert.ok(!(await S.evaluate(() => JSON.stringify(localStorage))).includes(south.token));
});

test("a rematch after a declined one, and a new link, do not depend on which answer comes first", async (t) => {
  const host = await startHost(t, browser);
  const tickets = await fullTable(host);
  await playByRoute(host, tickets[0].id, tokensOf(tickets));
  let hearsOfOtherTables = true;
  const prepare = (page) =>
    page.routeWebSocket("**/api/live", (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((request) => {
        server.onMessage((news) => (hearsOfOtherTables || !JSON.parse(request).unseen) && socket.send(news));
        server.send(request);
      });
    });
  const [S, N] = await Promise.all(tickets.map(({ route }) => host.person(route, { allow, prepare })));
  await press(S, "Rematch");
  await N.getByRole("button", { name: "Refuse" }).waitFor();
  hearsOfOtherTables = false;
  await press(N, "Refuse");
  await press(N, "Rematch");
  await sees(N, "Your turn");

  // Until this answer comes, South still shows the declined table, which has had no turns either.
  await delayAnswer(host, S, "**/rematch");
  await press(S, "Join the rematch");
  await playOn({ S, N }, 0, 1);

  hearsOfOtherTables = true;
  await delayAnswer(host, N, "**/token");
  await fromMenu(N, "Move to another device");
  await press(N, "Replace this link");
  await press(N, "Replace");
  await sees(N, "This is your new link");
  await press(N, "Close");
  await playOn({ S, N }, 1, 3);
});

test("two people at one device play a third, and a table that no guest came to is closed", async (t) => {
  const host = await startHost(t, browser);
  const home = await host.person("#/tables/new");
  await openTable(home);
  await press(home, "Close");
  await fromMenu(home, "Close the table");
  await press(home, "Close the table");
  await sees(home, "This match was cancelled");
  await inspect(home, "tables-closed");

  await goTo(home, "#/tables/new");
  const choose = async () => {
    await moreOptions(home);
    await home.getByLabel("Three players", { exact: true }).check();
    await home.getByLabel("Who plays East").selectOption("here");
  };
  const guest = await host.person((await openTable(home, { choose })).invite);
  await sitDown(guest, "Player 3");
  await seesPerson(guest, "East", "Online");
  await playOn({ S: home, E: home, N: guest }, 0, 5);
  await press(home, "Take back");
  await hears(guest, "East asks to take back the last move");
  await press(guest, "Allow");
  await turnsShown(home, 4);
});

test("a guest reads the terms of two rounds with a head start, and sees the total", async (t) => {
  const host = await startHost(t, browser);
  const home = await host.person("#/tables/new", { preferences: { rules: "last-eight=turn-end,no-seeds=pass" } });
  const choose = async () => {
    await moreOptions(home);
    await home.getByRole("radio", { name: /^Two rounds/ }).check();
    await home.getByRole("group", { name: "Head start" }).getByLabel("North").check();
  };
  const guest = await host.person((await openTable(home, { choose })).invite, { screen: "phone" });
  for (const words of ["Each of you starts one", "North has a head start of 1 pit", "still finishes the turn"])
    await sees(guest, words);
  await inspect(guest, "tables-terms");
  await sitDown(guest, "Player 2");
  await sees(guest, "Round 1 of 2");
  await fromMenu(home, "Give up");
  await press(home, "Give up");
  for (const page of [home, guest]) await press(page, "Play the second round");
  await sees(guest, /total.*0.*48/i);
  await inPlayAfter(home, 0);
  await fromMenu(home, "Give up");
  await press(home, "Give up");
  await sees(guest, "Both rounds");
  assert.deepEqual(await guest.locator(".result-scores b").allTextContents(), ["0", "96"]);
  await inspect(guest, "tables-both-rounds");
});
