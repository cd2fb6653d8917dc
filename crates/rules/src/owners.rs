use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::text::quoted;
use crate::{ParseError, Pit, Players, Score, Seat};

/// Who owns each pit. Written in sowing order, as `SSSSSSNNNNNN`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Owners([Seat; 12]);

impl Owners {
    /// The equal shares with which a match begins.
    pub fn home(players: Players) -> Self {
        let share = 12 / players.count();
        Self(std::array::from_fn(|index| players.seats()[index / share]))
    }

    /// Lays out so many pits for each seat, as between rounds. `None` unless they add up to twelve.
    pub fn from_shares(shares: Score) -> Option<Self> {
        if shares.total() != 12 {
            return None;
        }
        let mut owners = Self::home(shares.players());
        let largest = shares.first_of_most();
        let mut pit = owners.pits(largest).next()?;
        let [second, third, _] = largest.followers();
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

    /// The first seat after this one that is still in.
    pub fn next_seat(self, after: Seat) -> Seat {
        after.followers().into_iter().find(|seat| self.0.contains(seat)).unwrap_or(after)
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

impl fmt::Display for Owners {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.map(Seat::letter)))
    }
}

impl FromStr for Owners {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let seats: Option<Vec<Seat>> = text.chars().map(Seat::from_letter).collect();
        seats.and_then(|seats| seats.try_into().ok()).map(Self).ok_or_else(|| {
            ParseError::new(format!("the owners must be twelve of the letters S, E and N, not {}", quoted(text)))
        })
    }
}
