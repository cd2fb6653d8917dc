// Acts out a turn's events on the board.

/** @import { Capture, Fill, Played, Position } from "../engine/protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { ByHand } from "./by-hand.js" */
import { pitName } from "../engine/games.js";
import { preferences } from "../shell/preferences.js";
import { text } from "../text/index.js";
import { sound } from "./sound.js";
import { aftermath, who } from "./words.js";

/** A beat is the time that one seed takes to drop, in milliseconds. The server's `table/clock.rs` allows for the normal speed. */
const BEATS = { slow: 620, normal: 270, fast: 110, instant: 0 };
/** A relay can run to thousands of seeds, so a long turn speeds up. The beat halves over this many events. */
const SPEED_UP = { slow: 120, normal: 45, fast: 45, instant: 1 };
const FASTEST_BEAT = 16;
/** After this many events, the animation pauses only for captures. */
const LONGEST_SHOWN = 400;

/** @typedef {keyof typeof BEATS} Speed */

export class Animation {
  #board;
  #slowness;
  #fixedSpeed;
  #isSkipped = false;
  /** This is true when the player made the present step by hand. */
  #isInHand = false;
  #wake = () => {};

  /**
   * @param {Board} board
   * @param {number} [slowness]
   * @param {ByHand} [byHand] given if the player is to sow the turn by hand
   * @param {Speed} [speed] given if the user's preference does not apply
   */
  constructor(board, slowness = 1, byHand = undefined, speed = undefined) {
    this.byHand = byHand;
    this.#board = board;
    this.#slowness = slowness;
    this.#fixedSpeed = speed;
  }

  /** @returns {Speed} */
  get #speed() {
    return this.#fixedSpeed ?? preferences.speed;
  }

  /** Ends this and every later wait at once. */
  skip() {
    this.#isSkipped = true;
    this.#wake();
  }

  /** @returns {boolean} */
  get #isOff() {
    return this.#isSkipped || (!this.byHand && (this.#speed === "instant" || document.hidden));
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>}
   */
  async wait(ms) {
    if (!this.#isSkipped && ms !== 0) await this.#unlessSkipped((resume) => setTimeout(resume, ms));
  }

  /**
   * @param {(resume: () => void) => void} start begins a wait
   * @returns {Promise<void>} settles when the wait ends, or when the animation is skipped
   */
  #unlessSkipped(start) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      start(resolve);
    });
  }

  /**
   * Makes a change, and gives the seeds time to get there.
   * @param {number} ms
   * @param {() => void} change
   * @returns {Promise<void>}
   */
  async #step(ms, change) {
    if (this.#isOff) return;
    this.#board.seeds.setPace(ms);
    change();
    // A player who sows by hand sets the pace.
    if (!this.#isInHand) await this.wait(ms);
  }

  /**
   * @param {Played} played
   * @param {(sentence: string) => void} narrate
   * @returns {Promise<void>}
   */
  async sow({ before, after, events, summary }, narrate) {
    const board = this.#board;
    const { seeds } = board;
    const shown = structuredClone(before);
    const captures = [...summary.captures];
    if (this.#isOff) return sound(summary.captures.length > 0 ? "capture" : "drop");
    this.#isInHand = this.byHand !== undefined;
    await this.#step(20, () => {
      seeds.setPace(0);
      seeds.moveHand(summary.pit);
    });
    for (const [index, event] of events.entries()) {
      const tapped = this.byHand?.expect(event);
      if (index > 0 && !this.#isOff) {
        this.#isInHand = tapped !== undefined;
        if (tapped) await this.#unlessSkipped((resume) => tapped.then(resume));
      }
      if (this.#isOff) break;
      const unhurried = BEATS[this.#speed] * this.#slowness;
      const quickened = Math.max(FASTEST_BEAT, unhurried / (1 + index / SPEED_UP[this.#speed]));
      const beat = index > LONGEST_SHOWN ? 0 : quickened;
      if (event.event === "lift") {
        narrate(text(index === 0 ? "board-pick-up" : "board-relay", { pit: pitName(event.pit), seeds: event.seeds }));
        await this.#step(beat * 0.6, () => seeds.showHand(true));
        await this.#step(beat * 1.3, () => {
          if (beat) sound("lift");
          seeds.move(event.pit, "hand");
          shown.pits[event.pit] = 0;
          board.count(shown);
        });
      } else if (event.event === "drop") {
        await this.#step(beat, () => {
          if (beat) sound("drop");
          seeds.moveHand(event.pit);
          seeds.move("hand", event.pit, 1);
          shown.pits[event.pit] = event.seeds;
          board.count(shown);
        });
      } else if (event.event === "capture") {
        await this.#capture(/** @type {Capture} */ (captures.shift()), shown, unhurried, narrate);
      } else if (event.event === "pass") {
        narrate(text("board-pass", { who: who(board.players, event.seat) }));
        await this.#step(unhurried * 3, () => seeds.showHand(false));
      } else {
        narrate(aftermath(board.players, summary));
        await this.#step(unhurried * 4, () => {});
        await this.#step(unhurried * 3, () => {
          sound("end");
          seeds.show(after);
        });
      }
    }
    // This pause lets the player see the last seed land.
    if (this.#isInHand) await this.wait(BEATS[this.#speed] * 2);
  }

  /**
   * @param {Capture} capture
   * @param {Position} shown
   * @param {number} beat
   * @param {(sentence: string) => void} narrate
   * @returns {Promise<void>}
   */
  async #capture({ pit, by, kind, store }, shown, beat, narrate) {
    const board = this.#board;
    narrate(text(`board-four-${kind}`, { who: who(board.players, by), pit: pitName(pit) }));
    const tag = board.tag(pit, by, text(`board-tag-${kind}`));
    await this.#step(beat * 2, () => sound("capture"));
    await this.#step(beat * 2, () => board.seeds.move(pit, by));
    tag.remove();
    if (this.#isOff) return;
    shown.pits[pit] = 0;
    shown.stores[by] = store;
    board.count(shown);
  }

  /**
   * Fills the pits for a new round from the stores, four by four, and shows who has gained which.
   * @param {Position} ended
   * @param {Fill[]} fills
   * @returns {Promise<void>}
   */
  async refill(ended, fills) {
    const board = this.#board;
    const shown = structuredClone(ended);
    const gained = fills.filter(({ pit, owner }) => ended.owners[pit] !== owner).map(({ pit }) => pit);
    for (const { pit, owner, from } of fills) {
      await this.#step(BEATS[this.#speed] * (gained.includes(pit) ? 3 : 0.7), () => {
        sound(gained.includes(pit) ? "capture" : "drop");
        shown.owners[pit] = owner;
        shown.pits[pit] = 4;
        for (const seat of shown.seats.filter((seat) => from[seat] > 0)) {
          shown.stores[seat] -= from[seat];
          board.seeds.move(seat, pit, from[seat]);
        }
        board.show(shown);
        const filled = gained.filter((other) => shown.pits[other]);
        board.mark("gained", filled);
      });
    }
  }
}
