// The club kit's printed pages.

/** @import { Child } from "../shell/dom.js" */
/** @import { CountingSheet, Session } from "./sessions.js" */
import { ask } from "../engine/client.js";
import { newGame, pitName, pitOf } from "../engine/games.js";
import { lessonNamed } from "../learn/index.js";
import { describeTry } from "../learn/lesson.js";
import { gameTitle } from "../play/rules-choice.js";
import { diagram } from "../puzzles/diagram.js";
import { paperHeading } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";

/** Four players all meet in three games. Each row has the number of the game, and then its two players. */
const PAIRINGS = [
  [1, 1, 2],
  [1, 3, 4],
  [2, 3, 1],
  [2, 2, 4],
  [3, 4, 1],
  [3, 2, 3],
];

const words = text.kit;

/** @type {(heading: HTMLElement, ...content: (Child | Child[])[]) => HTMLElement} */
const paper = (heading, ...content) => h("section", { class: "paper kit-paper" }, heading, ...content);
/** @type {(sentences: string[]) => HTMLElement[]} */
const items = (sentences) => sentences.map((sentence) => h("li", {}, written(sentence)));
/** @type {(heading: string, sentences: string) => HTMLElement[]} */
const paragraph = (heading, sentences) => [h("h3", {}, heading), h("p", {}, sentences)];

/** @type {(columns: string[], rows: Child[][]) => HTMLElement} */
function table(columns, rows) {
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  const body = rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell))));
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body));
}

/** @returns {Promise<HTMLElement>} what the teacher must prepare, with a picture of the board */
export async function guide() {
  const { position } = await ask("state", { game: newGame() });
  return paper(
    paperHeading(words.guide),
    h("p", {}, words.untried),
    h("ul", {}, items(words.advice)),
    diagram(position),
  );
}

/** @type {(session: Session, title: string, rules: string) => HTMLElement} */
export function planPage({ plan, lessons, games }, title, rules) {
  const { headings, tournament } = words;
  return paper(
    paperHeading(title, h("small", {}, gameTitle(rules))),
    paragraph(headings.aim, plan.aim),
    paragraph(headings.practises, plan.practises),
    [h("h3", {}, headings.lessons), h("ul", {}, items(lessons.map((id) => lessonNamed(id).label)))],
    [h("h3", {}, headings.points), h("ul", {}, items(plan.points))],
    table(words.stepColumns, plan.steps),
    !!games && paragraph(tournament.withServer, tournament.serverAdvice(games)),
    !!games && paragraph(tournament.onPaper, tournament.paperAdvice),
    h("p", { class: "muted" }, words.untried),
  );
}

/** @type {(sheet: CountingSheet, title: string) => Promise<HTMLElement[]>} the questions, and then the answers */
export async function countingPages({ asks, moves }, title) {
  const [questions, answers] = [h("ol", { class: "tiles sheet-puzzles" }), h("ol")];
  for (const [index, { position, pit }] of moves.entries()) {
    const game = newGame({ position });
    const [state, { summary }] = await Promise.all([ask("state", { game }), ask("play", { game, pit: pitOf(pit) })]);
    const question = h("span", {}, written(words.sheet.questions[asks](index + 1, pitName(summary.pit))));
    const heading = h("h3", { class: "inline" }, question, h("span", { class: "answer-box" }));
    // These sheets come before the score and the starter are taught.
    questions.append(h("li", {}, heading, diagram(state.position, { showsStores: false })));
    const captured = asks === "captured" && h("b", {}, words.sheet.captured(summary.captured.S), " ");
    answers.append(h("li", {}, captured, written(describeTry({}, summary))));
  }
  const heading = paperHeading(title, h("span", { class: "name-line" }, text.puzzles.sheet.name));
  const answersHeading = paperHeading(text.puzzles.sheet.answers, h("small", {}, title));
  return [
    h("section", { class: "paper" }, heading, h("p", {}, written(words.sheet.note)), questions),
    h("section", { class: "paper answers" }, answersHeading, answers),
  ];
}

/** @type {(games: number) => HTMLElement} a tournament for one group, which needs no server */
export function scoreCard(games) {
  const { card, cardAdvice, playerColumns, gameColumns } = words.tournament;
  const players = [1, 2, 3, 4].map((player) => [player, "", "", ""]);
  const rows = PAIRINGS.slice(0, 2 * games).map(([game, first, second]) => [game, first, "", second, ""]);
  const tables = h("div", { class: "score-card" }, table(playerColumns, players), table(gameColumns, rows));
  return paper(paperHeading(card), h("p", {}, cardAdvice), tables);
}
