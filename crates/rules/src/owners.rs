use std::ops::{Index, IndexMut};

use crate::{Pit, Players, Score, Seat};

/// Who owns each pit. It is written in sowing order, as `SSSSSSNNNNNN`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Owners([Seat; 12]);

impl Owners {
    /// The equal shares with which a match begins.
    pub fn home(players: Players) -> Self {
        let share = 12 / players.count();
        Self(std::array::from_fn(|index| players.seats()[index / share]))
    }

    /// Gives each seat its share of the pits, as between rounds. The seat with the most pits starts from its own
    /// first pit. Returns `None` unless the shares add up to twelve.
    pub fn from_shares(shares: Score) -> Option<Self> {
        if shares.total() != 12 {
            return None;
        }
        let mut owners = Self::home(shares.players());
        let largest = shares.first_with_most();
        let mut pit = owners.pits(largest).next()?;
        let [second, third, _] = largest.following_seats();
        for seat in [largest, second, third] {
            for _ in 0..shares[seat] {
                owners[pit] = seat;
                pit = pit.next();
            }
        }
        Some(owners)
    }

    /// The pits of one seat, in sowing order from `A`.
    pub fn pits(self, seat: Seat) -> impl Iterator<Item = Pit> {
        Pit::ALL.into_iter().filter(move |&pit| self[pit] == seat)
    }

    /// How many pits a seat owns.
    pub fn count(self, seat: Seat) -> u8 {
        self.pits(seat).count() as u8
    }

    /// The first seat after `after` that still owns a pit.
    pub fn next_seat(self, after: Seat) -> Seat {
        after.following_seats().into_iter().find(|seat| self.0.contains(seat)).unwrap_or(after)
    }
}

impl From<[Seat; 12]> for Owners {
    fn from(seats: [Seat; 12]) -> Self {
        Self(seats)
    }
}

impl Index<Pit> for Owners {
    type Output = Seat;

    fn index(&self, pit: Pit) -> &Seat {
        &self.0[pit.index()]
    }
}

impl IndexMut<Pit> for Owners {
    fn index_mut(&mut self, pit: Pit) -> &mut Seat {
        &mut self.0[pit.index()]
    }
}
