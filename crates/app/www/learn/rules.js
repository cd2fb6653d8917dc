// The pages about the rules and the origins of the game.

/** @import { Visit } from "../shell/router.js" */
import { boardPicture } from "../board/picture.js";
import { gameOf, limitsOf, ruleSet } from "../engine/rule-sets.js";
import { gameStrip, gameTitle, rulesInLink } from "../play/rules-choice.js";
import { page, tile } from "../shell/controls.js";
import { each, fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { preferences } from "../shell/preferences.js";
import { text } from "../text/index.js";

/** @param {Visit} visit */
export async function showRules({ root, query }) {
  const words = text.rules;
  const shown = await rulesInLink(query, preferences.rules);
  const set = ruleSet(shown);
  const [short, traditional] = [limitsOf("short", shown), limitsOf("traditional", shown)];
  const badge = () => h("span", { class: "badge" }, words.ours);
  const sections = words.sections(set, gameOf(shown), short, traditional).map(({ title, rules }) => {
    const items = rules.map(({ rule, isOurs }) => h("li", {}, rule, isOurs && " ", isOurs && badge()));
    return h("section", { class: "prose" }, h("h2", {}, title), h("ul", {}, items));
  });
  const keys = words.keys.list.flatMap(([key, effect]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, effect)]);
  const content = [
    h("div", { class: "tiles" }, learnTile(), tile("#/origins", icon("history"), text.learn.origins)),
    boardPicture({ favoursStarter: set.favoursStarter }),
    h("p", { class: "muted" }, badge(), " ", words.oursMeaning),
    ...sections,
    h("section", { class: "prose" }, h("h2", {}, words.keys.title), h("dl", { class: "keys" }, keys)),
  ];
  fill(root, page(words.heading(gameTitle(shown)), words.introduction, gameStrip("rules", shown), content));
}

/** @param {Visit} visit */
export function showOrigins({ root }) {
  const { title, paragraphs, source } = text.rules.origins;
  const prose = h("div", { class: "prose" }, each("p", paragraphs), h("small", {}, source));
  fill(root, page(title, null, prose, boardPicture(), learnTile()));
}

/** @returns {HTMLElement} */
function learnTile() {
  return tile("#/learn", icon("learn"), text.play.home.learn);
}
