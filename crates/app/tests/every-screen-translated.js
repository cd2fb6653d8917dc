// Every screen on a small phone: in a made-up language with longer words, and in French.
// With SCREENSHOTS=DIR, each is also saved as a picture.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, launch } from "./support/browser.js";
import { MADE_UP, writeMadeUpLanguage } from "./support/made-up-language.js";
import { cutWords, englishWords } from "./support/page-words.js";
import { NETWORK_ERRORS, startHost } from "./support/people.js";
import { TOURS } from "./support/tour.js";
import { translator } from "./support/words.js";

const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "baawa-language-"));
const madeUp = await writeMadeUpLanguage(folder);
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const routesSeen = new Set();

/** Goes on a tour, and fails at its end with every fault that `findFaults` has found on the way. */
async function tour(t, name, tag, options, findFaults) {
  const host = await startHost(t, browser, { args: tag === MADE_UP ? ["--translation", madeUp] : [] });
  const faults = new Set();
  let count = 0;
  const check = async (page) => {
    await page.locator(".screen:not([aria-busy])").waitFor({ state: "attached" });
    await page.evaluate(async () => {
      await Promise.allSettled(document.getAnimations().map(async (animation) => animation.finish()));
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
    const route = new URL(page.url()).hash.slice(2);
    routesSeen.add(route);
    assert.equal(await page.locator("html").getAttribute("lang"), tag);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${tag}-${name}-${++count}.png`) });
    for (const fault of await findFaults(page)) faults.add(`${route.slice(0, 20)}: ${fault}`);
  };
  const person = (route) => host.person(route, { ...PHONE, allow: NETWORK_ERRORS, ...options });
  await TOURS[name]({ host, person, check, say: await translator(host.server, tag) });
  assert.ok(faults.size === 0, [...faults].join("\n"));
}

for (const name of Object.keys(TOURS)) {
  test(`in a made-up language that is 40% longer, no English is left and nothing is cut off: ${name}`, (t) => {
    // The browser's own dates and lists are Greek, so that they have no English letters either.
    const options = { locale: "el", preferences: { language: MADE_UP } };
    const findFaults = async (page) => [...(await page.evaluate(englishWords)), ...(await page.evaluate(cutWords))];
    return tour(t, name, MADE_UP, options, findFaults);
  });

  test(`a French browser gets French, with no axe violation and nothing cut off: ${name}`, (t) =>
    tour(t, name, "fr", { locale: "fr-CI" }, (page) => assertAccessible(page).then(() => page.evaluate(cutWords))));
}

test("the tours visit every screen that the app has", async () => {
  const screensIn = async (file, table) => {
    const code = await readFile(new URL(`../www/${file}`, import.meta.url), "utf8");
    const rows = code.slice(code.indexOf(table)).split(/^}/m)[0];
    // A screen that only stores a secret from its link leads on to another at once.
    return [...rows.matchAll(/^ {2}"?([\w-]+)"?: (?!adopt|showSlip,)/gm)].map(([, name]) => name);
  };
  const screens = [
    ...(await screensIn("main.js", "const screens")),
    ...(await screensIn("tables/served.js", "const showTableScreen")).map((name) => `tables/${name}`),
    ...(await screensIn("tables/served.js", "const showTournamentScreen")).map((name) => `tournaments/${name}`),
  ];
  assert.ok(screens.length > 30, `only ${screens} were found`);
  const isSeen = (screen) => [...routesSeen].some((route) => new RegExp(`^${screen}($|[/?])`).test(route));
  assert.deepEqual(
    screens.filter((screen) => !isSeen(screen)),
    [],
  );
});

test("the checks do find English, and words that are cut off", async (t) => {
  const page = await (await startHost(t, browser)).person("#/", PHONE);
  assert.ok((await page.evaluate(englishWords)).some((fault) => fault.includes("Play now")));
  assert.deepEqual(await page.evaluate(cutWords), []);
  await page
    .locator("main .primary")
    .first()
    .evaluate(({ style }) => Object.assign(style, { width: "50px", whiteSpace: "nowrap" }));
  assert.match((await page.evaluate(cutWords)).join(), /cut off: “Play now”/);
});
