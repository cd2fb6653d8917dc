import assert from "node:assert/strict";
import { assertAccessible, goTo, PLAIN_HOST, pit, pits, press, REFUSAL, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, playMoves, withRecord } from "./support/matches.js";

const labels = (page) => page.locator(".pit-label:not(:empty)").allInnerTexts();

async function shared(page, label) {
  await press(page, "More");
  await press(page, "Share or export");
  const value = await page.getByRole("textbox", { name: label, exact: true }).inputValue();
  await press(page, "Close");
  return value;
}

onBuilds((it) => {
  it("shows the exact value on every pit", async (open) => {
    const page = await open("#/study");
    await sees(page, "With the best moves, South wins: South 28, North 20");
    assert.deepEqual(await labels(page), ["28", ...Array(5).fill("24")]);
    assert.equal(await page.locator(".pit-label.best").getAttribute("data-letter"), "A");
    await page
      .getByRole("button", {
        name: "Big B, 4 seeds, South’s pit. The player can then finish with at least 24 seeds. The best move gives 4 more.",
      })
      .waitFor();
    await page.getByLabel("Show what each move gives").uncheck();
    await page.locator(".pit-label.best").waitFor({ state: "detached" });
    await goTo(page, "#/study?position=4-4-4-4-4-4-4-4-4-4-4-4/SSSSEEEENNNN/0-0-0/S/S");
    await sees(page, "Each player can get at least: South 16, East 12, North 4");
  });

  it("keeps variations and comments in a link, and through a reload", async (open) => {
    const page = await open("#/study");
    await playMoves(page, "Aa");
    await page.keyboard.press("ArrowLeft");
    await turnsShown(page, 1);
    await playMoves(page, "b");
    await press(page, "More");
    await press(page, "Comment");
    await page.getByRole("textbox").fill("Worth a look");
    await press(page, "Save");
    await page.waitForURL(/Worth/);
    const board = await pits(page);
    await page.reload();
    await sees(page, "Worth a look");
    assert.equal(await pits(page), board);
    await assertAccessible(page);

    const friend = await open(await shared(page, "Link to the match"));
    assert.match(await shared(friend, "Record"), /1\. A a\+4 \((1\.\.\. )?b(\+\d+)? \{Worth a look\}\)/);
    await goTo(friend, new URL(await shared(page, "Link to this position")).hash);
    assert.equal(await pits(friend), board);

    await press(page, "More");
    await press(page, "Make these the main moves");
    await page.waitForURL(/at=2$/);
    await press(page, "More");
    await press(page, "Delete from this move");
    await sees(page, "This deletes 1 move for ever. It also deletes 1 comment.");
    await press(page, "Delete");
    await turnsShown(page, 1);
    assert.match(await shared(page, "Record"), /1\. A a\+4 \*/);
  });

  it("says what is wrong with a position in the editor", async (open) => {
    const page = await open("#/editor", { allow: REFUSAL });
    await pit(page, "A").click();
    await sees(page, "The pits and stores hold 49 seeds. They must hold 48. Take away 1.");
    assert.ok(await page.getByRole("button", { name: "Study" }).isDisabled());
    await pit(page, "B").press("3");
    await sees(page, "You can play this position.");
    await hears(page, "Big B, 3 seeds");
    await page.getByLabel("Owner", { exact: true }).check();
    for (const letter of "ABCDEF") await pit(page, letter).click();
    await sees(page, "South owns no pit");
    await pit(page, "a").click();
    await sees(page, "You can play this position.");
    assert.equal(
      await page.getByLabel("Position", { exact: true }).inputValue(),
      "5-3-4-4-4-4-4-4-4-4-4-4/NNNNNNSNNNNN/0-0/S/S",
    );
    await page.getByLabel("Position", { exact: true }).fill("4-4-4");
    await page.keyboard.press("Enter");
    await sees(page, "is not a position");
    await page.getByLabel("Position", { exact: true }).fill("0-0-0-0-0-0-8-8-8-8-8-8/SSSSSSNNNNNN/0-0/N/S");
    await page.keyboard.press("Enter");
    await sees(page, "You can play this position.");
    await page.getByRole("group", { name: "Who plays next" }).getByLabel("South").check();
    await sees(page, "It is South’s turn, but South has no seeds to sow.");
    await page.getByRole("group", { name: "Who plays next" }).getByLabel("North").check();
    await page.getByRole("button", { name: "Study" }).click();
    await sees(page, "With the best moves");
    assert.equal(await pits(page), "0-0-0-0-0-0-8-8-8-8-8-8");
  });

  it("keeps names and comments as text", async (open) => {
    const markup = "<img src=x onerror=alert(1)>";
    const page = await open(withRecord("study", `[South "${markup}"] A {<b id=bold>so</b>} a`));
    await sees(page, `${markup}’s turn`);
    await sees(page, "<b id=bold>so</b>");
    assert.equal(await page.locator("main img, #bold").count(), 0);
  });

  it("explains a broken link, and keeps the current game", async (open) => {
    const page = await open("", { allow: REFUSAL });
    await press(page, "Play now");
    await pit(page, "A").click();
    await turnsShown(page, 2);
    const board = await pits(page);
    const broken = {
      "#/nowhere": "This page does not exist.",
      "#/constructor": "This page does not exist.",
      "#/%E0%A4%A": "This page does not exist.",
      "#/play/unknown": "This match is not saved in this browser.",
      "#/learn/juggling": "There is no such lesson.",
      "#/study?position=5-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S": "The pits and stores hold 49 seeds",
      "#/study?position=start&rules=anything": "is not a house rule",
      "#/study?record=A+a+b": "Line 1, column 5",
      "#/study?record=": "There is no record here",
      "#/review?record=A+banana": "banana",
      "#/editor?position=%F0%9F": "is not a position",
      "#/puzzles/impossible/1": "This puzzle does not exist.",
    };
    for (const [route, message] of Object.entries(broken)) {
      await goTo(page, route);
      await page.getByRole("heading", { name: "This link does not work" }).waitFor();
      await sees(page, message);
    }
    await press(page, "Back to the first screen");
    await press(page, "Continue your match");
    await turnsShown(page, 2);
    assert.equal(await pits(page), board);
  });

  it("works over plain HTTP, where there is no clipboard API or service worker", async (open, host) => {
    const page = await open(`${host.url.replace("127.0.0.1", PLAIN_HOST)}#/study`, { serviceWorkers: "allow" });
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await playMoves(page, "A");
    await press(page, "More");
    await press(page, "Share or export");
    await press(page, "Copy: Position");
    await sees(page, "Copied.");
    await goTo(page, "#/editor");
    await page.getByLabel("Position", { exact: true }).fill("");
    await page.keyboard.press("ControlOrMeta+v");
    await page.keyboard.press("Enter");
    await page.waitForURL(/position=2-7-1-6/);
  });
});
