// Says where things lie on the board. Lengths are in widths of one pit's cell, measured from the board's centre.

/** @import { Seat } from "../engine/protocol.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Box */
/** A slot is where one seed lies, and how large the seed is drawn. @typedef {Point & { scale: number }} Slot */

const RIM = 0.16;
const PIT_RADIUS = 0.4;
const LABEL_LANE = { across: 0.1, upright: 0.2 };
const HALF_LENGTH = 3.08;
/** A store that runs down the screen is broader, to hold a name. */
const STORE = { row: 0.64, column: 0.94, east: 0.84 };

export class Geometry {
  /**
   * @param {object} [shape]
   * @param {boolean} [shape.hasEast]
   * @param {boolean} [shape.isUpright] whether the rows run up and down the screen
   * @param {boolean} [shape.isFlipped]
   * @param {boolean} [shape.isLabelled] whether there is space between the rows for a label by each pit
   * @param {number} [shape.slack] extra breadth, for a board so small that its text needs the space
   */
  constructor({ hasEast = false, isUpright = false, isFlipped = false, isLabelled = false, slack = 0 } = {}) {
    const lane = isLabelled ? LABEL_LANE[isUpright ? "upright" : "across"] : 0;
    // On an upright board, the first 0.7 of the slack goes to the stores, for the names.
    this.slack = isUpright ? Math.max(0, slack - 0.7) : slack;
    this.row = 0.66 + lane + this.slack / 7;
    this.halfBreadth = 1.39 + lane + (2 * this.slack) / 7;
    this.isUpright = isUpright;
    this.sign = isFlipped ? -1 : 1;
    this.sideStore = (isUpright ? STORE.column : STORE.row) + slack / 2 - (2 * this.slack) / 7;
    this.endStore = isUpright ? STORE.row : STORE.east;
    this.shift = hasEast ? (this.endStore + 0.08) / 2 : 0;
    this.breadth = 2 * (this.halfBreadth + this.sideStore + RIM);
    const length = 2 * (HALF_LENGTH + RIM + this.shift);
    this.width = isUpright ? this.breadth : length;
    this.height = isUpright ? length : this.breadth;
  }

  /**
   * @param {number} along from A towards F
   * @param {number} across from North towards South
   * @returns {Point}
   */
  point(along, across) {
    const [a, c] = [this.sign * (along - this.shift), this.sign * across];
    return this.isUpright ? { x: c, y: -a } : { x: a, y: c };
  }

  /**
   * @param {number} pit
   * @param {number} [outwards] how far from the pit's centre towards its side of the board
   * @returns {Point}
   */
  pit(pit, outwards = 0) {
    return pit < 6 ? this.point(pit - 2.5, this.row + outwards) : this.point(8.5 - pit, -this.row - outwards);
  }

  /**
   * @param {number} pit
   * @returns {Point} a point between the rows, so that the hand hides little of either row
   */
  hand(pit) {
    return this.pit(pit, 0.02 - this.row);
  }

  /**
   * @param {number} pit
   * @returns {Point} a point between the pit's rim and the middle of the board, clear of its seeds
   */
  label(pit) {
    return this.pit(pit, -(this.row + PIT_RADIUS) / 2);
  }

  /**
   * @param {number} pit
   * @returns {number} the direction of sowing there, in degrees clockwise from the right
   */
  heading(pit) {
    return (pit < 6 ? 0 : -180) + (this.isUpright ? -90 : 0) + (this.sign < 0 ? -180 : 0);
  }

  /**
   * @param {Seat} seat
   * @returns {Box}
   */
  store(seat) {
    const side = this.halfBreadth + this.sideStore / 2;
    const centre =
      seat === "E" ? this.point(HALF_LENGTH + 0.08 + this.endStore / 2, 0) : this.point(0, seat === "S" ? side : -side);
    const [along, across] = seat === "E" ? [this.endStore, this.breadth - 0.9] : [5.8, this.sideStore];
    return this.isUpright ? { ...centre, width: across, height: along } : { ...centre, width: along, height: across };
  }

  /**
   * The seeds of a store lie in fours, between the name and the score.
   * @param {Seat} seat
   * @param {number} count
   * @returns {Slot[]}
   */
  storeSlots(seat, count) {
    const box = this.store(seat);
    const isRow = box.width > box.height;
    const [length, breadth] = isRow ? [box.width, box.height] : [box.height, box.width];
    const [start, end] = isRow ? [Math.min(3.1, length * 0.57), length - 0.75] : [1.75, length - 0.8];
    const fours = Math.ceil(count / 4);
    const cellFor = (/** @type {number} */ lanes) =>
      Math.min(0.45, (breadth - 0.1) / lanes, (end - start) / Math.ceil(fours / lanes));
    const lanes = [2, 3].reduce((best, lanes) => (cellFor(lanes) > cellFor(best) ? lanes : best), 1);
    const cell = cellFor(lanes);
    return Array.from({ length: count }, (_, index) => {
      const four = Math.floor(index / 4);
      const along = end - length / 2 - cell * (Math.floor(four / lanes) + 0.5 + (index % 2 ? 0.175 : -0.175));
      const across = cell * ((four % lanes) - (lanes - 1) / 2 + (index % 4 < 2 ? 0.175 : -0.175));
      return { x: box.x + (isRow ? along : across), y: box.y + (isRow ? across : along), scale: cell * 1.66 };
    });
  }
}

/**
 * Arranges the seeds of a pit or of the hand so that they can be counted at a glance.
 * @param {Point} centre
 * @param {number} count
 * @param {number} [size] 1 for a pit
 * @returns {Slot[]}
 */
export function heap(centre, count, size = 1) {
  const scale = size * Math.min(1, Math.sqrt(8 / count));
  /** @type {(radius: number, turns: number) => Slot} */
  const polar = (radius, turns) => ({
    x: centre.x + size * radius * Math.sin(turns * 2 * Math.PI),
    y: centre.y - size * radius * Math.cos(turns * 2 * Math.PI),
    scale,
  });
  /** @type {(seeds: number, radius: number) => Slot[]} */
  const ring = (seeds, radius) =>
    Array.from({ length: seeds }, (_, index) => polar(radius, (index + (seeds % 2 ? 0 : 0.5)) / seeds));
  if (count <= 5) return ring(count, [0, 0, 0.12, 0.14, 0.165, 0.195][count] ?? 0);
  if (count <= 9) return [...ring(1, 0), ...ring(count - 1, count < 8 ? 0.225 : 0.255)];
  if (count <= 13) return [...ring(3, 0.1), ...ring(count - 3, 0.275)];
  return Array.from({ length: count }, (_, index) => polar(0.32 * Math.sqrt((index + 0.5) / count), index * 0.382));
}
