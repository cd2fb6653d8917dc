// Nothing that a player made is lost: to another study, another tab, Undo, a reload or Back.

import assert from "node:assert/strict";
import { assertAccessible, goTo, pit, pits, press, REFUSAL, sees, settled, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { hears, LAST_FOUR, moreOptions, playMoves, ROUND, setUp, watchExample, withRecord } from "./support/matches.js";
import { fromMenu } from "./support/people.js";
import { deafen, rows, secondTab } from "./support/store.js";

const ENDGAME = "1-2-0-2-2-1-3-0-1-2-2-0/SSSSSSNNNNNN/20-12/S/N";

async function comment(page, words) {
  await fromMenu(page, "Comment");
  await page.getByRole("textbox").fill(words);
  await press(page, "Save");
  await sees(page, words);
}

async function names(page) {
  await goTo(page, "#/studies");
  return rows(page).locator("strong").allInnerTexts();
}

async function deleteFirstRow(page) {
  await rows(page).first().getByRole("button").click();
  await press(page, "Delete");
  await press(page, "Delete");
  await rows(page).waitFor({ state: "detached" });
}

onBuilds(
  (it) => {
    it("keeps each study under its own name", async (open) => {
      const page = await open("#/study");
      await playMoves(page, "A");
      await comment(page, "The only win");
      await fromMenu(page, "Your studies");
      await press(page, "More for Study 1");
      await press(page, "Rename");
      await page.getByLabel("Name", { exact: true }).fill("Openings");
      await page.keyboard.press("Enter");
      await sees(page, "Openings");
      await goTo(page, `#/study?position=${ENDGAME}`);
      await playMoves(page, "E");
      await goTo(page, withRecord("study", "B"));
      assert.deepEqual(await names(page), ["Study 1", "Openings"]);
      await assertAccessible(page);
      await page.getByRole("link", { name: "Openings" }).click();
      await sees(page, "The only win");
      await page.waitForURL(/only/);
      await sees(await open(page.url()), "The only win");
    });

    it("follows a study in another tab, and a tab that slept overwrites nothing", async (open) => {
      const page = await open("#/study");
      await playMoves(page, "A");
      await page.waitForURL(/record=/);
      const other = await secondTab(page);
      await comment(other, "From the second tab");
      await sees(page, "From the second tab");

      await deafen(page);
      await page.reload();
      await turnsShown(page, 1);
      await playMoves(other, "a");
      await playMoves(page, "b");
      await sees(page, "Your work is saved as “Study 1 (2)”");
      assert.deepEqual(await names(other), ["Study 1 (2)", "Study 1"]);
    });

    it("keeps a comment through a tap outside, a reload and a cut connection, and asks before a cut", async (open) => {
      const page = await open(withRecord("study", "A a A {deep}"), { allow: /ERR_INTERNET/ });
      await press(page, "Start");
      await turnsShown(page, 0);
      await press(page, "Next");
      await turnsShown(page, 1);
      await fromMenu(page, "Delete from this move");
      await sees(page, "This deletes 3 moves for ever. It also deletes 1 comment.");
      await press(page, "Cancel");
      await fromMenu(page, "Comment");
      await page.context().setOffline(true);
      await page.getByRole("textbox").fill("Half a thought");
      await page.mouse.click(2, 400);
      assert.equal(await page.getByRole("textbox").inputValue(), "Half a thought");
      await page.context().setOffline(false);
      await page.reload();
      await sees(page, "Half a thought");
      await sees(page, "deep");
    });

    it("erases a comment only on Save, and keeps no move that was not shown", async (open) => {
      const page = await open(withRecord("study", "A {the only win}"), { allow: /ERR_INTERNET/ });
      for (const [words, leave] of [
        ["", () => page.keyboard.press("Escape")],
        ["a slip", () => press(page, "Cancel")],
      ]) {
        await fromMenu(page, "Comment");
        await page.getByRole("textbox").fill(words);
        await leave();
        await page.getByRole("dialog").waitFor({ state: "hidden" });
        await sees(page, "the only win");
      }
      await page.context().setOffline(true);
      await pit(page, "d").click();
      await sees(page, "cannot be reached");
      await page.context().setOffline(false);
      await goTo(page, "#/study");
      await turnsShown(page, 1);
      assert.ok(await page.getByRole("button", { name: "End" }).isDisabled());
    });

    it("keeps a result through Undo, and plays a different move in a copy", async (open) => {
      const page = await open(`#/new?position=${LAST_FOUR}`);
      await setUp(page, { North: "person" });
      await playMoves(page, "C");
      await press(page, "Undo");
      await turnsShown(page, 0);
      await hears(page, "South’s turn");
      await page.reload();
      await sees(page, "The result is saved");
      await press(page, "Redo");
      await sees(page, "Rematch");
      await press(page, "Undo");
      await turnsShown(page, 0);
      await playMoves(page, "A");
      await page.reload();
      await turnsShown(page, 1);
      await goTo(page, "#/matches");
      assert.match((await rows(page).allTextContents()).join(), /Not finished.*South won: South 28, North 20/);
    });

    it("keeps a match that was undone to its start through “Play now” and Back", async (open) => {
      const page = await open();
      await press(page, "Play now");
      await pit(page, "A").click();
      await turnsShown(page, 2);
      const board = await pits(page);
      await press(page, "Undo");
      await turnsShown(page, 0);
      await goTo(page, "#/");
      await press(page, "Play now");
      await hears(page, "Your turn");
      await page.goBack();
      await press(page, "Continue your match");
      await turnsShown(page, 0);
      await press(page, "Redo");
      await turnsShown(page, 2);
      assert.equal(await pits(page), board);
    });

    it("does not let a tab that slept overwrite a match, or revive a deleted one", async (open) => {
      const page = await open("#/new", { prepare: deafen });
      await setUp(page, { North: "person" });
      const other = await secondTab(page);
      await playMoves(other, "Aa");
      await pit(page, "B").click();
      await turnsShown(page, 2);
      assert.equal(await pits(page), await pits(other));
      await goTo(other, "#/matches");
      await deleteFirstRow(other);
      await pit(page, "A").click();
      await sees(page, "That match was deleted in another tab.");
      assert.equal(await rows(page).count(), 0);
    });

    it("keeps the editor's position and rules through a reload, and undoes Clear", async (open) => {
      const page = await open("#/editor", { allow: REFUSAL });
      await pit(page, "A").click();
      await page.getByText("How does your family play?").click();
      await page.getByLabel("The other player takes the rest").check();
      await page.reload();
      await sees(page, "hold 49 seeds");
      assert.ok(await page.getByLabel("The other player takes the rest").isChecked());
      await press(page, "Clear");
      await sees(page, "hold 0 seeds");
      await press(page, "Undo");
      await sees(page, "hold 49 seeds");

      await page.getByLabel("Position", { exact: true }).fill(ENDGAME);
      await page.getByRole("button", { name: "Study" }).click();
      await sees(page, "With the best moves");
      assert.equal(await pits(page), ENDGAME.split("/")[0]);
      await sees(page, "if the next player has no seeds, the other player takes the rest");
    });

    it("leaves the next screen's entry in the history alone while it is on its way", async (open) => {
      const page = await open("#/new");
      const entry = await page.getByLabel("South’s name").evaluate((name) => {
        location.hash = "#/learn";
        name.dispatchEvent(new Event("input", { bubbles: true }));
        return history.state;
      });
      assert.equal(entry, null);
    });

    it("keeps forms through Back, and the board's flip through a reload", async (open) => {
      const page = await open("#/new");
      await moreOptions(page);
      await page.getByLabel("South’s name").fill("Player 7");
      await setUp(page, { East: "hard" }, "Three players", "Short match");
      await press(page, "Flip");
      const flipped = await pit(page, "A").boundingBox();
      await page.reload();
      await turnsShown(page, 0);
      assert.deepEqual(await pit(page, "A").boundingBox(), flipped);
      await page.goBack();
      assert.equal(await page.getByLabel("South’s name").inputValue(), "Player 7");
      assert.equal(await page.getByLabel("Who plays East").inputValue(), "hard");
      assert.ok(await page.getByLabel("Short match").isChecked());

      await goTo(page, "#/tables/new");
      await page.getByLabel("Your name").fill("Player 8");
      await page.reload();
      assert.equal(await page.getByLabel("Your name").inputValue(), "Player 8");
    });

    it("counts a lesson and a step as done from the move, before its sowing ends", async (open) => {
      const page = await open("#/learn/passing", { preferences: { speed: "slow" } });
      for (const [lesson, letter] of [
        ["passing", "A"],
        ["sowing", "C"],
      ]) {
        await goTo(page, `#/learn/${lesson}`);
        if (lesson === "sowing") await watchExample(page);
        await pit(page, letter).click();
        await page.locator(".board-screen.busy").waitFor();
        await page.reload();
        await settled(page);
      }
      await goTo(page, "#/learn");
      assert.equal(await page.locator(".tile.done").count(), 1);
      await press(page, "Begin");
      await page.getByRole("img", { name: "Step 2 of 3" }).waitFor();
    });

    it("studies a position for one round, and shares the place", async (open) => {
      const page = await open(`#/study?position=${ENDGAME}`);
      await playMoves(page, "EcBeA");
      await sees(page, "One round");
      await page.locator('.board-screen[data-to-move=""]').waitFor();
      await press(page, "Back");
      await turnsShown(page, 4);
      await fromMenu(page, "Share or export");
      const friend = await open(await page.getByRole("textbox", { name: "Link to the match" }).inputValue());
      await turnsShown(friend, 4);

      await goTo(friend, withRecord("study", `[FEN "${ENDGAME}"] E {first} c B e A`));
      await turnsShown(friend, 4);
      await sees(friend, "first");
    });

    it("goes from a mistake to the next, to the study board, and back to a review of the variation", async (open) => {
      const page = await open(withRecord("review", `[North "Computer (easy)"] ${ROUND}`));
      await sees(page, "Move 13 was your biggest mistake.");
      await goTo(page, `${withRecord("review", ROUND)}&move=5`);
      await press(page, "Next mistake");
      await sees(page, "Move 8 of 14");
      await goTo(page, `${withRecord("review", ROUND)}&move=5`);
      await pit(page, "D").click();
      await page.locator('.prompt[data-kind="wrong"]').waitFor();
      const tried = await pits(page);
      await press(page, "Open in study");
      await page.locator(".variation .move[aria-current]").getByText("D −").waitFor();
      assert.equal(await pits(page), tried);
      await page.locator(".move.turning-point").getByText("C −4").waitFor();
      await fromMenu(page, "Review");
      await page.locator(".graph").waitFor();
      assert.match((await page.locator(".move").allInnerTexts()).join(), /4 a,5 D −\d+$/);
    });
  },
  ["server"],
);
