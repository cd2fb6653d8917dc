// Getting a seat and keeping it: lost replies, dropped connections, other devices, and classes.

import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { goTo, launch, pit, press, sees, turnsShown, visit } from "./support/browser.js";
import {
  fromMenu,
  fullTable,
  hears,
  linkIn,
  litPits,
  NETWORK_ERRORS,
  openTable,
  playOn,
  seesPerson,
  sitDown,
  startHost,
} from "./support/people.js";
import { startSite } from "./support/servers.js";

const browser = await launch();
after(() => browser.close());
const allow = NETWORK_ERRORS;

/** The server gets each matching request, and the page never gets the answer. */
function loseReplies(host, page, pattern, options) {
  const lose = async (route) => {
    const request = route.request();
    const token = request.headers().authorization?.split(" ")[1];
    await host.api(request.url().split("/api/")[1], request.postDataJSON(), token);
    await route.abort();
  };
  return page.route(pattern, lose, options);
}

const people = async (host, id) => (await host.api(`tables/${id}`)).seats.filter(({ person }) => person).length;

test("a double tap or a lost reply takes one seat, even if the tab is closed meanwhile", async (t) => {
  const host = await startHost(t, browser);
  const { id, invite } = await host.api("tables", { players: 3 });
  const east = await host.person(`#/tables/join/${invite}`);
  await east.getByRole("button", { name: "Sit down" }).evaluate((button) => [button.click(), button.click()]);
  await turnsShown(east, 0);
  assert.equal(await people(host, id), 2);

  const lost = await host.person(`#/tables/join/${invite}`, { allow });
  await loseReplies(host, lost, "**/seats");
  await press(lost, "Sit down");
  await sees(lost, "The server cannot be reached");
  assert.equal(await people(host, id), 3);
  const reopened = await lost.context().newPage();
  await lost.close();
  await reopened.goto(`${host.url}#/tables/join/${invite}`);
  await seesPerson(reopened, "North (you)", "Online");

  const late = await host.person(`#/tables/join/${invite}`);
  await sees(late, "Every seat at this table is taken");
  await press(late, "Just watch");
  await sees(late, "You are watching");
});

test("a lost reply opens one table and plays one move", async (t) => {
  const host = await startHost(t, browser, { args: ["--max-tables", "1"] });
  const page = await host.person("#/tables/new", { allow });
  await loseReplies(host, page, "**/api/tables", { times: 1 });
  const { watch } = await openTable(page);
  await press(page, "Close");
  await loseReplies(host, page, "**/moves", { times: 1 });
  const resent = page.waitForResponse("**/moves");
  await pit(page, "A").dblclick();
  assert.equal((await resent).status(), 200);
  await turnsShown(page, 1);
  assert.equal((await host.api(`tables/${watch.split("/").at(-1)}`)).turn, 1);
});

test("a move made offline is kept through other screens and a reload, until it is sent or refused", async (t) => {
  const host = await startHost(t, browser);
  const [south, north] = await fullTable(host);
  const page = await host.person(south.route, { allow });
  await turnsShown(page, 0);
  await host.server.stop("SIGKILL");
  await sees(page, "Connection lost");
  await pit(page, "A").click();
  await sees(page, "Your move will be sent");
  await fromMenu(page, "The rules");
  await page.route("**/moves", (route) => route.abort());
  await host.server.start();
  await page.goto(host.url);
  await page.reload();
  await sees(page, "Your move is waiting to be sent");
  await page.unroute("**/moves");
  await sees(page, "The server has your move");
  await sees(page, "Player 2’s turn");

  await host.api(`tables/${south.id}/moves`, { pit: "a", turn: 1 }, north.token);
  await goTo(page, south.route);
  await turnsShown(page, 2);
  await page.route("**/moves", (route) => route.abort());
  await litPits(page).first().click();
  await sees(page, "Sending your move");
  await sees(page, "No answer yet");
  await host.api(`tables/${south.id}/resignation`, {}, north.token);
  await page.unroute("**/moves");
  await sees(page, "Your move was not played. The match is over.");
});

test("a move whose answer is held up is not said to be unsent once the table shows it", async (t) => {
  const host = await startHost(t, browser);
  const [south] = await fullTable(host);
  const page = await host.person(south.route, { allow, prepare: (page) => page.clock.install() });
  await turnsShown(page, 0);
  await page.route("**/moves", (route) =>
    host.api(`tables/${south.id}/moves`, route.request().postDataJSON(), south.token),
  );
  await pit(page, "A").click();
  await turnsShown(page, 1);
  await page.clock.runFor(12_000);
  assert.equal(await page.locator(".headline").textContent(), "Player 2’s turn");
  assert.equal(await page.locator(".table-notice").textContent(), "");
});

