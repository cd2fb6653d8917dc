/** @import { MoveNode } from "./tree.js" */
import { letterOf } from "../engine/games.js";
import { h } from "../shell/dom.js";
import { text } from "../text/index.js";

/** A variation shows more of itself as it is followed. */
const LONGEST_VARIATION = 40;

/**
 * One round's moves, with their comments and variations.
 * @param {MoveNode} start the node before the round's first move
 * @param {number} length the turns of its main line to show
 * @param {MoveNode} current
 * @param {(node: MoveNode) => unknown} onChoose
 * @returns {HTMLElement}
 */
export function moveList(start, length, current, onChoose) {
  const towardsCurrent = new Set(current.path().slice(start.depth));
  /** @type {(node: MoveNode) => HTMLElement[]} */
  const commentOn = ({ comment }) => (comment ? [h("p", { class: "comment" }, comment)] : []);

  /** @type {(node: MoveNode) => HTMLElement[]} */
  const move = (node) => {
    const number = node.depth - start.depth;
    const attributes = {
      class: "move",
      type: "button",
      "aria-current": node === current ? "true" : null,
      "aria-label": text.study.move(number, letterOf(node.pit) + node.marks, text.board.spokenPit(letterOf(node.pit))),
      onclick: () => onChoose(node),
    };
    return [h("button", attributes, h("small", {}, number), " ", letterOf(node.pit), node.marks), ...commentOn(node)];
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
