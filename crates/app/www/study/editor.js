// The editor sets up any position. The engine says whether it is legal, and why not.

/** @import { PositionError, Seat, Setup } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
import { BoardScreen } from "../board/board-screen.js";
import { who } from "../board/words.js";
import { ask } from "../engine/client.js";
import { newGame, PITS, pitName, pitOf, seatsOf } from "../engine/games.js";
import { ruleSet } from "../engine/rule-sets.js";
import { rulesChoice, rulesInLink } from "../play/rules-choice.js";
import { button, choice, enable, field, iconButton, optionsFor } from "../shell/controls.js";
import { h, isShortcut, redraw } from "../shell/dom.js";
import { announce, explain, reportFailure } from "../shell/notices.js";
import { draft, keepDraft, remember } from "../shell/place.js";
import { preferences } from "../shell/preferences.js";
import { go, route } from "../shell/router.js";
import { seatMark } from "../shell/sentences.js";
import { text } from "../text/index.js";

const MOST_SEEDS = 48;
const BRUSHES = /** @type {const} */ (["add", "take", "owner"]);

/** @type {(seeds: number) => number} */
const clamped = (seeds) => Math.max(0, Math.min(MOST_SEEDS, seeds));

/** @param {Visit} visit */
export async function showEditor({ root, query, signal }) {
  // An address can hold only a legal position, so a position that is being edited is kept as a draft.
  const rules = draft("rules", await rulesInLink(query, query.has("position") ? "" : preferences.rules));
  const setup = draft("setup", null) ?? (await ask("position", { text: query.get("position") ?? "start", rules }));
  const editor = new Editor(setup, rules, signal);
  await editor.load(setup);
  root.append(editor.screen);
}

/**
 * @param {PositionError} fault
 * @returns {string}
 */
function faultSentence(fault) {
  if (!("of" in fault) || fault.kind === "rules-are-for-two") return text(`editor-fault-${fault.kind}`);
  if (fault.kind === "too-few-in-play") return text(`editor-fault-${fault.kind}`, { seeds: fault.of });
  if (fault.kind !== "seed-count") return text(`editor-fault-${fault.kind}`, { seat: text(`seat-${fault.of}`) });
  const values = { seeds: fault.of, difference: Math.abs(MOST_SEEDS - fault.of) };
  return text(fault.of < MOST_SEEDS ? "editor-too-few-seeds" : "editor-too-many-seeds", values);
}

/** @type {(one: Setup, other: Setup) => boolean} */
function isSameSetup(one, other) {
  const parts = /** @type {const} */ (["seats", "pits", "owners", "stores", "toMove", "starter"]);
  return parts.every((part) => JSON.stringify(one[part]) === JSON.stringify(other[part]));
}

