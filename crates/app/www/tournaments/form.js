// The form that opens a tournament. The server reads the pasted names, and suggests the rounds and the clock.

/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { ClockForm } from "../tables/clock.js" */
/** @import { NameList, Roster, Selection, System } from "../tables/protocol.js" */
/** @import { Edits } from "./names.js" */
import { Refusal } from "../engine/requests.js";
import { rulesChoice } from "../play/rules-choice.js";
import { button, choice, field, nameInput, optionsFor, page } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { explain } from "../shell/notices.js";
import { formDraft } from "../shell/place.js";
import { prefer, preferences } from "../shell/preferences.js";
import { clockFields, clockOf } from "../tables/clock.js";
import { form } from "../tables/forms.js";
import { allOf, sentences, text } from "../text/index.js";
import { checkRoster, openTournament, readNames } from "./api.js";
import { tournamentRoutes } from "./links.js";
import { candidateList, columnChoice, namesOfTournament, tickedNames, widthOf } from "./names.js";
import { heldRoles, holdRole } from "./saved.js";

const TYPING_MS = 200;
const MOST_REPEATS_LISTED = 6;

/**
 * @typedef {object} Fields
 * @property {string} title
 * @property {string} names
 * @property {Selection} [selection]
 * @property {number} [width] the number of columns from which the selection was made
 * @property {Edits} [edits]
 * @property {System} system
 * @property {"devices" | "wooden"} [boards]
 * @property {string} rounds
 * @property {string} [minutes]
 * @property {string} rules
 */
/** What the server made of the form, or why it could not. @typedef {{ list?: NameList, names?: string[], roster?: Roster, problem?: string }} Answer */

/** @param {Visit} visit */
export function showNewTournament({ root, signal }) {
  /** @type {Fields & ClockForm} */
  const blank = { title: "", names: "", system: "swiss", rounds: "", rules: preferences.rules };
  const values = formDraft(root, blank);
  values.edits ??= {};
  let { edits } = values;
  const title = nameInput(values.title, (title) => Object.assign(values, { title }));
  const placeholder = text("tournaments-new-names-hint");
  const pasted = h("textarea", { rows: 5, spellcheck: "false", placeholder }, values.names);
  const rounds = h("input", { type: "number", min: 1, value: values.rounds });
  const minutes = h("input", { type: "number", min: 1, value: values.minutes });
  /** @type {(input: HTMLInputElement) => number | undefined} */
  const numberIn = (input) => (input.value && input.validity.valid ? input.valueAsNumber : undefined);
  const chosenRounds = () => (values.system === "swiss" ? numberIn(rounds) : undefined);

  /** @type {Answer} */
  let answer = {};
  /** @returns {Promise<Answer>} */
  const ask = async () => {
    /** @type {Answer} */
    const found = {};
    try {
      found.list = await readNames({ text: values.names, selection: values.selection });
      if (values.selection && widthOf(found.list.rows) !== values.width)
        found.list = await readNames({ text: values.names });
      found.names = tickedNames(found.list, edits);
      const request = { names: found.names, system: values.system, rounds: chosenRounds(), minutes: numberIn(minutes) };
      if (found.names.length > 1) found.roster = await checkRoster(request);
    } catch (failure) {
      found.problem = explain(failure);
    }
    return found;
  };
  let [timer, requests] = [0, 0];
  const refresh = () => {
    const request = ++requests;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const latest = await ask();
      if (request !== requests) return;
      answer = latest;
      draw();
    }, TYPING_MS);
  };
  /** @param {Partial<Fields>} change */
  const set = (change) => {
    Object.assign(values, change);
    // The form is drawn before the server answers, and must not show the old columns meanwhile.
    if (answer.list && change.selection) answer.list.selection = change.selection;
    refresh();
  };
  let wasAllSelected = false;
  pasted.addEventListener("beforeinput", () => {
    wasAllSelected = pasted.selectionEnd - pasted.selectionStart >= pasted.value.trim().length;
  });
  pasted.addEventListener("input", () => {
    // The choices that were made for one list must not reach another.
    const isReplaced = !pasted.value.trim() || (wasAllSelected && !pasted.value.includes(values.names));
    if (isReplaced) [edits, answer] = [{}, {}];
    set({ names: pasted.value, edits, selection: isReplaced ? undefined : values.selection });
    // A field keeps its typed text through a redraw, so the old list's fields are removed first.
    if (isReplaced) draw();
  });
  rounds.addEventListener("input", () => set({ rounds: rounds.value }));
  minutes.addEventListener("input", () => set({ minutes: minutes.value }));
  addEventListener("online", () => values.names && refresh(), { signal });

  /** @param {string} key */
  const open = async (key) => {
    const isSwiss = values.system === "swiss";
    if (isSwiss && !rounds.validity.valid) throw new Refusal("bad-input", text("tournaments-new-bad-rounds"));
    if (!minutes.validity.valid) throw new Refusal("bad-input", text("tournaments-new-bad-minutes"));
    const { names = [], roster, problem } = await ask();
    if (problem) throw new Refusal("bad-input", problem);
    const [timing, woodenBoards] = [roster?.schedule.timing, values.boards === "wooden"];
    const { id, token } = await openTournament({
      ...{ names, woodenBoards, key, title: values.title, system: values.system, rules: values.rules || undefined },
      rounds: isSwiss ? (chosenRounds() ?? roster?.schedule.rounds) : undefined,
      roundMinutes: timing?.roundMinutes,
      clock: woodenBoards ? undefined : clockOf(values, timing?.clock),
    });
    prefer({ rules: values.rules });
    holdRole({ id, token, title: values.title.trim() });
    if (!signal.aborted) location.replace(tournamentRoutes.run(id));
  };

  const lastTime = heldRoles().find(({ player }) => player === undefined);
  const repeatLastTime = async () => {
    pasted.value = await namesOfTournament(lastTime?.id ?? "");
    pasted.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const players = () => {
    const { list, names, roster, problem } = answer;
    const left = list && names ? list.candidates.length - names.length : 0;
    const count = text("tournaments-new-count", { count: names?.length ?? 0 });
    const status =
      problem ?? sentences(!!list?.rows.length && count, left > 0 && text("tournaments-new-left-out", { count: left }));
    const preview = h(
      "div",
      { class: "roster preview", role: "group", "aria-label": text("tournaments-new-preview"), tabindex: 0 },
      h("p", { class: problem && "callout bad", role: "status", "data-key": "count" }, status),
      !status && h("p", { class: "muted" }, text("tournaments-new-preview-hint")),
      !status && lastTime && button(text("tournaments-new-last-time"), repeatLastTime, { icon: "history" }),
      !!roster?.repeats.length && h("p", { class: "callout" }, repeatsNote(roster.repeats)),
      list && candidateList(list, edits, refresh),
    );
    const columns = list && columnChoice(list, (selection) => set({ selection, width: widthOf(list.rows) }));
    return h("div", { class: "roster" }, field(text("tournaments-new-names"), pasted), columns, preview);
  };
  const fields = () => {
    const schedule = answer.roster?.schedule;
    rounds.placeholder = schedule ? `${schedule.rounds}` : "";
    const roundsField = values.system === "swiss" && field(text("tournaments-new-rounds"), rounds);
    const boardKinds = optionsFor("tournaments-new-boards", ["devices", "wooden"]);
    const systems = optionsFor("tournaments-system", ["swiss", "all-play-all"]);
    return [
      field(text("tournaments-new-name"), title),
      players(),
      rulesChoice(values.rules, (rules) => Object.assign(values, { rules })),
      choice(text("tournaments-new-boards"), boardKinds, values.boards ?? "devices", (boards) =>
        Object.assign(values, { boards }),
      ),
      choice(text("tournaments-new-system"), systems, values.system, (system) => set({ system })),
      h("div", { class: "field-pair" }, field(text("tournaments-new-minutes"), minutes), roundsField),
      h("div", { class: "schedule", role: "status" }, scheduleNotes(answer, chosenRounds(), values)),
      values.boards !== "wooden" && clockFields(values, schedule?.timing?.clock),
    ];
  };
  const card = h("div", { class: "card stack" });
  const draw = keepDrawn(card, fields, signal);
  const content = form(card, text("tournaments-new-open"), open);
  fill(root, page(text("tournaments-tile"), text("tournaments-new-introduction"), content));
  if (values.names) refresh();
}

