//! Choosing among moves of equal value.

use std::ops::RangeInclusive;

use baawa_rules::{Pit, Round, Seat, Turn};

use crate::coach::Outlook;
use crate::lookahead::{self, best_by};
use crate::{Analysis, Cancelled, Solver};

/// After so many turns without a capture, setting traps gives way to getting on with it.
const PATIENCE: usize = 4;
/// A side that is losing has nothing to hurry for, and every turn is a chance for the other to slip.
const PATIENCE_WHEN_LOSING: usize = 30;
const VARIED_TURNS: usize = 4;
const PEOPLES_SIGHT: RangeInclusive<u8> = 2..=4;
const FARTHEST_PROGRESS: u8 = 11;

/// How many replies give seeds away, how tempting they are, and the seeds that have been taken.
type Merit = ((usize, usize), Option<u32>);

/// The best moves that leave the most ways to go wrong, or the shortest way forward.
pub(crate) fn favourites(round: &Round, analysis: &Analysis, solver: &mut Solver) -> Result<Vec<Pit>, Cancelled> {
    Ok(best_by(merits(round, analysis, solver)?))
}

/// The moves to draw from, each as often as it is favoured. Any that sets a trap may be played, and at first
/// any best move, so that no few lines beat the computer by rote.
pub(crate) fn lots(round: &Round, analysis: &Analysis, solver: &mut Solver) -> Result<Vec<Pit>, Cancelled> {
    let merits = merits(round, analysis, solver)?;
    let for_variety = if round.turns().len() < VARIED_TURNS { 2 } else { 0 };
    let lots = |&(pit, ((wrong_replies, _), _)): &(Pit, Merit)| vec![pit; for_variety + usize::from(wrong_replies > 0)];
    Ok([merits.iter().flat_map(lots).collect(), best_by(merits)].concat())
}

fn merits(round: &Round, analysis: &Analysis, solver: &mut Solver) -> Result<Vec<(Pit, Merit)>, Cancelled> {
    let Some(seat) = round.position().to_move() else { return Ok(Vec::new()) };
    let mut moves: Vec<Pit> = analysis.best_moves().map(|value| value.pit).collect();
    let mut plan = Plan { round: round.clone(), seat, seeds: analysis.score[seat], solver };
    let quiet_turns = round.turns().iter().rev().take_while(|turn| turn.captured.total() == 0).count();
    let is_losing = Outlook::of(analysis.score, seat) == Outlook::Loss;
    if moves.len() > 1 && quiet_turns >= if is_losing { PATIENCE_WHEN_LOSING } else { PATIENCE } {
        moves = plan.quickest(moves)?;
    }
    if let [only] = moves[..] {
        return Ok(vec![(only, Merit::default())]);
    }
    let mut merits = Vec::new();
    for pit in moves {
        let taken = analysis.value_of(pit).map(|value| value.after.stores().total());
        merits.push((pit, (plan.after(pit, Plan::wrong_replies)?, taken)));
    }
    Ok(merits)
}

struct Plan<'a> {
    round: Round,
    seat: Seat,
    /// What the seat can force.
    seeds: u8,
    solver: &'a mut Solver,
}

impl Plan<'_> {
    fn after<T>(&mut self, pit: Pit, look: impl FnOnce(&mut Self) -> T) -> T {
        self.round.play(pit).expect("the move is legal");
        let seen = look(self);
        self.round.undo();
        seen
    }

    /// How many replies give seeds away, and how likely someone who sees a few turns is to choose one.
    fn wrong_replies(&mut self) -> Result<(usize, usize), Cancelled> {
        let replies = self.solver.analyse(&self.round)?.moves;
        let wrong: Vec<Pit> = replies.iter().filter(|it| it.score[self.seat] > self.seeds).map(|it| it.pit).collect();
        let chance = |turns| {
            let tempting = lookahead::favourites(&self.round, turns);
            60 * tempting.iter().filter(|pit| wrong.contains(pit)).count() / tempting.len()
        };
        Ok((wrong.len(), if wrong.is_empty() { 0 } else { PEOPLES_SIGHT.map(chance).sum() }))
    }

    /// Those of the moves that force progress soonest, or all if none does within sight.
    fn quickest(&mut self, moves: Vec<Pit>) -> Result<Vec<Pit>, Cancelled> {
        for turns in 0..FARTHEST_PROGRESS {
            let mut quickest = Vec::new();
            for &pit in &moves {
                if self.after(pit, |plan| plan.forces_progress(turns))? {
                    quickest.push(pit);
                }
            }
            if !quickest.is_empty() {
                return Ok(quickest);
            }
            // No move makes progress at once, and where a sweep can be used it sees any distance.
            let quiet: Vec<Turn> = moves.iter().flat_map(|&pit| self.round.preview(pit)).collect();
            if turns == 0
                && let Some(quickest) = self.solver.quickest(&self.round, self.seeds, &quiet)?
            {
                return Ok(quickest);
            }
        }
        Ok(moves)
    }

    /// Whether the last turn, or one of so many more, must capture or end the round with the value kept.
    fn forces_progress(&mut self, turns: u8) -> Result<bool, Cancelled> {
        if self.round.turns().last().is_some_and(|turn| turn.end.is_some() || turn.captured.total() > 0) {
            return Ok(self.solver.score(&self.round)?[self.seat] >= self.seeds);
        }
        let Some(turns) = turns.checked_sub(1) else { return Ok(false) };
        let is_own_turn = self.round.position().to_move() == Some(self.seat);
        for pit in self.round.legal_moves() {
            if self.after(pit, |plan| plan.forces_progress(turns))? == is_own_turn {
                return Ok(is_own_turn);
            }
        }
        Ok(!is_own_turn)
    }
}
