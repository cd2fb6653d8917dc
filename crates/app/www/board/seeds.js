// Draws the seeds and the hand. Each seed stays one element while it is on the board, so that it is seen to travel.

/** @import { Seat, Setup } from "../engine/protocol.js" */
/** @import { Point, Slot } from "./geometry.js" */
import { PITS, SEATS } from "../engine/games.js";
import { h, setVariables } from "../shell/dom.js";
import { Geometry, heap } from "./geometry.js";

/** @typedef {number | Seat | "hand"} Place a pit, a store or the hand */

/** @type {Place[]} */
const PLACES = ["hand", ...SEATS, ...PITS];
const COLOURS = ["#c9cdb8", "#b9c2bb", "#dcd8c2", "#b4c0a6"];

export class Seeds {
  #hand = h("div", { class: "hand" });
  #handCount = h("span", { class: "hand-count" });
  element = h("div", { class: "seeds", "aria-hidden": true }, this.#hand, this.#handCount);
  /** @type {Map<Place, HTMLElement[]>} */
  #places = new Map(PLACES.map((place) => [place, []]));
  #geometry = new Geometry();
  #handPit = 0;
  /** This counts the hand's trips round the board, so that it always turns anticlockwise. */
  #circuits = 0;
  #made = 0;

  /** @param {Geometry} geometry */
  layOut(geometry) {
    this.#geometry = geometry;
    for (const place of PLACES) this.#arrange(place);
  }

  /**
   * Makes the seeds match a position, moving as few as it can.
   * @param {Setup} setup
   */
  show({ pits, stores }) {
    /** @type {(place: Place) => number} */
    const wanted = (place) => (place === "hand" ? 0 : ((typeof place === "number" ? pits[place] : stores[place]) ?? 0));
    const spare = PLACES.flatMap((place) => this.#at(place).splice(wanted(place)));
    for (const place of PLACES) {
      const seeds = this.#at(place);
      while (seeds.length < wanted(place)) seeds.push(spare.pop() ?? this.#newSeed());
      this.#arrange(place);
    }
    for (const seed of spare) seed.remove();
    this.showHand(false);
  }

  /**
   * @param {Place} from
   * @param {Place} to
   * @param {number} [count] all of them, unless given
   */
  move(from, to, count = Number.POSITIVE_INFINITY) {
    this.#at(to).push(...this.#at(from).splice(-count));
    this.#arrange(from);
    this.#arrange(to);
  }

  /** @param {number} pit */
  moveHand(pit) {
    if (pit < this.#handPit) this.#circuits++;
    this.#handPit = pit;
    this.#arrange("hand");
  }

  /** @param {number} ms how long the next moves take */
  setPace(ms) {
    this.element.style.transitionDuration = `${ms}ms`;
  }

  /** @param {boolean} isShown */
  showHand(isShown) {
    this.element.classList.toggle("with-hand", isShown);
  }

  /**
   * @param {Place} place
   * @returns {HTMLElement[]}
   */
  #at(place) {
    return this.#places.get(place) ?? [];
  }

  /** @returns {HTMLElement} */
  #newSeed() {
    const seed = h("i", { class: "seed" });
    setVariables(seed, { colour: `${COLOURS[this.#made % COLOURS.length]}`, tilt: `${(this.#made++ * 67) % 180}deg` });
    this.element.append(seed);
    return seed;
  }

  /** @param {Place} place */
  #arrange(place) {
    const seeds = this.#at(place);
    this.#slots(place, seeds.length).forEach((slot, index) => {
      const seed = seeds[index];
      if (!seed) return;
      seed.classList.toggle("held", place === "hand");
      seed.style.transform = `${translation(slot)} scale(${slot.scale})`;
    });
    if (place !== "hand") return;
    const palm = translation(this.#geometry.hand(this.#handPit));
    this.#hand.style.transform = `${palm} rotate(${this.#geometry.heading(this.#handPit) - 360 * this.#circuits}deg)`;
    this.#handCount.style.transform = palm;
    this.#handCount.dataset.seeds = String(seeds.length);
  }

  /**
   * @param {Place} place
   * @param {number} count
   * @returns {Slot[]}
   */
  #slots(place, count) {
    if (place === "hand") return heap(this.#geometry.hand(this.#handPit), count, 0.8);
    return typeof place === "number" ? heap(this.#geometry.pit(place), count) : this.#geometry.storeSlots(place, count);
  }
}

/**
 * @param {Point} point
 * @returns {string}
 */
function translation({ x, y }) {
  return `translate(${x.toFixed(3)}em, ${y.toFixed(3)}em)`;
}
