//! A perfect hash of the boards that have so many seeds and no heap.

use crate::packed::{Board, LANE_BITS};

/// The rows of six pits, at two bits a pit.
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

    /// The least of its rotations, and the steps forwards from that to this.
    #[inline(always)]
    fn least(self) -> (Self, u32) {
        let twice = u64::from(self.0) << 28 | u64::from(self.0) << 4;
        let least =
            (0..12).fold(u32::MAX, |least, steps| least.min((twice >> (2 * steps)) as u32 & 0xFFF_FFF0 | steps));
        (Self(least >> 4), least & 15)
    }
}

/// Boards are in the order of their far rows, and then of their near rows.
pub struct Ranking {
    /// The boards before each far row's first.
    before_far: Vec<u32>,
    /// The rows before each that have as many seeds.
    before_near: Vec<u16>,
    /// For each 32 ranks: the orbits before them, and a bit for each board that is the least of its orbit.
    firsts: Vec<(u32, u32)>,
}

impl Ranking {
    /// Also gives the least board of each orbit, in order.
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

    /// A board's orbit, and the steps forwards from that orbit's least board.
    #[inline(always)]
    pub fn find(&self, board: Board) -> (u32, u32) {
        let (Compact(least), steps) = Compact::of(board).least();
        let rank = self.before_far[least as usize >> 12] + u32::from(self.before_near[least as usize % ROWS]);
        let (before, firsts) = self.firsts[rank as usize / 32];
        (before + (firsts & ((1 << (rank % 32)) - 1)).count_ones(), steps)
    }
}
