// Ways into a match, and through it.

import { pit, press, turnsShown } from "./browser.js";

/** South, who started, wins 28–20 by playing C. */
export const LAST_FOUR = "1-0-2-0-3-0-1-1-2-0-1-1/SSSSSSNNNNNN/16-20/S/S";

/** A round in which both sides go wrong. */
export const ROUND = "AdBaCeDfAbDdDf";

export const LIT_PIT = '.board-screen .pit[aria-disabled="false"]';

export function withRecord(screen, record) {
  return `#/${screen}?${new URLSearchParams({ record })}`;
}

/** Opens the form's "More options", unless they are open. */
export async function moreOptions(page) {
  const options = page.locator(".more-options");
  if (!(await options.evaluate(({ open }) => open))) await options.getByText("More options").click();
}

/** Watches the sowing that the first lesson opens with, and goes on to its first step. */
export async function watchExample(page) {
  await page.getByRole("button", { name: "Show me" }).press("Enter");
  await page.locator(".board-screen.busy").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Now I try" }).press("Enter");
  await page.locator(LIT_PIT).waitFor();
}

/** Fills in the form for a new match. `seats` maps a seat's name to "person" or a level. */
export async function setUp(page, seats, ...choices) {
  await moreOptions(page);
  for (const choice of choices) await page.getByLabel(choice).check();
  for (const [seat, kind] of Object.entries(seats)) await page.getByLabel(`Who plays ${seat}`).selectOption(kind);
  await press(page, "Start");
  await page.locator("baawa-match").waitFor();
}

/** Plays these pits, going on to the next round where one ends. */
export async function playMoves(page, moves) {
  let turns = Number(await page.locator("baawa-match").getAttribute("data-turns"));
  for (const letter of moves) {
    await pit(page, letter).click();
    const next = page.locator(".result").getByRole("button", { name: "Next round" });
    await page.locator(`baawa-match:not(.busy)[data-turns="${++turns}"]`).or(next).waitFor();
    if (await next.isVisible()) await next.click();
    await turnsShown(page, turns);
  }
}

/** Plays until the match is over, with `move` for each of the person's turns. */
export async function playToTheEnd(page, move) {
  const next = page.getByRole("button", { name: "Next round" });
  const over = page.locator("baawa-match:not(.busy) .result .primary").filter({ visible: true });
  for (;;) {
    await page.locator(LIT_PIT).or(next).or(over).first().waitFor();
    if (await over.isVisible()) return;
    if (await next.isVisible()) {
      await next.press("Enter");
      continue;
    }
    const turns = await page.locator("baawa-match").getAttribute("data-turns");
    await move();
    await page.locator(`baawa-match:is(.busy, :not([data-turns="${turns}"]))`).waitFor();
  }
}

/** Waits until a screen reader has been told this. A pattern is matched against each sentence of a paragraph. */
export async function hears(page, words) {
  const hasText = words instanceof RegExp ? new RegExp(words, `${words.flags}m`) : words;
  await page.locator("#announcer p").filter({ hasText }).first().waitFor({ state: "attached" });
}

/** The text of the file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}
