// Draws the carved board. It knows no rules: it is handed a position, and the pits that may be played.

/** @import { Seat, Setup } from "../engine/protocol.js" */
/** @import { Players } from "./words.js" */
import { letterOf, PITS, pitName } from "../engine/games.js";
import { enable } from "../shell/controls.js";
import { h, redraw, setVariables, svg } from "../shell/dom.js";
import { preferenceChanges, preferences } from "../shell/preferences.js";
import { seatMark, spoken } from "../shell/sentences.js";
import { sentences, text } from "../text/index.js";
import { fit } from "./fit.js";
import { Geometry } from "./geometry.js";
import { drawInlay } from "./inlay.js";
import { Seeds } from "./seeds.js";
import { asSentence, storeSentence, who } from "./words.js";

/** @typedef {"hint" | "from" | "landing" | "chosen" | "gained" | "barred" | "named"} Mark */
/** @typedef {{ text: string, spoken: string, tone: string }} Label */

export class Board extends HTMLElement {
  /** @type {Players} */
  players = {};
  /** @type {(pit: number, isTouch: boolean) => void} */
  onPit = () => {};
  /** This gets the pit that has the mouse or the focus, or `null`. @type {(pit: number | null) => void} */
  onPoint = () => {};

  /** Set this to leave space beside the pits for `setLabels`. */
  isLabelled = false;
  /** A lesson turns these off until it has taught what they mean. */
  showsStores = true;
  showsLastEight = true;

  #geometry = new Geometry();
  seeds = new Seeds();
  /** @type {Setup | undefined} */
  #setup;
  /** This seat's side is nearest to the user. Change it with `face`. @type {Seat} */
  nearSeat = "S";
  /** @type {number[]} */
  #playable = [];
  /** @type {Map<number, Label>} */
  #labels = new Map();
  #pits = PITS.map((pit) => this.#newPit(pit));
  #inlay = svg("svg", { class: "inlay", "aria-hidden": true });
  #stores = h("div");
  /** In a toolbar, a screen reader passes letters and arrows to the page instead of taking them as its own commands. */
  #toolbar = h("div", { role: "toolbar", "aria-label": text("board-pits") }, this.#pits.flatMap(Object.values));
  #slab = h("div", { class: "slab" }, this.#inlay, this.#stores, this.#toolbar, this.seeds.element);
  #onChange = () => this.#layOut();
  #resizing = new ResizeObserver(this.#onChange);

