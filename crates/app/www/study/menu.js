// The menu of a study, and its actions.

/** @import { MatchView } from "../board/match-view.js" */
/** @import { OpenStudy } from "./saved.js" */
/** @import { MoveNode } from "./tree.js" */
import { openImport } from "../backup/import.js";
import { letterOf, turnsBefore } from "../engine/games.js";
import { openShare } from "../play/records.js";
import { button } from "../shell/controls.js";
import { confirmed, editText, item, openMenu } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { go, route } from "../shell/router.js";
import { sentences, text } from "../text/index.js";
import { shownName } from "./saved.js";

/**
 * @typedef {object} MenuContext
 * @property {MatchView} view
 * @property {OpenStudy} study
 * @property {MoveNode} node the move on show
 * @property {(node: MoveNode) => Promise<unknown>} onEdit called after the study has changed, with the move to show
 */

/** @returns {HTMLElement[]} buttons that begin a study from a position or from a record */
export function sourceButtons() {
  return [button(text("editor-title"), "#/editor"), button(text("study-open-record"), openRecord)];
}

function openRecord() {
  openImport(async ({ records, seemsCut }) => {
    await go(route("study", { record: records[0]?.text }));
    if (seemsCut) toast(text("play-matches-cut-title.detail", { count: records.length }), "problem");
    return records.length > 1 ? text("study-first-only", { matches: records.length }) : undefined;
  });
}

/** @param {MenuContext} context */
export function openStudyMenu(context) {
  const { view, study, node, onEdit } = context;
  const { state } = view;
  const here = state?.toMove ? { position: state.position.text, rules: state.game.settings.rules } : undefined;
  const promote = () => {
    node.promote();
    study.keep(node);
    return onEdit(node);
  };
  const share = async () => openShare(await study.record(), node.place(), here);
  const review = async () => {
    const hasMovesHere = state && node.end().depth > turnsBefore(state, state.round);
    const record = await study.record(node);
    // A review shows the board before a move, so the next move keeps this board. A finished round shows its summary.
    const played = state?.toMove ? node.depth - turnsBefore(state, state.round) : 0;
    const place = hasMovesHere && { round: state.round, move: played > 0 ? played + 1 : null };
    go(route("review", { saved: study.saved?.id, record, ...place }));
  };
  openMenu(study.saved ? shownName(study.saved.name) : text("app-more"), [
    item("play-share-title", "link", share),
    item("study-comment", "edit", () => editComment(context)),
    !node.isMainLine() && item("study-promote", "upload", promote),
    node.parent !== null && item("study-cut", "trash", () => cut(context)),
    item("board-flip", "flip", () => view.flip()),
    here !== undefined && item("study-play-from-here", "play", route("new", here)),
    node.end().depth > 0 && item("play-review", "graph", review),
    item("study-edit-position", "settings", route("editor", here)),
    item("study-list-title", "study", "#/studies"),
    item("study-new-board", "plus", () => go(route("study", { position: "start" }))),
  ]);
}

/**
 * Deletes a move and what follows it. It asks first, unless that is one move with no comment.
 * @param {MenuContext} context
 */
async function cut({ study, node, onEdit }) {
  const lost = node.branch();
  const comments = lost.filter(({ comment }) => comment).length;
  const also = comments > 0 && text("study-cut-comments", { comments });
  const detail = sentences(text("study-cut-moves", { moves: lost.length }), also);
  if (lost.length + comments > 1 && !(await confirmed({ label: text("study-cut"), detail }, "app-delete"))) return;
  node.remove();
  study.keep(node.parent ?? node);
  await onEdit(node.parent ?? node);
}

/** @param {MenuContext} context */
async function editComment({ study, node, onEdit }) {
  const label = node.parent ? text("study-comment-after", { pit: letterOf(node.pit) }) : text("study-comment-at-start");
  const box = h("textarea", { rows: 4 }, node.comment);
  const [before, { preface, notes }] = [box.value, node];
  await editText(text("study-comment"), label, box, (comment) => {
    // The box joins the move's comments into one, so Cancel has to put each back where it stood.
    Object.assign(node, { preface, notes });
    if (comment !== before) node.comment = comment;
    study.keep(node);
  });
  await onEdit(node);
}
