use std::ops::{Index, IndexMut};

use crate::seat::BySeat;
use crate::{Players, Seat};

/// A count for each seat, of seeds or of pits. It is written in seat order, as `28-20` or `16-12-20`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(type = "Record<Seat, number>"))]
pub struct Score {
    players: Players,
    counts: BySeat<u8>,
}

impl Score {
    /// Calls `count` for each seat at the board.
    pub fn from_fn(players: Players, mut count: impl FnMut(Seat) -> u8) -> Self {
        let mut score = Self::zero(players);
        for &seat in players.seats() {
            score[seat] = count(seat);
        }
        score
    }

    /// Takes two or three counts in seat order. Returns `None` for any other number of counts.
    pub fn from_slice(counts: &[u8]) -> Option<Self> {
        match *counts {
            [south, north] => Some(Self { players: Players::Two, counts: BySeat([south, 0, north]) }),
            [south, east, north] => Some(Self { players: Players::Three, counts: BySeat([south, east, north]) }),
            _ => None,
        }
    }

    /// A count of zero for every seat.
    pub const fn zero(players: Players) -> Self {
        Self { players, counts: BySeat([0; 3]) }
    }

    /// How many players have a count.
    pub const fn players(self) -> Players {
        self.players
    }

    /// The seats at the board with their counts, in seat order.
    pub fn iter(self) -> impl Iterator<Item = (Seat, u8)> {
        self.players.seats().iter().map(move |&seat| (seat, self[seat]))
    }

    /// The counts in seat order.
    pub fn to_vec(self) -> Vec<u8> {
        self.iter().map(|(_, count)| count).collect()
    }

    /// The sum of the counts.
    pub fn total(self) -> u32 {
        self.counts.0.into_iter().map(u32::from).sum()
    }

    /// The seat with more than any other, unless the lead is shared.
    pub fn leader(self) -> Option<Seat> {
        let first = self.first_with_most();
        let shared = self.iter().any(|(seat, count)| seat != first && count == self[first]);
        (!shared).then_some(first)
    }

    /// The pits that a round's final seeds win: one for each four. Sharing can leave two extra
    /// seeds in each store. These four seeds fill a pit for the winner.
    #[must_use]
    pub fn pits_won(self) -> Self {
        Self::from_fn(self.players, |seat| {
            self[seat] / 4 + u8::from(!self[seat].is_multiple_of(4) && self.leader() == Some(seat))
        })
    }

    pub(crate) fn first_with_most(self) -> Seat {
        self.iter().fold(Seat::South, |best, (seat, count)| if count > self[best] { seat } else { best })
    }
}

impl Index<Seat> for Score {
    type Output = u8;

    fn index(&self, seat: Seat) -> &u8 {
        &self.counts[seat]
    }
}

impl IndexMut<Seat> for Score {
    fn index_mut(&mut self, seat: Seat) -> &mut u8 {
        &mut self.counts[seat]
    }
}
