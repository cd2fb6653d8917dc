//! A board in one word. Each pit has a *lane* of five bits, and a lane's *shift* is the number of its lowest bit. A
//! *heap* is a pit of four or more seeds.

use std::ops::{BitAnd, BitOr, Not};

use baawa_rules::{Owners, Pit, Seat};

pub const LANE_BITS: u32 = 5;
pub const LANE_MAX: u64 = 31;
/// A one in every lane.
pub const ONES: u64 = ((1 << 60) - 1) / LANE_MAX;

/// The seeds in each pit.
///
/// A pit of 32 or more does not fit in its lane, but a board can have only one such pit. Its lane keeps a count from 24
/// to 31, which no other pit can then reach, and bits 60 and 61 count the eights that are left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board(pub u64);

impl Board {
    pub fn new(pits: [u8; 12]) -> Self {
        let lanes = pits.into_iter().zip(0..).map(|(seeds, lane)| {
            let eights = u64::from(seeds / 8).saturating_sub(3);
            ((u64::from(seeds) - 8 * eights) << (lane * LANE_BITS)) | (eights << 60)
        });
        Self(lanes.sum())
    }

    pub fn pits(self) -> [u8; 12] {
        let left_out = 8 * (self.0 >> 60) as u8;
        std::array::from_fn(|lane| {
            let seeds = ((self.0 >> (lane as u32 * LANE_BITS)) & LANE_MAX) as u8;
            if seeds >= 24 { seeds + left_out } else { seeds }
        })
    }

    pub const fn occupied(self) -> Lanes {
        Lanes(((((self.0 & (15 * ONES)) + 15 * ONES) | self.0) >> 4) & ONES)
    }

    /// Finds the heaps. A heap has never been lifted, and no seed can make four in it.
    pub const fn heaps(self) -> Lanes {
        Lanes(((self.0 >> 2) | (self.0 >> 3) | (self.0 >> 4)) & ONES)
    }

    /// Finds the pits with one seed, with two seeds and with three seeds.
    pub const fn small_pits(self) -> [Lanes; 3] {
        let small = self.heaps().0 ^ ONES;
        let (odd, upper) = (self.0 & small, (self.0 >> 1) & small);
        [Lanes(odd & !upper), Lanes(upper & !odd), Lanes(odd & upper)]
    }

    /// Finds the pits of up to three seeds whose last seed would make a four.
    pub fn threats(self) -> Lanes {
        let [ones, twos, threes] = self.small_pits();
        (ones & threes.back(1)) | (twos & threes.back(2)) | (threes & threes.back(3))
    }

    /// Whether a move from one of the `own` pits, with up to three seeds, captures for their owner in its first lap.
    #[inline(always)]
    pub fn has_plain_capture(self, own: Lanes) -> bool {
        let [_, twos, threes] = self.small_pits();
        let in_passing = ((twos | threes) & (threes & own).back(1)) | (threes & (threes & own).back(2));
        !((self.threats() | in_passing) & own).is_empty()
    }

    /// Only a board without heaps can come again.
    pub const fn can_recur(self) -> bool {
        self.0 & (28 * ONES) == 0
    }
}

/// A set of pits, as the lowest bit of each lane.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Lanes(pub u64);

impl Lanes {
    pub fn of(owners: Owners, seat: Seat) -> Self {
        Self(owners.pits(seat).map(|pit| 1 << (pit.index() as u32 * LANE_BITS)).sum())
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    pub const fn contains(self, pit: Pit) -> bool {
        (self.0 >> (pit.index() as u32 * LANE_BITS)) & 1 == 1
    }

    pub const fn len(self) -> u8 {
        lane_sum(self.0)
    }

    /// Adds up `counts` over these lanes. The sum must be under 32.
    pub const fn sum(self, counts: u64) -> u8 {
        lane_sum(counts & (self.0 * LANE_MAX))
    }

    /// The pits that lie so many steps before these.
    pub const fn back(self, steps: u32) -> Self {
        Self(rotate_back(self.0, steps))
    }

    /// The index of the pit that has `rank` others before it, or 12 if there are not so many.
    pub const fn nth(self, rank: u8) -> usize {
        let running_counts = self.0.wrapping_mul(ONES);
        let past_rank = (running_counts.wrapping_add((15 - rank as u64) * ONES) >> 4) & ONES;
        12 - lane_sum(past_rank) as usize
    }

    /// Takes out the first pit, and gives the shift of its lane.
    pub const fn pop(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let shift = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(shift)
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Lanes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Lanes {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ ONES)
    }
}

/// Moves the contents of every lane back by `steps` pits.
pub const fn rotate_back(lanes: u64, steps: u32) -> u64 {
    ((lanes >> (steps * LANE_BITS)) | (lanes << (60 - steps * LANE_BITS))) & (LANE_MAX * ONES)
}

/// Adds up all the lanes with one multiplication. The sum must be under 32.
pub const fn lane_sum(counts: u64) -> u8 {
    ((counts.wrapping_mul(ONES) >> (11 * LANE_BITS)) & LANE_MAX) as u8
}
