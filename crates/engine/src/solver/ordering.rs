//! Which move to try first. It changes how long a proof takes, never the answer.

use baawa_rules::{Players, Rules};

use crate::packed::{Board, Lanes};
use crate::terms::{Hunger, Terms};

/// Whoever is content with a stall, and steers back into known ground, keeps the zone small.
const CLOSES_CYCLE: i32 = 1000;

/// What each feature of a board is worth. `cargo bench -p baawa-engine --bench tune` finds them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weights(pub [i32; 10]);

impl Weights {
    /// What each weight counts, for the side that has just moved.
    pub const FEATURES: [&str; 10] = [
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
    ];
    const BA_AWA: Self = Self([-24, -14, -12, -13, 28, 10, 20, 0, 0, 0]);
    const HOUSE_RULES: Self = Self([-24, -14, -12, -13, 28, 10, 20, 0, 0, 0]);
    const NAM_NAM: Self = Self([-24, -14, -12, -13, 28, 10, 20, 0, 0, 0]);
    const OBRIDJIE: Self = Self([-24, -14, -12, -13, 28, 10, 20, 0, 0, 0]);

    /// Those that the solver uses for two players under these rules.
    pub fn of(rules: Rules) -> Self {
        Self::under(Terms::of(rules, Players::Two))
    }

    /// Those of the nearest game.
    pub(crate) fn under(terms: Terms) -> Self {
        match terms.hunger {
            _ if terms.reserved() > 0 => Self::BA_AWA,
            _ if !terms.shares_stall => Self::HOUSE_RULES,
            Hunger::Passes | Hunger::IsFed => Self::NAM_NAM,
            Hunger::Ends { .. } => Self::OBRIDJIE,
        }
    }

    /// How promising a board is for the side that moved to it, owns `own` and needs `wanted` more pairs.
    #[inline(always)]
    pub(crate) fn promise(&self, board: Board, own: Lanes, wanted: u8, left: u8, closes_cycle: bool) -> i32 {
        let [ones, twos, threes] = board.small_pits();
        let threats = (ones & threes.back(1)) | (twos & threes.back(2)) | (threes & threes.back(3));
        let features = [
            wanted,
            left,
            (board.occupied() & !own).len(),
            board.heaps().len(),
            (threes & own).len(),
            (twos & own).len(),
            (threats & own).len(),
            (threes & !own).len(),
            (threats & !own).len(),
            (board.occupied() & own).len(),
        ];
        let worth: i32 = self.0.iter().zip(features).map(|(weight, count)| weight * i32::from(count)).sum();
        worth + CLOSES_CYCLE * i32::from(closes_cycle)
    }
}
