// Holds the positions of the idea lessons and the courses, and what their words claim, to the engine.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { ENDINGS } from "../www/course/endings.js";
import { letterOf, newGame, southToMove } from "../www/engine/games.js";
import { GAMES, RULE_SETS } from "../www/engine/lists.js";
import { ruleSet, rulesOf } from "../www/engine/rule-sets.js";
import { IDEA_LESSONS } from "../www/learn/ideas.js";
import { startServer } from "./support/servers.js";

const NAM_NAM = rulesOf("nam-nam");
const MOST_TEST_MOVES = 6;

let server;
before(async () => {
  server = await startServer();
});
after(() => server.close());

const answers = new Map();
async function ask(request, question) {
  const body = JSON.stringify({ [request]: question });
  if (!answers.has(body)) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(new URL("api/engine", server.url), { method: "POST", headers, body });
    assert.ok(response.ok, `${response.status} for ${body}`);
    answers.set(body, await response.json());
  }
  return answers.get(body);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const home = ({ position }) => position.pits.slice(0, 6);

/** Plays each legal move. */
async function turnsFrom({ game, legal }) {
  const turns = [];
  for (const { pit } of legal) turns.push(await ask("play", { game, pit }));
  return turns;
}

async function isTrap({ state }) {
  const seat = state.last.seat;
  const replies = await turnsFrom(state);
  return replies.length > 0 && replies.every(({ state }) => state.legal.some(({ captured }) => captured[seat] > 0));
}

/** Each idea rates South's move as the lesson's words describe it. More is better. */
const RATINGS = {
  bait: ({ summary, state }) => -(summary.captured.S > 0 && sum(state.position.pits) === 8 && sum(home(state)) <= 3),
  "take-the-four": ({ summary }) => summary.captured.S,
  "give-no-four": ({ summary }) => -(summary.captured.N > 0),
  "leave-no-four": ({ state }) => -state.legal.some(({ captured }) => captured.N > 0),
  "set-a-trap": async (turn) => Number(await isTrap(turn)),
  "see-the-trap": async ({ state }) => {
    for (const reply of await turnsFrom(state)) if (await isTrap(reply)) return -1;
    return 0;
  },
  "keep-seeds-at-home": ({ state }) => sum(home(state)),
  "count-after-the-reply": async ({ state }) => Math.min(...(await turnsFrom(state)).map((it) => sum(home(it.state)))),
  "build-threes": ({ state }) => home(state).filter((seeds) => seeds === 3).length,
  "leave-few-moves": ({ state }) => -state.legal.length,
  "sow-from-the-back": ({ summary }) => -summary.pit,
};

/** Gives the turns that the first idea likes best, with each later idea to break ties. */
async function following(ideas, state) {
  let turns = await turnsFrom(state);
  for (const idea of ideas) {
    const ratings = [];
    for (const turn of turns) ratings.push(await RATINGS[idea](turn));
    turns = turns.filter((_, index) => ratings[index] === Math.max(...ratings));
  }
  return turns;
}

/** Checks that there is one best move, that the idea picks it, and that the engine explains it by the idea. */
async function assertTeaches(idea, position, rules) {
  const [game, where] = [newGame({ position, rules }), `${idea} in ${position} under "${rules}"`];
  const [{ moves }, state] = [await ask("analyse", { game }), await ask("state", { game })];
  const best = moves.filter(({ loss }) => loss === 0).map(({ pit }) => pit);
  assert.ok(best.length === 1 && moves.length > 1, where);
  const picked = await following([idea], state);
  if (idea === "bait") {
    assert.equal(sum(state.position.pits), 12, where);
    const fours = state.legal.filter(({ captured }) => captured.S > 0);
    assert.ok(fours.length > 0 && picked.every(({ summary }) => summary.captured.S === 0), where);
    assert.ok(picked.map(({ summary }) => summary.pit).includes(best[0]), where);
  } else
    assert.deepEqual(
      picked.map(({ summary }) => summary.pit),
      best,
      where,
    );
  const { reason } = await ask("attempt", { game, pit: best[0], theme: idea });
  assert.equal(reason.idea, idea, where);
  return moves;
}