/** @type {(labels: string[]) => string} */
function repeatsNote(labels) {
  const names = labels.slice(0, MOST_REPEATS_LISTED).map((name) => text("tournaments-new-quoted", { name }));
  return sentences(
    text("tournaments-new-repeats", { names: allOf(names), count: names.length }),
    labels.length > names.length && text("tournaments-new-more-repeats", { count: labels.length - names.length }),
    text("tournaments-new-repeat-advice"),
  );
}

/** @type {(answer: Answer, chosenRounds: number | undefined, values: Fields) => Child[]} */
function scheduleNotes({ names = [], roster }, chosenRounds, { system, boards }) {
  if (!roster) return [];
  const { mostRounds, timing } = roster.schedule;
  const rounds = chosenRounds ?? roster.schedule.rounds;
  const needed = timing?.minutesNeeded;
  const fitting = !needed && timing;
  const advice = text(rounds > 1 ? `tournaments-new-shorten-${system}` : "tournaments-new-find-time");
  const rushed = needed && sentences(text("tournaments-new-rushed", { minutes: needed }), advice);
  const tooMany = text("tournaments-new-too-many-rounds", { players: names.length, most: mostRounds });
  const warning = rounds > mostRounds ? tooMany : rushed;
  const fits = fitting && text("tournaments-new-fits", { rounds, minutes: fitting.roundMinutes });
  const clock = fitting && boards !== "wooden" && fitting.clock;
  const minutes = clock && text("tournaments-new-clock", { minutes: clock.seconds / 60 });
  const increment = clock && text("tournaments-new-increment", { seconds: clock.increment });
  return [
    h("p", { class: "muted" }, fits || text("tournaments-new-takes", { rounds })),
    clock && h("p", { class: "muted" }, sentences(minutes, increment)),
    warning && h("p", { class: "callout" }, warning),
  ];
}