for (const [cause, wake] of [
  ["a phone wakes", (page) => page.clock.fastForward(5000).then(() => page.dispatchEvent("body", "visibilitychange"))],
  ["the server's beat stops", (page) => page.clock.fastForward(23_000)],
]) {
  test(`a socket that has died unawares is replaced when ${cause}`, async (t) => {
    const host = await startHost(t, browser);
    const [south, north] = await fullTable(host);
    let silence;
    const prepare = async (page) => {
      await page.clock.install();
      await page.routeWebSocket("**/api/live", (socket) => {
        const server = socket.connectToServer();
        silence = () => server.onMessage(() => {});
      });
    };
    const page = await host.person(north.route, { prepare });
    await turnsShown(page, 0);
    silence();
    await host.api(`tables/${south.id}/moves`, { pit: "A", turn: 0 }, south.token);
    assert.equal(await page.locator("baawa-match").getAttribute("data-turns"), "0");
    await wake(page);
    await turnsShown(page, 1);
    await hears(page, "Your turn");
  });
}

test("a seat moves to another device, and no secret stays in an address or goes into a request's", async (t) => {
  const host = await startHost(t, browser);
  const [south, north] = await fullTable(host);
  const addresses = [];
  const prepare = (page) => {
    page.on("request", (request) => addresses.push(request.url().split("#")[0]));
    page.on("websocket", (socket) => addresses.push(socket.url()));
  };
  const first = await host.person(south.route, { prepare });
  const other = await host.person(north.route);
  await fromMenu(first, "Move to another device");
  const second = await host.person(await linkIn(first, "Your private link"), { prepare });
  await first.close();
  await playOn({ S: second, N: other }, 0, 2);
  for (const address of [...addresses, second.url()]) assert.ok(!address.includes(south.token), address);

  const stranger = await host.person(second.url());
  await sees(stranger, "This device has no seat at this table");
  assert.equal(await litPits(stranger).count(), 0);

  await fromMenu(second, "Remove from this device");
  await press(second, "Remove");
  await seesPerson(other, "Player 1", "Offline");
  assert.ok(!(await second.evaluate(() => JSON.stringify(localStorage))).includes(south.token));
});

test("one's own invitation leads back to one's seat, and eight tabs can all play", async (t) => {
  const host = await startHost(t, browser);
  const S = await host.person("#/tables/new");
  const links = await openTable(S);
  const tab = (link) =>
    S.context()
      .newPage()
      .then((page) => page.goto(link).then(() => page));
  const N = await tab(links.invite);
  await sees(N, "This device already has South’s seat");
  await press(N, "Take another seat");
  for (let count = 0; count < 6; count += 1) await turnsShown(await tab(links.watch), 0);
  await sees(S, "6 watching");
  await playOn({ S, N }, 0, 2);
});

test("the first screen lists my tables, and says where it is my turn as that changes", async (t) => {
  const host = await startHost(t, browser);
  const [[mine], [other, alsoMine]] = [await fullTable(host), await fullTable(host)];
  const page = await host.person(mine.route);
  await turnsShown(page, 0);
  await goTo(page, alsoMine.route);
  await sees(page, "Player 2 (you)");
  await page.goto(host.url);
  const rows = page.locator("baawa-my-tables li");
  await rows.nth(0).getByText("Your turn").waitFor();
  await rows.nth(1).getByText("Player 1’s turn").waitFor();
  await host.api(`tables/${other.id}/moves`, { pit: "A", turn: 0 }, other.token);
  await rows.nth(1).getByText("Your turn").waitFor();
  await rows.filter({ hasText: "With Player 1" }).getByRole("link").click();
  await turnsShown(page, 1);
});

test("a table that the server no longer has is listed as gone, and can be removed", async (t) => {
  const host = await startHost(t, browser);
  const [south] = await fullTable(host);
  const page = await host.person(south.route, { allow });
  await turnsShown(page, 0);
  await host.server.stop();
  await rm(join(host.server.data, "tables.sqlite"));
  await host.server.start();
  await sees(page, "There is no such table");
  await goTo(page, "#/tables");
  await sees(page, "No longer on this server");
  await press(page, "Remove from this device");
  await press(page, "Remove");
  await page.locator("baawa-my-tables[hidden]").waitFor({ state: "attached" });
});

