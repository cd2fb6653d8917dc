// Holds the moves and notes of the study that is open, and stores them.
// A link or a match becomes a saved study when it is first changed.

/** @import { SavedStudy } from "./saved.js" */
/** @import { Subject } from "./subject.js" */
/** @import { MoveNode } from "./tree.js" */
import { writeRecord } from "../play/records.js";
import { toast } from "../shell/notices.js";
import { askToPersist } from "../shell/storage.js";
import { text } from "../text/index.js";
import { newStudy, studies } from "./saved.js";
import { tokensOf, treeOf } from "./tree.js";

export class OpenStudy {
  #subject;
  /** This is called after each change has been stored. */
  onKeep = () => {};

  /**
   * @param {Subject} subject
   * @param {SavedStudy} [saved]
   */
  constructor(subject, saved) {
    this.#subject = subject;
    this.saved = saved;
    this.tree = treeOf(saved?.line ?? subject.line);
  }

  /** @param {MoveNode} node */
  keep(node) {
    const { saved } = this;
    const isOwn = saved && studies.isCurrent(saved);
    const study = isOwn ? saved : newStudy(this.#subject.text, saved?.name ?? this.#subject.title);
    this.saved = studies.put({ ...study, line: tokensOf(this.tree), at: node.place() });
    askToPersist();
    this.onKeep();
    if (saved && !isOwn) toast(text.study.keptApart(this.saved.name));
  }

  /** Loads the study again if another tab has changed it. @returns {boolean} whether it did */
  catchUp() {
    const stored = this.saved && studies.load(this.saved.id);
    if (!stored || stored.updated === this.saved?.updated) return false;
    this.saved = stored;
    this.tree = treeOf(stored.line ?? this.#subject.line);
    return true;
  }

  /**
   * @param {MoveNode} [through] a move whose line is to be the main one
   * @returns {Promise<string>}
   */
  record(through) {
    const tree = treeOf(tokensOf(this.tree));
    if (through) tree.follow(through.moves()).promote();
    return writeRecord(this.#subject.game, { source: this.#subject.text, line: tokensOf(tree) });
  }
}
