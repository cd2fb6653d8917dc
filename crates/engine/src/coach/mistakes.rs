//! A player's own mistakes, as puzzles.

use std::cmp::Reverse;

use baawa_rules::{Position, Round, Seat};

use super::Review;
use super::fault::Fault;
use crate::{Cancelled, Solver};

/// More from one round would crowd out everything else that is to be practised.
const MOST: usize = 2;
/// The turns that a person can be asked to see.
const WITHIN_SIGHT: u8 = 4;

/// The positions of a seat's most telling mistakes in a round: the costliest of those that show within a
/// few turns, or else the costliest of all. Each is a mistake without the round's history too.
pub fn worth_another_try(round: &Round, seat: Seat, solver: &mut Solver) -> Result<Vec<Position>, Cancelled> {
    let mut found = Vec::new();
    for played in Review::of(round, solver)?.moves.iter().filter(|played| played.seat == seat && played.loss > 0) {
        let mut alone = Round::new(played.analysis.position, round.rules());
        let analysis = solver.analyse(&alone)?;
        if let Some(loss @ 1..) = analysis.loss(played.pit) {
            let turns = Fault::of(&mut alone, &analysis, played.pit).turns.unwrap_or(u8::MAX);
            found.push(((turns > WITHIN_SIGHT, Reverse(loss), turns), analysis.position));
        }
    }
    found.sort_by_key(|&(rank, _)| rank);
    let within_sight = found.iter().filter(|((is_deep, ..), _)| !is_deep).count();
    Ok(found.into_iter().take(within_sight.clamp(1, MOST)).map(|(_, position)| position).collect())
}