class Editor {
  screen = new BoardScreen(text("editor-title"));
  #setup;
  #rules;
  #signal;
  /** @type {(typeof BRUSHES)[number]} */
  #brush = "add";
  #checks = 0;
  #checking = Promise.resolve();
  #readings = 0;
  #reading = Promise.resolve();
  #legality = h("p", { class: "callout legality", role: "status" });
  #text = h("input", { class: "position-text", spellcheck: "false", autocapitalize: "off" });
  #exits = [
    button(text("study-play-from-here"), () => this.#leaveFor("new"), { icon: "play", kind: "tool" }),
    button(text("study-title"), () => this.#leaveFor("study"), { icon: "study", kind: "primary" }),
  ];
  #legalText = "";
  /** This is true when the user has typed in the position's text since the board last matched it. */
  #isTyped = false;
  /** @type {Setup[]} */
  #earlier = [];
  #undo = button(text("play-undo"), () => this.#edit(() => this.#undoChange()), { icon: "undo", kind: "tool" });

  /**
   * @param {Setup} setup
   * @param {string} rules
   * @param {AbortSignal} signal
   */
  constructor(setup, rules, signal) {
    this.#setup = setup;
    this.#rules = rules;
    this.#signal = signal;
    const { screen } = this;
    const brushes = choice(text("editor-brush"), optionsFor("editor-brush", BRUSHES), this.#brush, (brush) => {
      this.#brush = brush;
    });
    brushes.firstElementChild?.classList.add("unseen");
    screen.lead.append(brushes, this.#legality);
    screen.board.onPit = (pit) => this.#edit(() => this.#paint(pit));
    screen.board.addEventListener("keydown", (event) => this.#type(event));
    addEventListener("online", () => this.#judgeAgain(), { signal });
    screen.setTools(this.#undo, ...this.#exits);
    screen.classList.add("editor");
    this.#text.addEventListener("input", () => {
      this.#isTyped = true;
      this.#checks++;
      this.#readings++;
      for (const exit of this.#exits) enable(exit, true);
    });
    this.#text.addEventListener("change", () => this.#judgeAgain());
  }

  /** @returns {HTMLElement[]} */
  #panel() {
    const { seats, toMove, starter } = this.#setup;
    const opening = button(text("editor-opening"), () => this.#edit(() => this.#reset(this.#setup.seats.length)), {
      icon: "again",
    });
    const choose = (/** @type {Partial<Setup>} */ change) => this.#edit(() => this.#change(change));
    const clear = () => choose({ pits: PITS.map(() => 0), stores: { S: 0, E: 0, N: 0 } });
    const counts = [2, 3].map((value) => ({ value, label: text("play-player-count", { count: value }) }));
    const options = optionsFor("seat", seats);
    const stores = seats.map((seat) => this.#storeRow(seat));
    return [
      h("div", { class: "row" }, opening, button(text("editor-clear"), clear, { icon: "trash" })),
      choice(text("play-players"), counts, seats.length, (count) => this.#edit(() => this.#reset(count))),
      h("fieldset", {}, h("legend", {}, text("editor-stores")), stores),
      choice(text("editor-to-move"), options, toMove ?? starter, (toMove) => choose({ toMove })),
      choice(text("editor-starter"), options, starter, (starter) => choose({ starter })),
      rulesChoice(this.#rules, (rules) => {
        this.#rules = rules;
        this.#judgeAgain();
      }),
      field(text("play-share-position"), this.#text),
    ];
  }

  /**
   * Every edit goes through here. It may be the very tap that ends the typing, so it waits for the text to be read.
   * @param {() => unknown} edit
   */
  async #edit(edit) {
    await this.#reading.then(edit).catch(reportFailure);
  }

  #draw() {
    redraw(this.screen.panel, () => this.#panel());
  }

  /** @param {Setup} setup */
  async load(setup) {
    await this.#change({ ...setup, toMove: setup.toMove ?? setup.starter });
  }

  /** Judges the typed text if the board does not show it yet, and otherwise the board. */
  #judgeAgain() {
    this.#draw();
    if (this.#isTyped) this.#reading = this.#readText();
    else this.#change({});
  }

  async #undoChange() {
    this.#setup = this.#earlier.pop() ?? this.#setup;
    await this.load(this.#setup);
  }

  /** @param {string} screen */
  async #leaveFor(screen) {
    if (this.#isTyped) this.#judgeAgain();
    await this.#reading;
    await this.#checking;
    if (this.#legalText && !this.#signal.aborted) go(this.#route(screen));
  }

  /** @param {number} players */
  async #reset(players) {
    const { position } = await ask("state", { game: newGame({ players }) });
    await this.load(position);
  }

  async #readText() {
    const reading = ++this.#readings;
    const answer = await ask("position", { text: this.#text.value, rules: this.#rules }).catch(explain);
    if (reading !== this.#readings) return;
    if (typeof answer === "string") this.#showLegality("", answer);
    else this.load(answer);
  }

  /**
   * @param {Seat} seat
   * @returns {HTMLElement}
   */
  #storeRow(seat) {
    const name = text(`seat-${seat}`);
    const count = h("output", {}, this.#setup.stores[seat]);
    const add = (/** @type {number} */ seeds) =>
      this.#edit(() =>
        this.#change({ stores: { ...this.#setup.stores, [seat]: clamped(this.#setup.stores[seat] + seeds) } }),
      );
    const fewer = iconButton(text("editor-fewer", { seat: name }), "minus", () => add(-4));
    const more = iconButton(text("editor-more", { seat: name }), "plus", () => add(4));
    return h(
      "div",
      { class: "inline store-row", "data-key": seat },
      seatMark(seat),
      h("b", {}, name),
      fewer,
      count,
      more,
    );
  }

  /** @param {number} pit */
  #paint(pit) {
    const { pits, owners, seats } = this.#setup;
    if (this.#brush !== "owner") return this.#setSeeds(pit, (pits[pit] ?? 0) + (this.#brush === "add" ? 1 : -1));
    const order = seatsOf(seats.length);
    const owner = order[(order.indexOf(owners[pit] ?? "S") + 1) % order.length] ?? "S";
    this.#changePit(pit, { owners: owners.map((old, each) => (each === pit ? owner : old)) });
  }

  /**
   * A digit sets the focused pit.
   * @param {KeyboardEvent} event
   */
  #type(event) {
    const pit = pitOf(event.target instanceof HTMLElement ? (event.target.dataset.pit ?? "") : "");
    if (pit >= 0 && isShortcut(event) && /^\d$/.test(event.key))
      this.#edit(() => this.#setSeeds(pit, Number(event.key)));
  }

  /**
   * @param {number} pit
   * @param {number} seeds
   */
  #setSeeds(pit, seeds) {
    this.#changePit(pit, { pits: this.#setup.pits.map((old, each) => (each === pit ? clamped(seeds) : old)) });
  }

  /** Makes a change to one pit, and speaks it. @type {(pit: number, change: Partial<Setup>) => void} */
  #changePit(pit, change) {
    this.#change(change);
    const { pits, owners } = this.#setup;
    announce(text("board-pit", { pit: pitName(pit), seeds: pits[pit] ?? 0, owner: who({}, owners[pit] ?? "S") }));
  }

