// The same sittings in the terminal, in the browser and at a table. All three must give one result and one record.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, press, sees, turnsShown } from "./support/browser.js";
import { moreOptions, playMoves, setUp } from "./support/matches.js";
import { fromMenu, fullTable, linkIn, playByRoute, startHost } from "./support/people.js";
import { PROGRAM } from "./support/servers.js";

const SEATS = { S: "South", E: "East", N: "North" };

/**
 * A step is a run of pits, `undo`, `resign` by the player to move, or `next` for the second round.
 * `winner` is a seat's letter, and `score` has a count for each seat, if the result rests on one.
 */
const SCENARIOS = [
  { name: "undo", steps: "DaDd A undo F c undo undo FcFfBeC", winner: "S", score: [28, 20] },
  { name: "a resignation with two", steps: "Aa resign", winner: "N" },
  { name: "a resignation in a match for pits", match: true, steps: "AfDaFaD resign", winner: "S" },
  // East has one legal move left, so every front end's computer makes the same one.
  { name: "a resignation with three", players: 3, steps: "CadCacCFDbdAadA resign", winner: "E", score: [12, 20, 16] },
  { name: "two rounds, drawn", twoRounds: true, steps: "DaDdFcFfBeC next dAdDfCfFbEc", winner: null, score: [48, 48] },
  {
    name: "two rounds, won by the player who resigns the second",
    twoRounds: true,
    steps: "AfDaFaD next bAbAbCeBc resign",
    winner: "S",
    score: [52, 44],
  },
  { name: "two rounds, both resigned", twoRounds: true, steps: "Aa resign next resign", winner: "S", score: [56, 40] },
  { name: "a head start", headStart: { seat: "N", pits: 2 }, steps: "CACBCACACc", winner: "S", score: [28, 20] },
];

const browser = await launch();
after(() => browser.close());

