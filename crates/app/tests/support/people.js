// People at tables, each with a browser profile of their own.

import { join } from "node:path";
import { assertAccessible, assertFits, PLAIN_HOST, press, turnsShown, visit } from "./browser.js";
import { startServer } from "./servers.js";

/** Chromium logs each failed connection and each refusal, and no page can stop it. */
export const NETWORK_ERRORS = /WebSocket connection to|Failed to load resource/;

/** A server for one test, at an address that is no secure context: as on a local network. */
export async function startHost(t, browser, options) {
  const server = await startServer(options);
  const url = server.url.replace("127.0.0.1", PLAIN_HOST);
  const contexts = [];
  t.after(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    await server.close();
  });
  return {
    server,
    url,
    /** Someone opens a link or a route. */
    async person(link, options) {
      const page = await visit(t, browser, new URL(link, url).href, options);
      contexts.push(page.context());
      return page;
    },
    async api(path, body, token) {
      const request = { method: body ? "POST" : "GET", headers: { authorization: `Bearer ${token}` } };
      return (await fetch(`${server.url}api/${path}`, { ...request, body: JSON.stringify(body) })).json();
    },
  };
}

/** A table with every seat taken, made without a browser. Each ticket has the route that claims its seat. */
export async function fullTable(host, plan = {}) {
  const tickets = [await host.api("tables", { maxRounds: 1, name: "Player 1", ...plan })];
  const { id, invite } = tickets[0];
  while (tickets.length < (plan.players ?? 2)) {
    tickets.push(await host.api(`tables/${id}/seats`, { invite, name: `Player ${tickets.length + 1}` }));
  }
  return tickets.map((ticket) => ({ ...ticket, route: `#/tables/seat/${id}/${ticket.token}` }));
}

/** Fills in the form for a new table, and returns the links of the invitation, which stays open. */
export async function openTable(page, { name = "Player 1", choose = async () => {} } = {}) {
  await page.getByLabel("Your name").fill(name);
  await choose();
  await press(page, "Open the table");
  return { invite: await linkIn(page, "Link to play"), watch: await linkIn(page, "Link to watch") };
}

export function linkIn(page, label) {
  return page.getByRole("textbox", { name: label }).inputValue();
}

export async function sitDown(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Sit down");
  await page.locator("baawa-match").waitFor();
}

export async function fromMenu(page, item) {
  await press(page, "More");
  await press(page, item);
}

export function litPits(page) {
  return page.locator('.board-screen .pit[aria-disabled="false"]');
}

/** Whoever is to move after so many turns plays their first lit pit. False if the match is over. */
export async function playTurn(seats, turns) {
  const pages = Object.values(seats);
  await Promise.all(pages.map((page) => turnsShown(page, turns)));
  const toMove = await pages[0].locator("baawa-match").getAttribute("data-to-move");
  if (!toMove) return false;
  await litPits(seats[toMove]).first().click();
  return true;
}

/** A page on its way to the next table of a series still shows the last one, which may have had as many turns. */
export function inPlayAfter(page, turns) {
  return page.locator(`.board-screen:not(.busy, [data-to-move=""])[data-turns="${turns}"]`).waitFor();
}

/** Plays until the match is over or has had `until` turns, and returns how many it has had. */
export async function playOn(seats, from, until = 500) {
  await Promise.all(Object.values(seats).map((page) => inPlayAfter(page, from)));
  let turns = from;
  while (turns < until && (await playTurn(seats, turns))) turns += 1;
  await Promise.all(Object.values(seats).map((page) => turnsShown(page, turns)));
  return turns;
}

/** Waits until the list of people says this of someone. */
export function seesPerson(page, name, note) {
  return page.locator(".at-table li").filter({ hasText: name }).filter({ hasText: note }).first().waitFor();
}

export function hears(page, words) {
  return page.locator("#announcer").getByText(words).first().waitFor({ state: "attached" });
}

export function titled(page, start) {
  return page.waitForFunction((start) => document.title.startsWith(start), start);
}

/** Fits, is accessible, and with SCREENSHOTS=DIR is saved as a picture. */
export async function inspect(page, name) {
  await assertAccessible(page);
  await assertFits(page);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

export const tokensOf = (tickets) => Object.fromEntries(tickets.map(({ seat, token }) => [seat, token]));

/** Plays a table without a browser, until it is over or has had so many turns. Each token is for a seat. */
export async function playByRoute(host, id, tokens, turns = 500) {
  let table = await host.api(`tables/${id}`);
  while (table.toMove && table.turn < turns) {
    const [seeds, owners] = table.position.split("/");
    const pit = "ABCDEFabcdef"[seeds.split("-").findIndex((count, pit) => count > 0 && owners[pit] === table.toMove)];
    table = await host.api(`tables/${id}/moves`, { pit, turn: table.turn }, tokens[table.toMove]);
  }
  return table;
}
