// The form that opens a tournament. The server reads the pasted names, and the form shows the names that it found.

/** @import { Visit } from "../shell/router.js" */
/** @import { Commas, Roster, System } from "../tables/protocol.js" */
import { Refusal } from "../engine/requests.js";
import { rulesChoice } from "../play/rules-choice.js";
import { choice, field, nameInput, optionsOf, page } from "../shell/controls.js";
import { each, fill, h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { explain } from "../shell/notices.js";
import { formDraft } from "../shell/place.js";
import { prefer, preferences } from "../shell/preferences.js";
import { form } from "../tables/forms.js";
import { text } from "../text/index.js";
import { openTournament, readNames } from "./api.js";
import { tournamentRoutes } from "./links.js";
import { holdRole } from "./saved.js";

const TYPING_MS = 200;

/** @typedef {{ title: string, names: string, commas?: Commas, system: System, rounds: string, players: number, rules: string }} Values */

/** @param {Visit} visit */
export function showNewTournament({ root, signal }) {
  const words = text.tournaments.form;
  /** @type {Values} */
  const blank = { title: "", names: "", system: "swiss", rounds: "", players: 2, rules: preferences.rules };
  const values = formDraft(root, blank);
  const title = nameInput(values.title, (title) => Object.assign(values, { title }));
  const names = h("textarea", { rows: 6, spellcheck: "false", placeholder: words.namesHint }, values.names);
  const rounds = h("input", { type: "number", min: 1, value: values.rounds });
  /** These are the names that the server read, or the reason why it could not. @type {Roster | string | undefined} */
  let answer;
  const read = () => readNames({ text: values.names, commas: values.commas });
  let requests = 0;
  const showNames = async () => {
    const request = ++requests;
    const latest = await read().catch(explain);
    if (request !== requests) return;
    answer = latest;
    draw();
  };
  let timer = 0;
  names.addEventListener("input", () => {
    values.names = names.value;
    clearTimeout(timer);
    timer = setTimeout(showNames, TYPING_MS);
  });
  rounds.addEventListener("input", () => {
    values.rounds = rounds.value;
    draw();
  });
  addEventListener("online", () => values.names && showNames(), { signal });

  /** @param {string} key */
  const open = async (key) => {
    const isSwiss = values.system === "swiss";
    if (isSwiss && !rounds.validity.valid) throw new Refusal("bad-input", words.badRounds);
    const { id, token } = await openTournament({
      names: (await read()).names,
      title: values.title,
      system: values.system,
      rounds: isSwiss && values.rounds ? rounds.valueAsNumber : undefined,
      rules: values.rules || undefined,
      key,
    });
    prefer({ rules: values.rules });
    holdRole({ id, token, title: values.title.trim() || text.tournaments.title });
    if (!signal.aborted) location.replace(tournamentRoutes.run(id));
  };
  const fields = () => {
    const [roster, problem] = typeof answer === "string" ? [undefined, answer] : [answer, undefined];
    const status = problem ?? (roster && words.count(roster.names.length));
    const count = h("p", { class: problem && "callout bad", role: "status", "data-key": "count" }, status);
    const preview = roster && rosterPreview(roster, (commas) => Object.assign(values, { commas }) && showNames());
    const usual = roster && roster.names.length > 1 ? roster.rounds[values.system] : undefined;
    rounds.placeholder = usual ? words.usualRounds(usual) : "";
    const { most = Number.POSITIVE_INFINITY } = roster?.rounds ?? {};
    const tooMany = roster && usual && rounds.valueAsNumber > most && words.tooManyRounds(roster.names.length, most);
    const warning = h("div", { role: "status" }, tooMany && h("p", { class: "callout rounds-warning" }, tooMany));
    const takes = h("p", { class: "muted rounds-taken" }, usual && words.takes(usual));
    const hint = !status && h("p", { class: "muted" }, words.previewHint);
    const box = { class: "roster preview", role: "group", "aria-label": words.preview, tabindex: 0 };
    return [
      field(words.name, title),
      h("div", { class: "roster" }, field(words.names, names), h("div", box, count, hint, preview)),
      rulesChoice(values.rules, (rules) => Object.assign(values, { rules })),
      choice(words.system, optionsOf(text.tournaments.systems), values.system, (system) =>
        Object.assign(values, { system }),
      ),
      h("div", {}, values.system === "swiss" ? [field(words.rounds, rounds), warning] : takes),
    ];
  };
  const card = h("div", { class: "card stack" });
  const draw = keepDrawn(card, fields, signal);
  fill(root, page(text.tournaments.tile.label, words.introduction, form(card, words.open, open)));
  if (values.names) showNames();
}

/**
 * @param {Roster} roster
 * @param {(commas: Commas) => void} onCommas
 * @returns {(HTMLElement | false)[]}
 */
function rosterPreview({ names, labels, leftOut, commas }, onCommas) {
  const words = text.tournaments.form;
  const repeats = labels.filter((label, index) => label !== names[index]);
  const items = labels.map((label) => h("bdi", {}, label));
  return [
    repeats.length > 0 && h("p", { class: "callout" }, words.repeats(repeats)),
    leftOut.length > 0 && h("p", { class: "callout" }, words.leftOut(leftOut)),
    commas !== null && choice(words.commas, optionsOf(words.readings), commas, onCommas),
    items.length > 0 && h("ol", {}, each("li", items)),
  ];
}
