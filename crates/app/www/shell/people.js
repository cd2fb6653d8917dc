// The people who share this device. Each has their own matches, studies, progress and settings.

import { Refusal } from "../engine/requests.js";
import { text } from "../text/index.js";
import { button, field } from "./controls.js";
import { confirmed, editText, openDialog, openMenu } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { reportIn } from "./notices.js";
import { newId } from "./shelf.js";
import { copyTo, health, isObject, load, PEOPLE, person, removeAllOf, save, watch } from "./storage.js";

const LONGEST_NAME = 24;

/** @typedef {{ id: string, name: string }} Person */
/** @typedef {{ playing: string, everyone: Person[] }} Household */

/** Fires `change`. */
export const peopleChanges = new EventTarget();

/**
 * @param {unknown} data
 * @returns {data is Household}
 */
function isHousehold(data) {
  const isPerson = (/** @type {unknown} */ one) =>
    isObject(one) && typeof one.id === "string" && typeof one.name === "string";
  return isObject(data) && Array.isArray(data.everyone) && data.everyone.every(isPerson);
}

/** @type {() => Household} */
const household = () => load(PEOPLE, isHousehold) ?? { playing: person, everyone: [{ id: person, name: "" }] };

/** @type {(one: Person) => string} */
const nameOf = ({ name }) => name || text.people.unnamed;

/** @returns {string | undefined} whose things are on show, if the device is shared */
export function playersName() {
  const { everyone } = household();
  const playing = everyone.find(({ id }) => id === person);
  return everyone.length > 1 && playing ? nameOf(playing) : undefined;
}

/** A page holds one person's things, so every tab starts afresh when the device changes hands. */
function follow() {
  peopleChanges.dispatchEvent(new Event("change"));
  if (household().playing === person) return;
  history.replaceState(null, "", "#/");
  location.reload();
}

watch(PEOPLE, follow);

/** @param {Partial<Household>} change */
function store(change) {
  if (!health.trouble) save(PEOPLE, { ...household(), ...change });
  if (health.trouble) throw new Refusal("not-stored", text.people.notStored(text.keeping.troubles[health.trouble]));
  follow();
}

/** @type {(name: string, id?: string) => boolean} */
const isTaken = (name, id) =>
  household().everyone.some((other) => other.id !== id && nameOf(other).toLowerCase() === name.toLowerCase());

/** @param {string} name */
function add(name) {
  if (!name || isTaken(name)) throw new Refusal("bad-input", name ? text.people.taken(name) : text.people.needsName);
  const id = newId();
  store({ everyone: [...household().everyone, { id, name }] });
  copyTo(id, "preferences");
  store({ playing: id });
}

/** @type {(value?: string) => HTMLInputElement} */
const nameBox = (value = "") => h("input", { value, maxlength: LONGEST_NAME, autocomplete: "off" });

/** @param {Person} one */
function openActions(one) {
  const words = text.people;
  const rename = () =>
    editText(words.rename, words.name, nameBox(one.name), (name) => {
      if (isTaken(name, one.id) || (one.id && !name)) return;
      store({ everyone: household().everyone.map((other) => (other.id === one.id ? { ...other, name } : other)) });
    });
  const remove = async () => {
    if (!(await confirmed(words.removeTitle, words.removeQuestion(nameOf(one)), text.app.delete))) return;
    removeAllOf(one.id);
    store({
      everyone: household().everyone.filter(({ id }) => id !== one.id),
      playing: one.id === person ? "" : person,
    });
  };
  openMenu(nameOf(one), [
    { label: words.rename, icon: "edit", action: rename },
    one.id !== "" && { label: words.remove, icon: "trash", action: remove },
  ]);
}

export function openPeople() {
  const words = text.people;
  const list = h("ul", { class: "people" });
  /** @param {Person} one */
  const row = (one) => {
    const choose = () => (one.id === person ? dialog.close() : store({ playing: one.id }));
    const name = button(nameOf(one), choose, { icon: one.id === person ? "check" : "person", kind: "quiet" });
    name.setAttribute("aria-current", String(one.id === person));
    const more = button(words.actions(nameOf(one)), () => openActions(one), { icon: "more", kind: "icon-only" });
    return h("li", {}, name, more);
  };
  const draw = () => fill(list, household().everyone.map(row));
  draw();
  const [box, problem] = [nameBox(), h("p", { class: "callout bad", role: "alert" })];
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      add(box.value.trim());
    } catch (failure) {
      reportIn(problem, failure);
    }
  };
  const form = h(
    "form",
    { class: "new-person", onsubmit },
    field(words.another, box),
    h("button", { class: "button" }, words.add),
  );
  const dialog = openDialog(words.title, h("p", { class: "muted" }, words.introduction), list, form, problem);
  peopleChanges.addEventListener("change", draw);
  dialog.addEventListener("close", () => peopleChanges.removeEventListener("change", draw));
}
