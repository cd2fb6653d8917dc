//! A contest as a sweep sees it. Contests that differ only by a turn of the board, or by the names
//! of the seats, have the same sides, and share their sweeps.

use baawa_rules::Seat;
use baawa_rules::internal::BySeat;

use crate::packed::Lanes;
use crate::solver::contest::Contest;
use crate::terms::Terms;

/// One of the seats that are in.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chair {
    pub pits: u64,
    /// Its own pits and those of any ally.
    pub side: u64,
    /// The pairs of seeds that its side gets of each four, when the round stalls or is down to the last eight.
    pub stall: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sides {
    /// In the order of turns. With two seats the last is empty.
    pub chairs: [Chair; 3],
    pub terms: Terms,
}

/// How a contest lies against its [`Sides`].
#[derive(Clone, Copy)]
pub struct Alignment {
    /// How far forwards their board is turned to give the contest's.
    pub steps: u32,
    /// The chair of the seat before each, and whether that seat attacks.
    pub before: BySeat<(usize, bool)>,
}

impl Sides {
    pub fn of(contest: &Contest) -> (Self, Alignment) {
        let (pits, terms) = (contest.sower.pits, contest.sower.terms);
        let mut seats: Vec<Seat> = Seat::ALL.into_iter().filter(|&seat| !pits[seat].is_empty()).collect();
        let chairs = |seats: &[Seat], steps| {
            let chair = |&seat: &Seat| {
                let (side, stall) = match contest.attacks(seat) {
                    true => (contest.attackers, terms.stall(1)),
                    false => (!contest.attackers, 2 - terms.stall(1)),
                };
                Chair { pits: pits[seat].back(steps).0, side: side.back(steps).0, stall }
            };
            std::array::from_fn::<_, 3, _>(|place| seats.get(place).map(chair).unwrap_or_default())
        };
        let mut least = (chairs(&seats, 0), 0, 0);
        for first in 0..seats.len() {
            least = (0..12).map(|steps| (chairs(&seats, steps), steps, first)).fold(least, Ord::min);
            seats.rotate_left(1);
        }
        let (chairs, steps, first) = least;
        seats.rotate_left(first);
        let before = BySeat::from_fn(|seat| {
            let place = (seats.iter().position(|&other| other == seat).unwrap_or(0) + seats.len() - 1) % seats.len();
            (place, contest.attacks(seats[place]))
        });
        (Self { chairs, terms }, Alignment { steps, before })
    }

    pub const fn count(&self) -> usize {
        if Lanes(self.chairs[2].pits).is_empty() { 2 } else { 3 }
    }
}
