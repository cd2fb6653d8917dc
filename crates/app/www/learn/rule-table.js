// The rules of each game, in the order in which a player reads them, and which of them this project settled.

/** @import { Choice } from "../engine/rule-sets.js" */
import { gameOf, limitsOf, ruleSet } from "../engine/rule-sets.js";
import { sentences, text } from "../text/index.js";

/** A rule is ours if this project settled it, because the traditional sources do not. @typedef {{ words: string, isOurs: boolean }} Rule */

/** @type {(words: string) => Rule} */
const ours = (words) => ({ words, isOurs: true });
/** @type {typeof ours} */
const traditional = (words) => ({ words, isOurs: false });

/** @type {Record<Choice, () => Rule[]>} */
const CHOICES = {
  "at-once": () => [traditional(text("rule-at-once")), ours(text("rule-seeds-in-hand"))],
  "turn-end": () => [ours(text("rule-turn-end"))],
  "play-on": () => [traditional(text("rule-play-on"))],
  never: () => [traditional(text("rule-never"))],
  pass: () => [ours(text("rule-pass"))],
  end: () => [ours(text("rule-end"))],
  share: () => [traditional(text("rule-share")), ours(text("rule-share-equally"))],
  feed: () => [traditional(text("rule-feed")), ours(text("rule-feeding-move")), traditional(text("rule-cannot-feed"))],
};

/** @type {(rules: string) => { title: string, rules: Rule[] }[]} */
export function ruleSections(rules) {
  const { choices, favoursStarter, canShare, paceForThree } = ruleSet(rules);
  const game = gameOf(rules) ?? "ba-awa";
  // By tradition Obridjie has no match.
  const hasMatch = game !== "obridjie";
  const [short, long] = [limitsOf("short", rules), limitsOf("traditional", rules)];
  const board = [
    traditional(text("rule-board")),
    traditional(text("rule-direction")),
    traditional(text("rule-two-sides")),
    ...(paceForThree ? [traditional(text("rule-three-sides")), ours(text("rule-three-seats"))] : []),
  ];
  const turn = [
    traditional(text("rule-sow")),
    traditional(text("rule-owners-four")),
    traditional(text("rule-last-seed-four")),
    traditional(text("rule-empty-pit")),
    traditional(text("rule-relay")),
    ours(text("rule-either-row")),
    ours(text("rule-full-circle")),
    ours(text("rule-first-fours")),
    ...CHOICES[choices[1]](),
  ];
  const end = [
    ...CHOICES[choices[0]](),
    ours(sentences(text("rule-endless"), text(favoursStarter ? "rule-endless-starter" : "rule-endless-shared"))),
    ours(text("rule-most-seeds")),
  ];
  const match = [
    traditional(text("rule-pits")),
    ours(text("rule-pits-together")),
    ours(text("rule-next-starter")),
    ...(canShare ? [ours(text("rule-odd-pit"))] : []),
    ours(text("rule-out")),
    ...(paceForThree ? [traditional(text("rule-two-remain"))] : []),
    { words: text(`rule-goal-${game}`), isOurs: !hasMatch },
    ours(text(hasMatch ? "rule-traditional-match" : "rule-long-match", { goal: long.goal })),
    ours(text("rule-short-match", { goal: short.goal, rounds: short.maxRounds ?? 0 })),
  ];
  return [
    { title: text("rules-section-board"), rules: board },
    { title: text("rules-section-turn"), rules: turn },
    { title: text("rules-section-end"), rules: end },
    { title: text("rules-section-match"), rules: match },
  ];
}
