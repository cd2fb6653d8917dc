// The plans of the club kit: what the teacher explains, and how the 45 minutes are spent.

/** @import { MessageId, Stem } from "../text/types.js" */

/** A step is its minutes, and then the things to do in them. @typedef {[number, ...Stem<MessageId, "kit-step-">[]]} Step */
/**
 * Each name is part of a message's id. `points` are the rules or the ideas that the teacher explains.
 * @typedef {object} Plan
 * @property {Stem<MessageId, "kit-plan-", ".detail">} name
 * @property {Stem<MessageId, "kit-point-">[]} points
 * @property {Step[]} steps
 * @property {number} [games] how many games everyone plays, in a tournament
 */

/** A tournament's games take these minutes, with a pause after each to write down the results. */
export const TOURNAMENT = { minutes: 36, pause: 2 };

/** @type {(name: Plan["name"], points: Plan["points"], ...steps: Step[]) => Plan} */
const plan = (name, points, ...steps) => ({ name, points, steps: [...steps, [5, "pack-up"]] });

/** @type {(points: Plan["points"], play: Step) => Plan} */
const wholeRound = (points, play) =>
  plan("round", points, [3, "subtract"], [8, "lessons"], play, [12, "sheet-with-stores"]);

/** @type {(play: Step) => Plan} */
const reply = (play) =>
  plan(
    "reply",
    ["check-take", "check-give", "check-leave"],
    [3, "write-questions"],
    [12, "lessons"],
    [12, "sheet-no-four"],
    play,
  );

/** @type {(time: Plan["points"][number], games: number) => Plan} */
const tournament = (time, games) => ({
  name: "tournament",
  points: ["halves", "points", time],
  steps: [
    [3, "warm-up"],
    [3, "pairings"],
    [TOURNAMENT.minutes, "games"],
    [3, "standings"],
  ],
  games,
});

export const PLANS = {
  sowing: plan(
    "sowing",
    ["sow", "empty-pit", "relay"],
    [5, "boards"],
    [12, "count-aloud"],
    [13, "predict"],
    [10, "sheet"],
  ),
  fours: plan(
    "fours",
    ["owners-four", "last-seed-four", "store"],
    [3, "count-in-fours"],
    [10, "lessons"],
    [10, "sheet"],
    [17, "first-play"],
  ),
  round: wholeRound(["last-eight", "pass", "winner", "endless-starter"], [17, "whole-rounds", "scores"]),
  reply: reply([13, "play", "say-reply"]),
  traps: plan(
    "traps",
    ["trap", "test-trap"],
    [3, "recall-questions"],
    [10, "lessons"],
    [15, "sheet-traps"],
    [12, "play", "say-trap"],
  ),
  tournament: tournament("time-ba-awa", 3),
  namNamRound: wholeRound(["play-on", "feed", "winner", "endless-shared"], [17, "short-rounds", "stop", "scores"]),
  namNamReply: reply([13, "play-twice", "stop", "say-reply"]),
  lastEight: plan(
    "last-eight",
    ["more-seeds", "count-side"],
    [3, "split-eight"],
    [10, "lessons"],
    [12, "sheet-keep"],
    [15, "play-eight"],
  ),
  namNamTournament: tournament("time-nam-nam", 2),
};
