//! The values of all the boards with few seeds and no heap. A proof among them can take in nearly
//! every one, and sweeping over them is then far quicker than a search.

mod orbits;
mod ranking;
mod sides;
mod sweep;

use prefetch_index::prefetch_index;

use super::Cancelled;
use super::contest::{Contest, Node};
use super::watch::Watch;
use crate::packed::{Board, LANE_BITS, Sower, rotate_back};
pub use orbits::Link;
use orbits::Orbits;
pub use sides::{Alignment, Sides};
use sweep::Sweep;

/// The most fours in play in a layer that is swept.
pub const TOP_LAYER: u8 = 4;

/// The place of the layer with so many fours in play.
#[inline(always)]
pub const fn layer(fours: u8) -> usize {
    fours as usize - 1
}

/// A layer that has been swept: a word for each orbit and chair.
pub struct Values {
    orbits: &'static Orbits,
    chairs: usize,
    words: Vec<u64>,
}

impl Values {
    #[inline(always)]
    pub fn find(&self, board: Board) -> Link {
        self.orbits.find(board)
    }

    /// The pairs of seeds that the attackers can force.
    pub fn pairs(&self, node: Node, alignment: &Alignment) -> u8 {
        self.pairs_at(self.find(node.board()), node, alignment)
    }

    #[inline(always)]
    pub fn pairs_at(&self, link: Link, node: Node, alignment: &Alignment) -> u8 {
        read(&self.words, self.chairs, link, node, alignment)
    }

    #[inline(always)]
    pub fn prefetch(&self, link: Link) {
        prefetch_index(&self.words, link.orbit() * self.chairs + 1);
    }
}

#[inline(always)]
fn read(words: &[u64], chairs: usize, link: Link, node: Node, alignment: &Alignment) -> u8 {
    let (chair, attacks) = alignment.before[node.mover()];
    let lane = (link.steps() + 12 - alignment.steps) % 12;
    let pairs = (words[link.orbit() * chairs + chair] >> (lane * LANE_BITS)) as u8 & 15;
    if attacks { pairs } else { 2 * node.left - pairs }
}

/// The lowest layers of some sides, without any history.
pub struct Endgame {
    pub sides: Sides,
    layers: Vec<Values>,
}

impl Endgame {
    pub const fn new(sides: Sides) -> Self {
        Self { sides, layers: Vec::new() }
    }

    /// The layer with so many fours, if it has been swept.
    #[inline(always)]
    pub fn layer(&self, fours: u8) -> Option<&Values> {
        self.layers.get(layer(fours))
    }

    pub fn bytes(&self) -> usize {
        self.layers.iter().map(|values| size_of_val(&values.words[..])).sum()
    }

    /// Sweeps the layers up to that with so many fours.
    pub fn extend(&mut self, contest: &Contest, fours: u8, watch: &mut Watch) -> Result<(), Cancelled> {
        for fours in self.layers.len() as u8 + 1..=fours {
            let values = match self.sides.count() {
                _ if fours <= self.sides.terms.ends_at => {
                    Values { orbits: Orbits::with(fours), chairs: 0, words: Vec::new() }
                }
                2 => self.sweep::<2>(contest, fours, &[]).settle(watch)?,
                _ => self.sweep::<3>(contest, fours, &[]).settle(watch)?,
            };
            self.layers.push(values);
        }
        Ok(())
    }

    /// Sweeps the layer of a history, in which its boards end the round.
    pub fn with_history(
        &mut self,
        contest: &Contest,
        history: &[Node],
        watch: &mut Watch,
    ) -> Result<Values, Cancelled> {
        let fours = history[0].left;
        self.extend(contest, fours - 1, watch)?;
        match self.sides.count() {
            2 => self.sweep::<2>(contest, fours, history).settle(watch),
            _ => self.sweep::<3>(contest, fours, history).settle(watch),
        }
    }

    /// Which of these nodes, in the layer of a history, first come to pass a test of the attackers'
    /// pairs, as one looks ahead turn by turn and counts any line that is still in the layer as stalled.
    pub fn soonest(
        &mut self,
        contest: &Contest,
        history: &[Node],
        nodes: &[Node],
        passes: impl Fn(u8) -> bool,
        watch: &mut Watch,
    ) -> Result<Vec<bool>, Cancelled> {
        fn deepen<const N: usize>(
            mut sweep: Sweep<N>,
            test: impl Fn(&[u64], usize) -> Vec<bool>,
            watch: &mut Watch,
        ) -> Result<Vec<bool>, Cancelled> {
            let mut stale: Vec<u32> = (0..sweep.values.len() as u32).collect();
            loop {
                watch.check()?;
                stale = sweep.deepen(&stale);
                let passing = test(sweep.values.as_flattened(), N);
                if stale.is_empty() || passing.contains(&true) {
                    return Ok(passing);
                }
            }
        }
        let (fours, alignment) = (history[0].left, Sides::of(contest).1);
        self.extend(contest, fours - 1, watch)?;
        let test = |words: &[u64], chairs| {
            let pairs = |node: Node| read(words, chairs, Orbits::with(fours).find(node.board()), node, &alignment);
            nodes.iter().map(|&node| passes(pairs(node))).collect()
        };
        match self.sides.count() {
            2 => deepen(self.sweep::<2>(contest, fours, history), test, watch),
            _ => deepen(self.sweep::<3>(contest, fours, history), test, watch),
        }
    }

    fn sweep<const N: usize>(&self, contest: &Contest, fours: u8, history: &[Node]) -> Sweep<'_, N> {
        let Alignment { steps, before } = Sides::of(contest).1;
        let seen = |node: &Node| (Board(rotate_back(node.board().0, steps)), (before[node.mover()].0 + 1) % N);
        let history: Vec<_> = history.iter().map(seen).collect();
        Sweep::new(self.sides, Sower::for_any_owners(contest.sower.rules), fours, &self.layers, &history)
    }
}

#[cfg(test)]
mod tests;
