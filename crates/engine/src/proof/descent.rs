//! Searches from an opening down to the retrograde table. A board with a pit above three cannot occur again, so this
//! part of the game has no cycles, and ordinary alpha-beta is exact.

use std::collections::HashMap;

use baawa_rules::{Position, Seat};

use super::retrograde::Tablebase;

/// Gives the position after each opening move, with the seeds that the attackers get from there.
pub fn opening_values(table: &Tablebase) -> impl Iterator<Item = (Position, u8)> {
    let mut descent = Descent { table, bounds: HashMap::new() };
    let turns = table.claim.opening.next_turns(table.claim.rules);
    turns.map(move |turn| (turn.after, descent.search(&turn.after, -1, 49) as u8))
}

struct Descent<'a> {
    table: &'a Tablebase,
    bounds: HashMap<([u8; 12], Seat), (i8, i8)>,
}

impl Descent<'_> {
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

        let claim = self.table.claim;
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
