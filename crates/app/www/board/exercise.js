/** @import { Reason } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
import { button } from "../shell/controls.js";
import { fill, focusOn, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/notices.js";
import { written } from "../shell/sentences.js";
import { sentences, text } from "../text/index.js";
import { MatchView } from "./match-view.js";
import { sound } from "./sound.js";

/** Shows a board with a task over it, and a verdict on each try. Lessons, puzzles, drills and reviews use it. */
export class Exercise extends MatchView {
  /** The aside stands beside the title, and shows progress or a grade. */
  aside = h("div", { class: "exercise-aside" });
  #prompt = h("div", { class: "inline prompt" });

  /** @param {string} title */
  constructor(title) {
    super(title);
    this.allowsPreview = false;
    this.showsResults = false;
    this.narratesRest = false;
    this.classList.add("exercise");
    this.heading.className = "";
    this.board.players = { S: { name: text("board-you"), you: true } };
    this.lead.prepend(h("div", { class: "spread exercise-title" }, this.heading, this.aside), this.#prompt);
  }

  /**
   * @param {"task" | "right" | "wrong"} kind
   * @param {string} words
   * @param {Reason | null} [reason] the reason that the words give, whose pits are marked on the board
   * @param {HTMLElement} [link] shown after the words
   */
  tell(kind, words, reason, link) {
    this.board.mark("named", reason?.pits ?? []);
    this.#prompt.dataset.kind = kind;
    fill(
      this.#prompt,
      kind !== "task" && icon(kind === "right" ? "check" : "close"),
      h("p", {}, written(words), link && " ", link),
    );
    announce(kind === "task" ? words : sentences(text(`learn-verdicts-${kind}`), words));
    if (kind === "right") sound("capture");
  }

  /**
   * @override
   * @param {string} sentence
   */
  instruct(sentence) {
    this.tell("task", sentence);
  }

  /**
   * Replaces the tools. The focus stays on its tool if that is kept, and otherwise goes to the primary tool.
   * @param {...Child} tools
   */
  offer(...tools) {
    const focused = document.activeElement;
    const hadFocus = this.contains(focused) && !this.panel.contains(focused);
    this.setTools(...tools);
    if (!hadFocus) return;
    focusOn(this.tools.contains(focused) ? focused : (this.tools.querySelector(".primary") ?? this.heading));
  }
}

/** @type {(retry: () => unknown) => HTMLElement} */
export const tryAgainButton = (retry) => button(text("learn-try-again"), retry, { icon: "again", kind: "primary" });

customElements.define("baawa-exercise", Exercise);