const winners = (moves) => moves.filter(({ score }) => score.S > 24);

/** Whether the ideas win within so many moves, however ties are broken and whatever North replies. */
async function isWonBy(ideas, state, moves) {
  if (state.outcome) return state.outcome.winner === "S";
  const isSouth = state.toMove === "S";
  if (isSouth && moves === 0) return false;
  for (const turn of await (isSouth ? following(ideas, state) : turnsFrom(state)))
    if (!(await isWonBy(ideas, turn.state, moves - Number(isSouth)))) return false;
  return true;
}

test("each idea has a lesson that is true in every named game that it suits", async () => {
  assert.deepEqual(
    IDEA_LESSONS.map(({ id }) => id).sort(),
    [...new Set(RULE_SETS.flatMap(({ ideas }) => ideas))].sort(),
  );
  for (const { idea, steps } of IDEA_LESSONS) {
    assert.ok(steps.length >= 2, idea);
    for (const { rules } of GAMES.filter(({ rules }) => ruleSet(rules).ideas.includes(idea)))
      for (const { position } of steps) await assertTeaches(idea, position, rules);
  }
});

test("each position of Nam-Nam's course has one winning move, which follows its idea", async () => {
  const spots = ENDINGS.flatMap((chapter) => chapter.spots);
  assert.equal(new Set(spots.map(({ position }) => position)).size, spots.length);
  for (const { idea, position } of spots)
    assert.equal(winners(await assertTeaches(idea, position, NAM_NAM)).length, 1, position);
});

test("each test of Nam-Nam's course needs its chapter's idea, and is soon won by it", async () => {
  const captures = ["take-the-four", "give-no-four", "leave-no-four"];
  const ideas = {
    "take-or-trap": [...captures, "set-a-trap"],
    "keep-at-home": [...captures, "set-a-trap", "keep-seeds-at-home"],
    "count-after-reply": [...captures, "set-a-trap", "count-after-the-reply"],
    "bait-at-twelve": ["bait", ...captures, "set-a-trap", "count-after-the-reply"],
  };
  for (const { name, spots, test: position } of ENDINGS) {
    const game = newGame({ position, rules: NAM_NAM });
    const state = await ask("state", { game });
    assert.equal(winners((await ask("analyse", { game })).moves).length, 1, name);
    assert.ok(await isWonBy(ideas[name], state, MOST_TEST_MOVES), name);
    const others = ideas[name].filter((idea) => idea !== spots.at(-1).idea);
    assert.ok(!(await isWonBy(others, state, MOST_TEST_MOVES)), name);
  }
});

test("in the feeding lesson, giving two seeds wins and giving three loses", async () => {
  const game = newGame({ position: southToMove("3-2-0-0-1-2-0-0-0-0-0-0", "20-20"), rules: NAM_NAM });
  const { moves } = await ask("analyse", { game });
  const results = (await turnsFrom(await ask("state", { game }))).map(({ summary, state }) => [
    letterOf(summary.pit),
    8 - sum(home(state)),
    moves.find(({ pit }) => pit === summary.pit).score.S,
  ]);
  assert.deepEqual(results, [
    ["E", 3, 20],
    ["F", 2, 28],
  ]);
});

test("the names of Ba-awa's chapters are true", async () => {
  const { chapters, spots } = await ask("course", {});
  const chapter = (letter) => chapters.find(({ reply }) => letterOf(reply) === letter);
  const gained = async (moves) => (await ask("state", { game: newGame({}, moves) })).last.captured.S;
  const answerTo = (moves) => moves + letterOf(spots.find((spot) => spot.moves === moves).pit);
  assert.deepEqual([await gained(answerTo("Af")), await gained("Aa"), await gained("Ae")], [12, 8, 4]);
  const leads = chapter("b")
    .spots.map((number) => spots[number].position.stores)
    .map(({ S, N }) => S - N);
  assert.ok(Math.max(...leads) <= 0 && Math.min(...leads) < 0);
  const longest = (chapter) => Math.max(...chapter.spots.map((number) => spots[number].moves.length));
  assert.equal(longest(chapter("d")), Math.max(...chapters.map(longest)));
});
