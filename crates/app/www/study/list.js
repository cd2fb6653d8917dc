// The list of studies kept in this browser.

import { button, iconButton, linkRow, page } from "../shell/controls.js";
import { confirmed, editText, item, openMenu } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { route } from "../shell/router.js";
import { when } from "../shell/when.js";
/** @import { Visit } from "../shell/router.js" */
/** @import { SavedStudy } from "./saved.js" */
import { labelled, text } from "../text/index.js";
import { sourceButtons } from "./menu.js";
import { shownName, studies } from "./saved.js";

const LONGEST_STUDY_NAME = 60;

/** @param {Visit} visit */
export function showStudies({ root, signal }) {
  const list = h("div");
  const view = () => {
    const rows = studies.all().map(studyRow);
    if (rows.length === 0) return h("p", { class: "card empty" }, text("study-list-none"));
    return h("ul", { class: "match-list card" }, rows);
  };
  keepDrawn(list, view, signal);
  const start = route("study", { position: "start" });
  const newBoard = button(text("study-new-board"), start, { icon: "plus", kind: "primary" });
  const sources = h("div", { class: "row list-actions" }, newBoard, sourceButtons());
  fill(root, page(text("study-list-title"), text("study-list-introduction"), sources, list));
}

/**
 * @param {SavedStudy} study
 * @returns {HTMLElement}
 */
function studyRow({ id, name: storedName, updated }) {
  const name = shownName(storedName);
  const rename = () => {
    const box = h("input", { value: name, maxlength: LONGEST_STUDY_NAME, autocomplete: "off" });
    editText(text("study-list-rename"), text("study-list-name"), box, (typed) => {
      const study = studies.load(id);
      // Cancel passes on the name as it was shown, which may be a translation.
      if (study) studies.put({ ...study, name: typed && typed !== name ? typed : storedName });
    });
    box.select();
  };
  const remove = async () => {
    if (await confirmed(labelled("study-list-delete-title", { title: name }), "app-delete")) studies.remove(id);
  };
  const openActions = () =>
    openMenu(name, [item("study-list-rename", "edit", rename), item("app-delete", "trash", remove)]);
  const more = iconButton(text("play-matches-actions", { title: name }), "more", openActions);
  return linkRow(route("study", { saved: id }), [h("strong", {}, name), h("small", {}, when(updated))], more);
}
