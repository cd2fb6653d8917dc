// The club kit's printed pages.

/** @import { Child } from "../shell/dom.js" */
/** @import { MessageId, Stem } from "../text/types.js" */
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
import { labelled, sentences, text } from "../text/index.js";
import { TOURNAMENT } from "./sessions.js";

/** Four players all meet in three games. Each row has the number of the game, and then its two players. */
const PAIRINGS = [
  [1, 1, 2],
  [1, 3, 4],
  [2, 3, 1],
  [2, 2, 4],
  [3, 4, 1],
  [3, 2, 3],
];

const ADVICE = /** @type {const} */ ([
  "things",
  "egg-box",
  "sides",
  "offline",
  "copies",
  "no-printer",
  "projector",
  "one-game",
  "difference",
]);

/** @type {(heading: HTMLElement, ...content: (Child | Child[])[]) => HTMLElement} */
const paper = (heading, ...content) => h("section", { class: "paper kit-paper" }, heading, ...content);
/** @type {(items: string[]) => HTMLElement} */
const list = (items) => h("ul", {}, ...items.map((item) => h("li", {}, written(item))));
/** @type {(words: { label: string, detail: string }) => HTMLElement[]} */
const paragraph = ({ label, detail }) => [h("h3", {}, label), h("p", {}, detail)];

/** @type {(columns: Stem<MessageId, "kit-column-">[], rows: Child[][]) => HTMLElement} */
function table(columns, rows) {
  const headings = columns.map((column) => h("th", { scope: "col" }, text(`kit-column-${column}`)));
  const body = rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell))));
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body));
}

/** @returns {Promise<HTMLElement>} what the teacher must prepare, with a picture of the board */
export async function guide() {
  const { position } = await ask("state", { game: newGame() });
  const advice = list(ADVICE.map((name) => text(`kit-advice-${name}`)));
  return paper(paperHeading(text("kit-guide")), h("p", {}, text("kit-untried")), advice, diagram(position));
}

/** @type {(session: Session, title: string, rules: string) => HTMLElement} */
export function planPage({ name, points, steps, lessons, games = 0 }, title, rules) {
  const times = { games, minutes: TOURNAMENT.minutes / games - TOURNAMENT.pause, pause: TOURNAMENT.pause };
  const rows = steps.map(([minutes, ...parts]) => [
    minutes,
    sentences(parts.map((it) => text(`kit-step-${it}`, times))),
  ]);
  return paper(
    paperHeading(title, h("small", {}, gameTitle(rules))),
    paragraph({ label: text("kit-heading-aim"), detail: text(`kit-plan-${name}.detail`) }),
    paragraph({ label: text("kit-heading-practises"), detail: text(`kit-plan-${name}.practises`) }),
    [h("h3", {}, text("kit-heading-lessons")), list(lessons.map((id) => text(lessonNamed(id).title)))],
    [h("h3", {}, text("kit-heading-points")), list(points.map((point) => text(`kit-point-${point}`)))],
    table(["minutes", "step"], rows),
    games > 0 && paragraph(labelled("kit-with-server", { minutes: TOURNAMENT.minutes, rounds: games })),
    games > 0 && paragraph(labelled("kit-on-paper")),
    h("p", { class: "muted" }, text("kit-untried")),
  );
}

/** @type {(sheet: CountingSheet, title: string) => Promise<HTMLElement[]>} the questions, and then the answers */
export async function countingPages({ asks, moves }, title) {
  const [questions, answers] = [h("ol", { class: "tiles sheet-puzzles" }), h("ol")];
  for (const [index, { position, pit }] of moves.entries()) {
    const game = newGame({ position });
    const [state, { summary }] = await Promise.all([ask("state", { game }), ask("play", { game, pit: pitOf(pit) })]);
    const question = h("span", {}, written(text(`kit-ask-${asks}`, { number: index + 1, pit: pitName(summary.pit) })));
    const heading = h("h3", { class: "inline" }, question, h("span", { class: "answer-box" }));
    // These sheets come before the score and the starter are taught.
    questions.append(h("li", {}, heading, diagram(state.position, { showsStores: false })));
    const captured = asks === "seeds" && h("b", {}, text("kit-sheet-answer", { seeds: summary.captured.S }), " ");
    answers.append(h("li", {}, captured, written(describeTry({}, summary))));
  }
  const heading = paperHeading(title, h("span", { class: "name-line" }, text("puzzles-sheet-name")));
  const answersHeading = paperHeading(text("puzzles-sheet-answers"), h("small", {}, title));
  return [
    h("section", { class: "paper" }, heading, h("p", {}, written(text("kit-sheet-note"))), questions),
    h("section", { class: "paper answers" }, answersHeading, answers),
  ];
}

/** @type {(games: number) => HTMLElement} a tournament for one group, which needs no server */
export function scoreCard(games) {
  const players = [1, 2, 3, 4].map((player) => [player, "", "", ""]);
  const rows = PAIRINGS.slice(0, 2 * games).map(([game, first, second]) => [game, first, "", second, ""]);
  const tables = [
    table(["player", "name", "points", "total"], players),
    table(["game", "player", "seeds", "player", "seeds"], rows),
  ];
  const { label, detail } = labelled("kit-card");
  return paper(paperHeading(label), h("p", {}, detail), h("div", { class: "score-card" }, tables));
}
