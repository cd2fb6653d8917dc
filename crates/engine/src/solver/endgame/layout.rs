//! A *layout* is a problem as a sweep sees it. Problems that differ only by a rotation of the board, or by the names of
//! the seats, have the same layout and share their sweeps. A *slot* is a seat without its name: a place in the order of
//! turns.

use baawa_rules::Seat;
use baawa_rules::internal::BySeat;

use crate::packed::Lanes;
use crate::rule_effects::RuleEffects;
use crate::solver::problem::Problem;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub pits: u64,
    /// The pits of the slot and of any ally.
    pub side: u64,
    /// The pairs that the slot's side gets of each four, when the round stalls or is down to the last eight.
    pub stall: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    /// The slots are in the order of turns. With two seats, the last slot is empty.
    pub slots: [Slot; 3],
    pub effects: RuleEffects,
}

/// How a problem's pits and seats map to its [`Layout`].
#[derive(Clone, Copy)]
pub struct Alignment {
    /// The steps forwards by which the layout's board is rotated to give the problem's board.
    pub steps: u32,
    /// For each seat, the slot of the seat that moves before it, and whether that earlier seat attacks.
    pub before: BySeat<(usize, bool)>,
}

impl Layout {
    /// Tries every rotation and every first seat, and takes the least, so that equivalent problems get the same layout.
    pub fn of(problem: &Problem) -> (Self, Alignment) {
        let (pits, effects) = (problem.sower.pits, problem.sower.effects);
        let mut seats: Vec<Seat> = Seat::ALL.into_iter().filter(|&seat| !pits[seat].is_empty()).collect();
        let slots = |seats: &[Seat], steps| {
            let slot = |&seat: &Seat| {
                let (side, stall) = match problem.attacks(seat) {
                    true => (problem.attackers, effects.stall(1)),
                    false => (!problem.attackers, 2 - effects.stall(1)),
                };
                Slot { pits: pits[seat].back(steps).0, side: side.back(steps).0, stall }
            };
            std::array::from_fn::<_, 3, _>(|place| seats.get(place).map(slot).unwrap_or_default())
        };
        let mut least = (slots(&seats, 0), 0, 0);
        for first in 0..seats.len() {
            least = (0..12).map(|steps| (slots(&seats, steps), steps, first)).fold(least, Ord::min);
            seats.rotate_left(1);
        }
        let (slots, steps, first) = least;
        seats.rotate_left(first);
        let before = BySeat::from_fn(|seat| {
            let place = (seats.iter().position(|&other| other == seat).unwrap_or(0) + seats.len() - 1) % seats.len();
            (place, problem.attacks(seats[place]))
        });
        (Self { slots, effects }, Alignment { steps, before })
    }

    pub const fn count(&self) -> usize {
        if Lanes(self.slots[2].pits).is_empty() { 2 } else { 3 }
    }
}
