//! How the `perfect` level chooses among moves of equal value. A *trap* is a move that leaves a wrong reply.
//! *Progress* is a capture or the end of the round.

use std::ops::RangeInclusive;

use baawa_rules::{Pit, Round, Seat};

use crate::best_play::{BestPlay, Value, has_been_quiet};
use crate::lookahead::{self, after, best_by};
use crate::outlook::Outlook;
use crate::{Analysis, Cancelled, Solver};

/// After this many turns without a capture, a side that is winning prefers progress to traps.
const MOST_QUIET_TURNS_WHEN_WINNING: usize = 4;
/// Any other side waits longer, because every turn is a chance for its opponent to make a mistake.
const MOST_QUIET_TURNS: usize = 30;
/// In this many first turns of a round, any best move may be played.
const VARIED_TURNS: usize = 4;
const HUMAN_DEPTHS: RangeInclusive<u8> = 2..=4;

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
    let seeds = analysis.score[seat];
    let is_winning = Outlook::of(analysis.score, seat) == Outlook::Win;
    let patience = if is_winning { MOST_QUIET_TURNS_WHEN_WINNING } else { MOST_QUIET_TURNS };
    if has_been_quiet(round, patience) {
        let way = BestPlay::default().next_moves(round, Value { seat, seeds }, true, solver)?;
        return Ok(vec![(way[0], Rating::default())]);
    }
    let moves: Vec<Pit> = analysis.best_moves().map(|value| value.pit).collect();
    if let [only] = moves[..] {
        return Ok(vec![(only, Rating::default())]);
    }
    let mut round = round.clone();
    let rated = |pit| Ok((pit, after(&mut round, pit, |round| rate_last_move(round, seat, seeds, solver))?));
    moves.into_iter().map(rated).collect()
}

/// Rates the move that `seat` has just made, after which it can force `seeds`.
fn rate_last_move(round: &Round, seat: Seat, seeds: u8, solver: &mut Solver) -> Result<Rating, Cancelled> {
    let replies = solver.analyse(round)?.moves;
    let wrong: Vec<Pit> = replies.iter().filter(|it| it.score[seat] > seeds).map(|it| it.pit).collect();
    let chance = |depth| {
        let tempting = lookahead::favourites(round, depth);
        60 * tempting.iter().filter(|pit| wrong.contains(pit)).count() / tempting.len()
    };
    let temptation = if wrong.is_empty() { 0 } else { HUMAN_DEPTHS.map(chance).sum() };
    Ok(Rating { wrong_replies: wrong.len(), temptation, seeds_captured: round.position().stores().total() })
}
