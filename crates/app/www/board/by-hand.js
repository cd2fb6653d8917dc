// In sowing by hand, the player taps a pit to drop each seed, lift each relay and take each four.

/** @import { TurnEvent } from "../engine/protocol.js" */
/** @import { Board } from "./board.js" */
import { PITS, pitName } from "../engine/games.js";
import { text } from "../text/index.js";
import { who } from "./words.js";

/** A relay can run to thousands of seeds. After this many taps, the rest of the turn is sown automatically. */
const MOST_TAPS = 120;

export class ByHand {
  #board;
  #say;
  #taps = 0;
  #inHand = 0;
  /** The player must do this next. @type {{ event: TurnEvent & { pit: number }, done: () => void } | undefined} */
  #awaited;

  /**
   * @param {Board} board
   * @param {(sentence: string) => void} say
   */
  constructor(board, say) {
    this.#board = board;
    this.#say = say;
  }

  /** @returns {number | undefined} the pit that the player must tap next */
  get pit() {
    return this.#awaited?.event.pit;
  }

  /**
   * @param {TurnEvent} event the next event to be shown
   * @returns {Promise<void> | undefined} settles once the player has done the step; nothing if it needs no tap
   */
  expect(event) {
    const inHand = this.#inHand;
    if (event.event === "lift") this.#inHand = event.seeds;
    if (event.event === "drop") this.#inHand--;
    // Choosing the move was the first lift.
    if (!("pit" in event) || this.#taps++ === 0 || this.#taps > MOST_TAPS) return undefined;
    const pit = pitName(event.pit);
    this.#board.setPlayable(PITS);
    if (event.event === "drop") this.#say(text("board-hand-drop", { seeds: inHand }));
    else if (event.event === "lift") this.#say(text("board-hand-lift", { pit }));
    else this.#say(text(`board-hand-take-${event.kind}`, { pit, who: who(this.#board.players, event.by) }));
    return new Promise((done) => {
      this.#awaited = { event, done };
    });
  }

  /** @param {number} pit */
  choose(pit) {
    if (!this.#awaited) return;
    const { event, done } = this.#awaited;
    this.#board.mark("hint", pit === event.pit ? [] : [event.pit]);
    if (pit !== event.pit) {
      const kind = event.event === "drop" || event.event === "lift" ? event.event : "take";
      return this.#say(text(`board-hand-wrong-${kind}`, { pit: pitName(event.pit) }));
    }
    this.#awaited = undefined;
    done();
  }
}
