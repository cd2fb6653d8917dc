//! What a player can learn from their own mistakes in a round.

use std::cmp::Reverse;

use baawa_rules::{Position, Round, SEEDS, Seat};

use super::{Idea, Outlook, Reason, Review};
use crate::{Cancelled, Solver};

/// The most positions to take from one round. More would crowd out everything else that is to be practised.
const MOST: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Mistakes {
    /// The positions that are worth another try.
    #[cfg_attr(feature = "_wire", ts(as = "Vec<String>"))]
    pub positions: Vec<Position>,
    /// The idea of each mistake that has one, in the order of play.
    pub ideas: Vec<Idea>,
}

impl Mistakes {
    /// For another try, this takes the costliest mistakes that an idea explains, or else the costliest of all. It skips
    /// a move that is a mistake only because of the round's history, a move that still wins, and a move made after a
    /// store has already won the round.
    pub fn of(round: &Round, seat: Seat, solver: &mut Solver) -> Result<Self, Cancelled> {
        let (mut found, mut ideas) = (Vec::new(), Vec::new());
        for played in Review::of(round, solver)?.moves.iter().filter(|played| played.seat == seat && played.loss > 0) {
            let idea = played.reason.as_ref().and_then(Reason::idea);
            ideas.extend(idea);
            let analysis = solver.analyse(&Round::new(played.analysis.position, round.rules()))?;
            let is_decided = analysis.position.stores().iter().any(|(_, seeds)| seeds > SEEDS / 2);
            let matters = !is_decided && Outlook::of(played.after, seat) != Outlook::Win;
            if let Some(loss @ 1..) = analysis.loss(played.pit).filter(|_| matters) {
                found.push(((idea.is_none(), Reverse(loss), idea), analysis.position));
            }
        }
        let explained = found.iter().filter(|((has_no_idea, ..), _)| !has_no_idea).count();
        let take_next = |_| (0..found.len()).min_by_key(|&index| found[index].0).map(|index| found.remove(index).1);
        Ok(Self { positions: (0..explained.clamp(1, MOST)).filter_map(take_next).collect(), ideas })
    }
}
