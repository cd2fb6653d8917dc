// The list of studies kept in this browser.

/** @import { Visit } from "../shell/router.js" */
/** @import { SavedStudy } from "./saved.js" */
import { button, page } from "../shell/controls.js";
import { confirmed, editText, openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { route } from "../shell/router.js";
import { text } from "../text/index.js";
import { sourceButtons } from "./menu.js";
import { studies } from "./saved.js";

const LONGEST_STUDY_NAME = 60;

/** @param {Visit} visit */
export function showStudies({ root, signal }) {
  const words = text.study.list;
  const list = h("div");
  const view = () => {
    const rows = studies.all().map(studyRow);
    return rows.length > 0 ? h("ul", { class: "match-list card" }, rows) : h("p", { class: "card empty" }, words.none);
  };
  keepDrawn(list, view, signal);
  const start = route("study", { position: "start" });
  const newBoard = button(text.study.newBoard, start, { icon: "plus", kind: "primary" });
  const sources = h("div", { class: "row list-actions" }, newBoard, sourceButtons());
  fill(root, page(words.title, words.introduction, sources, list));
}

/**
 * @param {SavedStudy} study
 * @returns {HTMLElement}
 */
function studyRow({ id, name, updated }) {
  const words = text.study.list;
  const rename = () => {
    const box = h("input", { value: name, maxlength: LONGEST_STUDY_NAME, autocomplete: "off" });
    editText(words.rename, words.name, box, (typed) => {
      const study = studies.load(id);
      if (study) studies.put({ ...study, name: typed || name });
    });
    box.select();
  };
  const remove = async () => {
    if (!(await confirmed(words.deleteTitle, text.play.matches.deleteQuestion(name), text.app.delete))) return;
    studies.remove(id);
  };
  const openActions = () =>
    openMenu(name, [
      { label: words.rename, icon: "edit", action: rename },
      { label: text.app.delete, icon: "trash", action: remove },
    ]);
  const date = new Date(updated).toLocaleString(text.app.locale, { dateStyle: "medium", timeStyle: "short" });
  const link = h("a", { href: route("study", { saved: id }) }, h("strong", {}, name), h("small", {}, date));
  return h(
    "li",
    { "data-key": id },
    link,
    button(text.play.matches.actions(name), openActions, { icon: "more", kind: "icon-only" }),
  );
}
