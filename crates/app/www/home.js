// The first screen.

/** @import { Visit } from "./shell/router.js" */
import { oneFileCard } from "./backup/safety.js";
import { boardPicture } from "./board/picture.js";
import { isOneFile } from "./engine/build.js";
import { ruleSet } from "./engine/rule-sets.js";
import { against, startMatch, usualLevel } from "./play/new-match.js";
import { gameTitle } from "./play/rules-choice.js";
import { nextStep } from "./progress/next.js";
import { button, tile } from "./shell/controls.js";
import { h } from "./shell/dom.js";
import { icon } from "./shell/icons.js";
import { keepDrawn } from "./shell/live.js";
import { preferences } from "./shell/preferences.js";
import { canStore } from "./shell/storage.js";
import { myTables } from "./tables/index.js";
import { text } from "./text/index.js";

/** @param {Visit} visit */
export function showHome({ root, signal }) {
  const picture = boardPicture({
    pits: [2, 7, 1, 6, 0, 3, 3, 1, 5, 2, 0, 2],
    stores: { S: 12, E: 0, N: 4 },
    favoursStarter: ruleSet(preferences.rules).favoursStarter,
  });
  const tables = myTables();
  keepDrawn(root, () => homePage(picture, tables), signal);
}

/** @type {(picture: HTMLElement, tables: HTMLElement) => HTMLElement} */
function homePage(picture, tables) {
  const words = text.play.home;
  const level = usualLevel();
  const { rules } = preferences;
  const quickMatch = words.quickMatch(text.board.levels[level], rules && gameTitle(rules));
  const next = nextStep();
  const play = () => startMatch({ rules }, against(level));
  const actions = h(
    "div",
    { class: "hero-actions" },
    next && button(next.label, next.action, { icon: "play", kind: "primary", class: "next-step" }),
    next && h("small", {}, next.detail),
    button(words.play, play, next ? {} : { icon: "play", kind: "primary" }),
    button(words.learn.label, "#/learn", { icon: "learn" }),
    h("small", {}, quickMatch),
  );
  const heading = h("div", {}, h("h1", {}, words.title), h("p", {}, words.introduction));
  const hero = h("div", { class: "hero" }, heading, picture, actions);
  const tiles = [
    tile("#/new", icon("settings"), words.choose),
    tile("#/puzzles", icon("puzzle"), words.puzzles),
    tile("#/tables", icon("people"), words.tables),
    tile("#/study", icon("study"), words.study),
    tile("#/matches", icon("history"), words.matches),
    tile("#/rules", icon("rules"), words.rules),
  ];
  const progress = tile("#/progress", icon("summit"), words.progress);
  const sections = [h("div", { class: "tiles" }, tiles), progress];
  const links = h("div", { class: "home-tiles" }, next ? sections.reverse() : sections);
  // If nothing can be saved, the user must hear of it before they play.
  const parts = isOneFile && !canStore() ? [oneFileCard(), hero, links] : [hero, tables, links, oneFileCard()];
  return h("div", { class: "page home" }, parts);
}
