/** @import { Verdict } from "../engine/protocol.js" */
/** @import { MoveNode } from "./tree.js" */
import { letterOf, pitName } from "../engine/games.js";
import { h } from "../shell/dom.js";
import { spoken } from "../shell/sentences.js";
import { text } from "../text/index.js";

/** A variation shows this many moves, and more as the user follows it. */
const LONGEST_VARIATION = 40;

/**
 * Makes the button for one move in a list. A mistake shows the seeds that it lost.
 * @param {{ number: number, name: string, spoken: string, verdict?: Verdict, isCurrent: boolean }} move
 * @param {() => unknown} onclick
 * @returns {HTMLElement}
 */
export function moveButton({ number, name, spoken, verdict, isCurrent }, onclick) {
  const shown = verdict?.loss ? `${name} −${verdict.loss}` : name;
  const attributes = {
    class: `move ${verdict?.turningPoint ? "turning-point" : verdict?.loss ? "poor" : ""}`,
    type: "button",
    "data-key": number,
    "aria-current": isCurrent ? "true" : null,
    "aria-label": text("study-move", { number, shown, spoken }),
    onclick,
  };
  return h("button", attributes, h("small", {}, number), " ", shown);
}

/**
 * Lists one round's moves, with their comments and variations.
 * @param {MoveNode} start the node before the round's first move
 * @param {number} length the turns of its main line to show
 * @param {MoveNode} current
 * @param {(node: MoveNode) => unknown} onChoose
 * @param {boolean} marksMistakes
 * @returns {HTMLElement}
 */
export function moveList(start, length, current, onChoose, marksMistakes) {
  const towardsCurrent = new Set(current.path().slice(start.depth));
  /** @type {(node: MoveNode) => HTMLElement[]} */
  const commentOn = ({ comment }) => (comment ? [h("p", { class: "comment" }, comment)] : []);

  /** @type {(node: MoveNode) => HTMLElement[]} */
  const move = (node) => {
    const [number, letter] = [node.depth - start.depth, letterOf(node.pit)];
    const verdict = marksMistakes ? node.verdict : undefined;
    const names = { name: letter + node.marks, spoken: spoken(pitName(node.pit)) };
    const control = moveButton({ number, ...names, verdict, isCurrent: node === current }, () => onChoose(node));
    return [control, ...commentOn(node)];
  };

  /** @type {(from: MoveNode, limit: number) => HTMLElement[]} */
  const line = (from, limit) => {
    const elements = [];
    for (let node = from; node.children[0]; node = node.children[0]) {
      if (node.depth >= limit && !towardsCurrent.has(node.children[0])) break;
      elements.push(...move(node.children[0]));
      for (const other of node.children.slice(1)) {
        const attributes = { class: "moves variation", role: "group", "aria-label": text("study-variation") };
        elements.push(h("div", attributes, move(other), line(other, other.depth + LONGEST_VARIATION)));
      }
    }
    return elements;
  };

  return h("div", { class: "moves" }, start.parent ? [] : commentOn(start), line(start, start.depth + length));
}
