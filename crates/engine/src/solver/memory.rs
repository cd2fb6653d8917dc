//! What has been proven in one contest.

use super::contest::Node;
use super::endgame::Endgame;
use super::table::Transpositions;

pub struct Memory {
    pub table: Transpositions,
    pub endgame: Option<Endgame>,
}

impl Memory {
    pub fn new() -> Self {
        Self { table: Transpositions::new(), endgame: None }
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + self.endgame.as_ref().map_or(0, Endgame::bytes)
    }
}

/// Until the next capture, values depend on the round's history, and must not be kept.
pub struct Memories<'a> {
    shared: &'a mut Memory,
    history: Vec<Node>,
    /// With the fours in play throughout the history.
    with_history: Option<(u8, Memory)>,
}

impl<'a> Memories<'a> {
    pub fn new(shared: &'a mut Memory, history: Vec<Node>) -> Self {
        let with_history = history.first().map(|node| (node.left, Memory::new()));
        Self { shared, history, with_history }
    }

    pub fn history(&self) -> &[Node] {
        &self.history
    }

    /// The one for nodes with so many fours in play.
    #[inline(always)]
    pub fn of(&mut self, left: u8) -> &mut Memory {
        match &mut self.with_history {
            Some((history_left, memory)) if left == *history_left => memory,
            _ => self.shared,
        }
    }
}
