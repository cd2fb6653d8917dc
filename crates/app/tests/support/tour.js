// Visits every screen of the app in any language. A control is named in English here, and `say` translates the name.

import { goTo, pit, press, sees, turnsShown } from "./browser.js";
import { LAST_FOUR, LIT_PIT, ROUND, withRecord } from "./matches.js";
import { playByRoute, playOn } from "./people.js";
import { fixture, store } from "./store.js";

/** These names have no English letters, so that they cannot be taken for words of the app. */
const NAMES = ["Ɔɛŋ", "Ɛɖɔ", "Ŋɔƒɛ"];

/**
 * @typedef {object} Guide
 * @property {object} host as `startHost` gives it
 * @property {(route: string) => Promise<Page>} person opens the app in a new profile
 * @property {(english: string) => RegExp} say
 * @property {(page: Page) => Promise<void>} check is called once for each thing that is shown
 */

/** Makes the steps of a tour. Each one waits until its screen is drawn, and then checks it. */
function stepsOn(page, { say, check }) {
  const shown = async (selector) => {
    if (selector) await page.locator(selector).first().waitFor();
    await check(page);
  };
  return {
    shown,
    visit: (route, selector) => goTo(page, route).then(() => shown(selector)),
    tap: (english, selector) => press(page, say(english)).then(() => shown(selector)),
    close: () => press(page, say("Close")),
  };
}

export async function tourOfPlay(guide) {
  const { say } = guide;
  const page = await guide.person("#/");
  const { shown, visit, tap, close } = stepsOn(page, guide);
  await shown();
  await tap("Settings", "dialog");
  await tap("Share this device", ".people-list");
  await visit("#/matches");
  await tap("Import", "dialog");
  await page.locator("dialog textarea").fill("1. A f 2. f");
  await tap("Import", "dialog .callout.bad:not(:empty)");
  await visit("#/new");
  await page.locator(".more-options > summary").click();
  await page.getByText(say("How does your family play?")).click();
  await shown();
  await page
    .getByRole("group", { name: say("Players") })
    .getByRole("radio")
    .last()
    .check();
  await shown();
  await tap("Start", LIT_PIT);
  await tap("More", "dialog");
  await tap("Give up", "dialog .danger");

  await visit(`#/new?position=${LAST_FOUR}`);
  await page.locator(".more-options > summary").click();
  await page.locator('input[value="short"]').check();
  await tap("Start", LIT_PIT);
  await tap("Hint", ".pit.hint");
  await pit(page, "a").click({ force: true });
  await shown();
  await pit(page, "C").click();
  await shown(".result .primary");
  await tap("Next round", LIT_PIT);
  await tap("More", "dialog");
  await tap("Share or export", ".copy-field");
  await close();
  await press(page, say("More"));
  await press(page, say("Give up"));
  await page.locator("dialog .danger").click();
  await shown(".result .primary");
  await visit("#/matches");
  await tap("Back up");
  await visit("#/");

  await visit(withRecord("review", ROUND), ".graph");
  await visit(`${withRecord("review", ROUND)}&move=5`, ".graph");
  await tap("What was better");
  await visit(withRecord("study", ROUND.slice(0, 8)), ".board-screen:not(.busy)");
  await tap("More", "dialog");
  await tap("Comment", "dialog textarea");
  await page.keyboard.insertText(NAMES[0]);
  await tap("Save");
  for (const route of ["studies", "editor", "progress", "nowhere", "study?position=1"]) await visit(`#/${route}`);
}

export async function tourOfLearning(guide) {
  const page = await guide.person("#/learn");
  const { shown, visit } = stepsOn(page, guide);
  await shown();
  const lessons = await page.locator('main a[href^="#/learn/"]').evaluateAll((all) => all.map((it) => it.hash));
  for (const lesson of new Set(lessons)) await visit(lesson, ".prompt");
  await visit("#/learn/last-eight/2");
  await visit("#/learn/owners-four");
  await page.locator(LIT_PIT).first().click();
  await shown(".prompt:is([data-kind=right], [data-kind=wrong])");
  const pages = [
    "rules",
    "rules?rules=nam-nam",
    "origins",
    "course",
    "course/f",
    "course/print",
    "course?rules=nam-nam",
  ];
  for (const route of [...pages, "kit", "kit/2", "kit/6?rules=nam-nam", "kit/3/last-eight/2", "puzzles"])
    await visit(`#/${route}`);
  await store(page, { "baawa.cards": fixture(4)["baawa.cards"] });
  await visit("#/practice", LIT_PIT);
  await visit("#/sheet", ".diagram");
  await visit("#/puzzles/easy/1", LIT_PIT);
  await page.locator(LIT_PIT).first().click();
  await shown(".prompt:is([data-kind=right], [data-kind=wrong])");
}

