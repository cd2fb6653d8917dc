// The list of matches kept in this browser.

import { exportMatches, importMatches } from "../backup/archive.js";
import { downloadBackup } from "../backup/backup.js";
import { openImport } from "../backup/import.js";
import { safetyCard } from "../backup/safety.js";
/** @import { Visit } from "../shell/router.js" */
/** @import { SavedMatch } from "./saved.js" */
import { scoreText, who } from "../board/words.js";
import { seatsOf } from "../engine/games.js";
import { gameOf, lengthOf } from "../engine/rule-sets.js";
import { button, page } from "../shell/controls.js";
import { confirmed, openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { finishedTables } from "../tables/index.js";
import { text } from "../text/index.js";
import { openShare, recordOf } from "./records.js";
import { unusualTitle } from "./rules-choice.js";
import { handedOver, listedMatches, matchDate, matches, matchTitle, playersOf } from "./saved.js";

/** @param {Visit} visit */
export async function showMatches({ root, signal }) {
  const words = text.play.matches;
  const list = h("div");
  const exportAll = button(words.exportAll, exportMatches);
  const draw = () => {
    const rows = listedMatches().map((match) => matchRow(match, draw));
    exportAll.hidden = rows.length === 0;
    const empty = h(
      "div",
      { class: "card empty" },
      h("p", {}, words.none),
      button(text.play.newMatch, "#/new", { kind: "primary" }),
    );
    fill(list, rows.length > 0 ? h("ul", { class: "match-list card" }, rows) : empty);
  };
  draw();
  matches.onChange("", draw, signal);
  const importing = button(words.import, () => openImport((reading) => importMatches(reading).finally(draw)));
  const actions = h("div", { class: "row list-actions" }, button(words.backUp, downloadBackup), importing, exportAll);
  fill(root, page(words.title, words.introduction, actions, finishedTables(), list, await safetyCard()));
}

/** @type {(match: SavedMatch) => string | undefined} what it belongs to, if it does not stand alone */
function partOf({ isTest, isFirstOfTwo, earlier }) {
  if (isTest) return text.play.matches.test;
  return isFirstOfTwo || earlier ? text.play.twoRounds.part(earlier ? 2 : 1) : undefined;
}

/**
 * @param {SavedMatch} match
 * @param {() => void} onDelete
 * @returns {HTMLElement}
 */
function matchRow(match, onDelete) {
  const words = text.play.matches;
  const { id, game, result } = match;
  const title = matchTitle(match);
  const length = lengthOf(game.settings);
  const terms = length ? text.play.lengths(gameOf(game.settings.rules))[length] : words.toGoal(game.settings.goal);
  const help = match.isAided && words.withHelp;
  const details = [matchDate(match), unusualTitle(game.settings.rules), partOf(match) ?? terms, help].filter(Boolean);
  const players = playersOf(match);
  const isConceded = game.resigned.length > handedOver(match).length;
  const score = result && !isConceded ? scoreText(players, result.score, seatsOf(game.settings.players)) : null;
  const outcome = result
    ? h("span", {}, written(words.result(result.winner && who(players, result.winner), score)))
    : h("span", { class: "badge" }, words.inPlay);
  const remove = async () => {
    if (!(await confirmed(words.deleteTitle, words.deleteQuestion(title), text.app.delete))) return;
    matches.remove(id);
    onDelete();
  };
  const openActions = () =>
    openMenu(title, [
      result !== null &&
        game.moves !== "" && { label: text.play.review, icon: "graph", action: route("review", { match: id }) },
      { label: text.play.studyThis, icon: "study", action: route("study", { match: id }) },
      { label: text.play.share.title, icon: "link", action: async () => openShare(await recordOf(match)) },
      { label: text.app.delete, icon: "trash", action: remove },
    ]);
  const link = h("a", { href: `#/play/${id}` }, h("strong", {}, title), outcome, h("small", {}, details.join(" · ")));
  return h("li", {}, link, button(words.actions(title), openActions, { icon: "more", kind: "icon-only" }));
}
