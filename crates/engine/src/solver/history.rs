//! The boards that a round has had since its last capture, and that could come again. They are
//! looked up in the round and not copied, so that a question costs no more for coming late in it.

use baawa_rules::Round;

use super::contest::Node;

#[derive(Clone, Copy)]
pub struct History<'a> {
    round: &'a Round,
    /// The key of the present position, if that is left out.
    forgotten: Option<u64>,
}

impl<'a> History<'a> {
    pub const fn of(round: &'a Round) -> Self {
        Self { round, forgotten: None }
    }

    /// Best play never needs to come back to where it began, so a position's own value is found without it.
    pub fn before_now(round: &'a Round) -> Self {
        Self { round, forgotten: Node::of(round.position()).map(|node| node.key) }
    }

    /// Latest first.
    pub fn nodes(self) -> impl Iterator<Item = Node> {
        let left = self.round.position().seeds_in_play() / 4;
        let nodes = self.round.positions().rev().map_while(Node::of);
        let recurring = nodes.take_while(move |node| node.left == left && node.board().can_recur());
        recurring.filter(move |node| Some(node.key) != self.forgotten)
    }

    pub fn contains(self, node: Node) -> bool {
        Some(node.key) != self.forgotten && self.round.has_had(node.board().pits(), node.mover())
    }
}
