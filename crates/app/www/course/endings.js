// The positions of Nam-Nam's course. In each one South is to move, and exactly one move wins.

/** @import { Idea } from "../engine/protocol.js" */
import { southToMove } from "../engine/games.js";

/** @type {(idea: Idea, stores: string, boards: string[]) => { idea: Idea, position: string }[]} */
const spots = (idea, stores, boards) => boards.map((pits) => ({ idea, position: southToMove(pits, stores) }));

/**
 * A chapter's `test` can be won by its idea together with those of the earlier chapters. Links and saved progress use
 * its `name`, and a card is named for its position, so neither may change.
 */
export const ENDINGS = /** @type {const} */ ([
  {
    name: "take-or-trap",
    spots: [
      ...spots("take-the-four", "20-20", ["0-1-0-2-0-1-1-3-0-0-0-0", "0-0-1-0-1-1-1-0-3-0-0-1"]),
      ...spots("set-a-trap", "20-20", [
        "0-0-2-2-2-0-1-0-0-1-0-0",
        "0-1-0-3-1-0-1-0-0-0-1-1",
        "0-0-1-2-0-2-0-1-1-0-0-1",
      ]),
    ],
    test: southToMove("1-1-0-0-3-0-0-1-0-1-1-0", "20-20"),
  },
  {
    name: "keep-at-home",
    spots: spots("keep-seeds-at-home", "20-20", [
      "0-1-0-2-0-2-2-0-0-0-1-0",
      "1-0-0-0-3-1-0-0-1-0-0-2",
      "2-0-1-1-2-0-2-0-0-0-0-0",
      "0-0-0-1-2-2-0-0-2-0-1-0",
      "0-2-1-2-0-0-0-0-2-0-1-0",
    ]),
    test: southToMove("0-1-1-1-2-0-1-0-0-0-1-1", "20-20"),
  },
  {
    name: "count-after-reply",
    spots: spots("count-after-the-reply", "20-20", [
      "1-0-1-1-0-2-0-0-0-1-1-1",
      "1-1-0-0-2-0-0-0-0-0-3-1",
      "0-1-1-0-0-2-0-0-0-1-1-2",
      "2-0-1-0-0-2-0-0-0-0-2-1",
      "2-0-1-0-0-1-0-1-0-1-1-1",
    ]),
    test: southToMove("1-2-0-1-1-0-0-0-0-0-2-1", "20-20"),
  },
  {
    name: "bait-at-twelve",
    spots: spots("bait", "20-16", [
      "0-1-0-1-1-3-0-0-3-0-0-3",
      "0-1-3-0-0-1-2-3-0-0-1-1",
      "0-0-3-3-1-2-2-0-0-0-0-1",
      "2-0-0-2-3-2-1-0-0-2-0-0",
      "0-2-0-1-1-2-0-1-3-0-0-2",
    ]),
    test: southToMove("0-1-1-0-2-3-0-0-2-1-2-0", "20-16"),
  },
]);
