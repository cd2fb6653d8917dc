/** @import { Seat } from "../engine/protocol.js" */
/** @import { Child } from "../shell/dom.js" */
import { button } from "../shell/controls.js";
import { fill, focusOn, h, isShortcut } from "../shell/dom.js";
import { draft, keepDraft } from "../shell/place.js";
import { text } from "../text/index.js";
import { Board } from "./board.js";

/** Lays out every screen that has a board: first the words, then the board, which fills the space, then the tools. */
export class BoardScreen extends HTMLElement {
  board = new Board();
  /** The lead holds the words. It is above the board on an upright screen, and beside it otherwise. */
  lead = h("div", { class: "board-screen-lead" });
  /** The tools are buttons of the kind `tool`, and are always in sight. */
  tools = h("div", { class: "board-screen-tools", role: "group", "aria-label": text("board-tools") });
  /** The panel holds everything else. On an upright phone, the user scrolls down to it. */
  panel = h("div", { class: "board-screen-panel stack" });
  heading = h("h1", { class: "unseen" });
  /** These get each key press that is not typing, before the board does. @type {((event: KeyboardEvent) => void)[]} */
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
    // The listener is on the document, since the focus may be outside this screen, as after a dialog from the top bar.
    document.addEventListener("keydown", this.#onKey, { capture: true });
    document.body.classList.add("with-board");
    if (this.contains(this.panel)) return;
    this.classList.add("board-screen");
    this.tabIndex = -1;
    this.append(h("div", { class: "board-screen-main" }, this.lead, this.board, this.tools), this.panel);
    if (document.activeElement === document.body) this.focusHeading();
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey, { capture: true });
    document.body.classList.toggle("with-board", document.querySelector(".board-screen") !== null);
  }

  /** Replaces the tools, among which there may be ordinary buttons. @param {...Child} tools */
  setTools(...tools) {
    fill(this.tools, ...tools);
    this.tools.classList.toggle("with-buttons", this.tools.querySelector(".button:not(.tool)") !== null);
    this.tools.classList.toggle("with-primary", this.tools.querySelector(".primary") !== null);
  }

  /** @param {Seat} seat the seat whose side is nearest, unless the user has turned the board round on this screen */
  face(seat) {
    this.board.face(draft("nearSeat", seat));
  }

  flip() {
    this.board.flip();
    keepDraft("nearSeat", this.board.nearSeat);
  }

  focusHeading() {
    focusOn(this.heading);
  }

  /**
   * Scrolls the panel to an element in it, if the panel has a scroll bar of its own.
   * @param {Element | null} element
   */
  reveal(element) {
    if (this.panel.scrollHeight > this.panel.clientHeight) element?.scrollIntoView({ block: "nearest" });
  }

  /** @returns {HTMLElement} a tool that turns the board round */
  flipTool() {
    return button(text("board-flip"), () => this.flip(), { icon: "flip", kind: "tool" });
  }
}

customElements.define("baawa-board-screen", BoardScreen);
