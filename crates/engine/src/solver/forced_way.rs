//! The way by which the side that gains forces its next capture, or the end of the round. Every turn on that way lowers
//! the distance, so the way never meets itself, and its moves need no further proof.

use baawa_rules::{Pit, Position, Round, Seat, Turn};

use super::Solver;
use super::counter::Cancelled;
use super::endgame::{Request, TOP_LAYER, Values, layer};
use super::history::History;
use super::problem::{Node, Problem};

/// The latest sweep that a forced way needed, for each layer. Ways are found most quickly if their rounds come in order
/// of shrinking history. The caller keeps this, so that a way never depends on what else the solver has been asked.
#[derive(Default)]
pub struct EarlierSweeps([Option<Values>; TOP_LAYER as usize]);

impl Solver {
    /// One side must gain in the round. Returns `None` if the board has a heap, or has too many seeds for a sweep.
    pub(crate) fn forced_way(
        &mut self,
        round: &Round,
        seat: Seat,
        earlier: &mut EarlierSweeps,
    ) -> Result<Option<Vec<Pit>>, Cancelled> {
        let start = Node::of(round.position()).filter(|node| node.left <= TOP_LAYER && node.board().can_recur());
        let Some(Node { left, .. }) = start else { return Ok(None) };
        let (problem, history) = (Problem::new(round, seat), History::before_now(round).nodes().collect::<Vec<_>>());
        let (_, endgame, alignment) = self.cache.for_problem(&problem);
        endgame.add_distances(&problem, left, &mut self.counter)?;
        let without_history = endgame.layer(left).expect("the layer was swept");
        let mut swept = without_history;
        if !history.is_empty() {
            let kept = &mut earlier.0[layer(left)];
            let request = Request { history: &history, earlier: kept.take(), has_distances: true };
            swept = kept.insert(endgame.sweep(&problem, left, request, &mut self.counter)?);
        }
        let value = |position: &Position| {
            let layer_of =
                |node: Node| if node.left == left { swept } else { endgame.layer(node.left).expect("swept") };
            problem.pairs_held(position) + Node::of(position).map_or(0, |node| layer_of(node).pairs(node, &alignment))
        };
        // A position after a capture or after the round's end has no distance, which compares as less than any.
        let distance = |values: &Values, position: &Position| {
            Node::of(position).filter(|node| node.left == left).map(|node| values.distance(node, &alignment))
        };
        let (mut position, mut way) = (*round.position(), Vec::new());
        while let now @ Some(_) = distance(swept, &position) {
            let leads_on = |turn: &Turn| value(&turn.after) == value(&position) && distance(swept, &turn.after) < now;
            let is_gaining = |seat| problem.gains(seat, &position, value(&position)) == Some(true);
            let rank = |turn: &Turn| {
                let own_seeds = turn.after.stores()[turn.seat] - position.stores()[turn.seat];
                let is_gift = !is_gaining(turn.seat) && own_seeds == 0 && turn.after.stores() != position.stores();
                (is_gift, distance(without_history, &turn.after), std::cmp::Reverse(own_seeds))
            };
            let turn = position.next_turns(round.rules()).filter(leads_on).min_by_key(rank);
            let Turn { pit, after, .. } = turn.expect("some move gave the position its value");
            way.push(pit);
            position = after;
        }
        Ok(Some(way))
    }
}
