// What can be done with a study, beyond stepping through it.

import { openImport } from "../backup/import.js";
/** @import { MatchView } from "../board/match-view.js" */
/** @import { Notebook } from "./notebook.js" */
/** @import { MoveNode } from "./tree.js" */
import { letterOf, turnsBefore } from "../engine/games.js";
import { openShare } from "../play/records.js";
import { confirmed, editText, openMenu } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { go, route } from "../shell/router.js";
import { text } from "../text/index.js";

/**
 * @typedef {object} Desk
 * @property {MatchView} view
 * @property {Notebook} notebook
 * @property {MoveNode} node the move on show
 * @property {(node: MoveNode) => Promise<unknown>} onEdit the notebook has changed, and this move is to be shown
 */

export function openRecord() {
  openImport(async ({ records, seemsCut }) => {
    await go(route("study", { record: records[0]?.text }));
    if (seemsCut) toast(text.play.matches.cutQuestion(records.length), "problem");
    return records.length > 1 ? text.study.firstOnly(records.length) : undefined;
  });
}

/** @param {Desk} desk */
export function openStudyMenu(desk) {
  const words = text.study;
  const { view, notebook, node, onEdit } = desk;
  const { state } = view;
  const here = state?.toMove ? { position: state.position.text, rules: state.game.settings.rules } : undefined;
  const promote = () => {
    node.promote();
    notebook.keep(node);
    return onEdit(node);
  };
  const share = async () => openShare(await notebook.record(), node.place(), here);
  const review = async () => {
    const hasMovesHere = state && node.end().depth > turnsBefore(state, state.round);
    go(route("review", { record: await notebook.record(node), round: hasMovesHere ? state.round : null }));
  };
  openMenu(notebook.saved?.name ?? text.app.more, [
    { label: text.play.share.title, icon: "link", action: share },
    { label: words.comment, icon: "edit", action: () => editComment(desk) },
    !node.isMainLine() && { label: words.promote, icon: "upload", action: promote },
    node.parent !== null && { label: words.cut, icon: "trash", action: () => cut(desk) },
    { label: text.board.flip, icon: "flip", action: () => view.flip() },
    here !== undefined && { label: words.playFromHere, icon: "play", action: route("new", here) },
    node.end().depth > 0 && { label: text.play.review, icon: "graph", action: review },
    { label: words.editPosition, icon: "settings", action: route("editor", here) },
    { label: words.list.title, icon: "study", action: "#/studies" },
    { label: words.newBoard, icon: "plus", action: () => go(route("study", { position: "start" })) },
  ]);
}

/** One bare move is as quickly played again, and anything more is asked about. @param {Desk} desk */
async function cut({ notebook, node, onEdit }) {
  const lost = node.branch();
  const comments = lost.filter(({ comment }) => comment).length;
  const question = text.study.cutQuestion(lost.length, comments);
  if (lost.length + comments > 1 && !(await confirmed(text.study.cut, question, text.app.delete))) return;
  node.remove();
  notebook.keep(node.parent ?? node);
  await onEdit(node.parent ?? node);
}

/** @param {Desk} desk */
async function editComment({ notebook, node, onEdit }) {
  const words = text.study;
  const label = node.parent ? words.commentOn(letterOf(node.pit)) : words.commentAtStart;
  await editText(words.comment, label, h("textarea", { rows: 4 }, node.comment), (comment) => {
    node.comment = comment;
    notebook.keep(node);
  });
  await onEdit(node);
}
