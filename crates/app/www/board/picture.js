/** @import { Setup } from "../engine/protocol.js" */
import { PITS } from "../engine/games.js";
import { Board } from "./board.js";

/**
 * Makes a board that is only a picture. Screen readers skip it, so nearby words must say what it shows.
 * @param {Partial<Setup>} [setup] whatever differs from the opening position
 * @returns {Board}
 */
export function boardPicture(setup = {}) {
  const board = new Board();
  board.inert = true;
  // Browsers before Chrome 102 and Safari 15.5 do not know `inert`.
  board.setAttribute("aria-hidden", "true");
  board.classList.add("picture");
  board.show({
    seats: ["S", "N"],
    pits: PITS.map(() => 4),
    owners: PITS.map((pit) => (pit < 6 ? "S" : "N")),
    stores: { S: 0, E: 0, N: 0 },
    toMove: null,
    starter: "S",
    favoursStarter: true,
    ...setup,
  });
  return board;
}
