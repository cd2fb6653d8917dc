// The list of matches kept in this browser.

/** @import { Reading } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { SavedMatch } from "./saved.js" */
import { scoreText, who } from "../board/words.js";
import { ask } from "../engine/client.js";
import { seatsOf } from "../engine/games.js";
import { Refusal } from "../engine/requests.js";
import { button, page } from "../shell/controls.js";
import { confirmed, openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { route } from "../shell/router.js";
import { text } from "../text/index.js";
import { lengthOf } from "./options.js";
import { downloadRecord, openImport, openShare, recordOf } from "./records.js";
import { deleteMatch, newMatch, playersOf, savedMatches, saveMatch } from "./saved.js";

const MOST_IMPORTED = 500;

/**
 * @param {SavedMatch} match
 * @returns {string} who plays whom
 */
export function matchTitle(match) {
  const players = Object.values(playersOf(match));
  return text.play.matches.versus(players.map(({ name, note }) => text.play.matches.player(name, note)));
}

/** @param {Visit} visit */
export function showMatches({ root }) {
  const words = text.play.matches;
  const list = h("div");
  const exportAll = button(words.exportAll, () => exportMatches(savedMatches()), { icon: "download" });
  const draw = () => {
    const rows = savedMatches().map((match) => matchRow(match, draw));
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
  const importing = button(words.import, () => openImport((reading) => importMatches(reading).finally(draw)), {
    icon: "upload",
  });
  fill(root, page(words.title, words.introduction, h("div", { class: "row" }, importing, exportAll), list));
}

/** @param {SavedMatch[]} matches */
async function exportMatches(matches) {
  const records = [];
  for (const match of matches.toReversed()) records.push(await recordOf(match));
  downloadRecord(records.join("\n"));
}

/**
 * @param {Reading} reading
 * @returns {Promise<string>}
 */
async function importMatches({ records }) {
  const words = text.play.matches;
  if (records.length > MOST_IMPORTED) throw new Refusal("bad-input", words.tooMany(records.length, MOST_IMPORTED));
  for (const { game, sitters, text: source } of records) {
    saveMatch({ ...newMatch(game, sitters), source }, await ask("state", { game }));
  }
  return words.imported(records.length);
}

/**
 * @param {SavedMatch} match
 * @param {() => void} onDelete
 * @returns {HTMLElement}
 */
function matchRow(match, onDelete) {
  const words = text.play.matches;
  const { id, game, result, updated } = match;
  const title = matchTitle(match);
  const length = lengthOf(game.settings);
  const details = [
    new Date(updated).toLocaleString(text.app.locale, { dateStyle: "medium", timeStyle: "short" }),
    length ? text.play.lengths[length] : words.toGoal(game.settings.goal),
  ];
  const winner = result?.winner ? who(playersOf(match), result.winner) : null;
  const score =
    result && !game.resigned.length && scoreText(result.score, seatsOf(game.settings.players), result.winner);
  const outcome = result
    ? h("span", {}, words.result(winner, score || ""))
    : h("span", { class: "badge" }, words.inPlay);
  const remove = async () => {
    if (!(await confirmed(words.deleteTitle, words.deleteQuestion(title), words.delete))) return;
    deleteMatch(id);
    onDelete();
  };
  const openActions = () =>
    openMenu(title, [
      result !== null && { label: text.play.review, icon: "graph", action: route("review", { match: id }) },
      { label: text.play.studyThis, icon: "study", action: route("study", { match: id }) },
      { label: text.play.share.title, icon: "link", action: async () => openShare(await recordOf(match)) },
      { label: words.delete, icon: "trash", action: remove },
    ]);
  const link = h("a", { href: `#/play/${id}` }, h("strong", {}, title), outcome, h("small", {}, details.join(" · ")));
  return h("li", {}, link, button(words.actions(title), openActions, { icon: "more", kind: "icon-only" }));
}
