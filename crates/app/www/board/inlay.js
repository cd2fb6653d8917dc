/** @import { Seat } from "../engine/protocol.js" */
/** @import { Geometry } from "./geometry.js" */
import { PITS } from "../engine/games.js";
import { svg } from "../shell/dom.js";

const CHIP_CARVING =
  "M-.07 0 0-.06.07 0 0 .06ZM-.1 0-.17-.055V.055ZM.1 0 .17-.055V.055ZM-.2 0-.27-.055V.055ZM.2 0 .27-.055V.055Z";

/**
 * @param {Geometry} geometry
 * @param {number} pit
 * @param {number} outwards
 * @returns {string} a transform to halfway between this pit and the next, facing the way of sowing
 */
function between(geometry, pit, outwards) {
  const [from, to] = [geometry.pit(pit, outwards), geometry.pit(pit + 1, outwards)];
  return `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${geometry.heading(pit)})`;
}

/**
 * Joins each seat's pits with a band, which follows them round a corner, and draws arrows in the direction of sowing.
 * @param {SVGElement} inlay
 * @param {Geometry} geometry
 * @param {Seat[]} owners
 */
export function drawInlay(inlay, geometry, owners) {
  // Drawing it again would have the browser paint the whole board at every turn.
  const design = JSON.stringify([geometry, owners]);
  if (inlay.dataset.design === design) return;
  inlay.dataset.design = design;
  const { width, height } = geometry;
  const bands = [...new Set(owners)].map((seat) => {
    const links = PITS.filter((pit) => owners[pit] === seat).map((pit) => {
      const next = (pit + 1) % PITS.length;
      const [from, to] = [geometry.pit(pit), geometry.pit(owners[next] === seat ? next : pit)];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    });
    return svg("path", { class: "band", "data-seat": seat, d: links.join("") });
  });
  const arrows = [0, 2, 4, 6, 8, 10].map((pit) => {
    const transform = between(geometry, pit, -0.57);
    return svg("path", { class: "arrow", d: "M-.11 0H.11M.06-.04.11 0 .06.04", transform });
  });
  const carvings = [0, 1, 2, 3, 4, 6, 7, 8, 9, 10].map((pit) => {
    const transform = between(geometry, pit, 0.6 + geometry.slack / 14);
    return svg("path", { class: "carving", d: CHIP_CARVING, transform });
  });
  inlay.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
  inlay.replaceChildren(...carvings, ...bands, ...arrows);
}
