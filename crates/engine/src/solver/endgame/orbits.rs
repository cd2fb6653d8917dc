//! The moves among the boards of one *layer*: those with so many fours in play, and no heap. Sowing
//! does not care who owns a pit, so the twelve rotations of a board, its *orbit*, share one set of
//! moves. They are sown to their ends, which serves every contest under every set of rules.

use std::sync::OnceLock;

use baawa_rules::Rules;

use super::ranking::{Compact, Ranking};
use super::{TOP_LAYER, layer};
use crate::packed::{Board, LANE_BITS, Sower};

/// A board, as an orbit's first board turned so many steps forwards. In a move it also has the pit played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link(u32);

impl Link {
    const NONE: Self = Self(u32::MAX);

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

/// A move that captures or never stops.
#[derive(Clone, Copy)]
pub struct Exit {
    /// Into the layer of `left`, unless play ends here whatever the rules.
    pub link: Link,
    /// Four bits for each pit whose owner gets a four.
    fours: u16,
    pub left: u8,
    pub is_endless: bool,
}

impl Exit {
    pub fn fours(self, left_before: u8) -> impl Iterator<Item = usize> {
        (0..left_before - self.left).map(move |four| usize::from(self.fours >> (4 * four) & 15))
    }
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

pub struct Orbits {
    /// The first board of each.
    pub boards: Vec<Board>,
    /// The moves from it that capture nothing.
    pub quiet_moves: Lists<Link>,
    pub exits: Lists<Exit>,
    /// The orbits with a quiet move to each.
    pub predecessors: Lists<u32>,
    ranking: Ranking,
    by_rank: Vec<Link>,
}

impl Orbits {
    /// They are worked out when first needed, and shared by all solvers.
    pub fn with(fours: u8) -> &'static Self {
        static LAYERS: [OnceLock<Orbits>; TOP_LAYER as usize] = [const { OnceLock::new() }; _];
        LAYERS[layer(fours)].get_or_init(|| Self::new(fours))
    }

    fn new(fours: u8) -> Self {
        let ranking = Ranking::new(fours);
        let (mut boards, mut by_rank) = (Vec::new(), vec![Link::NONE; ranking.count]);
        for (rank, board) in ranking.boards().enumerate() {
            if by_rank[rank] == Link::NONE {
                for steps in 0..12 {
                    by_rank[ranking.rank(board.forwards(steps))] = Link((boards.len() as u32) << 8 | steps << 4);
                }
                boards.push(board.board());
            }
        }
        let mut orbits = Self {
            boards,
            quiet_moves: Lists::new(),
            exits: Lists::new(),
            predecessors: Lists::new(),
            ranking,
            by_rank,
        };
        orbits.sow_all(fours);
        Self { predecessors: reversed(&orbits.quiet_moves), ..orbits }
    }

    /// The moves are all sown before any is looked up, so that the look-ups' cache misses overlap.
    fn sow_all(&mut self, fours: u8) {
        let sower = Sower::for_any_owners(Rules::OBRIDJIE);
        let lower: Vec<&Self> = (1..fours).map(Self::with).collect();
        let ranked = |ranking: &Ranking, board, pit: u32| Link((ranking.rank(Compact::of(board)) as u32) << 8 | pit);
        for &board in &self.boards {
            let (lift, mut pits) = (Sower::lift(board, fours), board.occupied());
            while let Some(shift) = pits.pop() {
                let (pit, sown) = (shift / LANE_BITS, sower.sow(&lift, shift));
                let link = match sown.left {
                    _ if sower.is_final(&sown) => Link(pit),
                    left if left < fours => ranked(&lower[layer(left)].ranking, sown.board, pit),
                    _ => {
                        self.quiet_moves.items.push(ranked(&self.ranking, sown.board, pit));
                        continue;
                    }
                };
                let fours = pits_of(sown.taken).fold(0, |fours, pit| fours << 4 | pit as u16);
                self.exits.items.push(Exit { link, fours, left: sown.left, is_endless: sown.is_endless });
            }
            self.quiet_moves.end_list();
            self.exits.end_list();
        }
        let look_up = |link: &mut Link, by_rank: &[Link]| link.0 = by_rank[link.orbit()].0 | link.pit() as u32;
        self.quiet_moves.items.iter_mut().for_each(|link| look_up(link, &self.by_rank));
        for exit in self.exits.items.iter_mut().filter(|exit| exit.left > 0 && !exit.is_endless) {
            look_up(&mut exit.link, &lower[layer(exit.left)].by_rank);
        }
    }

    #[inline(always)]
    pub fn find(&self, board: Board) -> Link {
        self.by_rank[self.ranking.rank(Compact::of(board))]
    }
}

/// Each pit as often as its lane counts.
pub fn pits_of(mut counts: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pit = (counts != 0).then(|| counts.trailing_zeros() / LANE_BITS)?;
        counts -= 1 << (pit * LANE_BITS);
        Some(pit as usize)
    })
}

/// A counting sort of the moves by where they lead.
fn reversed(moves: &Lists<Link>) -> Lists<u32> {
    let mut starts = vec![0; moves.starts.len()];
    for link in &moves.items {
        starts[link.orbit()] += 1;
    }
    for orbit in 1..starts.len() {
        starts[orbit] += starts[orbit - 1];
    }
    let mut items = vec![0; moves.items.len()];
    for from in 0..starts.len() - 1 {
        for link in moves.of(from) {
            let start = &mut starts[link.orbit()];
            *start -= 1;
            items[*start as usize] = from as u32;
        }
    }
    Lists { items, starts }
}
