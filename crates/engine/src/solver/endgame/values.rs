use prefetch_index::prefetch_index;

use super::layout::{Alignment, Layout};
use super::orbits::Orbits;
use super::ranking::Link;
use crate::packed::LANE_BITS;
use crate::solver::problem::Node;

/// A layer that has been swept. It has one word for each orbit and slot.
pub struct Values {
    pub layout: Layout,
    pub orbits: &'static Orbits,
    pub words: Vec<u64>,
    /// The lanes that repeat the history, or nothing if the layer was swept without one.
    pub repeats: Vec<u64>,
    /// For each lane, the last pass that changed it, or nothing if the layer was swept without distances. After a sweep
    /// that started from an earlier one, these are not true distances, but they still fall along a forced way.
    pub distances: Vec<[u16; 12]>,
    pub passes: u16,
}

impl Values {
    /// A layer in which the round is already over.
    pub fn empty(layout: Layout, fours: u8) -> Self {
        let (words, repeats, distances) = Default::default();
        Self { layout, orbits: Orbits::with(fours), words, repeats, distances, passes: 0 }
    }

    /// The pairs of seeds that the attackers can force.
    pub fn pairs(&self, node: Node, alignment: &Alignment) -> u8 {
        self.pairs_at(self.orbits.ranking.find(node.board()), node, alignment)
    }

    #[inline(always)]
    pub fn pairs_at(&self, link: Link, node: Node, alignment: &Alignment) -> u8 {
        let (word, lane) = self.place(link, node, alignment);
        let pairs = (self.words[word] >> (lane * LANE_BITS)) as u8 & 15;
        if alignment.before[node.mover()].1 { pairs } else { 2 * node.left - pairs }
    }

    pub fn distance(&self, node: Node, alignment: &Alignment) -> u16 {
        let (word, lane) = self.place(self.orbits.ranking.find(node.board()), node, alignment);
        self.distances[word][lane as usize]
    }

    /// Whether the history of this sweep had some rotation of the node's board. It must be a node of this layer.
    pub fn has_had(&self, node: Node) -> bool {
        let (orbit, slots) = (self.orbits.ranking.find(node.board()).orbit(), self.layout.count());
        self.repeats[orbit * slots..][..slots].iter().any(|&lanes| lanes != 0)
    }

    #[inline(always)]
    fn place(&self, link: Link, node: Node, alignment: &Alignment) -> (usize, u32) {
        let word = link.orbit() * self.layout.count() + alignment.before[node.mover()].0;
        (word, (link.steps() + 12 - alignment.steps) % 12)
    }

    #[inline(always)]
    pub fn prefetch(&self, link: Link) {
        prefetch_index(&self.words, link.orbit() * self.layout.count() + 1);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + size_of_val(&self.repeats[..]) + size_of_val(&self.distances[..])
    }
}
