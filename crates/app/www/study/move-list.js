/** @import { MoveNode } from "./tree.js" */
import { letterOf } from "../engine/games.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { toneOf } from "./review-panel.js";

/** A variation shows more of itself as it is followed. */
const LONGEST_VARIATION = 40;

/**
 * One round's moves, with their comments and variations.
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
    const number = node.depth - start.depth;
    const verdict = marksMistakes ? node.verdict : undefined;
    const loss = verdict?.loss ? ` ${text.coach.review.lost(verdict.loss)}` : "";
    const shown = letterOf(node.pit) + node.marks + loss;
    const attributes = {
      class: `move ${toneOf(verdict)}`,
      type: "button",
      "aria-current": node === current ? "true" : null,
      "aria-label": text.study.move(number, shown, text.board.spokenPit(letterOf(node.pit))),
      onclick: () => onChoose(node),
    };
    return [h("button", attributes, h("small", {}, number), " ", shown), ...commentOn(node)];
  };

  /** @type {(from: MoveNode, limit: number) => HTMLElement[]} */
  const line = (from, limit) => {
    const elements = [];
    for (let node = from; node.children[0]; node = node.children[0]) {
      if (node.depth >= limit && !towardsCurrent.has(node.children[0])) break;
      elements.push(...move(node.children[0]));
      for (const other of node.children.slice(1)) {
        const attributes = { class: "moves variation", role: "group", "aria-label": text.study.variation };
        elements.push(h("div", attributes, move(other), line(other, other.depth + LONGEST_VARIATION)));
      }
    }
    return elements;
  };

  return h("div", { class: "moves" }, start.parent ? [] : commentOn(start), line(start, start.depth + length));
}
