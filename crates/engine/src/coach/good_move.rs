//! Finds what is good about a move, in comparison with worse moves.

use baawa_rules::{Pit, Round};

use super::best_play::best_move;
use super::forcing::{Forcing, MAX_DEPTH};
use super::fours::{can_capture, ending, fours, winnings};
use super::{Forced, Reason};
use crate::lookahead::{Measure, after};
use crate::{Analysis, Cancelled, Solver};

/// Finds the plainest true thing to say about a best move. The round is left as it was.
pub fn reason(round: &mut Round, analysis: &Analysis, pit: Pit, solver: &mut Solver) -> Result<Reason, Cancelled> {
    let worse: Vec<Pit> = round.legal_moves().filter(|&other| analysis.loss(other) != Some(0)).collect();
    if let Some(reason) = short_reason(round, pit, &worse) {
        return Ok(reason);
    }
    let seeds = analysis.score[round.position().owners()[pit]];
    Ok(later_four(round, &mut vec![pit], solver)?.unwrap_or(Reason::Secures { seeds, best: seeds }))
}

/// Finds a reason that shows within a few turns, if there is one.
pub fn short_reason(round: &mut Round, pit: Pit, worse: &[Pit]) -> Option<Reason> {
    immediate_reason(round, pit, worse).or_else(|| (3..=MAX_DEPTH).find_map(|turns| within(round, pit, worse, turns)))
}

fn immediate_reason(round: &mut Round, pit: Pit, worse: &[Pit]) -> Option<Reason> {
    let mover = round.position().owners()[pit];
    if let Some(&four) = winnings(round, pit).last() {
        return Some(Reason::Takes(four));
    }
    let Some(next) = round.preview(pit).ok()?.after.to_move() else { return ending(round, pit) };
    let is_allowed = |round: &mut Round, pit| after(round, pit, |round| can_capture(round, next));
    let denies = !is_allowed(round, pit) && worse.iter().any(|&other| is_allowed(round, other));
    after(round, pit, |round| {
        let replies: Vec<Pit> = round.legal_moves().collect();
        if next == mover {
            Some(Reason::MovesAgain)
        } else if replies.iter().all(|&reply| after(round, reply, |round| can_capture(round, mover))) {
            Some(Reason::SetsUpFour)
        } else if let [pit] = replies[..] {
            Some(Reason::ForcesReply { seat: next, pit })
        } else {
            denies.then_some(Reason::DeniesFour { seat: next })
        }
    })
}

/// Finds something that the move does within `turns` turns, and that none of the worse moves does.
fn within(round: &mut Round, pit: Pit, worse: &[Pit], turns: u8) -> Option<Reason> {
    let mut outdoes = |measure| {
        let mut forcing = Forcing::new(round, measure);
        let value = forcing.value(pit, turns);
        (!worse.is_empty() && worse.iter().all(|&other| forcing.value(other, turns) < value)).then_some(value)
    };
    if outdoes(Measure::Own).is_some_and(|seeds| seeds > 0) {
        return Some(Reason::Forces(Forced::by(round, pit, turns, Measure::Own)));
    }
    outdoes(Measure::Others).map(|seeds| Reason::Withholds { turns, seeds: (-seeds).max(0) as u8 })
}

/// Follows best play to the first four for the player who began `line`. The line's last move is not played yet.
fn later_four(round: &mut Round, line: &mut Vec<Pit>, solver: &mut Solver) -> Result<Option<Reason>, Cancelled> {
    let mover = round.position().owners()[line[0]];
    after(round, line[line.len() - 1], |round| {
        let Some(pit) = best_move(round, mover, solver)? else { return Ok(None) };
        line.push(pit);
        match fours(round, pit).into_iter().find(|four| four.taker == mover) {
            Some(four) => Ok(Some(Reason::LeadsToFour { line: line[1..].to_vec(), four })),
            None if line.len() > usize::from(MAX_DEPTH) => Ok(None),
            None => later_four(round, line, solver),
        }
    })
}
