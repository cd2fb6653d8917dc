use prefetch_index::prefetch_index;

use super::layout::Alignment;
use super::orbits::Orbits;
use super::ranking::Link;
use crate::packed::LANE_BITS;
use crate::solver::problem::Node;

/// A layer that has been swept. It has one word for each orbit and slot.
pub struct Values {
    pub orbits: &'static Orbits,
    pub slots: usize,
    pub words: Vec<u64>,
}

impl Values {
    /// The pairs of seeds that the attackers can force.
    pub fn pairs(&self, node: Node, alignment: &Alignment) -> u8 {
        self.pairs_at(self.orbits.ranking.find(node.board()), node, alignment)
    }

    #[inline(always)]
    pub fn pairs_at(&self, link: Link, node: Node, alignment: &Alignment) -> u8 {
        read(&self.words, self.slots, link, node, alignment)
    }

    #[inline(always)]
    pub fn prefetch(&self, link: Link) {
        prefetch_index(&self.words, link.orbit() * self.slots + 1);
    }
}

#[inline(always)]
pub fn read(words: &[u64], slots: usize, link: Link, node: Node, alignment: &Alignment) -> u8 {
    let (slot, attacks) = alignment.before[node.mover()];
    let lane = (link.steps() + 12 - alignment.steps) % 12;
    let pairs = (words[link.orbit() * slots + slot] >> (lane * LANE_BITS)) as u8 & 15;
    if attacks { pairs } else { 2 * node.left - pairs }
}
