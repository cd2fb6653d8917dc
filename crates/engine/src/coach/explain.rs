//! Finds the plainest true thing to say about a move.

use baawa_rules::{Pit, Round};

use super::best_play::best_move;
use super::fault::{FARTHEST, Fault};
use super::fours::{after, fours};
use super::merit::merit;
use super::{Reason, ReviewedMove};
use crate::{Analysis, Cancelled, Solver};

/// What is good about a best move, or bad about any other. `None` if the move is illegal.
pub fn explain(round: &Round, pit: Pit, solver: &mut Solver) -> Result<Option<Reason>, Cancelled> {
    Ok(ReviewedMove::of(round, pit, solver)?.and_then(|verdict| verdict.reason))
}

/// As [`explain`], for a legal move of a round that has been analysed. The round is left as it was.
pub(super) fn reason_for(
    round: &mut Round,
    analysis: &Analysis,
    pit: Pit,
    solver: &mut Solver,
) -> Result<Reason, Cancelled> {
    if analysis.loss(pit) != Some(0) {
        return Ok(Fault::of(round, analysis, pit).reason);
    }
    let worse: Vec<Pit> = round.legal_moves().filter(|&other| analysis.loss(other) != Some(0)).collect();
    let seeds = analysis.score[round.position().owners()[pit]];
    let reason = match merit(round, pit, &worse) {
        None => later_four(round, &mut vec![pit], solver)?,
        found => found,
    };
    Ok(reason.unwrap_or(Reason::Secures { seeds, best: seeds }))
}

/// Follows best play, of which the last move is still to be made, to the first four for the player who began it.
fn later_four(round: &mut Round, line: &mut Vec<Pit>, solver: &mut Solver) -> Result<Option<Reason>, Cancelled> {
    let mover = round.position().owners()[line[0]];
    after(round, line[line.len() - 1], |round| {
        let Some(pit) = best_move(round, mover, solver)? else { return Ok(None) };
        line.push(pit);
        match fours(round, pit).into_iter().find(|four| four.taker == mover) {
            Some(four) => Ok(Some(Reason::LeadsToFour { line: line[1..].to_vec(), four })),
            None if line.len() > usize::from(FARTHEST) => Ok(None),
            None => later_four(round, line, solver),
        }
    })
}
