// Every table screen fits and is accessible. With SCREENSHOTS=DIR, each is also saved as a picture.

import { join } from "node:path";
import { after, test } from "node:test";
import { goTo, launch, press, sees, turnsShown } from "./support/browser.js";
import { fromMenu, inspect, NETWORK_ERRORS, openTable, playOn, sitDown, startHost } from "./support/people.js";

const browser = await launch();
after(() => browser.close());

const LONG_NAME = "Player 2 with a long nam";

for (const [screen, colorScheme] of [
  ["desktop", "light"],
  ["phone", "dark"],
  ["small", "light"],
  ["small-sideways", "dark"],
]) {
  test(`every table screen works on a ${screen} screen, in ${colorScheme} colours`, async (t) => {
    const host = await startHost(t, browser);
    const person = (link) => host.person(link, { screen, colorScheme, allow: NETWORK_ERRORS });
    const check = async (page, name, words) => {
      await sees(page, words);
      await inspect(page, `tables-${name}-${screen}`);
    };

    const S = await person("#/tables");
    await check(S, "hall", "Tables for a class");
    await goTo(S, "#/tables/join");
    await check(S, "code", "Find the table");
    await goTo(S, "#/tables/new");
    await check(S, "new", "Open the table");
    const links = await openTable(S);
    await check(S, "invitation", "Link to play");
    await press(S, "Close");
    await check(S, "waiting", "Waiting for North");
    const N = await person(links.invite);
    await check(N, "join", "Sit down");
    await sitDown(N, LONG_NAME);
    await playOn({ S, N }, 0, 2);
    await check(N, "playing", "Online");
    await press(N, "Look back");
    await check(N, "looking-back", "After move 1 of 2");
    await press(N, "Now");
    await press(N, "Take back");
    await check(S, "take-back", "asks to take back");
    await press(S, "Refuse");
    await press(S, "More");
    await check(S, "menu", "Give up");
    await press(S, "Move to another device");
    await check(S, "private-link", "Your private link");
    await press(S, "Close");

    await host.server.stop();
    await check(S, "reconnecting", "Connection lost");
    await host.server.start();
    const turns = await playOn({ S, N }, 2);
    await press(N, "Rematch");
    await check(S, "over", "Join the rematch");
    await goTo(S, links.watch.slice(links.watch.indexOf("#")));
    await turnsShown(S, turns);
    await check(S, "watching", "Watch the rematch");
    await goTo(N, links.invite.slice(links.invite.indexOf("#")));
    await check(N, "seated", "Play as North");

    const three = await host.api("tables", { players: 3, computers: { E: "easy", N: "easy" } });
    await goTo(S, `#/tables/seat/${three.id}/${three.token}`);
    await turnsShown(S, 0);
    await fromMenu(S, "Give up");
    await check(S, "resign", "Level of the computer");

    await goTo(S, "#/tables/new-class");
    await check(S, "new-class", "Open the tables");
    await S.getByLabel("Name of the class").fill("Class 4");
    await S.getByLabel("How many tables").fill("6");
    await press(S, "Open the tables");
    await sees(S, "6 waiting");
    const invite = await S.locator(".invite-code").first().textContent();
    const { id } = await host.api("invites", { invite });
    const { token } = await host.api(`tables/${id}/seats`, { invite, name: "Player 1" });
    await host.api(`tables/${id}/seats`, { invite, name: LONG_NAME });
    await host.api(`tables/${id}/moves`, { pit: "A", turn: 0 }, token);
    await check(S, "class", LONG_NAME);
    await press(S, "Print the codes");
    await check(S, "codes", "Cut them out, and give one to each table.");
    if (process.env.SCREENSHOTS) await S.pdf({ path: join(process.env.SCREENSHOTS, "tables-codes.pdf"), format: "A4" });
    await goTo(S, "#/");
    await check(S, "first-screen", "Rematch offered");
  });
}
