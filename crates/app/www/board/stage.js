import { button } from "../shell/controls.js";
import { focusOn, h } from "../shell/dom.js";
import { text } from "../text/index.js";
import { Board } from "./board.js";

/** The layout of every screen with a board: words lead, the board fills the space, and tools follow. */
export class Stage extends HTMLElement {
  board = new Board();
  /** Above the board on an upright screen, and beside it otherwise. */
  lead = h("div", { class: "stage-lead" });
  /** For buttons of the kind `tool`. Always in sight. */
  tools = h("div", { class: "stage-tools", role: "group", "aria-label": text.board.tools });
  /** For everything else. Below the fold on an upright phone. */
  panel = h("div", { class: "stage-panel stack" });
  heading = h("h1", { class: "unseen" });

  /** @param {string} title */
  constructor(title) {
    super();
    this.heading.textContent = title;
    this.lead.append(this.heading);
  }

  connectedCallback() {
    if (this.contains(this.panel)) return;
    this.classList.add("stage");
    this.tabIndex = -1;
    this.append(h("div", { class: "stage-main" }, this.lead, this.board, this.tools), this.panel);
    if (document.activeElement === document.body) this.focusHeading();
  }

  focusHeading() {
    focusOn(this.heading);
  }

  /**
   * Scrolls the panel to something in it, where the panel has a scroll bar of its own.
   * @param {Element | null} element
   */
  reveal(element) {
    if (this.panel.scrollHeight > this.panel.clientHeight) element?.scrollIntoView({ block: "nearest" });
  }

  /** @returns {HTMLElement} a tool that turns the board round */
  flipTool() {
    return button(text.board.flip, () => this.board.flip(), { icon: "flip", kind: "tool" });
  }
}

customElements.define("baawa-stage", Stage);
