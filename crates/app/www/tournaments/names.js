// The list of players in a new tournament's form. The server splits the pasted text and suggests where the names are.
// The organiser may then choose other columns, untick rows and correct names.

/** @import { Child } from "../shell/dom.js" */
/** @import { Candidate, NameList, Selection } from "../tables/protocol.js" */
import { choice, optionsFor } from "../shell/controls.js";
import { each, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { getTournament } from "./api.js";

/** The table of columns shows this many rows, which is enough to tell the columns apart. */
const SAMPLE_ROWS = 3;

/** The organiser's changes, by the key of the candidate. @typedef {Record<string, Partial<Candidate>>} Edits */

/**
 * A candidate's key is its whole row with a count of equal rows, so an edit survives changes to columns and other lines.
 * @param {NameList} list
 * @param {Edits} edits
 * @returns {(Candidate & { key: string })[]} the candidates with the organiser's changes
 */
function edited({ rows, selection, candidates }, edits) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return candidates.map((candidate) => {
    const source = [rows[candidate.row]?.filter(Boolean), selection.namePerCell ? candidate.name : ""].join("\t");
    counts.set(source, (counts.get(source) ?? 0) + 1);
    const key = `${counts.get(source)} ${source}`;
    return { ...candidate, ...edits[key], key };
  });
}

/** @type {(rows: string[][]) => number} */
export const widthOf = (rows) => Math.max(0, ...rows.map((row) => row.length));

/** @type {(list: NameList, edits: Edits) => string[]} */
export const tickedNames = (list, edits) =>
  edited(list, edits)
    .filter(({ name, isTicked }) => isTicked && name.trim())
    .map(({ name }) => name);

/**
 * @param {NameList} list
 * @param {(selection: Selection) => void} onSelect
 * @returns {Child[]} nothing for a list of one column
 */
export function columnChoice({ rows, selection }, onSelect) {
  const width = widthOf(rows);
  if (width < 2) return [];
  const headings = Array.from({ length: width }, (_, column) => {
    const checked = selection.columns.includes(column);
    const others = selection.columns.filter((other) => other !== column);
    const onchange = () => onSelect({ ...selection, columns: checked ? others : [...others, column] });
    const label = text("tournaments-new-column", { number: column + 1 });
    const box = h("input", { type: "checkbox", checked, onchange, "aria-label": label });
    return h("th", { scope: "col" }, h("label", { class: "tick-box" }, box));
  });
  const sample = rows.filter((row) => row.filter(Boolean).length > 1).slice(0, SAMPLE_ROWS);
  const body = sample.map((row) => h("tr", {}, each("td", row)));
  const caption = h("caption", {}, text("tournaments-new-columns"));
  const table = h("table", {}, caption, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body));
  const readings = optionsFor("tournaments-new-row", ["one", "several"]);
  const onReading = (/** @type {string} */ reading) => onSelect({ ...selection, namePerCell: reading === "several" });
  return [
    h("div", { class: "name-columns" }, table),
    selection.columns.length > 1 &&
      choice(text("tournaments-new-row"), readings, selection.namePerCell ? "several" : "one", onReading),
  ];
}

/**
 * @param {NameList} list
 * @param {Edits} edits changed as the organiser ticks and types
 * @param {() => void} onEdit
 * @returns {HTMLElement}
 */
export function candidateList(list, edits, onEdit) {
  const rows = edited(list, edits).map(({ name, isTicked, key }, index) => {
    /** @param {Partial<Candidate>} change */
    const edit = (change) => {
      edits[key] = { ...edits[key], ...change };
      onEdit();
    };
    const onchange = () => edit({ isTicked: !isTicked });
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => edit({ name: target.value });
    const plays = text("tournaments-new-plays", { name });
    const nameInRow = text("tournaments-new-name-in-row", { row: index + 1 });
    const box = h("input", { type: "checkbox", checked: isTicked, onchange, "aria-label": plays });
    const input = h("input", { value: name, oninput, dir: "auto", "aria-label": nameInRow });
    return h(
      "li",
      { "data-key": key, class: isTicked ? null : "unticked" },
      h("label", { class: "tick-box" }, box),
      input,
    );
  });
  return h("ul", { class: "candidates" }, rows);
}

/**
 * @param {string} id
 * @returns {Promise<string>} the names of that tournament's players, as a list to paste
 */
export async function namesOfTournament(id) {
  const { standings } = await getTournament(id);
  const asCell = (/** @type {string} */ name) => (/[",;]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);
  return standings
    .sort((one, other) => one.player - other.player)
    .map(({ name }) => asCell(name))
    .join("\n");
}
