//! Which move to try first. It changes how long a proof takes, never the answer.

use baawa_rules::{Players, Rules};

use super::contest::Node;
use crate::packed::Lanes;
use crate::terms::Terms;

/// Whoever is content with a stall, and steers back into known ground, keeps the zone small.
const CLOSES_CYCLE: i32 = 1000;

/// What each feature of a board is worth, to the side with the starter and to the attackers.
/// `cargo bench -p baawa-engine --bench tune` finds them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weights(pub [[i32; 11]; 2]);

#[derive(Clone, Copy)]
pub(super) struct Side {
    pub attacking: bool,
    pub own: Lanes,
    pub moves_again: bool,
}

impl Weights {
    /// What each weight counts, for the side that has just moved.
    pub const FEATURES: [&str; 11] = [
        "pairs still wanted",
        "fours in play",
        "replies",
        "heaps",
        "own threes",
        "own twos",
        "own threats",
        "others' threes",
        "others' threats",
        "own moves",
        "moving again",
    ];
    /// For rules that keep some seeds for the starter.
    const BA_AWA: Self =
        Self([[-24, -14, -12, -13, 28, 10, 20, 0, 0, 0, 0], [-24, -14, -24, -13, 28, 10, 20, 0, 0, 0, 0]]);
    /// For all other rules. Weights that were tuned for one game, or for its hardest positions, did worse on the rest.
    const OTHERS: Self = Self([[-24, -14, -12, -13, 28, 10, 20, 0, 0, 0, 0]; 2]);

    /// Those that the solver uses for two players under these rules.
    pub fn of(rules: Rules) -> Self {
        Self::under(Terms::of(rules, Players::Two))
    }

    pub(crate) fn under(terms: Terms) -> Self {
        if terms.reserved() > 0 { Self::BA_AWA } else { Self::OTHERS }
    }

    /// How promising a board is for the side that moved to it and needs `wanted` more pairs.
    #[inline(always)]
    pub(super) fn promise(&self, node: Node, side: Side, wanted: u8, closes_cycle: bool) -> i32 {
        let (board, Side { attacking, own, moves_again }) = (node.board(), side);
        let ([_, twos, threes], threats) = (board.small_pits(), board.threats());
        let features = [
            wanted,
            node.left,
            (board.occupied() & !own).len(),
            board.heaps().len(),
            (threes & own).len(),
            (twos & own).len(),
            (threats & own).len(),
            (threes & !own).len(),
            (threats & !own).len(),
            (board.occupied() & own).len(),
            u8::from(moves_again),
        ];
        let worth: i32 =
            self.0[usize::from(attacking)].iter().zip(features).map(|(weight, count)| weight * i32::from(count)).sum();
        worth + CLOSES_CYCLE * i32::from(closes_cycle)
    }
}
