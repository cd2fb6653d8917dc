// The rules of each game, in the order in which a player reads them, and which of them this project settled.

/** @import { Choice } from "../engine/rule-sets.js" */
/** @import { MessageId } from "../text/types.js" */
import { gameOf, hasTraditionalMatch, limitsOf, ruleSet } from "../engine/rule-sets.js";
import { text } from "../text/index.js";

/** @typedef {Extract<MessageId, `rule-${string}`>} RuleId */
/** A rule is ours if this project settled it, because the traditional sources do not. @typedef {{ words: string, isOurs: boolean }} Rule */

/** @type {Record<Choice, RuleId[]>} */
const CHOICES = {
  "at-once": ["rule-at-once", "rule-ours-seeds-in-hand"],
  "turn-end": ["rule-ours-turn-end"],
  "play-on": ["rule-play-on"],
  never: ["rule-never"],
  pass: ["rule-ours-pass"],
  end: ["rule-ours-end"],
  share: ["rule-share", "rule-ours-share-equally"],
  feed: ["rule-feed", "rule-ours-feeding-move", "rule-cannot-feed"],
};

/** @type {(rules: string) => { title: string, rules: Rule[] }[]} */
export function ruleSections(rules) {
  const { choices, favoursStarter, canShare, paceForThree } = ruleSet(rules);
  const [short, long] = [limitsOf("short", rules), limitsOf("traditional", rules)];
  const values = { goal: long.goal, shortGoal: short.goal, rounds: short.maxRounds ?? 0 };
  /** @type {(...ids: RuleId[]) => Rule[]} */
  const listed = (...ids) => ids.map((id) => ({ words: text(id, values), isOurs: id.startsWith("rule-ours-") }));
  const board = [
    ...listed("rule-board", "rule-direction", "rule-two-sides"),
    ...(paceForThree ? listed("rule-three-sides", "rule-ours-three-seats") : []),
  ];
  const turn = [
    ...listed("rule-sow", "rule-owners-four", "rule-last-seed-four", "rule-empty-pit", "rule-relay"),
    ...listed("rule-ours-either-row", "rule-ours-full-circle", "rule-ours-first-fours", ...CHOICES[choices[1]]),
  ];
  const endless = favoursStarter ? "rule-ours-endless-starter" : "rule-ours-endless-shared";
  const end = listed(...CHOICES[choices[0]], endless, "rule-ours-most-seeds");
  const goal = gameOf(rules) === "nam-nam" ? "rule-goal-nam-nam" : "rule-goal-ba-awa";
  const match = [
    ...listed("rule-pits", "rule-ours-pits-together", "rule-ours-next-starter"),
    ...(canShare ? listed("rule-ours-odd-pit") : []),
    ...listed("rule-ours-out"),
    ...(paceForThree ? listed("rule-two-remain") : []),
    ...(hasTraditionalMatch(rules)
      ? listed(goal, "rule-ours-traditional-match")
      : listed("rule-ours-goal-obridjie", "rule-ours-long-match")),
    ...listed("rule-ours-short-match"),
  ];
  return [
    { title: text("rules-section-board"), rules: board },
    { title: text("rules-section-turn"), rules: turn },
    { title: text("rules-section-end"), rules: end },
    { title: text("rules-section-match"), rules: match },
  ];
}
