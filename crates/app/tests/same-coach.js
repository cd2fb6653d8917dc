// The terminal and the browser put their own words around a reason, but must name the same pits and numbers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { goTo, pit, press, sees, turnsShown } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";
import { LIT_PIT, playMoves, ROUND, setUp, withRecord } from "./support/matches.js";
import { PROGRAM } from "./support/servers.js";

const terminal = (args, input) => execFileSync(PROGRAM, args.split(" "), { input, encoding: "utf8", timeout: 60_000 });

/** The pits, numbers and outlooks in a sentence, in order of their spelling. An article is no pit. */
function facts(sentence) {
  const plain = sentence.replace(/\ba (win|draw|loss|four|best|trap|reply|move)\b/g, "$1");
  return plain.match(/\b([A-Fa-f]|\d+|win|draw|loss|trap|bait)\b/g).sort();
}

onBuilds((it) => {
  it("gives the terminal's hint at every turn of a round", async (open) => {
    const typed = [...ROUND].map((letter) => `hint\n${letter}\n`).join("");
    const hints = terminal("play --north human --rounds 1 --save /dev/null", typed).match(/^Try .*/gm);
    assert.equal(hints.length, ROUND.length);
    const page = await open("#/new");
    await setUp(page, { North: "person" });
    for (const [turn, hint] of hints.entries()) {
      await press(page, "Hint");
      assert.equal(await page.locator(".pit.hint").getAttribute("data-pit"), hint[4]);
      assert.deepEqual(facts(await page.locator(".caption").textContent()), facts(hint), hint);
      await playMoves(page, ROUND[turn]);
    }
  });

  it("gives the terminal's verdict on each wrong try at a puzzle, which hides the solution", async (open) => {
    const page = await open();
    let hidden = 0;
    for (const [grade, seed] of [
      ["easy", 1],
      ["easy", 12],
      ["medium", 1],
      ["hard", 1],
    ]) {
      const { solution } = JSON.parse(terminal(`puzzle --grade ${grade} --seed ${seed} --json`));
      await goTo(page, `#/puzzles/${grade}/${seed}`);
      const lit = await page.locator(LIT_PIT).evaluateAll((all) => all.map((pit) => pit.dataset.pit));
      for (const letter of lit.filter((letter) => letter !== solution)) {
        const [verdict] = terminal(`puzzle --grade ${grade} --seed ${seed}`, `${letter}\n`).match(/^Not .*/m);
        await pit(page, letter).click();
        const shown = await page.locator('.prompt[data-kind="wrong"]').textContent();
        assert.deepEqual(facts(shown), facts(verdict), verdict);
        hidden += Number(shown.includes("This move misses a four."));
        await press(page, "Try again");
        await turnsShown(page, 0);
      }
    }
    assert.ok(hidden > 0, "no reason had to be hidden");
  });

  it("gives the terminal's verdict on each mistake of a round", async (open) => {
    const { moves } = JSON.parse(terminal("review - --json", ROUND));
    const page = await open();
    const mistakes = [...moves.entries()].filter(([, { loss }]) => loss > 0);
    assert.equal(mistakes.length, 3);
    for (const [index, { pit, loss, turning_point: turn, reason }] of mistakes) {
      await goTo(page, `${withRecord("review", ROUND)}&move=${index + 1}`);
      const shown = (await page.locator(".prompt").textContent()).replace(/Move \d+ of [^.]*\.|Lesson:.*/g, "");
      assert.deepEqual(facts(shown), facts(`${pit} ${loss} ${turn.from} ${turn.to} ${reason}`), reason);
    }
  });

  it("says as the terminal does that no seeds were left", async (open) => {
    const [position, rules] = ["3-3-3-3-0-0-0-0-0-0-0-0/SSSSSSNNNNNN/16-20/S/S", "last-eight=turn-end"];
    const said = terminal(
      `play --north human --rounds 1 --save /dev/null --rules ${rules} --position ${position}`,
      "A\n",
    );
    const [sentence] = said.match(/^No seeds are left.*/m);
    const page = await open(`#/new?${new URLSearchParams({ position, rules })}`);
    await setUp(page, { North: "person" });
    await playMoves(page, "A");
    await sees(page, sentence);
  });
});
