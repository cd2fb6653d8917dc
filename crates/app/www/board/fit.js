/** @import { Seat } from "../engine/protocol.js" */
import { Geometry } from "./geometry.js";

const SMALLEST_TARGET_PX = 44;
/** Under this, lettering stops shrinking with the board. */
const CRAMPED_PX = 64;
const MOST_SLACK = 0.7;
/**
 * The board lies across, as in every diagram, unless standing it up makes it this much larger.
 * Once it has lain one way, a line more of text must not turn it. @type {Record<string, number>}
 */
const GAIN_TO_STAND = { new: 1.12, across: 1.24, upright: 1 };

/**
 * Chooses how the board lies, and how large it is.
 * @param {{ width: number, height: number }} room in pixels
 * @param {boolean} hasEast
 * @param {Seat} nearSeat
 * @param {"auto" | "across" | "upright"} preferred followed if it leaves the pits large enough
 * @param {string} [lie] how it lies now
 * @returns {{ geometry: Geometry, unit: number }} with the pixels of one pit's cell
 */
export function fit(room, hasEast, nearSeat, preferred, lie = "new") {
  /** @param {Geometry} geometry */
  const sized = (geometry) => ({
    geometry,
    unit: Math.min(room.width / geometry.width, room.height / geometry.height),
  });
  const upright = sized(new Geometry(hasEast, true, nearSeat !== "S"));
  const across = sized(new Geometry(hasEast, false, nearSeat === "N"));
  const gain = across.unit < SMALLEST_TARGET_PX ? 1 : (GAIN_TO_STAND[lie] ?? 1);
  const isPreferable = preferred !== "auto" && { across, upright }[preferred].unit >= SMALLEST_TARGET_PX;
  if (isPreferable ? preferred === "upright" : upright.unit > across.unit * gain) return upright;
  if (across.unit === 0 || across.unit > CRAMPED_PX) return across;
  const slack = Math.min(MOST_SLACK, room.height / across.unit - across.geometry.height);
  return { geometry: new Geometry(hasEast, false, nearSeat === "N", slack), unit: across.unit };
}
