//! The moves among boards of twelve seeds. Sowing does not care who owns a pit, so the twelve
//! rotations of a board, its *orbit*, share one set of moves, whatever the contest.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::LAST_LAYER;
use crate::packed::{Board, LANE_BITS, Sower, rotate_back};

/// A move that captures nothing and leaves the round open, from an orbit's least board.
#[derive(Clone, Copy)]
pub struct Quiet {
    pub pit: u8,
    pub orbit: u16,
    /// How far forwards that orbit's least board is turned.
    pub steps: u8,
}

/// A move that ends the round, from an orbit's least board.
#[derive(Clone, Copy)]
pub struct Exit {
    pub pit: u8,
    /// The pits whose owners get a four.
    pub fours: [Option<u8>; LAST_LAYER as usize],
}

/// A list for each orbit.
pub struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    fn new() -> Self {
        Self { items: Vec::new(), starts: vec![0] }
    }

    fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    #[inline(always)]
    pub fn of(&self, orbit: usize) -> &[T] {
        &self.items[self.starts[orbit] as usize..self.starts[orbit + 1] as usize]
    }
}

/// The orbits that can follow a seed in every pit. They are three quarters of all, and long quiet
/// lines run among them.
pub struct Orbits {
    /// The least board of each.
    pub boards: Vec<Board>,
    pub quiet_moves: Lists<Quiet>,
    pub exits: Lists<Exit>,
    /// The orbits with a quiet move to each.
    pub predecessors: Lists<u16>,
    numbers: FxHashMap<u64, u16>,
}

impl Orbits {
    /// They are worked out when first needed, and shared by all solvers.
    pub fn under(sower: &Sower) -> &'static Self {
        static BY_STOP: [OnceLock<Orbits>; LAST_LAYER as usize] = [const { OnceLock::new() }; _];
        BY_STOP[usize::from(sower.terms.stops_at)].get_or_init(|| Self::new(&sower.for_any_owners()))
    }

    fn new(sower: &Sower) -> Self {
        let mut boards = vec![Board::new([1; 12])];
        let mut numbers = FxHashMap::from_iter([(boards[0].0, 0)]);
        let (mut quiet_moves, mut exits) = (Lists::new(), Lists::new());
        while let Some(&board) = boards.get(exits.starts.len() - 1) {
            let lift = Sower::lift(board, LAST_LAYER);
            let mut pits = board.occupied();
            while let Some(shift) = pits.pop() {
                let (pit, sown) = ((shift / LANE_BITS) as u8, sower.sow(&lift, shift));
                if sown.left < LAST_LAYER || sown.is_endless {
                    exits.items.push(Exit { pit, fours: pits_of(sown.taken) });
                    continue;
                }
                let (least, steps) = least_rotation(sown.board);
                let orbit = *numbers.entry(least.0).or_insert_with(|| {
                    boards.push(least);
                    boards.len() as u16 - 1
                });
                quiet_moves.items.push(Quiet { pit, orbit, steps: steps as u8 });
            }
            quiet_moves.end_list();
            exits.end_list();
        }
        Self { predecessors: reversed(&quiet_moves), boards, quiet_moves, exits, numbers }
    }

    /// The board's orbit, and how far forwards its least board is turned to give this one.
    pub fn find(&self, board: Board) -> Option<(usize, u32)> {
        let (least, steps) = least_rotation(board);
        Some((usize::from(*self.numbers.get(&least.0)?), steps))
    }
}

/// A counting sort of the moves by where they lead.
fn reversed(moves: &Lists<Quiet>) -> Lists<u16> {
    let mut starts = vec![0; moves.starts.len()];
    for quiet in &moves.items {
        starts[usize::from(quiet.orbit)] += 1;
    }
    for orbit in 1..starts.len() {
        starts[orbit] += starts[orbit - 1];
    }
    let mut items = vec![0; moves.items.len()];
    for from in 0..starts.len() - 1 {
        for quiet in moves.of(from) {
            let start = &mut starts[usize::from(quiet.orbit)];
            *start -= 1;
            items[*start as usize] = from as u16;
        }
    }
    Lists { items, starts }
}

fn least_rotation(board: Board) -> (Board, u32) {
    let least = (0..12).fold(u64::MAX, |least, steps| least.min(rotate_back(board.0, steps) << 4 | u64::from(steps)));
    (Board(least >> 4), least as u32 & 15)
}

/// Each pit as often as its lane counts.
fn pits_of(mut counts: u64) -> [Option<u8>; LAST_LAYER as usize] {
    std::array::from_fn(|_| {
        let pit = (counts != 0).then(|| counts.trailing_zeros() / LANE_BITS)?;
        counts -= 1 << (pit * LANE_BITS);
        Some(pit as u8)
    })
}
