//! From an opening down to the retrograde table. A board with a pit above three cannot recur, so
//! this part of the game has no cycles, and ordinary alpha-beta is exact.

use std::collections::HashMap;

use baawa_rules::{Position, Seat};

use super::Claim;
use super::retrograde::Tablebase;

pub struct Descent<'a> {
    claim: Claim,
    table: &'a Tablebase,
    bounds: HashMap<([u8; 12], Seat), (i8, i8)>,
}

impl<'a> Descent<'a> {
    pub fn new(claim: Claim, table: &'a Tablebase) -> Self {
        Self { claim, table, bounds: HashMap::new() }
    }

    /// The seeds that the attackers go on to get.
    pub fn value(&mut self, position: &Position) -> u8 {
        self.search(position, -1, 49) as u8
    }

    fn search(&mut self, position: &Position, alpha: i8, beta: i8) -> i8 {
        let Some(mover) = position.to_move().filter(|_| position.pits().iter().any(|&seeds| seeds > 3)) else {
            return self.table.get(position).by_the_rules as i8;
        };
        let key = (position.pits(), mover);
        let unknown = (0, position.seeds_in_play() as i8);
        let (mut lower, mut upper) = self.bounds.get(&key).copied().unwrap_or(unknown);
        if upper <= alpha {
            return upper;
        }
        if lower >= beta || lower == upper {
            return lower;
        }
        let (alpha, beta) = (alpha.max(lower), beta.min(upper));

        let claim = self.claim;
        let attacking = claim.attacks(mover);
        let mut turns: Vec<_> = position.next_turns(claim.rules).collect();
        turns.sort_by_key(|turn| turn.captured.total() as i32 - 2 * i32::from(turn.captured[mover]));
        let mut best = if attacking { i8::MIN } else { i8::MAX };
        for turn in turns {
            let won = (claim.attackers(turn.after.stores()) - claim.attackers(position.stores())) as i8;
            let (floor, ceiling) = if attacking { (alpha.max(best), beta) } else { (alpha, beta.min(best)) };
            if floor >= ceiling {
                break;
            }
            let value = won + self.search(&turn.after, floor - won, ceiling - won);
            best = if attacking { best.max(value) } else { best.min(value) };
        }
        if best > alpha {
            lower = best;
        }
        if best < beta {
            upper = best;
        }
        self.bounds.insert(key, (lower, upper));
        best
    }
}
