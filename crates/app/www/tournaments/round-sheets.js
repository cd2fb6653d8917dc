// Two pages for a round on wooden boards: its pairings to print, and one form for all of its results.

/** @import { Visit } from "../shell/router.js" */
/** @import { AskResult, Award, Pairing } from "../tables/protocol.js" */
import { Refusal } from "../engine/requests.js";
import { button, field, page, paperHeading, printablePage, printButton, select } from "../shell/controls.js";
import { each, fill, h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { formDraft, keepDraft } from "../shell/place.js";
import { brokenLink, go } from "../shell/router.js";
import { smallForm } from "../tables/layout.js";
import { allOf, text } from "../text/index.js";
import { getTournament, setResults } from "./api.js";
import { ALL_SEEDS, forfeitOf, labelOf, titleOf } from "./games.js";
import { tournamentRoutes } from "./links.js";
import { organiserOf } from "./saved.js";
import { tableHead } from "./standings.js";

/** @typedef {{ board: number, pairing: Pairing, names: string[], forfeit?: Award }} Game */
/** What the organiser has chosen and typed for one board. @typedef {{ kind: Award | "seeds", seeds: string[] }} Entry */

/** @type {(id: string, round: number) => Promise<{ title: string, games: Game[], byes: string[] }>} */
async function loadRound(id, round) {
  const tournament = await getTournament(id);
  const pairings = tournament.rounds[round - 1];
  if (!pairings) throw brokenLink(text("app-no-such-page"));
  const boards = pairings.map((pairing, index) => ({
    board: index + 1,
    pairing,
    forfeit: forfeitOf(tournament, pairing),
    names: pairing.players.map((player) => labelOf(tournament, player)),
  }));
  const byes = boards.filter(({ names }) => names.length === 1).flatMap(({ names }) => names);
  return { title: titleOf(tournament), games: boards.filter(({ names }) => names.length === 2), byes };
}

/**
 * @param {Visit} visit
 * @param {string} id
 * @param {string} round
 */
export async function showPairingSheet({ root }, id, round) {
  const { title, games, byes } = await loadRound(id, Number(round));
  /** @param {Game} game */
  const rowsOf = ({ board, names }) =>
    names.map((name, index) => {
      const number = index === 0 && h("th", { scope: "rowgroup", rowspan: 2 }, board);
      return h("tr", {}, number, h("th", { scope: "row" }, h("bdi", {}, name)), each("td", ["", "", ""]));
    });
  const headings = tableHead(["board", "player", "first-half", "second-half", "total"]);
  const table = h("table", { class: "pairing-sheet" }, headings, each("tbody", games.map(rowsOf)));
  const heading = paperHeading(title, h("b", {}, text("tournaments-round", { round: Number(round) })));
  const resting = byes.length > 0 && h("p", {}, text("tournaments-byes", { names: allOf(byes), count: byes.length }));
  const paper = h("div", { class: "paper" }, heading, h("p", {}, text("tournaments-sheet-advice")), table, resting);
  const back = button(text("tournaments-back"), tournamentRoutes.run(id));
  const buttons = h("div", { class: "row" }, printButton(text("tables-class-print")), back);
  fill(root, printablePage(text("tournaments-sheet-title"), null, buttons, paper));
}

/**
 * Only forfeits and the boards that the organiser has changed are sent, so a game that ends at its table meanwhile keeps its result.
 * @param {Visit} visit
 * @param {string} id
 * @param {string} number
 */
export async function showResultsForm({ root, signal }, id, number) {
  const [organiser, round] = [organiserOf(id), Number(number)];
  const { games } = await loadRound(id, round);
  const entries = formDraft(root, /** @type {Record<number, Entry>} */ ({}));
  games.sort((one, other) => Number(!!one.pairing.points) - Number(!!other.pairing.points));
  for (const { board, forfeit } of games) if (forfeit) entries[board] ??= { kind: forfeit, seeds: ["", ""] };
  const save = async () => {
    const results = games.flatMap(({ board, pairing }) => resultOf(entries[board], { round, board }, pairing));
    await setResults(organiser, { results });
    keepDraft("form", {});
    go(tournamentRoutes.run(id));
  };
  const list = h("ol", { class: "card round-results" });
  keepDrawn(list, () => games.map((game) => resultRow(game, entries)), signal);
  const back = button(text("tournaments-back"), tournamentRoutes.run(id), { kind: "quiet" });
  const form = smallForm(list, { label: text("tournaments-results-save") }, save);
  fill(root, page(text("tournaments-results-title", { round }), text("tournaments-results-advice"), form, back));
}

/** @type {(entry: Entry | undefined, game: { round: number, board: number }, pairing: Pairing) => AskResult[]} */
function resultOf(entry, game, { points }) {
  if (!entry) return [];
  if (entry.kind !== "seeds") return [{ ...game, outcome: entry.kind }];
  if (!points && entry.seeds.every((typed) => !typed)) return [];
  const [one = "", other = ""] = entry.seeds;
  if (!one || !other) throw new Refusal("bad-input", text("tournaments-results-need-seeds", { board: game.board }));
  return [{ ...game, seeds: [Number(one), Number(other)] }];
}

/** @type {(game: Game, entries: Record<number, Entry>) => HTMLElement} */
function resultRow({ board, pairing, names }, entries) {
  const known = pairing.points && pairing.seeds;
  const entry = entries[board] ?? { kind: pairing.outcome ?? "seeds", seeds: known ? known.map(String) : ["", ""] };
  /** @param {Partial<Entry>} change */
  const edit = (change) => Object.assign(entries, { [board]: { ...entry, ...entries[board], ...change } });
  const fields = names.map((name, index) => {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const inputs = [...(target.closest("li")?.querySelectorAll("input") ?? [])];
      // The second number is filled in from the first. It can still be typed over, which checks the pupils' sum.
      if (index === 0 && inputs[1]) inputs[1].value = target.value && `${ALL_SEEDS - target.valueAsNumber}`;
      edit({ seeds: inputs.map(({ value }) => value) });
    };
    const limits = { min: 0, max: ALL_SEEDS, disabled: entry.kind !== "seeds" };
    return field(name, h("input", { type: "number", ...limits, value: entry.seeds[index], oninput }));
  });
  /** @type {{ value: Entry["kind"], label: string }[]} */
  const kinds = [{ value: "seeds", label: text("tournaments-result-by-seeds") }, ...awardOptions(names)];
  const kind = select(kinds, entry.kind, (kind) => edit({ kind }), text("tournaments-results-board", { board }));
  return h("li", { "data-key": board }, h("b", {}, text("tournaments-board", { board })), kind, fields);
}

/** The results that have no seeds. @type {(names: string[]) => { value: Award, label: string }[]} */
export function awardOptions([first = "", second = ""]) {
  return [
    { value: "first-wins", label: text("tournaments-result-wins", { name: first }) },
    { value: "second-wins", label: text("tournaments-result-wins", { name: second }) },
    { value: "draw", label: text("tournaments-game-draw") },
    { value: "both-lose", label: text("tournaments-game-both-lose") },
  ];
}
