// The people who share this device. Each has their own matches, studies, progress and settings.

import { Refusal } from "../engine/requests.js";
import { labelled, text } from "../text/index.js";
import { newId } from "./collection.js";
import { button, field, iconButton, nameInput } from "./controls.js";
import { confirmed, editText, item, openDialog, openMenu } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { reportIn, toast } from "./notices.js";
import {
  copyTo,
  dropUnsaved,
  health,
  isObject,
  load,
  onStoredChange,
  PEOPLE,
  person,
  removeAllOf,
  savePeople,
  whoIsPlaying,
} from "./storage.js";

/** @typedef {{ id: string, name: string }} Person */
/** @typedef {{ playing: string, everyone: Person[] }} PeopleList */

/** A file calls a person with no name this, in every language, so that a backup is recognised later. */
export const UNNAMED = "First player";

/** Fires `change` when the list of people changes. */
export const peopleChanges = new EventTarget();

/**
 * @param {unknown} data
 * @returns {data is PeopleList}
 */
function isPeopleList(data) {
  const isPerson = (/** @type {unknown} */ one) =>
    isObject(one) && typeof one.id === "string" && typeof one.name === "string";
  return isObject(data) && Array.isArray(data.everyone) && data.everyone.every(isPerson);
}

/** @type {() => PeopleList} */
const peopleList = () => load(PEOPLE, isPeopleList) ?? { playing: person, everyone: [{ id: person, name: "" }] };

/** @type {(one: Person) => string} */
const nameOf = ({ name }) => name || text("people-unnamed");

/** @returns {string | undefined} the name of the present person, if several share the device */
export function playersName() {
  const { everyone } = peopleList();
  const playing = everyone.find(({ id }) => id === person);
  return everyone.length > 1 && playing ? nameOf(playing) : undefined;
}

/** @returns {string | undefined} the name to put on the present person's files, unless they are alone and have none */
export function ownName() {
  const { everyone } = peopleList();
  return everyone.find(({ id }) => id === person)?.name || (everyone.length > 1 ? UNNAMED : undefined);
}

/** A page holds one person's things, so every tab reloads when another person is chosen. */
function follow() {
  peopleChanges.dispatchEvent(new Event("change"));
  if (whoIsPlaying() === person) return;
  history.replaceState(null, "", "#/");
  history.scrollRestoration = "manual";
  location.reload();
}

onStoredChange(PEOPLE, follow);
// A page that Back brings out of the browser's cache has heard of no changes.
addEventListener("pageshow", ({ persisted }) => persisted && follow());
// If only this tab knows who is playing, the other tabs are told as soon as there is room.
health.addEventListener("write", () => {
  if (peopleList().playing !== person && whoIsPlaying() === person)
    savePeople({ ...peopleList(), playing: person }, true);
});

/** @param {Partial<PeopleList>} change */
function store(change) {
  const trouble = savePeople({ ...peopleList(), ...change }, !change.everyone);
  if (trouble) throw new Refusal("not-stored", text("people-not-stored", { trouble }));
}

/** @type {() => Promise<boolean>} whether the present person has nothing to lose, or agrees to lose it */
const mayLeave = async () => !health.trouble || confirmed(labelled("people-leave-title"), "people-leave-anyway");

/** @param {string} id */
function changeTo(id) {
  store({ playing: id });
  dropUnsaved();
  follow();
}

/** @type {(one: string, other: string) => boolean} */
export const isSameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** Only the first person, whose id is empty, may have no name. @type {(one: Person) => string | undefined} */
function objectionTo({ id, name }) {
  if (!name) return id ? text("people-needs-name") : undefined;
  const isTaken = peopleList().everyone.some((other) => other.id !== id && isSameName(nameOf(other), name));
  return isTaken ? text("people-taken", { name }) : undefined;
}

/** @param {string} name */
async function add(name) {
  const id = newId();
  const objection = objectionTo({ id, name });
  if (objection) throw new Refusal("bad-input", objection);
  if (!(await mayLeave())) return;
  store({ everyone: [...peopleList().everyone, { id, name }] });
  copyTo(id, "preferences");
  changeTo(id);
}

/** @param {Person} one */
function openActions(one) {
  const rename = async () => {
    const box = nameInput(one.name);
    let refusal = "";
    await editText(text("people-rename"), text("people-name"), box, (name) => {
      refusal = objectionTo({ ...one, name }) ?? "";
      const named = { ...one, name: refusal ? one.name : name };
      store({ everyone: peopleList().everyone.map((other) => (other.id === one.id ? named : other)) });
      follow();
    });
    if (refusal) toast(refusal, "problem");
  };
  const remove = async () => {
    if (!(await confirmed(labelled("people-remove-title", { name: nameOf(one) }), "app-delete"))) return;
    // The list changes first, so that a refusal erases nothing.
    store({
      everyone: peopleList().everyone.filter(({ id }) => id !== one.id),
      playing: one.id === person ? "" : person,
    });
    removeAllOf(one.id);
    follow();
  };
  openMenu(nameOf(one), [
    item("people-rename", "edit", rename),
    one.id !== "" && item("people-remove", "trash", remove),
  ]);
}

export function openPeople() {
  const list = h("ul", { class: "people-list" });
  /** @param {Person} one */
  const row = (one) => {
    const choose = async () => (one.id === person ? dialog.close() : (await mayLeave()) && changeTo(one.id));
    const name = button(nameOf(one), choose, { icon: one.id === person ? "check" : "person", kind: "quiet" });
    name.setAttribute("aria-current", String(one.id === person));
    const more = iconButton(text("people-actions", { name: nameOf(one) }), "more", () => openActions(one));
    return h("li", {}, name, more);
  };
  const draw = () => fill(list, peopleList().everyone.map(row));
  draw();
  const [box, problem] = [nameInput(""), h("p", { class: "callout bad", role: "alert" })];
  const onsubmit = () => add(box.value.trim()).catch((failure) => reportIn(problem, failure));
  const addButton = h("button", { class: "button" }, text("people-add"));
  const form = h("form", { class: "new-person", onsubmit }, field(text("people-another"), box), addButton);
  const dialog = openDialog(
    text("people-title"),
    h("p", { class: "muted" }, text("people-introduction")),
    list,
    form,
    problem,
  );
  peopleChanges.addEventListener("change", draw);
  dialog.addEventListener("close", () => peopleChanges.removeEventListener("change", draw));
}
