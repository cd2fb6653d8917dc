// The club kit: its plans, its sheets, its printed pages and its projected lessons.

import assert from "node:assert/strict";
import { goTo, pit, press, sees } from "./support/browser.js";
import { onBuilds } from "./support/builds.js";

const GAMES = ["ba-awa", "nam-nam"];
const SESSIONS = [1, 2, 3, 4, 5, 6];

/** Each plan gives a hint for its puzzles, which every answer must bear out. */
const HINTS = {
  "ba-awa": { 3: /makes a four/, 4: /leaves North no four/, 5: /sets a trap/, 6: /makes a four/ },
  "nam-nam": { 3: /makes a four/, 4: /leaves North no four/, 5: /seeds on South’s side/, 6: /makes a four/ },
};

/** Posts to the server's API. */
async function post(host, path, body) {
  const response = await fetch(new URL(`api/${path}`, host.url), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  assert.ok(response.ok, path);
  return response.json();
}

/** The tests that the pupils are taught, by theme. Each says whether a move passes. */
function plainTests(host, rules) {
  const movesFrom = async ({ text, toMove }) => {
    if (!toMove) return [];
    const settings = { players: 2, goal: 10, maxRounds: 1, first: "S", rules, position: text };
    const game = { settings, moves: "", resigned: [] };
    const { legal } = await post(host, "engine", { state: { game } });
    const moves = [];
    for (const { pit } of legal) moves.push(await post(host, "engine", { play: { game, pit } }));
    return moves;
  };
  const takes = (seat, { summary }) => summary.captures.some(({ by }) => by === seat);
  const canTake = async (seat, { after }) =>
    after.toMove === seat && (await movesFrom(after)).some((move) => takes(seat, move));
  const isTrap = async (move) => {
    if (move.after.toMove !== "N") return canTake("S", move);
    for (const reply of await movesFrom(move.after)) if (!(await canTake("S", reply))) return false;
    return true;
  };
  const tests = {
    // A move that takes a four would tempt a pupil, and the answer would not say why it is wrong.
    "leave-no-four": async (move) => takes("S", move) || !(takes("N", move) || (await canTake("N", move))),
    "set-a-trap": isTrap,
    "take-the-four": (move) => takes("S", move),
  };
  return { movesFrom, tests };
}

/** Reads a position from its printed diagram, as a pupil does. */
async function positionIn(diagram) {
  const texts = await diagram.locator("text:not(.name)").allTextContents();
  const [north, south] = texts.splice(12);
  const stores = [south, north].map((side) => /\d+/.exec(side)[0]);
  return `${texts.join("-")}/SSSSSSNNNNNN/${stores.join("-")}/S/${north.includes("starter") ? "N" : "S"}`;
}

const answers = (page) => page.locator(".answers li").allTextContents();
const verdict = (page, kind) => page.locator(`.prompt[data-kind="${kind}"]`).waitFor();
const fontSize = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

async function printedPages(page) {
  const pdf = await page.pdf({ format: "A4" });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

onBuilds((it) => {
  it("is reached from the lessons, and offers a tournament only where there is a server", async (open) => {
    const page = await open("#/learn");
    await press(page, "For teachers");
    await sees(page, "have not been tried in a classroom");
    await page.getByRole("link", { name: "A tournament" }).click();
    await sees(page, "These cannot run a tournament, so use the score card");
    const hasServer = (await page.locator("html").getAttribute("data-build")) !== "site";
    assert.equal(await page.getByRole("link", { name: "Run a tournament" }).count(), hasServer ? 1 : 0);
    const rows = await page.locator(".score-card table").last().locator("tbody tr").allTextContents();
    const pairs = rows.map(([, ...players]) => players.sort().join(""));
    assert.deepEqual(pairs.sort(), ["12", "13", "14", "23", "24", "34"]);
    for (const game of "123") {
      assert.equal(new Set(rows.flatMap(([number, ...players]) => (number === game ? players : []))).size, 4);
    }
  });
});

onBuilds(
  (it) => {
    for (const game of GAMES) {
      it(`has six plans of 45 minutes, each on one page with a sheet that fits it: ${game}`, async (open) => {
        const page = await open(`#/kit?rules=${game}`);
        assert.equal(await printedPages(page), 1);
        for (const session of SESSIONS) {
          await goTo(page, `#/kit/${session}?rules=${game}`);
          const minutes = await page.locator(".kit-paper > table td:first-child").allTextContents();
          assert.equal(
            minutes.reduce((sum, step) => sum + Number(step), 0),
            45,
          );
          assert.equal(await printedPages(page), session === 6 ? 4 : 3);
          const given = await answers(page);
          assert.equal(given.length, 6);
          for (const heading of await page.locator(".paper:not(.kit-paper) .paper-heading").allTextContents())
            assert.match(heading, new RegExp(`Session ${session}: `));
          if (session < 3) continue;
          for (const answer of given) assert.match(answer, HINTS[game][session]);
          const moves = given.map((answer) => /^Play (\w)/.exec(answer)[1]);
          for (const move of moves) assert.ok(moves.filter((other) => other === move).length <= 3, `${moves}`);
          await press(page, "More sheets like this");
          await sees(page, "New sheet");
          assert.deepEqual(await answers(page), given);
        }
      });

      it(`prints on as few pages in French: ${game}`, async (open) => {
        const page = await open(`#/kit?rules=${game}`, { locale: "fr-FR" });
        await sees(page, "Avant de commencer");
        assert.equal(await printedPages(page), 1);
        for (const session of SESSIONS) {
          await goTo(page, `#/kit/${session}?rules=${game}`);
          assert.equal(await printedPages(page), session === 6 ? 4 : 3, `session ${session}`);
        }
      });

      it(`has sheets on which only the answer passes the test that was taught: ${game}`, async (open, host) => {
        const rules = game === "nam-nam" ? "last-eight=play-on,no-seeds=feed" : "";
        const { movesFrom, tests } = plainTests(host, rules);
        const page = await open();
        for (const session of rules ? [4, 6] : [4, 5, 6]) {
          await goTo(page, `#/kit/${session}?rules=${game}`);
          await press(page, "More sheets like this");
          await sees(page, "New sheet");
          assert.match(await page.locator(".answers .paper-heading").textContent(), /(Ba-awa|Nam-Nam).+Sheet \d/);
          const passes = tests[/theme=([\w-]+)/.exec(page.url())[1]];
          for (const [index, answer] of (await answers(page)).entries()) {
            const text = await positionIn(page.locator(".diagram").nth(index));
            const passing = [];
            for (const move of await movesFrom({ text, toMove: "S" }))
              if (await passes(move)) passing.push(`Play ${"ABCDEF"[move.summary.pit]}`);
            assert.deepEqual(passing, [answer.slice(0, 6)], text);
          }
        }
      });

      it(`plans the same tournament as the form and the score card: ${game}`, async (open) => {
        const [rounds, minutes] = game === "nam-nam" ? [2, 16] : [3, 10];
        const page = await open(`#/kit/6?rules=${game}`);
        await sees(page, `games of ${minutes} minutes`);
        await sees(page, `36 minutes and ${rounds} rounds`);
        assert.equal(await page.locator(".score-card table").last().locator("tbody tr").count(), 2 * rounds);
        await press(page, "Run a tournament");
        await page.locator("textarea").fill("Ama, Kofi, Esi, Yaw, Abena, Kwame, Efua, Kojo");
        await page.getByLabel("How many minutes").fill("36");
        await page.getByRole("spinbutton", { name: "Rounds" }).fill(`${rounds}`);
        await sees(page, `You have time for ${rounds} rounds of ${minutes} minutes.`);
        await page.getByRole("radio", { name: "All play all" }).check();
        await sees(page, "The tournament will have 7 rounds.");
      });
    }

    it("asks on the first two sheets only what has been taught", async (open) => {
      const page = await open("#/kit/1");
      assert.deepEqual(await answers(page), [
        "Move B ended in D.",
        "Move F ended in c.",
        "Move A ended in F, after 2 laps.",
        "Move D ended in d, after 2 laps.",
        "Move C ended in e, after 4 laps.",
        "Move A ended in B, after 6 laps.",
      ]);
      assert.doesNotMatch(await page.locator(".sheet-puzzles").innerHTML(), /starter|store|last eight/i);
      await goTo(page, "#/kit/2");
      assert.deepEqual(
        (await answers(page)).map((answer) => /^You take (\d)/.exec(answer)[1]),
        [..."404844"],
      );
    });

    it("begins with the club's game, and refuses a session that does not exist", async (open) => {
      const page = await open("#/kit/3", { preferences: { rules: "last-eight=play-on,no-seeds=feed" } });
      await sees(page, "Keep playing when eight seeds are left");
      await goTo(page, "#/kit/3?rules=obridjie");
      await sees(page, "The player who started takes these eight");
      await goTo(page, "#/kit/7");
      await sees(page, "There is no such session");
    });

    it("projects a lesson by the club's rules, survives a reload, and leaves progress alone", async (open) => {
      const page = await open("#/kit/2?rules=nam-nam");
      await press(page, "Project: The last-seed four");
      await pit(page, "E").click();
      await press(page, "Continue");
      await sees(page, "The last seed of a relay can take a four too");
      await page.reload();
      await sees(page, "The last seed of a relay can take a four too");
      await page.locator(".projected").waitFor();
      await pit(page, "C").click();
      await press(page, "Back to the kit");
      await sees(page, "Session 2: Taking fours");
      assert.match(page.url(), /kit\/2\?rules=nam-nam$/);
      assert.doesNotMatch((await page.evaluate(() => localStorage.getItem("baawa.progress"))) ?? "", /last-seed/);
      for (const [game, badges] of [
        ["ba-awa", 1],
        ["nam-nam", 0],
      ]) {
        await goTo(page, `#/kit/4/give-no-four/1?rules=${game}`);
        assert.equal(await page.getByText("Last 8").filter({ visible: true }).count(), badges);
      }
    });

    for (const viewport of [
      { width: 1280, height: 720 },
      { width: 1920, height: 1080 },
      { width: 1024, height: 768 },
    ]) {
      it(`projects long explanations in large type without scrolling: ${viewport.width}`, async (open) => {
        const page = await open("", { viewport });
        for (const [lesson, wrong] of [
          ["5/see-the-trap/1", "A"],
          ["4/give-no-four/2", "F"],
          ["0/tactics/2", "C"],
          ["2/owners-four/2", "E"],
        ]) {
          await goTo(page, `#/kit/${lesson}`);
          await pit(page, wrong).click();
          await verdict(page, "wrong");
          if (lesson.includes("trap")) await sees(page, "That is not the best move. Playing A lets North set a trap");
          assert.ok((await fontSize(page, ".prompt")) >= viewport.width / 40);
          assert.ok((await fontSize(page, ".letter")) >= viewport.width / 60);
          const hidden = (element) => element.scrollHeight - element.clientHeight;
          for (const part of ["html", ".board-screen-lead"])
            assert.equal(await page.locator(part).evaluate(hidden), 0, lesson);
        }
      });
    }
  },
  ["server"],
);
