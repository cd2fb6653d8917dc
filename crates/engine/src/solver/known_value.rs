//! Questions about the moves of a round whose value is known. They take one proof each, which is less than an analysis.

use baawa_rules::{Pit, Turn};

use super::counter::Cancelled;
use super::search::Search;

pub struct KnownValue<'a> {
    pub(super) search: Search<'a>,
    /// The pairs that the attackers end with under best play.
    pub(super) pairs: u8,
}

impl KnownValue<'_> {
    /// Whether a turn keeps the value. The position before the turn must have that value.
    pub fn is_kept_by(&mut self, turn: &Turn) -> Result<bool, Cancelled> {
        let problem = self.search.context.problem;
        let attacking = problem.attacks(turn.seat);
        let target = if attacking { self.pairs } else { self.pairs + problem.sower.effects.step() };
        Ok(self.search.can_force(&turn.after, target)? == attacking)
    }

    /// Finds the first of the round's turns that keeps the value. One of them must, so the last needs no proof.
    pub fn first_keeping(&mut self, turns: &[Turn]) -> Result<Option<Pit>, Cancelled> {
        let Some((last, others)) = turns.split_last() else { return Ok(None) };
        for turn in others {
            if self.is_kept_by(turn)? {
                return Ok(Some(turn.pit));
            }
        }
        Ok(Some(last.pit))
    }
}
