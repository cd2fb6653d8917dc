use baawa_rules::{Pit, Round};

use super::best_play::best_move;
use super::{Outlook, Puzzle, Reason, ReviewedMove};
use crate::{Cancelled, Solver};

/// What comes of one move in a puzzle. Nothing in it gives the solution away.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Attempt {
    pub pit: Pit,
    pub merit: Merit,
    pub reason: Reason,
    /// The mover's outlook before it.
    pub aim: Outlook,
    /// And after it.
    pub outlook: Outlook,
    /// The best defence, up to the mover's next turn.
    pub replies: Vec<Pit>,
    /// Whether that finishes the puzzle.
    pub solves: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
pub enum Merit {
    Best,
    /// It gives seeds away, but keeps the aim in reach.
    Enough,
    /// It misses the aim, and is taken back.
    Wrong,
}

impl Attempt {
    /// `None` if the move is illegal.
    pub fn of(round: &Round, pit: Pit, solver: &mut Solver) -> Result<Option<Self>, Cancelled> {
        let Some(verdict) = ReviewedMove::of(round, pit, solver)? else { return Ok(None) };
        let [aim, outlook] = [verdict.analysis.score, verdict.after].map(|score| Outlook::of(score, verdict.seat));
        let merit = match verdict.loss {
            0 => Merit::Best,
            _ if outlook >= aim => Merit::Enough,
            _ => Merit::Wrong,
        };
        let (mut round, mut replies) = (round.clone(), Vec::new());
        round.play(pit).expect("the move is legal");
        while round.position().to_move() != Some(verdict.seat)
            && (merit == Merit::Wrong || !Puzzle::is_solved(&round))
            && let Some(reply) = best_move(&round, verdict.seat, solver)?
        {
            replies.push(round.play(reply).expect("the move is legal").pit);
        }
        let solves = merit != Merit::Wrong && Puzzle::is_solved(&round);
        Ok(verdict.reason.map(|reason| Self {
            pit,
            merit,
            reason: reason.without_best_move(),
            aim,
            outlook,
            replies,
            solves,
        }))
    }
}
