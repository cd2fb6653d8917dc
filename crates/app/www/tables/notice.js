/** @import { Child } from "../shell/dom.js" */
import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { text } from "../text/index.js";

/** A notice is a line above the board that says what the table is waiting for, with buttons to answer it. */
export class Notice {
  element = h("div", { class: "row callout table-notice" });
  #words = "";

  /**
   * Showing the same words again changes nothing, so its buttons keep the focus.
   * @param {string} [sentence] none hides the notice
   * @param {{ actions?: Child[], isProblem?: boolean }} [options]
   */
  show(sentence = "", { actions = [], isProblem = false } = {}) {
    const words = [sentence, ...actions.map((action) => action instanceof Node && action.textContent)].join();
    if (words === this.#words) return;
    this.#words = words;
    this.element.classList.toggle("bad", isProblem);
    if (!sentence) return this.element.replaceChildren();
    fill(this.element, h("p", {}, sentence), actions.some(Boolean) && h("div", {}, actions));
    announce(sentence);
  }

  /** @param {boolean} isLost */
  showConnection(isLost, sentence = text.tables.reconnecting) {
    this.show(isLost ? sentence : undefined, { isProblem: true });
  }
}
