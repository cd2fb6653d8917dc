// Run by scripts/pictures. It follows the guides for players and teachers, and saves the screens that they show.
// Each part is a test, so that it can use the tests' helpers and fails if the app logs an error.

import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { goTo, launch, press, sees, turnsShown } from "../support/browser.js";
import { ROUND, watchExample, withRecord } from "../support/matches.js";
import { openTable, playByRoute, startHost, tokensOf } from "../support/people.js";

const LAPTOP = { viewport: { width: 1100, height: 640 } };
/** For screens that would leave the bottom of a laptop's window empty. */
const SHORT = { width: 1100, height: 450 };
const PHONE = { screen: "phone", viewport: { width: 360, height: 640 } };
const PUPILS = ["Ama", "Kofi", "Esi", "Yaw", "Abena", "Kojo", "Akua", "Kwame"];

const browser = await launch();
after(() => browser.close());

async function save(page, name) {
  const path = fileURLToPath(new URL(`../../../../docs/images/${name}.webp`, import.meta.url));
  await page.mouse.move(0, 0);
  await page.screenshot({ path, type: "webp", quality: 80, animations: "disabled" });
}

/** The computer's moves come from a random seed. With a fixed one, the picture is the same each time. */
const fixSeed = (page) =>
  page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(1);
  });

test("the pictures for players", async (t) => {
  const host = await startHost(t, browser);
  const laptop = await host.person("#/", { ...LAPTOP, prepare: fixSeed });
  await press(laptop, "Play now");
  await turnsShown(laptop, 0);
  await laptop.keyboard.press("a");
  await turnsShown(laptop, 2);
  await save(laptop, "match");

  await save(await host.person("#/", { ...PHONE, locale: "fr-FR" }), "french");
  const phone = await host.person("#/", PHONE);
  await save(phone, "home");
  await goTo(phone, "#/learn/sowing");
  await watchExample(phone);
  await save(phone, "lesson");
  await goTo(phone, withRecord("review", `[South "Ama"] [North "Kofi"] ${ROUND}`));
  await sees(phone, "Try again");
  await save(phone, "review");
  await goTo(phone, "#/tables/new");
  await openTable(phone, { name: "Ama" });
  await save(phone, "invitation");
});

test("the pictures of the club kit and of a class", async (t) => {
  const host = await startHost(t, browser);
  const teacher = await host.person("#/kit/1", LAPTOP);
  await save(teacher, "kit");

  await goTo(teacher, "#/tables/new-class");
  await teacher.getByLabel("Name of the class").fill("Class 4");
  await teacher.getByLabel("How many tables").fill("6");
  await press(teacher, "Open the tables");
  await sees(teacher, "6 waiting");
  const invites = await teacher.locator(".invite-code").allTextContents();
  for (const [table, invite] of invites.slice(0, PUPILS.length / 2).entries()) {
    const { id } = await host.api("invites", { invite });
    const seats = [];
    for (const name of PUPILS.slice(2 * table, 2 * table + 2)) {
      seats.push(await host.api(`tables/${id}/seats`, { invite, name }));
    }
    await playByRoute(host, id, tokensOf(seats), 2 + table);
  }
  await teacher.setViewportSize(SHORT);
  await teacher.reload();
  await sees(teacher, "4 playing");
  await save(teacher, "class");
});

test("the pictures of a tournament", async (t) => {
  const host = await startHost(t, browser);
  const teacher = await host.person("#/tournaments/new", LAPTOP);
  await teacher.getByLabel("Name of the tournament").fill("Ba-awa club");
  await teacher.getByRole("textbox", { name: "Players" }).fill(PUPILS.join("\n"));
  await teacher.getByRole("radio", { name: "Wooden boards" }).check();
  await teacher.getByLabel("How many minutes").fill("36");
  await sees(teacher, "8 players");
  await press(teacher, "Open the tournament");
  await press(teacher, "Start round 1");
  await press(teacher, "Enter the results");
  for (const [board, seeds] of [52, 44, 48, 56].entries()) {
    await teacher
      .getByRole("spinbutton")
      .nth(2 * board)
      .fill(`${seeds}`);
  }
  await press(teacher, "Save the results");
  await press(teacher, "Start round 2");
  await press(teacher, "Start a countdown");
  await press(teacher, "Start");
  await sees(teacher, "Stop the countdown");
  await save(teacher, "tournament");

  const id = teacher.url().split("/").at(-1);
  const projector = await host.person(`#/tournaments/watch/${id}`, { viewport: SHORT });
  await sees(projector, "Kwame");
  await save(projector, "projector");
});
