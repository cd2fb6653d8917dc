//! Verdicts on a try: a move in a puzzle, or a second try at a mistake.

use baawa_rules::{Pit, Round};

use super::defence::best_move;
use super::explanation::Explainer;
use super::theme::Theme;
use super::{Outlook, Puzzle, Reason, ReviewedMove};
use crate::{Cancelled, Solver};

/// What comes of one move in a puzzle. Nothing in it gives the solution away.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Attempt {
    pub pit: Pit,
    pub merit: Merit,
    pub reason: Reason,
    /// The mover's outlook before the move.
    pub aim: Outlook,
    /// The mover's outlook after the move.
    pub outlook: Outlook,
    /// The best defence, up to the mover's next turn.
    pub replies: Vec<Pit>,
    /// Whether the move and the replies finish the puzzle.
    pub solves: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
pub enum Merit {
    Best,
    /// The move gives seeds away, but keeps the aim in reach.
    Enough,
    /// The move misses the aim, and is taken back.
    Wrong,
}

impl Attempt {
    /// `None` if the move is illegal. `theme` is the puzzle's theme, if it has one.
    pub fn of(round: &Round, pit: Pit, theme: Option<Theme>, solver: &mut Solver) -> Result<Option<Self>, Cancelled> {
        let Some(verdict) = ReviewedMove::unexplained(solver.analyse(round)?, pit) else { return Ok(None) };
        let [aim, outlook] = [verdict.analysis.score, verdict.after].map(|score| Outlook::of(score, verdict.seat));
        let merit = match verdict.loss {
            0 => Merit::Best,
            _ if outlook >= aim => Merit::Enough,
            _ => Merit::Wrong,
        };
        let (mut round, mut replies, idea) = (round.clone(), Vec::new(), theme.and_then(Theme::idea));
        let reason = Explainer::new(&mut round, &verdict.analysis, idea).reason(pit, solver)?.without_best_move();
        round.play(pit).expect("the move is legal");
        let is_solved = |round: &Round| merit != Merit::Wrong && (idea.is_some() || Puzzle::is_solved(round));
        // A defender who moves again and again must soon sow to the other side, so this loop is short.
        while round.position().to_move() != Some(verdict.seat)
            && !is_solved(&round)
            && let Some(reply) = best_move(&round, verdict.seat, solver)?
        {
            // After a wrong move, the board shows the reply that the reason names.
            let reply = reason.reply().filter(|_| merit == Merit::Wrong && replies.is_empty()).unwrap_or(reply);
            replies.push(round.play(reply).expect("the move is legal").pit);
        }
        let solves = is_solved(&round);
        Ok(Some(Self { pit, merit, reason, aim, outlook, replies, solves }))
    }
}

/// What comes of playing again in a position where a mistake was made.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct SecondTry {
    /// A best move is right. Any other move is enough only if it wins where the mistake did not.
    pub merit: Merit,
    /// The reason names no better move.
    pub reason: Reason,
}

impl SecondTry {
    /// `None` if the move is illegal. If the `mistake` is not given, it is taken to be a move that did not win.
    pub fn of(round: &Round, pit: Pit, mistake: Option<Pit>, solver: &mut Solver) -> Result<Option<Self>, Cancelled> {
        let Some(verdict) = ReviewedMove::of(round, pit, solver)? else { return Ok(None) };
        let outlook = |pit| verdict.analysis.value_of(pit).map(|value| Outlook::of(value.score, verdict.seat));
        let merit = match verdict.loss {
            0 => Merit::Best,
            _ if outlook(pit) == Some(Outlook::Win) && mistake.and_then(outlook) != Some(Outlook::Win) => Merit::Enough,
            _ => Merit::Wrong,
        };
        Ok(verdict.reason.map(|reason| Self { merit, reason: reason.without_best_move() }))
    }
}
