// Choosing a language, and playing in French.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { format } from "../www/text/format.js";
import { assertAccessible, goTo, launch, pit, press, sees, settled, turnsShown, visit } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LIT_PIT, playMoves, ROUND } from "./support/matches.js";
import { fullTable, NETWORK_ERRORS, startHost } from "./support/people.js";
import { ONE_FILE, startSite } from "./support/servers.js";
import { fixture, secondTab, store } from "./support/store.js";

const browser = await launch();
after(() => browser.close());

const FRENCH = { locale: "fr-CI" };
const languageOf = (page) => page.locator("html").getAttribute("lang");
const choose = (page, name) => page.locator(".language select").last().selectOption({ label: name });
const preferring = (tags) => (page) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), tags);

test("a message follows its language's numbers and plurals, and a name is never taken for a variant", () => {
  const seeds = [{ name: "n", otherwise: "other", variants: { one: ["one"], other: [{ name: "n" }] } }];
  const shown = (locale) => [0, 1, 1.5, 20_000].map((n) => format(seeds, { n }, locale));
  assert.deepEqual(shown("en-GB"), ["0", "one", "1.5", "20,000"]);
  assert.deepEqual(shown("fr"), ["one", "one", "one", "20\u202f000"]);
  const turn = [{ name: "who", otherwise: "other", variants: { you: ["yours"], other: [{ name: "who" }, "’s"] } }];
  const people = [{ name: "You", you: true }, { name: "you" }, { name: "{ $who }" }];
  assert.deepEqual(
    people.map((who) => format(turn, { who }, "en-GB")),
    ["yours", "you’s", "{ $who }’s"],
  );
});

onBuilds((it) => {
  it("takes the first of the browser's languages that it has, and fetches only that one", async (open) => {
    for (const [tags, tag, words] of [
      [["ee-GH", "fr-CI", "en"], "fr", "Jouer maintenant"],
      [["en-GH", "fr"], "en", "Play now"],
      [["yo", "constructor"], "en", "Play now"],
    ]) {
      const fetched = [];
      const prepare = (page) => {
        page.on("request", (request) => fetched.push(...(/languages\/(.*)/.exec(request.url())?.slice(1) ?? [])));
        return preferring(tags)(page);
      };
      const page = await open("", { prepare });
      await sees(page, words);
      assert.deepEqual([await languageOf(page), fetched], [tag, [`${tag}.json`]]);
    }
  });

  it("changes language on the first screen and in Settings, in every tab, and keeps the match", async (open) => {
    const page = await open();
    const other = await secondTab(page);
    await choose(page, "Français");
    for (const tab of [page, other]) await sees(tab, "Pas encore relu");
    assert.deepEqual([await languageOf(page), await page.locator("select:focus").count()], ["fr", 1]);
    await press(page, "Jouer maintenant");
    await pit(page, "A").click();
    await turnsShown(page, 2);
    await page.reload();
    await press(page, "Réglages");
    await choose(page, "English");
    await page.getByRole("dialog", { name: "Settings" }).locator("select:focus").waitFor();
    await press(page, "Close");
    await sees(page, "Your turn");
    await turnsShown(page, 2);
    await page.getByRole("navigation").getByText("Puzzles").waitFor();
  });

  it("keeps a language for each person who shares the device", async (open) => {
    const page = await open();
    await store(page, fixture(5));
    await press(page, "C’est Player 2 qui joue");
    await press(page, "Premier joueur");
    await sees(page, "Play now");
  });

  it("says in the browser's language that it cannot start, or cannot change language", async (open) => {
    const cutOff = (name) => ({ allow: /ERR_FAILED/, prepare: (page) => page.route(name, (route) => route.abort()) });
    const stopped = await open("", { ...FRENCH, ...cutOff("**/languages/*"), starts: false });
    await stopped.getByText("Ba-awa n’a pas pu se charger").waitFor();
    const page = await open("", cutOff("**/fr.json"));
    await choose(page, "Français");
    await sees(page, "That language could not be downloaded");
    assert.deepEqual([await languageOf(page), await page.locator("select").inputValue()], ["en", "en"]);
  });
});

test("the static site is under 450 KB in French, and works in French with its host gone", async (t) => {
  const site = await startSite();
  t.after(() => site.close());
  const first = await visit(t, browser, site.url, FRENCH);
  await first.evaluate(() => navigator.serviceWorker.ready);
  assert.deepEqual(
    [...site.sent.keys()].flatMap((name) => /\w+\.json$/.exec(name) ?? []),
    ["fr.json"],
  );
  const bytes = [...site.sent.values()].reduce((sum, size) => sum + size);
  assert.ok(bytes < 450_000, `the site has ${bytes} bytes`);
  await site.close();
  const page = await secondTab(first);
  await press(page, "Jouer maintenant");
  await pit(page, "A").click();
  await turnsShown(page, 2);
  await sees(page, "À vous de jouer");
});

test("the one-file game has both languages, and changes between them where nothing can be stored", async (t) => {
  const prepare = (page) => page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  const options = { ...FRENCH, offline: true, reducedMotion: "reduce", prepare };
  const page = await visit(t, browser, pathToFileURL(ONE_FILE).href, options);
  await press(page, "Jouer maintenant");
  await pit(page, "A").click();
  await turnsShown(page, 2);
  await press(page, "Réglages");
  await choose(page, "English");
  await sees(page, "Your turn");
  await turnsShown(page, 2);
});

