/** @import { Seat } from "../engine/protocol.js" */
import { Geometry } from "./geometry.js";

const SMALLEST_TARGET_PX = 44;
/** In a cell narrower than this, text stops shrinking with the board. */
const CRAMPED_PX = 76;
const MOST_SLACK = { across: 0.7, upright: 1.5 };
/** The shape of the whole screen decides whether the board is upright, so that it is the same on every screen. */
const narrowScreen = matchMedia("(orientation: portrait) and (max-width: 599px)");

/**
 * Chooses whether the board is upright, and how large it is.
 * @param {{ width: number, height: number }} space the area for the board, in pixels
 * @param {{ hasEast: boolean, isLabelled: boolean }} parts
 * @param {Seat} nearSeat
 * @param {"auto" | "across" | "upright" | "picture"} preferred followed if it leaves the pits large enough
 * @returns {{ geometry: Geometry, unit: number }} `unit` is the width of one pit's cell, in pixels
 */
export function fit(space, parts, nearSeat, preferred) {
  /** @type {(isUpright: boolean, slack?: number) => Geometry} */
  const shaped = (isUpright, slack) =>
    new Geometry({ ...parts, isUpright, isFlipped: isUpright ? nearSeat !== "S" : nearSeat === "N", slack });
  /** @type {(geometry: Geometry) => number} */
  const unitOf = ({ width, height }) => Math.min(space.width / width, space.height / height);
  const isFollowed =
    preferred === "picture" || (preferred !== "auto" && unitOf(shaped(preferred === "upright")) >= SMALLEST_TARGET_PX);
  const isUpright = isFollowed ? preferred === "upright" : narrowScreen.matches;
  const plain = shaped(isUpright);
  const unit = unitOf(plain);
  if (unit === 0 || unit > CRAMPED_PX) return { geometry: plain, unit };
  const spare = (isUpright ? space.width : space.height) / unit - plain.breadth;
  return { geometry: shaped(isUpright, Math.min(MOST_SLACK[isUpright ? "upright" : "across"], spare)), unit };
}
