/** @import { MatchView } from "../board/match-view.js" */
/** @import { News } from "./feed.js" */
/** @import { Played, Seat } from "./protocol.js" */
import { ask } from "../engine/client.js";
import { pitOf, rewound } from "../engine/games.js";
import { Stepper } from "../study/stepping.js";
import { text } from "../text/index.js";
import { playersAt } from "./describe.js";

/**
 * @param {News} news
 * @param {number} turns
 * @returns {Promise<Played>} the move that was played after that number of turns
 */
export async function moveAfter({ state }, turns) {
  const { game } = state;
  const played = await ask("play", { game: rewound(game, turns), pit: pitOf(game.moves.charAt(turns)) });
  // The engine was given only the moves, so it does not know whether this is one of two rounds.
  const isLast = played.state.outcome !== null && turns === game.moves.length - 1;
  return { ...played, state: isLast ? state : { ...played.state, twoRounds: state.twoRounds } };
}

/** Steps through the earlier moves of a live table, in place of its tools. It shows no values. */
export class LookBack {
  /** While the user looks back, this counts the turns up to the board on show. @type {number | undefined} */
  turns;
  #view;
  #table;
  #stepper;
  /** @type {Element[]} */
  #tools = [];

  /**
   * @param {MatchView} view
   * @param {{ shown: () => News | undefined, mine: Seat[], onChange: () => void }} table
   */
  constructor(view, table) {
    this.#view = view;
    this.#table = table;
    const steps = {
      first: () => this.#goTo(0),
      back: () => this.#goTo((this.turns ?? 0) - 1),
      forward: () => this.#goTo((this.turns ?? 0) + 1, true),
      last: () => this.#goTo(Number.POSITIVE_INFINITY),
    };
    // The arrow keys belong to the pits until the user looks back.
    this.#stepper = new Stepper(view, steps, () => this.turns !== undefined);
    this.#stepper.buttons.last.lastElementChild?.replaceChildren(text("tables-look-back-now"));
  }

  /** Shows the board as it was before the last move. */
  async begin() {
    await this.#goTo((this.#table.shown()?.state.game.moves.length ?? 0) - 1);
  }

  /** Puts the table's own tools back. The caller then draws the board. */
  end() {
    if (this.turns === undefined) return;
    this.turns = undefined;
    this.#swapTools(this.#tools, 0);
  }

  /** @type {(tools: Element[], focused: number) => void} */
  #swapTools(tools, focused) {
    const hadFocus = this.#view.tools.contains(document.activeElement);
    this.#view.setTools(...tools);
    if (hadFocus) /** @type {HTMLElement} */ (tools[focused]).focus();
  }

  /**
   * @param {number} turns
   * @param {boolean} [isSown] whether to act out the move that leads there
   * @returns {Promise<void>}
   */
  async #goTo(turns, isSown = false) {
    const view = this.#view;
    const { mine, shown, onChange } = this.#table;
    const news = shown();
    const all = news?.state.game.moves.length ?? 0;
    if (!news || turns < 0) return;
    if (turns >= all + Number(isSown)) {
      this.end();
      return onChange();
    }
    const played = isSown ? await moveAfter(news, turns - 1) : undefined;
    const state = played?.state ?? (await ask("state", { game: rewound(news.state.game, turns) }));
    if (shown()?.table.turn !== news.table.turn) return;
    if (this.turns === undefined) {
      this.#tools = [...view.tools.children];
      this.#swapTools(Object.values(this.#stepper.buttons), 1);
    }
    this.turns = turns;
    this.#stepper.allow(turns > 0, true);
    view.mine = [];
    view.players = playersAt(news.table, mine, turns - 1);
    onChange();
    if (played && !(await view.play(played))) return;
    if (this.turns !== turns) return;
    if (turns === all) return this.#goTo(all);
    if (!played) view.show({ ...state, twoRounds: news.state.twoRounds });
    view.showHeadline(text("tables-look-back-at", { turns, all }));
    if (!played) view.speak();
  }
}
