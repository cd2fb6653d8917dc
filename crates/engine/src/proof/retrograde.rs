//! The value of every board with no pit above three, from the fewest seeds upwards. Play never
//! leaves these boards, and every cycle lies among them.

use std::ops::Range;

use baawa_rules::{End, Position};

use super::claim::Claim;

/// The seeds that the attackers get from a position onwards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Value {
    pub by_the_rules: u8,
    /// The value if repetition and endless sowing gave the attackers nothing. This is the least fixed point.
    pub least: u8,
    /// The value if those ends gave the attackers all the rest. This is the greatest fixed point.
    pub greatest: u8,
}

impl Value {
    fn best(self, other: Self, attacking: bool) -> Self {
        let pick = |one: u8, other: u8| if attacking { one.max(other) } else { one.min(other) };
        Self {
            by_the_rules: pick(self.by_the_rules, other.by_the_rules),
            least: pick(self.least, other.least),
            greatest: pick(self.greatest, other.greatest),
        }
    }

    const fn plus(self, seeds: u8) -> Self {
        Self { by_the_rules: self.by_the_rules + seeds, least: self.least + seeds, greatest: self.greatest + seeds }
    }
}

/// A position whose value depends on other positions with the same number of seeds.
struct Unsettled {
    slot: u32,
    attacking: bool,
    /// The best value among the moves that capture or end the round.
    by_exit: Value,
    quiet_moves: Range<u32>,
}

pub struct Tablebase {
    pub claim: Claim,
    values: Vec<Value>,
}

/// The seeds add up to a multiple of four, so the last pit follows from the other eleven.
fn slot(position: &Position) -> u32 {
    let board = position.pits()[..11].iter().fold(0, |board, &seeds| board << 2 | u32::from(seeds));
    3 * board + position.to_move().map_or(0, |seat| seat as u32)
}

impl Tablebase {
    pub fn new(claim: Claim) -> Self {
        Self { claim, values: vec![Value::default(); 3 << 22] }
    }

    /// The position must be over, or have no pit above three and lie in a solved layer.
    pub fn get(&self, position: &Position) -> Value {
        position.to_move().map_or_else(Value::default, |_| self.values[slot(position) as usize])
    }

    /// The layers with fewer seeds must be solved already.
    pub fn solve_layer(&mut self, fours: u8) {
        let claim = self.claim;
        let stalled = |seeds: u8| {
            let by_the_rules = if claim.rules.favour_starter() { 0 } else { seeds / 2 };
            Value { by_the_rules, least: 0, greatest: seeds }
        };
        let mut unsettled = Vec::new();
        let mut successors = Vec::new();
        for position in claim.positions(fours) {
            let attacking = position.to_move().is_some_and(|seat| claim.attacks(seat));
            let mut by_exit = Value::default().plus(if attacking { 0 } else { 4 * fours });
            let first = successors.len() as u32;
            for turn in position.next_turns(claim.rules) {
                if turn.after.stores() == position.stores() {
                    successors.push(slot(&turn.after));
                    continue;
                }
                let value = if turn.end == Some(End::EndlessSowing) {
                    stalled(4 * fours - turn.captured.total() as u8).plus(claim.attackers(turn.captured))
                } else {
                    self.get(&turn.after)
                        .plus(claim.attackers(turn.after.stores()) - claim.attackers(position.stores()))
                };
                by_exit = by_exit.best(value, attacking);
            }
            let slot = slot(&position);
            self.values[slot as usize] = stalled(4 * fours);
            unsettled.push(Unsettled { slot, attacking, by_exit, quiet_moves: first..successors.len() as u32 });
        }
        self.iterate(unsettled, &successors);
    }

    /// Starts from the values of a stalled round, and updates them until a whole pass changes nothing.
    fn iterate(&mut self, mut unsettled: Vec<Unsettled>, successors: &[u32]) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            unsettled.retain(|Unsettled { slot, attacking, by_exit, quiet_moves }| {
                let next = &successors[quiet_moves.start as usize..quiet_moves.end as usize];
                let value = next.iter().fold(*by_exit, |best, &slot| best.best(self.values[slot as usize], *attacking));
                has_changed |= std::mem::replace(&mut self.values[*slot as usize], value) != value;
                value.least != value.greatest
            });
        }
    }
}
