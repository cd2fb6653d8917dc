//! Which move to try first. It changes how long a proof takes, never the answer.
//!
//! The weights were found by coordinate descent on the size of proofs, over random positions.

use crate::packed::{Board, Lanes};

const FOUR_STILL_NEEDED: i32 = -48;
const FOUR_IN_PLAY: i32 = -14;
const REPLY: i32 = -12;
const HEAP: i32 = -13;
const OWN_THREE: i32 = 28;
const OWN_TWO: i32 = 10;
const OWN_THREAT: i32 = 20;
/// A defender who steers back into known ground keeps the zone small.
const CLOSES_CYCLE: i32 = 1000;

/// How promising a board is for the side that moved to it, owns `own` and needs `wanted` more fours.
#[inline(always)]
pub fn promise(board: Board, own: Lanes, wanted: u8, left: u8, closes_cycle: bool) -> i32 {
    let [ones, twos, threes] = board.small_pits();
    let threats = (ones & threes.back(1)) | (twos & threes.back(2)) | (threes & threes.back(3));
    let count = |pits: Lanes| i32::from(pits.len());
    FOUR_STILL_NEEDED * i32::from(wanted)
        + FOUR_IN_PLAY * i32::from(left)
        + REPLY * count(board.occupied() & !own)
        + HEAP * count(board.heaps())
        + OWN_THREE * count(threes & own)
        + OWN_TWO * count(twos & own)
        + OWN_THREAT * count(threats & own)
        + CLOSES_CYCLE * i32::from(closes_cycle)
}
