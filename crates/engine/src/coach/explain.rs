//! Finds the plainest true thing to say about a move, by sowing it and its replies.

use baawa_rules::internal::{Capture, Played, Summary};
use baawa_rules::{Event, Pit, Round, Seat};

use super::best_play::best_move;
use super::{Four, Reason, ReviewedMove};
use crate::{Analysis, Cancelled, Solver};

/// A longer line explains nothing to a person.
const LONGEST_LINE: usize = 6;

/// What is good about a best move, or bad about any other. `None` if the move is illegal.
pub fn explain(round: &Round, pit: Pit, solver: &mut Solver) -> Result<Option<Reason>, Cancelled> {
    Ok(ReviewedMove::of(round, pit, solver)?.and_then(|verdict| verdict.reason))
}

/// As [`explain`], for a legal move of a round that has been analysed.
pub(super) fn reason_for(
    round: &Round,
    analysis: &Analysis,
    pit: Pit,
    solver: &mut Solver,
) -> Result<Reason, Cancelled> {
    let mover = round.position().owners()[pit];
    let (seeds, best) = (analysis.value_of(pit).expect("the move is legal").score[mover], analysis.score[mover]);
    let subject = Subject { round, after: &after(round, pit), analysis, mover, pit };
    let reason = match if seeds == best { subject.merit() } else { subject.fault(solver)? } {
        None => subject.later_four(seeds == best, solver)?,
        at_a_glance => at_a_glance,
    };
    Ok(reason.unwrap_or(Reason::Secures { seeds, best }))
}

fn after(round: &Round, pit: Pit) -> Round {
    let mut after = round.clone();
    after.play(pit).expect("the move is legal");
    after
}

/// The captures that a move would make, in order.
fn fours(round: &Round, from: Pit) -> Vec<Four> {
    let Summary { seat: sower, captures, .. } = Played::of(round, from).expect("the move is legal").summary;
    let four = |Capture { pit, by, kind, lap, .. }| Four { sower, from, by_relay: lap > 1, pit, taker: by, kind };
    captures.into_iter().map(four).collect()
}

/// The fours that a move would win for its own player.
fn winnings(round: &Round, from: Pit) -> Vec<Four> {
    fours(round, from).into_iter().filter(|four| four.taker == four.sower).collect()
}

fn can_capture(round: &Round, seat: Seat) -> bool {
    round.next_turns().any(|turn| turn.seat == seat && turn.captured[seat] > 0)
}

struct Subject<'a> {
    round: &'a Round,
    after: &'a Round,
    analysis: &'a Analysis,
    mover: Seat,
    pit: Pit,
}

impl Subject<'_> {
    fn merit(&self) -> Option<Reason> {
        if let Some(&four) = winnings(self.round, self.pit).last() {
            return Some(Reason::Takes(four));
        }
        let Some(next) = self.after.position().to_move() else { return self.ending() };
        let replies: Vec<Pit> = self.after.legal_moves().collect();
        let worse = self.analysis.moves.iter().filter(|value| self.analysis.loss(value.pit) != Some(0));
        if next == self.mover {
            Some(Reason::MovesAgain)
        } else if replies.iter().all(|&reply| can_capture(&after(self.after, reply), self.mover)) {
            Some(Reason::SetsUpFour)
        } else if let [pit] = replies[..] {
            Some(Reason::ForcesReply { seat: next, pit })
        } else {
            let mut others = worse.map(|value| after(self.round, value.pit));
            let denies = !can_capture(self.after, next) && others.any(|other| can_capture(&other, next));
            denies.then_some(Reason::DeniesFour { seat: next })
        }
    }

    /// A fault is named only where some best move is free of it.
    fn fault(&self, solver: &mut Solver) -> Result<Option<Reason>, Cancelled> {
        let best: Vec<Pit> = self.analysis.best_moves().map(|value| value.pit).collect();
        let gifts =
            |pit| fours(self.round, pit).into_iter().filter(|four| four.taker != self.mover).collect::<Vec<_>>();
        let given = gifts(self.pit);
        if let Some(&four) = given.first().filter(|_| best.iter().any(|&pit| gifts(pit).len() < given.len())) {
            return Ok(Some(Reason::GivesFour(four)));
        }
        let reply = best_move(self.after, self.mover, solver)?;
        let punishment = reply.and_then(|reply| winnings(self.after, reply).pop());
        let allowed = punishment.filter(|four| four.taker != self.mover).map(|four| {
            let is_avoidable = best.iter().any(|&pit| !can_capture(&after(self.round, pit), four.taker));
            (is_avoidable, Reason::AllowsFour { four, seeds_left: self.after.position().seeds(four.pit) })
        });
        let won = winnings(self.round, self.pit);
        let richer = best.iter().map(|&pit| winnings(self.round, pit)).find(|fours| fours.len() > won.len());
        let missed = richer.into_iter().flatten().find(|four| won.iter().all(|taken| taken.pit != four.pit));
        Ok(match allowed {
            Some((true, reason)) => Some(reason),
            _ => missed.map(Reason::MissesFour).or_else(|| self.ending()),
        })
    }

    fn ending(&self) -> Option<Reason> {
        match *self.round.events(self.pit).ok()?.last()? {
            Event::End { end, taker, seeds } => Some(Reason::EndsRound { end, taker, seeds }),
            Event::Share { end, seeds } => Some(Reason::SharesRest { end, seeds }),
            _ => None,
        }
    }

    /// Follows best play to the first four for the mover, or against them.
    fn later_four(&self, for_mover: bool, solver: &mut Solver) -> Result<Option<Reason>, Cancelled> {
        let mut round = self.after.clone();
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE
            && let Some(pit) = best_move(&round, self.mover, solver)?
        {
            line.push(pit);
            if let Some(four) = fours(&round, pit).into_iter().find(|four| (four.taker == self.mover) == for_mover) {
                return Ok(Some(Reason::LeadsToFour { line, four }));
            }
            round = after(&round, pit);
        }
        Ok(None)
    }
}
