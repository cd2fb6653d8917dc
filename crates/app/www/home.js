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
import { languageChooser } from "./shell/language.js";
import { keepDrawn } from "./shell/live.js";
import { preferences } from "./shell/preferences.js";
import { canStore } from "./shell/storage.js";
import { myTables } from "./tables/index.js";
import { labelled, text } from "./text/index.js";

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
  const level = usualLevel();
  const { rules } = preferences;
  const quickMatch = rules
    ? text("play-home-quick-match-of", { game: gameTitle(rules), level: text(`level-${level}`) })
    : text("play-home-quick-match", { level: text(`level-${level}`) });
  const next = nextStep();
  const play = () => startMatch({ rules }, against(level));
  const actions = h(
    "div",
    { class: "hero-actions" },
    next && button(next.label, next.action, { icon: "play", kind: "primary", class: "next-step" }),
    next && h("small", {}, next.detail),
    button(text("play-home-play"), play, next ? {} : { icon: "play", kind: "primary" }),
    button(text("play-home-learn"), "#/learn", { icon: "learn" }),
    h("small", {}, quickMatch),
  );
  const heading = h(
    "div",
    { class: "hero-heading" },
    h("h1", {}, text("play-home-title")),
    h("p", {}, text("play-home-introduction")),
  );
  // The picture comes last, so that a small phone shows the language and the buttons without scrolling.
  const hero = h("div", { class: "hero" }, languageChooser(), heading, actions, picture);
  const tiles = [
    tile("#/new", icon("settings"), labelled("play-home-choose")),
    tile("#/puzzles", icon("puzzle"), labelled("play-home-puzzles")),
    tile("#/tables", icon("people"), labelled("play-home-tables")),
    tile("#/study", icon("study"), labelled("play-home-study")),
    tile("#/matches", icon("history"), labelled("play-home-matches")),
    tile("#/rules", icon("rules"), labelled("play-home-rules")),
  ];
  const progress = tile("#/progress", icon("summit"), labelled("play-home-progress"));
  const sections = [h("div", { class: "tiles" }, tiles), progress];
  const links = h("div", { class: "home-tiles" }, next ? sections.reverse() : sections);
  // If nothing can be saved, the user must hear of it before they play.
  const parts = isOneFile && !canStore() ? [oneFileCard(), hero, links] : [hero, tables, links, oneFileCard()];
  return h("div", { class: "page home" }, parts);
}
