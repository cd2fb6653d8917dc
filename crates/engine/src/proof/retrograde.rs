//! The value of every board with no pit above three, from the fewest seeds upwards. Play never
//! leaves these boards, and every cycle lies among them.

use std::ops::Range;

use baawa_rules::{End, Position};

use super::Claim;

/// The fours that the attackers go on to get.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Value {
    /// By the rules, where a stalled round gives them nothing: the least fixed point.
    pub least: u8,
    /// If repetition and endless sowing gave them all the rest: the greatest fixed point.
    pub greatest: u8,
}

impl Value {
    fn best(self, other: Self, attacking: bool) -> Self {
        let pick = if attacking { u8::max } else { u8::min };
        Self { least: pick(self.least, other.least), greatest: pick(self.greatest, other.greatest) }
    }
}

/// A position whose value depends on others with as many seeds.
struct Unsettled {
    slot: u32,
    attacking: bool,
    /// The best of its moves that capture or end the round.
    by_exit: Value,
    quiet_moves: Range<u32>,
}

pub struct Tablebase {
    claim: Claim,
    values: Vec<Value>,
}

/// The seeds add up to a multiple of four, so the last pit follows from the other eleven.
fn slot(position: &Position) -> u32 {
    let board = position.pits()[..11].iter().fold(0, |board, &seeds| board << 2 | u32::from(seeds));
    3 * board + position.to_move().map_or(0, |seat| seat as u32)
}

impl Tablebase {
    /// The fours that can be in play.
    pub const LAYERS: [u8; 7] = [3, 4, 5, 6, 7, 8, 9];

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
        let mut unsettled = Vec::new();
        let mut successors = Vec::new();
        for position in claim.positions(fours) {
            let attacking = claim.attacker_moves(&position);
            let worst = if attacking { 0 } else { fours };
            let mut by_exit = Value { least: worst, greatest: worst };
            let first = successors.len() as u32;
            for turn in position.next_turns(claim.rules) {
                if turn.after.stores() == position.stores() {
                    successors.push(slot(&turn.after));
                } else {
                    let won = claim.fours_held(&turn.after) - claim.fours_held(&position);
                    let Value { least, mut greatest } = self.get(&turn.after);
                    if turn.end == Some(End::EndlessSowing) {
                        greatest = fours - (turn.captured.total() / 4) as u8;
                    }
                    by_exit = by_exit.best(Value { least: won + least, greatest: won + greatest }, attacking);
                }
            }
            let slot = slot(&position);
            self.values[slot as usize] = Value { least: 0, greatest: fours };
            unsettled.push(Unsettled { slot, attacking, by_exit, quiet_moves: first..successors.len() as u32 });
        }
        self.iterate(unsettled, &successors);
    }

    /// The least values only rise and the greatest only fall, until a whole sweep changes nothing.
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
