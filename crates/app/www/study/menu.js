// What can be done with a study, beyond stepping through it.

/** @import { MatchView } from "../board/match-view.js" */
/** @import { MoveNode } from "./tree.js" */
import { letterOf } from "../engine/games.js";
import { openImport, openShare } from "../play/records.js";
import { button, field } from "../shell/controls.js";
import { openDialog, openMenu } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { go, route } from "../shell/router.js";
import { text } from "../text/index.js";

/**
 * @typedef {object} Desk
 * @property {MatchView} view
 * @property {MoveNode} node the move on show
 * @property {() => Promise<string>} record
 * @property {(node: MoveNode) => Promise<unknown>} onEdit the tree has changed, and this move is to be shown
 */

export function openRecord() {
  openImport(({ records }) => {
    go(route("study", { record: records[0]?.text }));
    return records.length > 1 ? text.study.firstOnly(records.length) : undefined;
  });
}

/** @param {Desk} desk */
export function openStudyMenu(desk) {
  const words = text.study;
  const { view, node, record, onEdit } = desk;
  const { state } = view;
  const here = state?.toMove ? { position: state.position.text, rules: state.game.settings.rules } : undefined;
  const promote = () => {
    node.promote();
    return onEdit(node);
  };
  const cut = () => {
    node.remove();
    return onEdit(node.parent ?? node);
  };
  const review = async () => go(route("review", { record: await record() }));
  const hasMoves = node.parent !== null || node.children.length > 0;
  openMenu(text.app.more, [
    { label: text.play.share.title, icon: "link", action: async () => openShare(await record(), here) },
    { label: words.comment, icon: "edit", action: () => openComment(desk) },
    !node.isMainLine() && { label: words.promote, icon: "upload", action: promote },
    node.parent !== null && { label: words.cut, icon: "trash", action: cut },
    { label: text.board.flip, icon: "flip", action: () => view.board.flip() },
    here !== undefined && { label: words.playFromHere, icon: "play", action: route("new", here) },
    hasMoves && { label: text.play.review, icon: "graph", action: review },
    { label: words.editPosition, icon: "settings", action: route("editor", here) },
    { label: words.newBoard, icon: "plus", action: () => go(route("study", { position: "start" })) },
  ]);
}

/** @param {Desk} desk */
function openComment({ node, onEdit }) {
  const words = text.study;
  const box = h("textarea", { rows: 4 }, node.comment);
  const keep = async () => {
    node.comment = box.value.trim();
    await onEdit(node);
    dialog.close();
  };
  const label = node.parent ? words.commentOn(letterOf(node.pit)) : words.commentAtStart;
  const dialog = openDialog(words.comment, field(label, box), button(words.keep, keep, { kind: "primary" }));
  box.focus();
}
