// The list of matches kept in this browser.

/** @import { Visit } from "../shell/router.js" */
/** @import { SavedMatch } from "./saved.js" */
import { exportMatches, importMatches } from "../backup/archive.js";
import { downloadBackup } from "../backup/backup.js";
import { openImport } from "../backup/import.js";
import { safetyCard } from "../backup/safety.js";
import { partName, pastOutcome, who } from "../board/words.js";
import { lengthOf } from "../engine/rule-sets.js";
import { button, iconButton, linkRow, page } from "../shell/controls.js";
import { confirmed, item, openMenu } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { route } from "../shell/router.js";
import { written } from "../shell/sentences.js";
import { finishedTables } from "../tables/index.js";
import { labelled, text } from "../text/index.js";
import { lengthName } from "./options.js";
import { openShare, recordOf } from "./records.js";
import { unusualTitle } from "./rules-choice.js";
import { completeOlderMatches, deleteMatch, listedMatches, matchDate, matchTitle, playersOf } from "./saved.js";

/** @param {Visit} visit */
export async function showMatches({ root, signal }) {
  // The list can still be shown as it was stored, if the engine cannot be reached.
  await completeOlderMatches().catch(() => {});
  const [tables, safety] = [finishedTables(), await safetyCard()];
  const view = () => {
    const rows = listedMatches().map(matchRow);
    const begin = button(text("play-new-match"), "#/new", { kind: "primary" });
    const empty = h("div", { class: "card empty" }, h("p", {}, text("play-matches-none")), begin);
    const list = h("div", {}, rows.length > 0 ? h("ul", { class: "match-list card" }, rows) : empty);
    const importing = button(text("play-matches-import"), () => openImport(importMatches));
    const exportAll = rows.length > 0 && button(text("play-matches-export-all"), exportMatches);
    const actions = h(
      "div",
      { class: "row list-actions" },
      button(text("play-matches-back-up"), downloadBackup),
      importing,
      exportAll,
    );
    return page(text("play-matches-title"), text("play-matches-introduction"), actions, tables, list, safety);
  };
  keepDrawn(root, view, signal);
}

/** @type {(match: SavedMatch) => string | undefined} a label, if the match is a test or one of two rounds */
function partOf({ isTest, isFirstOfTwo, earlier, earlierSeeds }) {
  if (isTest) return text("play-matches-test");
  return isFirstOfTwo || earlier || earlierSeeds ? partName("rounds", isFirstOfTwo ? 1 : 2) : undefined;
}

/**
 * @param {SavedMatch} match
 * @returns {HTMLElement}
 */
function matchRow(match) {
  const { id, game, result, headStart } = match;
  const { rules, goal } = game.settings;
  const title = matchTitle(match);
  const length = lengthOf(game.settings);
  const players = playersOf(match);
  const details = [
    matchDate(match),
    unusualTitle(rules),
    partOf(match) ?? (length ? lengthName(length, rules) : text("board-goal", { goal })),
    headStart && text("play-matches-head-start", { who: who(players, headStart.seat), pits: headStart.pits }),
    match.isAided && text("play-matches-with-help"),
  ].filter(Boolean);
  const outcome = result
    ? h("span", {}, written(pastOutcome(players, result, { withScore: true })))
    : h("span", { class: "badge" }, text("play-matches-in-play"));
  const remove = async () => {
    if (await confirmed(labelled("play-matches-delete-title", { title }), "app-delete")) deleteMatch(match);
  };
  const openActions = () =>
    openMenu(title, [
      !!result && game.moves !== "" && item("play-review", "graph", route("review", { match: id })),
      item("play-study-this", "study", route("study", { match: id })),
      item("play-share-title", "link", async () => openShare((await recordOf(match)).text)),
      item("app-delete", "trash", remove),
    ]);
  const about = [h("strong", {}, title), outcome, h("small", {}, details.join(" · "))];
  return linkRow(`#/play/${id}`, about, iconButton(text("play-matches-actions", { title }), "more", openActions));
}
