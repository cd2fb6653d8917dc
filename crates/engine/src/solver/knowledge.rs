//! Looks up and records the bounds of nodes during one search, and decides when a sweep is quicker than searching on.

use super::counter::{Cancelled, PositionCounter};
use super::endgame::{Alignment, Endgame, Link, Request, TOP_LAYER, Values, layer};
use super::history::History;
use super::problem::{Node, Problem};
use super::table::{Bounds, Transpositions};

/// A layer is swept after this many of its nodes have been searched. Below the top layer, those nodes take about as long
/// as the sweep. The top layer is swept sooner, because a search that gets so far there usually goes much further.
const NODES_BEFORE_SWEEP: [u32; TOP_LAYER as usize] = [200, 3_000, 300_000, 100_000];
/// A zone that grows past this many nodes is likely to take in most of its layer.
const LARGEST_ZONE: [u32; TOP_LAYER as usize] = [200, 3_000, 12_000, 150_000];
/// A sweep that starts from an earlier one is about this many times as quick.
const RESUMING_IS_QUICKER_BY: u32 = 30;

/// What has been proven in one problem.
#[derive(Default)]
pub struct Results {
    pub table: Transpositions,
    /// How many nodes have been searched in each layer.
    searched: [u32; TOP_LAYER as usize],
}

pub struct Knowledge<'a> {
    problem: &'a Problem,
    /// The results that hold without a history, and that are kept for later searches.
    shared: &'a mut Results,
    endgame: &'a mut Endgame,
    alignment: Alignment,
    history: History<'a>,
    /// The fours in play throughout the history, or 0 if there is none.
    history_left: u8,
    /// Until the next capture, results depend on the history. They are kept apart, and dropped after the search.
    with_history: Option<Results>,
    /// Whether the endgame's sweep with a history is for this history.
    is_swept_with_history: bool,
    /// Whether a sweep with this history can probably start from the last one, and so will be quick.
    can_resume: bool,
}

impl<'a> Knowledge<'a> {
    pub fn new(
        problem: &'a Problem,
        (shared, endgame, alignment): (&'a mut Results, &'a mut Endgame, Alignment),
        history: History<'a>,
    ) -> Self {
        let latest = history.nodes().next();
        let (history_left, with_history) = latest.map_or((0, None), |node| (node.left, Some(Results::default())));
        let was_in_last_sweep = |node: Node| Some(endgame.with_history.get(layer(node.left))?.as_ref()?.has_had(node));
        let (can_resume, is_swept_with_history) = (latest.and_then(was_in_last_sweep) == Some(true), false);
        Self {
            problem,
            shared,
            endgame,
            alignment,
            history,
            history_left,
            with_history,
            is_swept_with_history,
            can_resume,
        }
    }

    /// Records whether the attackers can force `need` pairs, and how many positions the proof took.
    #[inline(always)]
    pub fn record(&mut self, node: Node, need: u8, can: bool, positions: u64) {
        self.results(node.left).table.set(node.key, need, can, positions);
    }

    #[inline(always)]
    fn results(&mut self, left: u8) -> &mut Results {
        match &mut self.with_history {
            Some(results) if left == self.history_left => results,
            _ => self.shared,
        }
    }

    /// Whether a node with `left` fours in play could repeat the round's history.
    pub const fn has_history(&self, left: u8) -> bool {
        left == self.history_left
    }

    #[inline(always)]
    pub fn bounds(&self, node: Node) -> Bounds {
        self.bounds_at(self.link(node), node)
    }

    /// Finds a node's place in a swept layer. Returns `Link::NOWHERE` if the node's bounds are in the table.
    #[inline(always)]
    fn link(&self, node: Node) -> Link {
        match self.endgame.layer(node.left) {
            Some(values) if node.board().can_recur() => values.orbits.ranking.find(node.board()),
            _ => Link::NOWHERE,
        }
    }

    /// Asks the processor to fetch what [`Self::bounds_at`] will read, and returns the link to pass to that method.
    #[inline(always)]
    pub fn prefetch(&self, node: Node) -> Link {
        let link = self.link(node);
        match self.swept_at(link, node) {
            Some(values) => values.prefetch(link),
            None => self.shared.table.prefetch(node.key),
        }
        link
    }

    #[inline(always)]
    fn swept_at(&self, link: Link, node: Node) -> Option<&Values> {
        if link == Link::NOWHERE { None } else { self.endgame.layer(node.left) }
    }

    #[inline(always)]
    pub fn bounds_at(&self, link: Link, node: Node) -> Bounds {
        let bounds = match self.swept_at(link, node) {
            Some(values) => Bounds::exactly(values.pairs_at(link, node, &self.alignment)),
            None => self.shared.table.get(node.key),
        };
        if self.has_history(node.left) { self.bounds_with_history(node, bounds) } else { bounds }
    }

    /// Adjusts the bounds that hold `without` a history. A history can only move a value towards a stalled round's.
    #[inline(never)]
    fn bounds_with_history(&self, node: Node, without: Bounds) -> Bounds {
        if self.is_swept_with_history
            && let Some(values) = &self.endgame.with_history[layer(node.left)]
        {
            return Bounds::exactly(values.pairs(node, &self.alignment));
        }
        let stall = self.problem.sower.effects.stall(node.left);
        if self.history.contains(node) {
            return Bounds::exactly(stall);
        }
        self.with_history.as_ref().expect("there is a history").table.get(node.key).and(without.widened_to(stall))
    }

    /// Counts a node that is searched in a zone of this size, and says whether the layer is now worth a sweep.
    #[inline(always)]
    pub fn should_sweep(&mut self, left: u8, zone: u32) -> bool {
        left <= TOP_LAYER && {
            let step = if self.can_resume && self.has_history(left) { RESUMING_IS_QUICKER_BY } else { 1 };
            let searched = &mut self.results(left).searched[layer(left)];
            *searched += step;
            *searched > NODES_BEFORE_SWEEP[layer(left)] || zone > LARGEST_ZONE[layer(left)]
        }
    }

    #[cold]
    pub fn sweep(&mut self, left: u8, counter: &mut PositionCounter) -> Result<(), Cancelled> {
        // The layer is swept without the history first, because that sweep is kept, and often answers enough.
        if self.has_history(left) && self.endgame.layer(left).is_some() {
            let history: Vec<Node> = self.history.nodes().collect();
            let earlier = self.endgame.with_history[layer(left)].take();
            let request = Request { history: &history, earlier, has_distances: false };
            self.endgame.with_history[layer(left)] = Some(self.endgame.sweep(self.problem, left, request, counter)?);
            self.is_swept_with_history = true;
        } else {
            self.endgame.extend(self.problem, left, counter)?;
        }
        self.results(left).searched[layer(left)] = 0;
        Ok(())
    }
}
