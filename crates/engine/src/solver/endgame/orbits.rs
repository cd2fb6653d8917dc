//! The moves among the boards of one layer. Sowing does not depend on who owns a pit, so the twelve boards of an orbit
//! share one set of moves. Each move is sown to its very end, so the same moves serve every problem under all rules.

use std::sync::OnceLock;

use baawa_rules::Rules;

use super::ranking::{Link, Ranking};
use crate::packed::{Board, LANE_BITS, Sower};

/// The most fours in play in a layer that is swept.
pub const TOP_LAYER: u8 = 4;

/// The index of the layer with this many fours in play.
#[inline(always)]
pub const fn layer(fours: u8) -> usize {
    fours as usize - 1
}

/// A move that leaves its layer, because it captures or is sown for ever.
#[derive(Clone, Copy)]
pub struct Exit {
    /// The link leads into the layer of `left`. It has only the pit if the move ends the round under all rules.
    pub link: Link,
    /// The pit of each four that is captured, in four bits each. The pit's owner gets the four.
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
    /// The least board of each orbit.
    pub boards: Vec<Board>,
    pub quiet_moves: Lists<Link>,
    pub exits: Lists<Exit>,
    /// For each orbit, the orbits that have a quiet move to it.
    pub predecessors: Lists<u32>,
    pub ranking: Ranking,
}

impl Orbits {
    /// Returns the orbits of a layer. They are worked out when first needed, and shared by all solvers.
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
            let (prepared, mut pits) = (Sower::prepare(board, fours), board.occupied());
            while let Some(shift) = pits.pop() {
                let (pit, sown) = (shift / LANE_BITS, sower.sow(&prepared, shift));
                let link = match sown.left {
                    _ if sower.is_final(&sown) => Link::default(),
                    left if left < fours => lower[layer(left)].ranking.find(sown.board),
                    _ => {
                        quiet_moves.items.push(ranking.find(sown.board).by_pit(pit));
                        continue;
                    }
                };
                let fours = pits_of(sown.taken).fold(0, |fours, pit| fours << 4 | pit as u16);
                exits.items.push(Exit { link: link.by_pit(pit), fours, left: sown.left, is_endless: sown.is_endless });
            }
            quiet_moves.end_list();
            exits.end_list();
        }
        Self { boards, predecessors: reversed(&quiet_moves), quiet_moves, exits, ranking }
    }
}

/// Lists each pit as many times as the count in its lane.
pub fn pits_of(mut counts: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pit = (counts != 0).then(|| counts.trailing_zeros() / LANE_BITS)?;
        counts -= 1 << (pit * LANE_BITS);
        Some(pit as usize)
    })
}

/// Lists the orbits that lead to each orbit, by a counting sort of the moves.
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
