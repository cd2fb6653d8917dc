// Holds a record's moves as a tree. A match may be 100,000 moves long, so nothing here recurses along a line.

/** @import { Token, Verdict } from "../engine/protocol.js" */
import { letterOf, pitOf } from "../engine/games.js";

export class MoveNode {
  /** This counts the turns from the root, including this move. */
  depth = 0;
  /** The first child continues the main line. @type {MoveNode[]} */
  children = [];
  /** These marks and comments stand before a move that opens a variation. @type {Token[]} */
  preface = [];
  /** These marks and comments stand after the move. @type {Token[]} */
  notes = [];
  /** The engine's verdict is set once the move has been judged. @type {Verdict | undefined} */
  verdict;

  /**
   * @param {MoveNode | null} parent
   * @param {number} pit -1 for the root
   */
  constructor(parent = null, pit = -1) {
    this.parent = parent;
    this.pit = pit;
    if (parent) this.depth = parent.depth + 1;
  }

  /**
   * @param {number} pit
   * @returns {MoveNode} the child for that move, added if it is new
   */
  after(pit) {
    const child = this.children.find((child) => child.pit === pit) ?? new MoveNode(this, pit);
    if (!this.children.includes(child)) this.children.push(child);
    return child;
  }

  /** @returns {MoveNode[]} the root, and every move down to this one */
  path() {
    const path = [];
    for (let node = /** @type {MoveNode | null} */ (this); node; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** @returns {string} */
  moves() {
    return this.path().reduce((moves, { pit }) => moves + letterOf(pit), "");
  }

  /** @returns {MoveNode} the last move of the line that goes on from here */
  end() {
    let node = /** @type {MoveNode} */ (this);
    while (node.children[0]) node = node.children[0];
    return node;
  }

  /**
   * Several variations may begin with the same move. A number after a letter, as in `A2a`, says which of them is meant.
   * @returns {string} the moves that lead here, for `follow`
   */
  directions() {
    const steps = this.path().map((node) => {
      const place = node.parent?.children.filter(({ pit }) => pit === node.pit).indexOf(node) ?? 0;
      return letterOf(node.pit) + (place > 0 ? place + 1 : "");
    });
    return steps.join("");
  }

  /**
   * @param {string} directions a letter with no number means the first variation that goes furthest
   * @returns {MoveNode} the last of these moves that is in the tree
   */
  follow(directions) {
    let nodes = [/** @type {MoveNode} */ (this)];
    for (const [, letter = "", number] of directions.matchAll(/(\D)(\d*)/g)) {
      const same = nodes.map(({ children }) => children.filter(({ pit }) => pit === pitOf(letter)));
      const next = same.flatMap((moves) => (number ? (moves[Number(number) - 1] ?? moves) : moves));
      if (next.length === 0) break;
      nodes = next;
    }
    return nodes[0] ?? this;
  }

  /** @returns {boolean} */
  isMainLine() {
    return this.path().every((node) => !node.parent || node.parent.children[0] === node);
  }

  /** @returns {string} the move's place for a link: its number on the main line, or else the moves that lead to it */
  place() {
    return this.isMainLine() ? `${this.depth}` : this.directions();
  }

  /**
   * @param {string} place
   * @returns {MoveNode} the move at that place, or the nearest one in the tree
   */
  find(place) {
    return /^\d+$/.test(place) ? (this.end().path()[Number(place)] ?? this.end()) : this.follow(place);
  }

  /** @returns {MoveNode[]} this move and all that follow from it */
  branch() {
    const nodes = [/** @type {MoveNode} */ (this)];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
  }

  promote() {
    for (const node of this.path()) {
      if (node.parent) node.parent.children = [node, ...node.parent.children.filter((other) => other !== node)];
    }
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((other) => other !== this);
  }

  /** @returns {string} */
  get marks() {
    return this.notes.map((note) => (typeof note === "object" && "mark" in note ? note.mark : "")).join("");
  }

  /** @returns {string} */
  get comment() {
    return [...this.preface, ...this.notes].flatMap((note) => (isComment(note) ? note.comment : [])).join("\n");
  }

  /** @param {string} comment */
  set comment(comment) {
    // A comment that stood only before its move stays there.
    const side = this.preface.some(isComment) && !this.notes.some(isComment) ? "preface" : "notes";
    this.preface = this.preface.filter((note) => !isComment(note));
    this.notes = this.notes.filter((note) => !isComment(note));
    if (comment) this[side].push({ comment });
  }
}

/**
 * @param {Token} token
 * @returns {token is { comment: string }}
 */
function isComment(token) {
  return typeof token === "object" && "comment" in token;
}

/**
 * @param {Token[]} tokens
 * @returns {MoveNode} the root
 */
export function treeOf(tokens) {
  const root = new MoveNode();
  let node = root;
  /** @type {MoveNode[]} */
  const enclosing = [];
  /** This is not null between the opening of a variation and its first move. @type {Token[] | null} */
  let preface = null;
  for (const token of tokens) {
    if (typeof token === "number") {
      const child = new MoveNode(node, token);
      child.preface = preface ?? [];
      node.children[preface ? "push" : "unshift"](child);
      [node, preface] = [child, null];
    } else if (token === "open") {
      enclosing.push(node);
      [node, preface] = [preface ? node : (node.parent ?? node), []];
    } else if (token === "close") {
      node = enclosing.pop() ?? root;
      node.notes.push(...(preface ?? []));
      preface = null;
    } else (preface ?? node.notes).push(token);
  }
  return root;
}

/**
 * @param {MoveNode} root
 * @returns {Token[]}
 */
export function tokensOf(root) {
  const tokens = [...root.notes];
  /** @param {MoveNode} node */
  const writeMove = (node) => tokens.push(...node.preface, node.pit, ...node.notes);
  /** @param {MoveNode} from */
  const writeLine = (from) => {
    for (let node = from; node.children[0]; node = node.children[0]) {
      writeMove(node.children[0]);
      for (const alternative of node.children.slice(1)) {
        tokens.push("open");
        writeMove(alternative);
        writeLine(alternative);
        tokens.push("close");
      }
    }
  };
  writeLine(root);
  return tokens;
}
