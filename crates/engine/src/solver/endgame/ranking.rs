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

    pub const fn forwards(self, steps: u32) -> Self {
        Self((self.0 << (2 * steps) | self.0 >> (24 - 2 * steps)) & 0xFF_FFFF)
    }
}

/// Boards are in the order of their far rows, and then of their near rows.
pub struct Ranking {
    seeds: usize,
    /// The boards before each far row's first.
    before_far: Vec<u32>,
    /// The rows before each that have as many seeds.
    before_near: Vec<u16>,
    rows_by_seeds: [Vec<u16>; 19],
    pub count: usize,
}

impl Ranking {
    pub fn new(fours: u8) -> Self {
        let mut rows_by_seeds: [Vec<u16>; 19] = Default::default();
        let place = |row| {
            rows_by_seeds[seeds(row)].push(row as u16);
            rows_by_seeds[seeds(row)].len() as u16 - 1
        };
        let before_near = (0..ROWS).map(place).collect();
        let mut ranking =
            Self { seeds: 4 * usize::from(fours), before_far: Vec::new(), before_near, rows_by_seeds, count: 0 };
        for far in 0..ROWS {
            ranking.before_far.push(ranking.count as u32);
            ranking.count += ranking.near_rows(far).len();
        }
        ranking
    }

    /// Every board, in the order of its rank.
    pub fn boards(&self) -> impl Iterator<Item = Compact> {
        (0..ROWS)
            .flat_map(|far| self.near_rows(far).iter().map(move |&near| Compact((far as u32) << 12 | u32::from(near))))
    }

    #[inline(always)]
    pub fn rank(&self, Compact(board): Compact) -> usize {
        self.before_far[board as usize >> 12] as usize + usize::from(self.before_near[board as usize % ROWS])
    }

    fn near_rows(&self, far: usize) -> &[u16] {
        self.seeds.checked_sub(seeds(far)).and_then(|rest| self.rows_by_seeds.get(rest)).map_or(&[], Vec::as_slice)
    }
}
