// The pages about the rules and the origins of the game.

/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Rule } from "./rule-table.js" */
import { boardPicture } from "../board/picture.js";
import { ruleSet } from "../engine/rule-sets.js";
import { gameRoute, gameStrip, gameTitle, rulesInLink } from "../play/rules-choice.js";
import { page, tile } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { preferences } from "../shell/preferences.js";
import { written } from "../shell/sentences.js";
import { labelled, sentences, text } from "../text/index.js";
import { ruleSections } from "./rule-table.js";

const KEYS = /** @type {const} */ (["letters", "tab", "escape", "read", "steps"]);
const ORIGINS = /** @type {const} */ (["people", "oware", "bell", "nam-nam", "names", "obridjie"]);

/** @type {(rules: Rule[]) => HTMLElement} */
const ruleList = (rules) => h("ul", {}, ...rules.map(({ words }) => h("li", {}, written(words))));
/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const proseSection = (title, ...content) => h("section", { class: "prose" }, h("h2", {}, title), content);

/** @param {Visit} visit */
export async function showRules({ root, query }) {
  const shown = await rulesInLink(query, preferences.rules);
  const keys = KEYS.map((key) => labelled(`rules-key-${key}`));
  const terms = keys.flatMap(({ label, detail }) => [h("dt", {}, h("kbd", {}, label)), h("dd", {}, detail)]);
  const origins = tile(gameRoute("origins", shown), icon("history"), labelled("learn-origins"));
  const content = [
    gameStrip("rules", shown),
    h("div", { class: "tiles" }, learnTile(), origins),
    boardPicture({ favoursStarter: ruleSet(shown).favoursStarter }),
    ...ruleSections(shown).map(({ title, rules }) => proseSection(title, ruleList(rules))),
    proseSection(text("rules-keys"), h("dl", { class: "keys" }, terms)),
  ];
  fill(root, page(text("rules-heading", { game: gameTitle(shown) }), text("rules-introduction"), content));
}

/** @param {Visit} visit */
export async function showOrigins({ root, query }) {
  const shown = await rulesInLink(query, preferences.rules);
  const paragraphs = ORIGINS.map((name) => h("p", {}, text(`origins-about-${name}`)));
  const history = h("div", { class: "prose" }, paragraphs, h("small", {}, text("origins-sources")));
  const isBorrowed = ruleSet(shown).choices.some((choice) => choice === "turn-end" || choice === "end");
  const ours = proseSection(
    text("origins-ours", { game: gameTitle(shown) }),
    h("p", {}, sentences(text("origins-ours.detail"), isBorrowed && text("origins-other-programs"))),
    ruleList(ruleSections(shown).flatMap(({ rules }) => rules.filter(({ isOurs }) => isOurs))),
  );
  fill(
    root,
    page(text("origins-title"), null, gameStrip("origins", shown), history, boardPicture(), ours, learnTile()),
  );
}

/** @returns {HTMLElement} */
function learnTile() {
  return tile("#/learn", icon("learn"), labelled("play-home-learn"));
}