  /** @param {Partial<Setup>} change */
  async #change(change) {
    if (this.#signal.aborted) return;
    const setup = { ...this.#setup, ...change, favoursStarter: ruleSet(this.#rules).favoursStarter };
    if (!isSameSetup(setup, this.#setup)) this.#earlier.push(this.#setup);
    this.#setup = setup;
    enable(this.#undo, this.#earlier.length > 0);
    keepDraft("setup", setup);
    keepDraft("rules", this.#rules);
    this.#isTyped = false;
    this.#checks++;
    this.screen.board.show({ ...setup });
    this.screen.board.setPlayable(PITS);
    this.#draw();
    this.#checking = this.#check(setup);
    await this.#checking;
  }

  /** @param {Setup} setup */
  async #check(setup) {
    const check = this.#checks;
    const [legal, verdict] = await ask("check", { setup, rules: this.#rules }).then(
      (checked) => ("legal" in checked ? [checked.legal, text("editor-legal")] : ["", faultSentence(checked.fault)]),
      (failure) => ["", explain(failure)],
    );
    if (check !== this.#checks || this.#signal.aborted) return;
    this.#text.value = legal ?? "";
    this.#showLegality(legal ?? "", verdict ?? "");
    if (legal) remember(this.#route("editor"));
  }

  /**
   * @param {string} legalText the position's text, or the empty string if it is not legal
   * @param {string} verdict
   */
  #showLegality(legalText, verdict) {
    const isLegal = legalText !== "";
    this.#legalText = legalText;
    this.#legality.textContent = verdict;
    this.#legality.classList.toggle("good", isLegal);
    this.#legality.classList.toggle("bad", !isLegal);
    for (const exit of this.#exits) enable(exit, isLegal);
  }

  /**
   * @param {string} screen
   * @returns {string}
   */
  #route(screen) {
    return route(screen, { position: this.#legalText, rules: this.#rules });
  }
}