const seatsOf = ({ players = 2 }) => (players === 3 ? ["S", "E", "N"] : ["S", "N"]);
const playerIn = (scenario, seat) => `Player ${seatsOf(scenario).indexOf(seat) + 1}`;
/** Only the browser knows the day and gives ids, and only the terminal writes its computer's seed. */
const comparable = (record) => record.replace(/^\[(Date|MatchId|FirstRoundId|Seed) .*\n/gm, "").trim();
const numbersIn = (sentence) => sentence.match(/(?<!Player )\b\d+\b/g)?.map(Number);

function inTerminal(t, scenario) {
  const { steps, players, twoRounds, headStart, match } = scenario;
  const folder = mkdtempSync(join(tmpdir(), "baawa-sitting-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const flags = [
    ["--north", "human", "--save", "match.ogn"],
    players ? ["--east", "human"] : [],
    twoRounds ? ["--two-rounds"] : ["--length", match ? "traditional" : "round"],
    headStart ? ["--head-start", `${SEATS[headStart.seat].toLowerCase()}:${headStart.pits}`] : [],
  ];
  const lines = steps.split(" ").flatMap((step) => (["undo", "resign", "next"].includes(step) ? step : [...step]));
  const options = { cwd: folder, input: `${lines.join("\n")}\n`, encoding: "utf8", timeout: 60_000 };
  const said = execFileSync(PROGRAM, ["play", ...flags.flat()], options).split("\n");
  const result = said[said.findIndex((line) => line.startsWith("Type review, rematch")) - 1];
  const files = readdirSync(folder).sort((one, other) => one.length - other.length);
  return {
    winner: Object.keys(SEATS).find((seat) => result.includes(`${SEATS[seat]} wins`)) ?? null,
    score: numbersIn(result),
    records: files.map((file) => comparable(readFileSync(join(folder, file), "utf8"))),
  };
}

/** What a page says of the result. Its headline and its card must agree. */
async function resultOn(page) {
  const card = page.locator(".result:visible");
  const verdict = await card.locator(".verdict").textContent();
  const headline = await page.locator(".headline").textContent();
  const counts = (await card.locator(".result-scores b").allTextContents()).map(Number);
  assert.ok(headline.startsWith(verdict), `“${headline}” is above “${verdict}”`);
  const score = counts.length > 0 ? counts : undefined;
  assert.deepEqual(numbersIn(headline), score);
  const mark = page.locator(".headline > .seat-mark");
  return { winner: verdict === "A draw" ? null : await mark.getAttribute("data-seat"), score };
}

async function inBrowser(host, scenario) {
  const { steps, players, twoRounds, headStart, match } = scenario;
  const page = await host.person("#/new");
  await moreOptions(page);
  if (players) await page.getByLabel("Three players").check();
  if (headStart) await page.getByRole("group", { name: "Head start" }).getByLabel(SEATS[headStart.seat]).check();
  for (const seat of seatsOf(scenario)) {
    await page.getByLabel(`Who plays ${SEATS[seat]}`).focus();
    await page.getByLabel(`Who plays ${SEATS[seat]}`).selectOption("person");
    await page.getByLabel(`${SEATS[seat]}’s name`).fill(playerIn(scenario, seat));
  }
  const choices = [twoRounds && "Two rounds", match && "Traditional match", headStart && `${6 + headStart.pits} of 12`];
  await setUp(page, {}, ...choices.filter(Boolean));
  const records = [];
  const keepRecord = async () => {
    await page.locator(".result .primary").waitFor();
    await fromMenu(page, "Share or export");
    records.push(comparable(await linkIn(page, "Record")));
    await press(page, "Close");
  };
  const board = page.locator("baawa-match");
  for (const step of steps.split(" ")) {
    if (step === "undo") {
      const turns = await board.getAttribute("data-turns");
      await press(page, "Undo");
      await turnsShown(page, turns - 1);
    } else if (step === "resign") {
      const mover = playerIn(scenario, await board.getAttribute("data-to-move"));
      await fromMenu(page, "Give up");
      await press(page, `${mover} gives up`);
    } else if (step === "next") {
      await keepRecord();
      await press(page, "Second round");
      await sees(page, "Round 2 of 2");
    } else await playMoves(page, step);
  }
  await keepRecord();
  return { ...(await resultOn(page)), records };
}

async function atTable(host, scenario) {
  const { steps, players, twoRounds, headStart, match } = scenario;
  const tickets = await fullTable(host, { players, twoRounds, headStart, ...(match && { maxRounds: null }) });
  const tokens = Object.fromEntries(tickets.map(({ seat, token }) => [seat, token]));
  const ids = [tickets[0].id];
  const look = () => host.api(`tables/${ids.at(-1)}`);
  const send = async (action, body, seat) => {
    const answer = await host.api(`tables/${ids.at(-1)}/${action}`, body, tokens[seat]);
    assert.equal(answer.error, undefined, answer.message);
  };
  const movers = [];
  for (const step of steps.split(" ")) {
    const { turn, toMove, rematch } = await look();
    if (step === "undo") {
      await send("take-back", { step: "ask", turn }, movers.pop());
      await send("take-back", { step: "accept", turn }, toMove);
    } else if (step === "resign") await send("resignation", {}, toMove);
    else if (step === "next") ids.push(rematch.id);
    else {
      for (const pit of step) {
        const table = await look();
        await send("moves", { pit, turn: table.turn }, table.toMove);
        movers.push(table.toMove);
      }
    }
  }
  const page = await host.person(`#/tables/watch/${ids.at(-1)}`);
  const shown = await resultOn(page);
  assert.equal((await look()).outcome.winner, shown.winner);
  const tables = await Promise.all(ids.map((id) => host.api(`tables/${id}`)));
  return { ...shown, records: tables.map(({ record }) => comparable(record)) };
}

for (const scenario of SCENARIOS) {
  test(scenario.name, async (t) => {
    const host = await startHost(t, browser);
    const terminal = inTerminal(t, scenario);
    assert.deepEqual([terminal.winner, terminal.score], [scenario.winner, scenario.score]);
    assert.equal(terminal.records.length, scenario.twoRounds ? 2 : 1);
    assert.deepEqual(await inBrowser(host, scenario), terminal);
    assert.deepEqual(await atTable(host, scenario), terminal);
  });
}

test("a tournament's table speaks of halves, and follows the organiser's correction", async (t) => {
  const host = await startHost(t, browser);
  const { id, token, players } = await host.api("tournaments", { names: ["Player A", "Player B"] });
  const pairing = async () => (await host.api(`tournaments/${id}`)).rounds[0][0];
  await host.api(`tournaments/${id}/rounds`, { round: 1 }, token);
  const [south, north] = (await pairing()).players.map((player) => players[player]);
  const page = await host.person(`#/tournaments/slip/${south.code}`);
  const headline = (words) => page.locator(".headline", { hasText: words }).waitFor();
  const playHalf = async () => playByRoute(host, (await pairing()).tables.at(-1), { S: south.token, N: north.token });
  await playHalf();
  await headline(/ahead after the first half/);
  await press(page, "Play the second half");
  await sees(page, "Second half");
  await playHalf();
  await headline(/^A draw after both halves: you 48, Player . 48$/);
  await sees(page, "Both halves");

  await host.api(`tournaments/${id}/results`, { round: 1, board: 1, seeds: [52, 44] }, token);
  await headline(/^You win after both halves: you 52, Player . 44$/);
  await sees(page, "Entered by the organiser");
  await press(page, "The first half");
  await sees(page, /^First half$/);
  await headline(/^You win after both halves/);
  await host.api(`tournaments/${id}/results`, { round: 1, board: 1, outcome: "both-lose" }, token);
  await headline("No one gets a point");
});
