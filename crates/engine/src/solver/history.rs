//! The *history* is the boards that a round has had since its last capture, and that could occur again. The boards are
//! looked up in the round and not copied, so a question costs no more when it comes late in a long round.

use baawa_rules::Round;

use super::problem::Node;

#[derive(Clone, Copy)]
pub struct History<'a> {
    pub round: &'a Round,
    /// The key of the present position, if the history leaves that position out.
    left_out: Option<u64>,
}

impl<'a> History<'a> {
    pub const fn of(round: &'a Round) -> Self {
        Self { round, left_out: None }
    }

    /// Leaves out the present position. Best play never needs to return to it, so its own value is the same.
    pub fn before_now(round: &'a Round) -> Self {
        Self { round, left_out: Node::of(round.position()).map(|node| node.key) }
    }

    pub fn is_empty(self) -> bool {
        self.nodes().next().is_none()
    }

    /// Lists the history, with the latest node first.
    pub fn nodes(self) -> impl Iterator<Item = Node> {
        let left = self.round.position().seeds_in_play() / 4;
        let nodes = self.round.positions().rev().map_while(Node::of);
        let recurring = nodes.take_while(move |node| node.left == left && node.board().can_recur());
        recurring.filter(move |node| Some(node.key) != self.left_out)
    }

    pub fn contains(self, node: Node) -> bool {
        Some(node.key) != self.left_out && self.round.has_had(node.board().pits(), node.mover())
    }
}
