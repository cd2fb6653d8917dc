// The list of matches kept in this browser.

/** @import { Visit } from "../shell/router.js" */
/** @import { SavedMatch } from "./saved.js" */
import { exportMatches, importMatches } from "../backup/archive.js";
import { downloadBackup } from "../backup/backup.js";
import { openImport } from "../backup/import.js";
import { safetyCard } from "../backup/safety.js";
import { pastOutcome, who } from "../board/words.js";
import { gameOf, lengthOf } from "../engine/rule-sets.js";
import { button, page } from "../shell/controls.js";
import { confirmed, openMenu } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { finishedTables } from "../tables/index.js";
import { text } from "../text/index.js";
import { openShare, recordOf } from "./records.js";
import { unusualTitle } from "./rules-choice.js";
import { completeOlderMatches, deleteMatch, listedMatches, matchDate, matchTitle, playersOf } from "./saved.js";

/** @param {Visit} visit */
export async function showMatches({ root, signal }) {
  const words = text.play.matches;
  // The list can still be shown as it was stored, if the engine cannot be reached.
  await completeOlderMatches().catch(() => {});
  const [tables, safety] = [finishedTables(), await safetyCard()];
  const view = () => {
    const rows = listedMatches().map(matchRow);
    const begin = button(text.play.newMatch, "#/new", { kind: "primary" });
    const empty = h("div", { class: "card empty" }, h("p", {}, words.none), begin);
    const list = h("div", {}, rows.length > 0 ? h("ul", { class: "match-list card" }, rows) : empty);
    const importing = button(words.import, () => openImport(importMatches));
    const exportAll = rows.length > 0 && button(words.exportAll, exportMatches);
    const actions = h("div", { class: "row list-actions" }, button(words.backUp, downloadBackup), importing, exportAll);
    return page(words.title, words.introduction, actions, tables, list, safety);
  };
  keepDrawn(root, view, signal);
}

/** @type {(match: SavedMatch) => string | undefined} a label, if the match is a test or one of two rounds */
function partOf({ isTest, isFirstOfTwo, earlier, earlierSeeds }) {
  if (isTest) return text.play.matches.test;
  return isFirstOfTwo || earlier || earlierSeeds ? text.play.twoRounds.part(isFirstOfTwo ? 1 : 2) : undefined;
}

/**
 * @param {SavedMatch} match
 * @returns {HTMLElement}
 */
function matchRow(match) {
  const words = text.play.matches;
  const { id, game, result, headStart } = match;
  const title = matchTitle(match);
  const length = lengthOf(game.settings);
  const players = playersOf(match);
  const details = [
    matchDate(match),
    unusualTitle(game.settings.rules),
    partOf(match) ??
      (length ? text.play.lengths(gameOf(game.settings.rules))[length] : words.toGoal(game.settings.goal)),
    headStart && words.headStart(who(players, headStart.seat), headStart.pits),
    match.isAided && words.withHelp,
  ].filter(Boolean);
  const outcome = result
    ? h("span", {}, written(pastOutcome(players, result, { withScore: true })))
    : h("span", { class: "badge" }, words.inPlay);
  const remove = async () => {
    if (!(await confirmed(words.deleteTitle, words.deleteQuestion(title), text.app.delete))) return;
    deleteMatch(match);
  };
  const openActions = () =>
    openMenu(title, [
      !!result &&
        game.moves !== "" && { label: text.play.review, icon: "graph", action: route("review", { match: id }) },
      { label: text.play.studyThis, icon: "study", action: route("study", { match: id }) },
      { label: text.play.share.title, icon: "link", action: async () => openShare((await recordOf(match)).text) },
      { label: text.app.delete, icon: "trash", action: remove },
    ]);
  const link = h("a", { href: `#/play/${id}` }, h("strong", {}, title), outcome, h("small", {}, details.join(" · ")));
  return h(
    "li",
    { "data-key": id },
    link,
    button(words.actions(title), openActions, { icon: "more", kind: "icon-only" }),
  );
}