test("a teacher opens tables, prints their codes, puts seats right, and keeps each result", async (t) => {
  const host = await startHost(t, browser);
  const teacher = await host.person("#/tables/new-class");
  await teacher.getByLabel("Name of the class").fill("Class 4");
  await teacher.getByLabel("How many tables").fill("20");
  await press(teacher, "Open the tables");
  await sees(teacher, "20 waiting · 0 playing");
  await press(teacher, "Print the codes");
  const slips = teacher.locator(".code-slips li");
  const code = await slips.filter({ hasText: "Table 12" }).locator(".invite-code").textContent();
  assert.equal(await slips.getByRole("img").count(), 20);
  const address = await slips.first().locator(".slip-address").textContent();
  await press(teacher, "Back to the class");

  const pupil = async (name, typed = code.replaceAll("-", " ")) => {
    const page = await host.person(`http://${address}`, { allow });
    await page.getByLabel("Code").fill("0000");
    await page.keyboard.press("Enter");
    await sees(page, "No table or ticket has that code");
    await page.getByLabel("Code").fill(typed);
    await page.keyboard.press("Enter");
    await sees(page, "Class 4 · Table 12");
    await sitDown(page, name);
    return page;
  };
  const S = await pupil("Wrong table", `http://${address}/${code}/`);
  const sitAgain = async (page, name) => {
    await page.getByLabel("Code").fill(code);
    await page.keyboard.press("Enter");
    assert.equal(await page.getByLabel("Your name").inputValue(), "");
    await sitDown(page, name);
  };
  await fromMenu(S, "Leave this seat");
  await sitAgain(S, "Player 2");
  const pupils = { S, N: await pupil("Player 2") };
  await press(teacher, "More for Table 12");
  await press(teacher, "Clear Player 2 (North)’s seat");
  await press(teacher, "Clear the seat");
  await sitAgain(pupils.N, "Player 2");
  await fromMenu(S, "Change my name");
  await S.getByLabel("Your name").fill("Player 1");
  await press(S, "Save");
  const card = teacher.locator(".board-card").filter({ hasText: "Table 12" });
  await playOn(pupils, 0, 1);
  await card.locator(".to-move").getByText("Player 2", { exact: true }).waitFor();
  await playOn(pupils, 1);
  await sees(teacher, "19 waiting · 0 playing · 1 finished");
  await press(pupils.S, "Rematch");
  await card.getByText("Match 1: Player 1 won").waitFor();
  await fromMenu(teacher, "Add a table");
  await sees(teacher, "20 waiting · 1 playing");

  await fromMenu(teacher, "Move to another device");
  const tablet = await host.person(await linkIn(teacher, "Your private link"));
  await sees(tablet, "20 waiting · 1 playing");
  await press(tablet, "More for Table 12");
  await press(tablet, "End the match");
  await press(tablet, "End the match");
  await sees(S, "This match was cancelled");
  await press(tablet, "Results");
  await tablet.getByRole("link", { name: "Player 1 and Player 2" }).click();
  await sees(tablet, "Player 1 wins");
});

test("names stay text", async (t) => {
  const host = await startHost(t, browser);
  const name = '<img src="x" id="injected">';
  const { id, invite } = await host.api("tables", { name });
  const page = await host.person(`#/tables/join/${invite}`);
  await sees(page, `${name} invites you`);
  await sitDown(page, "");
  for (const route of [`#/tables/watch/${id}`, "#/"]) {
    await goTo(page, route);
    await sees(page, name);
    assert.equal(await page.locator("#injected").count(), 0);
  }
});

test("a broken link is explained", async (t) => {
  const host = await startHost(t, browser);
  const [{ id }] = await fullTable(host);
  const page = await host.person("#/tables", { allow });
  for (const [route, words] of [
    [`watch/${id.slice(1)}`, "no such table"],
    ["watch", "no such table"],
    ["join/abcd", "no such table"],
    [`seat/${id}/wrong`, "has no seat"],
    [`seat/${id}`, "has no seat"],
    ["teacher/wrong", "no such table"],
    [`class/${id}`, "not saved on this device"],
    ["constructor", "This page does not exist"],
  ]) {
    await goTo(page, `#/tables/${route}`);
    await sees(page, "This link does not work");
    await sees(page, words);
  }
});

test("on the server's own computer, a link uses the network's address or says that it cannot", async (t) => {
  const host = await startHost(t, browser);
  const page = await host.person(`${host.server.url}#/tables/new`);
  await openTable(page);
  await sees(page, "This link works only on this computer");
  await press(page, "Close");
  await page.route("**/api/app/network", (route) => route.fulfill({ json: { url: host.url } }));
  await press(page, "Invite");
  assert.ok((await linkIn(page, "Link to play")).startsWith(`${host.url}#/tables/join/`));
});

test("the static site says that this part needs a server", async (t) => {
  const site = await startSite();
  t.after(site.close);
  const page = await visit(t, browser, `${site.url}#/tables/join/abcd`);
  await sees(page, "Playing by link needs a server");
  await press(page, "Play together on this device");
  await sees(page, "New match");
});
