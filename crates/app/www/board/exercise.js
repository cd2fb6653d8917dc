/** @import { Child } from "../shell/dom.js" */
import { fill, focusOn, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/notices.js";
import { written } from "../shell/sentences.js";
import { text } from "../text/index.js";
import { MatchView } from "./match-view.js";
import { sound } from "./sound.js";

/** A board with a task over it, and a verdict on each try: for lessons, puzzles and reviews. */
export class Exercise extends MatchView {
  /** Beside the title, for progress or a grade. */
  aside = h("div", { class: "exercise-aside" });
  #prompt = h("div", { class: "prompt" });

  /** @param {string} title */
  constructor(title) {
    super(title);
    this.allowsPreview = false;
    this.showsResults = false;
    this.narratesRest = false;
    this.classList.add("exercise");
    this.heading.className = "";
    this.lead.prepend(h("div", { class: "exercise-title" }, this.heading, this.aside), this.#prompt);
  }

  /**
   * @param {"task" | "right" | "wrong"} kind
   * @param {string} words
   */
  tell(kind, words) {
    this.#prompt.dataset.kind = kind;
    fill(this.#prompt, kind !== "task" && icon(kind === "right" ? "check" : "close"), h("p", {}, written(words)));
    announce(kind === "task" ? words : `${text.learn.verdicts[kind]} ${words}`);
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
   * Replaces the tools. The focus stays on one that is kept, and otherwise goes to the main one.
   * @param {...Child} tools
   */
  offer(...tools) {
    const focused = document.activeElement;
    const hadFocus = this.contains(focused) && !this.panel.contains(focused);
    fill(this.tools, ...tools);
    if (!hadFocus) return;
    focusOn(this.tools.contains(focused) ? focused : (this.tools.querySelector(".primary") ?? this.heading));
  }
}

customElements.define("baawa-exercise", Exercise);
