//! What is good about a move, beside others that are worse.

use baawa_rules::{Pit, Round};

use super::fault::FARTHEST;
use super::forcing::{Forcing, Measure};
use super::fours::{after, can_capture, ending, winnings};
use super::{Forced, Reason};

/// `None` if nothing within a few turns shows it.
pub fn merit(round: &mut Round, pit: Pit, worse: &[Pit]) -> Option<Reason> {
    at_a_glance(round, pit, worse).or_else(|| (3..=FARTHEST).find_map(|turns| within(round, pit, worse, turns)))
}

fn at_a_glance(round: &mut Round, pit: Pit, worse: &[Pit]) -> Option<Reason> {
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

/// What it does within so many turns that none of the worse moves does.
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
