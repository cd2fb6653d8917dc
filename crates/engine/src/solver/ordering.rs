//! Decides which move to try first. The order changes how long a proof takes, but never its answer.

use baawa_rules::{Players, Rules};

use super::problem::{Node, Problem};
use crate::rule_effects::RuleEffects;

/// A side that is content with a stall should return to a node that is already in the zone, to keep the zone small.
const CLOSES_CYCLE: i32 = 1000;

/// What each feature of a board is worth, first to the side with the starter and then to the attackers. `cargo bench -p
/// baawa-engine --bench tune` finds the weights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weights(pub [[i32; 11]; 2]);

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
    /// The weights for rules that keep some seeds for the starter.
    const BA_AWA: Self =
        Self([[-24, -14, -12, -13, 28, 10, 20, 0, 0, 0, 0], [-24, -14, -24, -13, 28, 10, 20, 0, 0, 0, 0]]);
    /// The weights for all other rules. Weights tuned for one game, or for its hardest positions, did worse on the
    /// rest.
    const OTHERS: Self = Self([[-24, -14, -12, -13, 28, 10, 20, 0, 0, 0, 0]; 2]);

    /// The weights that the solver uses under these rules.
    pub fn of(rules: Rules) -> Self {
        if RuleEffects::of(rules, Players::Two).reserved() > 0 { Self::BA_AWA } else { Self::OTHERS }
    }

    /// Scores a move that leads to `node`, where the attackers need `need` more pairs. `attacking` is true of the
    /// attackers' moves.
    #[inline(always)]
    pub(super) fn priority(&self, problem: &Problem, node: Node, need: u8, attacking: bool, closes_cycle: bool) -> i32 {
        let (own, wanted) =
            if attacking { (problem.attackers, need) } else { (!problem.attackers, 2 * node.left - need) };
        let board = node.board();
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
            u8::from(problem.attacks(node.mover()) == attacking),
        ];
        let worth: i32 =
            self.0[usize::from(attacking)].iter().zip(features).map(|(weight, count)| weight * i32::from(count)).sum();
        worth + CLOSES_CYCLE * i32::from(closes_cycle)
    }
}
