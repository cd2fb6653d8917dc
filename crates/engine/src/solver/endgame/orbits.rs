//! The moves among the boards of one *layer*: those with so many fours in play, and no heap. Sowing
//! does not care who owns a pit, so the twelve rotations of a board, its *orbit*, share one set of
//! moves. They are sown to their ends, which serves every contest under every set of rules.

use std::sync::OnceLock;

use baawa_rules::Rules;

use super::ranking::Ranking;
use super::{TOP_LAYER, layer};
use crate::packed::{Board, LANE_BITS, Sower};

/// A board, as an orbit's first board turned so many steps forwards. In a move it also has the pit played.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Link(u32);

impl Link {
    pub const NOWHERE: Self = Self(u32::MAX);

    #[inline(always)]
    fn new(ranking: &Ranking, board: Board, pit: u32) -> Self {
        let (orbit, steps) = ranking.find(board);
        Self(orbit << 8 | steps << 4 | pit)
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
}

impl Orbits {
    /// They are worked out when first needed, and shared by all solvers.
    pub fn with(fours: u8) -> &'static Self {
        static LAYERS: [OnceLock<Orbits>; TOP_LAYER as usize] = [const { OnceLock::new() }; _];
        LAYERS[layer(fours)].get_or_init(|| Self::new(fours))
    }

    fn new(fours: u8) -> Self {
        let (ranking, boards) = Ranking::new(fours);
        let (mut quiet_moves, mut exits) = (Lists::new(), Lists::new());
        let sower = Sower::for_any_owners(Rules::OBRIDJIE);
        let lower: Vec<&Self> = (1..fours).map(Self::with).collect();
        for &board in &boards {
            let (lift, mut pits) = (Sower::lift(board, fours), board.occupied());
            while let Some(shift) = pits.pop() {
                let (pit, sown) = (shift / LANE_BITS, sower.sow(&lift, shift));
                let link = match sown.left {
                    _ if sower.is_final(&sown) => Link(pit),
                    left if left < fours => Link::new(&lower[layer(left)].ranking, sown.board, pit),
                    _ => {
                        quiet_moves.items.push(Link::new(&ranking, sown.board, pit));
                        continue;
                    }
                };
                let fours = pits_of(sown.taken).fold(0, |fours, pit| fours << 4 | pit as u16);
                exits.items.push(Exit { link, fours, left: sown.left, is_endless: sown.is_endless });
            }
            quiet_moves.end_list();
            exits.end_list();
        }
        Self { boards, predecessors: reversed(&quiet_moves), quiet_moves, exits, ranking }
    }

    #[inline(always)]
    pub fn find(&self, board: Board) -> Link {
        Link::new(&self.ranking, board, 0)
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
