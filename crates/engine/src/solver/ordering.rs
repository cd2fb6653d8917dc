//! Decides which move to try first. The order changes how long a proof takes, but never its answer.

use baawa_rules::{Players, Rules};

use super::problem::{Node, Problem};
use crate::rule_effects::RuleEffects;

/// A side that is content with a stall should return to a node that is already in the zone, to keep the zone small.
const CLOSES_CYCLE: i32 = 1000;

/// What each feature of a board is worth, to the side with the starter and then to the attackers. The last two rows are
/// for questions in which the attackers need some of the fours with which a round usually ends. Those questions have
/// the largest proofs. `cargo bench -p baawa-engine --bench tune` finds the weights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weights(pub [[i32; 10]; 4]);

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
        "own moves",
        "others' threes",
        "others' seeds",
    ];

    /// The weights that the solver uses under these rules. Weights tuned for one game did worse on the rest.
    pub fn of(rules: Rules) -> Self {
        let replies = if RuleEffects::of(rules, Players::Two).reserved() > 0 { -24 } else { -12 };
        Self([
            [-24, -14, -12, -13, 28, 10, 20, 0, 0, 0],
            [-24, -14, replies, -13, 28, 10, 20, 0, 0, 0],
            [-24, -14, -12, -13, 28, 10, 20, 12, 12, 4],
            [-36, -38, -24, -13, 28, 10, 20, 0, 0, 0],
        ])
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
            (board.occupied() & own).len(),
            (threes & !own).len(),
            (!own & !board.heaps()).sum(board.0),
        ];
        let needs_the_last_fours = need > 2 * (node.left - problem.sower.effects.ends_at);
        let weights = self.0[usize::from(attacking) + 2 * usize::from(needs_the_last_fours)];
        let worth: i32 = weights.iter().zip(features).map(|(weight, count)| weight * i32::from(count)).sum();
        worth + CLOSES_CYCLE * i32::from(closes_cycle)
    }
}
