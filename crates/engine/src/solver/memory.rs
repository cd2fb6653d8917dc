//! What a search knows already, and when it had better sweep than search on.

use super::Cancelled;
use super::contest::{Contest, Node};
use super::endgame::{Alignment, Endgame, Link, TOP_LAYER, Values, layer};
use super::history::History;
use super::table::{Bounds, Transpositions};
use super::watch::Watch;

/// For each layer, the nodes that take about as long to search as the layer does to sweep from cold.
const WORTH_A_SWEEP: [u32; TOP_LAYER as usize] = [200, 3_000, 300_000, 300_000];
/// A single zone that grows past so many nodes is likely to take in most of its layer.
const RUNAWAY_ZONE: [u32; TOP_LAYER as usize] = [200, 3_000, 12_000, 150_000];

/// What has been proven in one contest.
pub struct Memory {
    pub table: Transpositions,
    /// The nodes that have been searched in each layer.
    searched: [u32; TOP_LAYER as usize],
}

impl Memory {
    pub fn new() -> Self {
        Self { table: Transpositions::new(), searched: [0; _] }
    }
}

/// Where a node's bounds are kept: at its place in a swept layer, which takes some finding, or else in the table.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spot(Link);

impl Spot {
    pub const TABLE: Self = Self(Link::NOWHERE);
}

/// Until the next capture, values depend on the round's history, and must not be kept.
struct Passing {
    memory: Memory,
    swept: Option<Values>,
}

pub struct Memories<'a> {
    contest: &'a Contest,
    shared: &'a mut Memory,
    endgame: &'a mut Endgame,
    alignment: Alignment,
    history: History<'a>,
    /// The fours in play throughout the history, or 0 if there is none.
    history_left: u8,
    passing: Option<Passing>,
}

impl<'a> Memories<'a> {
    pub fn new(
        contest: &'a Contest,
        (shared, endgame, alignment): (&'a mut Memory, &'a mut Endgame, Alignment),
        history: History<'a>,
    ) -> Self {
        let latest = history.nodes().next();
        let passing = latest.map(|_| Passing { memory: Memory::new(), swept: None });
        Self { contest, shared, endgame, alignment, history_left: latest.map_or(0, |node| node.left), history, passing }
    }

    /// The one for nodes with so many fours in play.
    #[inline(always)]
    pub fn of(&mut self, left: u8) -> &mut Memory {
        match &mut self.passing {
            Some(passing) if left == self.history_left => &mut passing.memory,
            _ => self.shared,
        }
    }

    /// Whether a node with so many fours in play could repeat the round's history.
    pub const fn has_history(&self, left: u8) -> bool {
        left == self.history_left
    }

    #[inline(always)]
    pub fn bounds(&self, node: Node) -> Bounds {
        self.bounds_at(self.spot(node), node)
    }

    #[inline(always)]
    fn spot(&self, node: Node) -> Spot {
        match self.endgame.layer(node.left) {
            Some(values) if node.board().can_recur() => Spot(values.find(node.board())),
            _ => Spot::TABLE,
        }
    }

    /// Asks the processor to fetch what [`Self::bounds_at`] will read.
    #[inline(always)]
    pub fn send_for(&self, node: Node) -> Spot {
        let spot = self.spot(node);
        match self.swept_at(spot, node) {
            Some(values) => values.prefetch(spot.0),
            None => self.shared.table.prefetch(node.key),
        }
        spot
    }

    #[inline(always)]
    fn swept_at(&self, spot: Spot, node: Node) -> Option<&Values> {
        if spot == Spot::TABLE { None } else { self.endgame.layer(node.left) }
    }

    #[inline(always)]
    pub fn bounds_at(&self, spot: Spot, node: Node) -> Bounds {
        let bounds = match self.swept_at(spot, node) {
            Some(values) => Bounds::exactly(values.pairs_at(spot.0, node, &self.alignment)),
            None => self.shared.table.get(node.key),
        };
        if self.has_history(node.left) { self.with_history(node, bounds) } else { bounds }
    }

    /// A history can only move a value towards that of a stalled round.
    #[inline(never)]
    fn with_history(&self, node: Node, without: Bounds) -> Bounds {
        let passing = self.passing.as_ref().expect("there is a history");
        if let Some(values) = &passing.swept {
            return Bounds::exactly(values.pairs(node, &self.alignment));
        }
        let stall = self.contest.sower.terms.stall(node.left);
        if self.history.contains(node) {
            return Bounds::exactly(stall);
        }
        passing.memory.table.get(node.key).and(without.widened_to(stall))
    }

    /// Counts a node that is searched in a zone of this size, and says whether the layer is now worth a sweep.
    #[inline(always)]
    pub fn tires_of(&mut self, left: u8, zone: u32) -> bool {
        left <= TOP_LAYER && {
            let searched = &mut self.of(left).searched[layer(left)];
            *searched += 1;
            *searched > WORTH_A_SWEEP[layer(left)] || zone > RUNAWAY_ZONE[layer(left)]
        }
    }

    #[cold]
    pub fn sweep(&mut self, left: u8, watch: &mut Watch) -> Result<(), Cancelled> {
        match &mut self.passing {
            // The sweep without the history is kept, and often answers enough.
            Some(passing) if left == self.history_left && self.endgame.layer(left).is_some() => {
                let history: Vec<Node> = self.history.nodes().collect();
                passing.swept = Some(self.endgame.with_history(self.contest, &history, watch)?);
            }
            _ => self.endgame.extend(self.contest, left, watch)?,
        }
        self.of(left).searched[layer(left)] = 0;
        Ok(())
    }
}