test("an unfinished translation is one folder, and English fills its gaps with English plurals", async (t) => {
  const parent = await mkdtemp(join(tmpdir(), "baawa-language-"));
  t.after(() => rm(parent, { recursive: true }));
  await mkdir(join(parent, "ak"));
  const file = [
    "\ufefflanguage-name = Test ɔɛ",
    "play-home-play = <b>ɔɛ</b>",
    "play-home-quick-match = { $mistake }",
    "board-store = { $seeds ->\r\n [one] few { $owner } { $seeds }\r\n *[other] many { $owner } { $seeds }\r\n}",
  ];
  await writeFile(join(parent, "ak/app.ftl"), file.join("\r\n"));
  const host = await startHost(t, browser, { args: ["--translation", join(parent, "ak")] });
  const page = await host.person("#/", { prepare: preferring(["tw-GH", "en"]) });
  for (const words of ["This translation is not finished", "Play one round against"]) await sees(page, words);
  assert.deepEqual(await page.locator("option").allTextContents(), ["Test ɔɛ", "English", "Français"]);
  await press(page, "<b>ɔɛ</b>");
  // In Twi, zero has the same form as one.
  await page.getByRole("img", { name: "few You 0" }).waitFor();
  assert.equal(await languageOf(page), "ak");
});

test("in French: a lesson, and a round with its review", async (t) => {
  const page = await (await startHost(t, browser)).person("#/learn/owners-four", FRENCH);
  for (const [step, [task, letter]] of [
    ["Faites un groupe de quatre", "B"],
    ["Nord", "A"],
    ["deux groupes", "A"],
  ].entries()) {
    if (step > 0) await press(page, "Continuer");
    await page.locator(".prompt:not([data-kind=right])").getByText(task).first().waitFor();
    await pit(page, letter).click();
    await page.locator(".prompt[data-kind=right]").waitFor();
  }

  await goTo(page, "#/new");
  await page.locator(".more-options > summary").click();
  await page.getByLabel(/Nord/).and(page.locator("select")).selectOption("person");
  await press(page, "Commencer");
  await page.locator(LIT_PIT).first().waitFor();
  await playMoves(page, ROUND[0]);
  await hears(page, /Sud a semé .*grand A/);
  await playMoves(page, ROUND.slice(1));
  await sees(page, /Égalité dans cette manche\s: /);
  await press(page, "Bilan");
  await settled(page);
  await page.locator(".graph").waitFor();
  await sees(page, /Leçon\s: /);
  assert.match(await page.locator(".prompt").innerText(), /graines/);
  assert.match(await page.title(), /^Bilan/);
  await assertAccessible(page);
  await goTo(page, "#/matches");
  await sees(page, new Intl.DateTimeFormat("fr", { month: "short" }).format());
});

test("a typed code and a typed name stay when the language changes", async (t) => {
  const host = await startHost(t, browser);
  const { invite } = await host.api("tables", { maxRounds: 1 });
  const page = await host.person("#/tables/join");
  await page.getByLabel("Code").fill(invite);
  await press(page, "Settings");
  await choose(page, "Français");
  await press(page, "Fermer");
  await press(page, "Trouver la table");
  await page.getByLabel("Votre nom").fill("Kofi");
  await press(page, "Réglages");
  await choose(page, "English");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Kofi");
});

test("cancelling a study's new name does not store its translated name", async (t) => {
  const page = await (await startHost(t, browser)).person("#/study", FRENCH);
  await playMoves(page, "A");
  await goTo(page, "#/studies");
  await page.locator(".match-list button").click();
  await press(page, "Renommer");
  await page.getByLabel("Nom", { exact: true }).fill("Ouvertures");
  await sees(page, "Ouvertures");
  await press(page, "Annuler");
  await sees(page, "Étude 1");
  await goTo(page, "#/");
  await choose(page, "English");
  await sees(page, "Play one round against");
  await goTo(page, "#/studies");
  await sees(page, "Study 1");
});

test("in French the first day of a month is written as an ordinal", async (t) => {
  const page = await (await startHost(t, browser)).person("#/", FRENCH);
  for (const [day, date] of [
    [1, "lundi 1er mars"],
    [2, "mardi 2 mars"],
  ]) {
    await page.clock.setFixedTime(new Date(2027, 2, day, 12));
    await goTo(page, "#/puzzles");
    await sees(page, date);
    await goTo(page, "#/");
  }
});

test("at one table each player reads their own language, refusals too", async (t) => {
  const host = await startHost(t, browser);
  const [south, north] = await fullTable(host);
  const S = await host.person(south.route, { ...FRENCH, allow: NETWORK_ERRORS });
  const N = await host.person(north.route, { allow: NETWORK_ERRORS });
  await sees(S, "À vous de jouer");
  await sees(N, "Player 1’s turn");

  // Each move reaches the server as if it were for another turn, so the server refuses it.
  for (const [page, { token }, letter, refusal] of [
    [S, south, "A", "La partie a changé. Regardez de nouveau le plateau."],
    [N, north, "d", "The match has changed. Look at the board again."],
  ]) {
    await page.route(
      "**/moves",
      (route) => route.continue({ postData: { ...route.request().postDataJSON(), turn: 9 } }),
      { times: 1 },
    );
    await pit(page, letter).click();
    await sees(page, refusal);
    await host.api(`tables/${south.id}/moves`, { pit: letter, turn: page === S ? 0 : 1 }, token);
  }
  await assertAccessible(S);
});
