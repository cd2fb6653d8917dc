//! A perfect hash of the boards of one layer. The twelve rotations of a board are its *orbit*. The hash numbers the
//! orbits, and the least rotation stands for each. A *row* is six pits, and a board's *rank* is its place in the layer.

use crate::packed::{Board, LANE_BITS};

/// A board, as its orbit and the steps forwards from the orbit's least board. A move's link also has the pit played.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Link(u32);

impl Link {
    pub const NOWHERE: Self = Self(u32::MAX);

    pub const fn by_pit(self, pit: u32) -> Self {
        Self(self.0 | pit)
    }

    pub const fn orbit(self) -> usize {
        (self.0 >> 8) as usize
    }

    pub const fn steps(self) -> u32 {
        self.0 >> 4 & 15
    }

    pub const fn pit(self) -> usize {
        (self.0 & 15) as usize
    }
}

/// The number of different rows, at two bits a pit.
const ROWS: usize = 1 << 12;

const fn seeds(row: usize) -> usize {
    ((row & 0x555).count_ones() + 2 * (row & 0xAAA).count_ones()) as usize
}

/// A board without heaps, at two bits a pit.
#[derive(Clone, Copy)]
pub struct Compact(u32);

impl Compact {
    #[inline(always)]
    pub const fn of(board: Board) -> Self {
        const BOTH_ROWS: u64 = 1 | 1 << 30;
        let pairs = board.0 | board.0 >> 3;
        let rows = pairs & (0xF * BOTH_ROWS) | pairs >> 6 & (0xF0 * BOTH_ROWS) | pairs >> 12 & (0xF00 * BOTH_ROWS);
        Self((rows & 0xFFF | rows >> 18) as u32)
    }

    pub fn board(self) -> Board {
        Board((0..12).map(|pit| u64::from(self.0 >> (2 * pit) & 3) << (pit * LANE_BITS)).sum())
    }

    /// Returns the board's least rotation, and the steps forwards from that rotation to the board.
    #[inline(always)]
    fn least(self) -> (Self, u32) {
        let twice = u64::from(self.0) << 28 | u64::from(self.0) << 4;
        let least =
            (0..12).fold(u32::MAX, |least, steps| least.min((twice >> (2 * steps)) as u32 & 0xFFF_FFF0 | steps));
        (Self(least >> 4), least & 15)
    }
}

/// Boards are ranked by their far rows, and then by their near rows.
pub struct Ranking {
    /// For each far row, how many boards come before the first board with that row.
    before_far: Vec<u32>,
    /// For each near row, how many earlier rows have the same number of seeds.
    before_near: Vec<u16>,
    /// For each 32 ranks: how many orbits come earlier, and a bit for each board that is the least of its orbit.
    firsts: Vec<(u32, u32)>,
}

impl Ranking {
    /// Returns the ranking, and the least board of each orbit in order.
    pub fn new(fours: u8) -> (Self, Vec<Board>) {
        let mut rows_by_seeds: [Vec<u16>; 19] = Default::default();
        let place = |row| {
            rows_by_seeds[seeds(row)].push(row as u16);
            rows_by_seeds[seeds(row)].len() as u16 - 1
        };
        let before_near = (0..ROWS).map(place).collect();
        let (mut before_far, mut firsts, mut boards, mut count) = (Vec::new(), Vec::new(), Vec::new(), 0);
        for far in 0..ROWS {
            let rest = (4 * usize::from(fours)).checked_sub(seeds(far));
            let near_rows = rest.and_then(|rest| rows_by_seeds.get(rest)).map_or(&[][..], Vec::as_slice);
            before_far.push(count as u32);
            for (rank, &near) in (count..).zip(near_rows).filter(|&(_, &near)| usize::from(near) >= far) {
                let board = Compact((far as u32) << 12 | u32::from(near));
                if board.least().1 == 0 {
                    firsts.resize(rank / 32 + 1, (boards.len() as u32, 0));
                    firsts[rank / 32].1 |= 1 << (rank % 32);
                    boards.push(board.board());
                }
            }
            count += near_rows.len();
        }
        (Self { before_far, before_near, firsts }, boards)
    }

    #[inline(always)]
    pub fn find(&self, board: Board) -> Link {
        let (Compact(least), steps) = Compact::of(board).least();
        let rank = self.before_far[least as usize >> 12] + u32::from(self.before_near[least as usize % ROWS]);
        let (before, firsts) = self.firsts[rank as usize / 32];
        Link((before + (firsts & ((1 << (rank % 32)) - 1)).count_ones()) << 8 | steps << 4)
    }
}
