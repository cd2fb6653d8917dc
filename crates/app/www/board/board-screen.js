/** @import { Seat } from "../engine/protocol.js" */
import { button } from "../shell/controls.js";
import { focusOn, h, isShortcut } from "../shell/dom.js";
import { draft, keepDraft } from "../shell/place.js";
import { text } from "../text/index.js";
import { Board } from "./board.js";

/** The layout of every screen with a board: words lead, the board fills the space, and tools follow. */
export class BoardScreen extends HTMLElement {
  board = new Board();
  /** Above the board on an upright screen, and beside it otherwise. */
  lead = h("div", { class: "board-screen-lead" });
  /** For buttons of the kind `tool`. Always in sight. */
  tools = h("div", { class: "board-screen-tools", role: "group", "aria-label": text.board.tools });
  /** For everything else. Below the fold on an upright phone. */
  panel = h("div", { class: "board-screen-panel stack" });
  heading = h("h1", { class: "unseen" });
  /** Each hears the keys that are not typing, before the board does. @type {((event: KeyboardEvent) => void)[]} */
  shortcuts = [];
  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (isShortcut(event)) for (const shortcut of this.shortcuts) shortcut(event);
  };

  /** @param {string} title */
  constructor(title) {
    super();
    this.heading.textContent = title;
    this.lead.append(this.heading);
  }

  connectedCallback() {
    // On the document, since the focus may be anywhere, as after a dialog from the top bar.
    document.addEventListener("keydown", this.#onKey, { capture: true });
    if (this.contains(this.panel)) return;
    this.classList.add("board-screen");
    this.tabIndex = -1;
    this.append(h("div", { class: "board-screen-main" }, this.lead, this.board, this.tools), this.panel);
    if (document.activeElement === document.body) this.focusHeading();
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey, { capture: true });
  }

  /** @param {Seat} seat whose side is nearest, unless the user has turned the board round here */
  face(seat) {
    this.board.nearSeat = draft("nearSeat", seat);
  }

  flip() {
    this.board.flip();
    keepDraft("nearSeat", this.board.nearSeat);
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
    return button(text.board.flip, () => this.flip(), { icon: "flip", kind: "tool" });
  }
}

customElements.define("baawa-board-screen", BoardScreen);
