//! How the `perfect` level chooses among moves of equal value. A *trap* is a move that leaves a wrong reply.
//! *Progress* is a capture or the end of the round.

use std::ops::RangeInclusive;

use baawa_rules::{Pit, Round, Seat, Turn};

use crate::lookahead::{self, after, best_by};
use crate::outlook::Outlook;
use crate::{Analysis, Cancelled, Solver};

/// After this many turns without a capture, the computer prefers progress to traps.
const MOST_QUIET_TURNS: usize = 4;
/// A side that is losing waits longer, because every turn is a chance for the other side to make a mistake.
const MOST_QUIET_TURNS_WHEN_LOSING: usize = 30;
/// In this many first turns of a round, any best move may be played.
const VARIED_TURNS: usize = 4;
const HUMAN_DEPTHS: RangeInclusive<u8> = 2..=4;
const MAX_PROGRESS_DEPTH: u8 = 11;

/// Ratings compare field by field, and the greater is better.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    wrong_replies: usize,
    /// How likely a person is to choose a wrong reply.
    temptation: usize,
    seeds_captured: u32,
}

/// The best moves that set the most traps, or that make progress soonest.
pub fn favourites(round: &Round, analysis: &Analysis, solver: &mut Solver) -> Result<Vec<Pit>, Cancelled> {
    Ok(best_by(ratings(round, analysis, solver)?))
}

/// The moves to pick from at random, with better moves listed more often. The variety stops a person from beating
/// the computer by learning a few lines.
pub fn weighted_moves(round: &Round, analysis: &Analysis, solver: &mut Solver) -> Result<Vec<Pit>, Cancelled> {
    let ratings = ratings(round, analysis, solver)?;
    let for_variety = if round.turns().len() < VARIED_TURNS { 2 } else { 0 };
    let copies = |(pit, rating): &(Pit, Rating)| vec![*pit; for_variety + usize::from(rating.wrong_replies > 0)];
    Ok([ratings.iter().flat_map(copies).collect(), best_by(ratings)].concat())
}

fn ratings(round: &Round, analysis: &Analysis, solver: &mut Solver) -> Result<Vec<(Pit, Rating)>, Cancelled> {
    let Some(seat) = round.position().to_move() else { return Ok(Vec::new()) };
    let mut moves: Vec<Pit> = analysis.best_moves().map(|value| value.pit).collect();
    let (mut round, mut plan) = (round.clone(), Plan { seat, seeds: analysis.score[seat], solver });
    let quiet_turns = round.turns().iter().rev().take_while(|turn| turn.captured.total() == 0).count();
    let is_losing = Outlook::of(analysis.score, seat) == Outlook::Loss;
    if moves.len() > 1 && quiet_turns >= if is_losing { MOST_QUIET_TURNS_WHEN_LOSING } else { MOST_QUIET_TURNS } {
        moves = plan.quickest(&mut round, moves)?;
    }
    if let [only] = moves[..] {
        return Ok(vec![(only, Rating::default())]);
    }
    moves.into_iter().map(|pit| Ok((pit, after(&mut round, pit, |round| plan.rate_last_move(round))?))).collect()
}

struct Plan<'a> {
    seat: Seat,
    /// The seeds that the seat can force.
    seeds: u8,
    solver: &'a mut Solver,
}

impl Plan<'_> {
    fn rate_last_move(&mut self, round: &Round) -> Result<Rating, Cancelled> {
        let replies = self.solver.analyse(round)?.moves;
        let wrong: Vec<Pit> = replies.iter().filter(|it| it.score[self.seat] > self.seeds).map(|it| it.pit).collect();
        let chance = |depth| {
            let tempting = lookahead::favourites(round, depth);
            60 * tempting.iter().filter(|pit| wrong.contains(pit)).count() / tempting.len()
        };
        let temptation = if wrong.is_empty() { 0 } else { HUMAN_DEPTHS.map(chance).sum() };
        Ok(Rating { wrong_replies: wrong.len(), temptation, seeds_captured: round.position().stores().total() })
    }

    /// Keeps the moves that force progress soonest. Keeps all the moves if none is found to force progress.
    fn quickest(&mut self, round: &mut Round, moves: Vec<Pit>) -> Result<Vec<Pit>, Cancelled> {
        for depth in 0..MAX_PROGRESS_DEPTH {
            let mut quickest = Vec::new();
            for &pit in &moves {
                if after(round, pit, |round| self.forces_progress(round, depth))? {
                    quickest.push(pit);
                }
            }
            if !quickest.is_empty() {
                return Ok(quickest);
            }
            // No move makes progress at once. If the solver can use a sweep here, it finds progress at any depth.
            let quiet: Vec<Turn> = moves.iter().flat_map(|&pit| round.preview(pit)).collect();
            if depth == 0
                && let Some(quickest) = self.solver.quickest(round, self.seeds, &quiet)?
            {
                return Ok(quickest);
            }
        }
        Ok(moves)
    }

    /// Whether the seat can force progress on the last turn or within `depth` more, without losing any seeds.
    fn forces_progress(&mut self, round: &mut Round, depth: u8) -> Result<bool, Cancelled> {
        if round.turns().last().is_some_and(|turn| turn.end.is_some() || turn.captured.total() > 0) {
            return Ok(self.solver.score(round)?[self.seat] >= self.seeds);
        }
        let Some(depth) = depth.checked_sub(1) else { return Ok(false) };
        let is_own_turn = round.position().to_move() == Some(self.seat);
        for pit in round.legal_moves() {
            if after(round, pit, |round| self.forces_progress(round, depth))? == is_own_turn {
                return Ok(is_own_turn);
            }
        }
        Ok(!is_own_turn)
    }
}