  connectedCallback() {
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", text("board-label"));
    this.prepend(this.#slab);
    this.#resizing.observe(this);
    preferenceChanges.addEventListener("change", this.#onChange);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
    preferenceChanges.removeEventListener("change", this.#onChange);
  }

  /** @param {Seat} seat */
  face(seat) {
    this.nearSeat = seat;
    this.#layOut();
  }

  flip() {
    this.face(this.#geometry.sign < 0 ? "S" : "N");
  }

  /**
   * Shows a position, with no marks or labels.
   * @param {Setup} setup
   */
  show(setup) {
    const needsLayout = setup.seats.length !== this.#setup?.seats.length;
    this.#setup = setup;
    this.#labels = new Map();
    for (const { button } of this.#pits) button.className = "pit";
    if (needsLayout) this.#layOut();
    this.seeds.show(this.showsStores ? setup : { ...setup, stores: { S: 0, E: 0, N: 0 } });
    this.#draw();
  }

  /**
   * Changes only the numbers, while the seeds are being moved one by one.
   * @param {Setup} setup
   */
  count(setup) {
    this.#setup = setup;
    this.#draw();
  }

  /** @param {number[]} pits the pits that are lit, and that Tab stops at */
  setPlayable(pits) {
    this.#playable = pits;
    this.#draw();
  }

  /** @param {Map<number, Label>} labels */
  setLabels(labels) {
    this.#labels = labels;
    this.#draw();
  }

  /**
   * @param {Mark} mark
   * @param {number[]} pits
   */
  mark(mark, pits) {
    for (const [pit, { button }] of this.#pits.entries()) button.classList.toggle(mark, pits.includes(pit));
  }

  /**
   * Floats a few words over a pit.
   * @param {number} pit
   * @param {Seat} seat
   * @param {string} words
   * @returns {HTMLElement} the tag, which the caller removes
   */
  tag(pit, seat, words) {
    const tag = h("div", { class: "inline tag", "aria-hidden": true }, seatMark(seat), words);
    const { x, y } = this.#geometry.pit(pit);
    const limit = this.#geometry.width / 2 - 1.3;
    setVariables(tag, { x: Math.max(-limit, Math.min(limit, x)), y: y - 0.55 });
    this.#slab.append(tag);
    return tag;
  }

  /**
   * @param {number} pit
   * @returns {Record<"button" | "count" | "letter" | "label", HTMLElement>}
   */
  #newPit(pit) {
    const button = h("button", { class: "pit", type: "button", "data-pit": letterOf(pit) });
    // Safari reports every click as a mouse's, so `pointerdown` tells a touch. A key's click has a `detail` of 0.
    let isTouch = false;
    button.addEventListener("pointerdown", (event) => {
      isTouch = event.pointerType !== "mouse";
    });
    button.addEventListener("click", (event) => this.onPit(pit, isTouch && event.detail > 0));
    button.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && this.onPoint(pit));
    button.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.onPoint(null));
    button.addEventListener("focus", () => button.matches(":focus-visible") && this.onPoint(pit));
    button.addEventListener("blur", () => this.onPoint(null));
    button.addEventListener("keydown", (event) => this.#steer(pit, event));
    const count = h("span", { class: "count", "aria-hidden": true });
    const letter = h("span", { class: "letter", "aria-hidden": true }, letterOf(pit));
    const label = h("span", { "aria-hidden": true, "data-letter": letterOf(pit) });
    return { button, count, label, letter };
  }

  /**
   * Arrow keys move the focus to the pit that lies that way.
   * @param {number} pit
   * @param {KeyboardEvent} event
   */
  #steer(pit, event) {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way || event.defaultPrevented) return;
    event.preventDefault();
    const from = this.#geometry.pit(pit);
    // The rows are a little further apart than neighbours in a row.
    const steps = (/** @type {number} */ distance) => Math.trunc(distance * 1.05);
    const next = PITS.find((other) => {
      const to = this.#geometry.pit(other);
      return steps(to.x - from.x) === way[0] && steps(to.y - from.y) === way[1];
    });
    this.#pits[next ?? pit]?.button.focus({ preventScroll: true });
  }

  #layOut() {
    const hasEast = this.#setup?.seats.length === 3;
    this.classList.toggle("with-east", hasEast);
    const space = { width: this.clientWidth, height: this.clientHeight };
    const preferred = this.inert ? "picture" : preferences.layout;
    const { geometry, unit } = fit(space, { hasEast, isLabelled: this.isLabelled }, this.nearSeat, preferred);
    this.#geometry = geometry;
    if (space.height > 0) this.dataset.layout = geometry.isUpright ? "upright" : "across";
    setVariables(this, { unit: `${unit}px`, width: geometry.width, height: geometry.height });
    this.seeds.setPace(0);
    for (const [pit, { button, count, letter, label }] of this.#pits.entries()) {
      setVariables(button, geometry.pit(pit));
      setVariables(count, geometry.pit(pit, 0.5 + geometry.slack / 10));
      setVariables(letter, geometry.pit(pit, -0.57));
      setVariables(label, geometry.label(pit));
    }
    this.seeds.layOut(geometry);
    this.#draw();
  }

  #draw() {
    const setup = this.#setup;
    if (!setup) return;
    this.#drawPits(setup);
    redraw(this.#stores, () => this.#storesOf(setup));
    drawInlay(this.#inlay, this.#geometry, setup.owners);
  }

  /** @param {Setup} setup */
  #drawPits({ pits, owners }) {
    for (const [pit, { button, count, label }] of this.#pits.entries()) {
      const [seeds = 0, owner = "S"] = [pits[pit], owners[pit]];
      const isPlayable = this.#playable.includes(pit);
      const note = this.#labels.get(pit);
      const remark = button.classList.contains("barred") ? text("board-barred") : note?.spoken;
      const name = text("board-pit", { pit: spoken(pitName(pit)), seeds, owner: who(this.players, owner) });
      button.setAttribute("aria-label", remark ? sentences(asSentence(name), remark) : name);
      if (button.getAttribute("aria-disabled") !== `${!isPlayable}`) enable(button, isPlayable);
      button.tabIndex = isPlayable ? 0 : -1;
      // Writing the same value again would have the browser paint the whole board for each seed.
      if (button.dataset.seat !== owner) button.dataset.seat = count.dataset.seat = owner;
      if (button.dataset.seeds !== `${seeds}`) button.dataset.seeds = count.textContent = `${seeds}`;
      label.className = `inline pit-label ${note?.tone ?? ""}`;
      label.textContent = note?.text ?? "";
    }
  }

  /** @type {(setup: Setup) => HTMLElement[]} */
  #storesOf({ seats, stores, owners, toMove, starter, favoursStarter }) {
    return seats.map((seat) => {
      const player = who(this.players, seat);
      const box = this.#geometry.store(seat);
      const isOut = !owners.includes(seat);
      const isFavoured = this.showsLastEight && favoursStarter && seat === starter;
      const chip = isOut ? text("board-out") : isFavoured && text("board-last-eight");
      const note = player.note && h("small", { class: "truncated" }, player.note);
      const name = h("span", { class: "store-name" }, h("b", { class: "truncated" }, player.name), note);
      const owner = [seatMark(seat), name, chip && h("span", { class: "store-chip" }, chip)];
      const described = this.showsStores ? storeSentence(player, stores[seat], isFavoured) : player.name;
      const attributes = {
        class: `spread store ${box.width > box.height ? "horizontal" : "vertical"} ${seat === toMove ? "to-move" : ""}`,
        role: "img",
        "aria-label": sentences(described, player.note),
        "data-seat": seat,
      };
      const score = this.showsStores && h("span", { class: "store-score" }, stores[seat]);
      const store = h("div", attributes, h("span", { class: "inline store-owner" }, owner), score);
      setVariables(store, box);
      return store;
    });
  }
}

customElements.define("baawa-board", Board);