export async function tourOfTables(guide) {
  const { host, say } = guide;
  const S = await guide.person("#/tables");
  const { shown, visit, tap, close } = stepsOn(S, guide);
  await shown();
  await visit("#/tables/join");
  await visit("#/tables/new");
  await S.locator(".more-options > summary").click();
  await shown();
  await tap("Open the table", ".copy-field");
  const [invite, watch] = await S.locator(".copy-field input").evaluateAll((all) => all.map((box) => box.value));
  await close();
  await shown();

  const N = await guide.person(invite);
  const north = stepsOn(N, guide);
  await north.shown();
  await north.tap("Sit down", "baawa-match");
  await playOn({ S, N }, 0, 2);
  await north.tap("Look back");
  await north.tap("Now");
  await north.tap("Take back");
  await sees(S, say("Refuse"));
  await shown();
  await tap("Refuse");
  await tap("More", "dialog");
  await tap("Move to another device", ".copy-field");
  await close();
  await playOn({ S, N }, 2);
  await north.tap("Rematch");
  await sees(S, say("Join the rematch"));
  await shown();
  await visit(new URL(watch).hash, ".result");
  await north.visit(new URL(invite).hash);
  await visit("#/tables", "baawa-my-tables li");
  await visit("#/tables/play/none/S");

  await visit("#/tables/new-class");
  await S.getByLabel(say("How many tables")).fill("2");
  await tap("Open the tables", ".invite-code");
  const code = await S.locator(".invite-code").first().textContent();
  const { id } = await host.api("invites", { invite: code });
  for (const name of NAMES.slice(0, 2)) await host.api(`tables/${id}/seats`, { invite: code, name });
  await sees(S, NAMES[1]);
  await shown();
  await tap("Print the codes", ".code-slips");
}

export async function tourOfTournaments(guide) {
  const { host, say } = guide;
  const teacher = await guide.person("#/tournaments/new");
  const { shown, visit, tap, close } = stepsOn(teacher, guide);
  await teacher.getByRole("textbox", { name: say("Players") }).fill(NAMES.join("\n"));
  await teacher.getByLabel(say("How many minutes do you have? (optional)")).fill("45");
  await shown(`input[value="${NAMES[2]}"]`);
  await tap("Open the tournament", ".standings");
  const id = teacher.url().split("/").at(-1);
  await press(teacher, NAMES[0]);
  await shown("dialog");
  await close();
  await tap("More", "dialog");
  await visit(`#/tournaments/slips/${id}`, ".invite-code");
  const codes = await teacher.locator(".invite-code").allTextContents();
  const tokens = await Promise.all(codes.map(async (code) => (await host.api("slips", { code })).token));
  await goTo(teacher, `#/tournaments/run/${id}`);
  await tap("Start round …", ".pairings");
  await tap("Time is up", "dialog");
  await close();
  await tap("Enter the result of board …", "dialog");

  const [{ players, tables }, bye] = (await host.api(`tournaments/${id}`)).rounds[0];
  const player = await guide.person(`#/tournaments/slip/${codes[players[0]]}`);
  await turnsShown(player, 0);
  await stepsOn(player, guide).shown();
  await stepsOn(player, guide).visit(`#/tournaments/slip/${codes[bye.players[0]]}`, ".standings");
  for (const screen of ["pairings", "results"]) await visit(`#/tournaments/${screen}/${id}/1`);
  const seats = { S: tokens[players[0]], N: tokens[players[1]] };
  await playByRoute(host, tables[0], seats, 1);
  await visit(`#/tournaments/watch/${id}`, ".standings");
  await playByRoute(host, (await playByRoute(host, tables[0], seats)).rematch.id, seats);
  await visit(`#/tournaments/run/${id}`);
  await visit(`#/tournaments/lessons/${id}`, ".diagram");
}

export const TOURS = {
  play: tourOfPlay,
  learning: tourOfLearning,
  tables: tourOfTables,
  tournaments: tourOfTournaments,
};
