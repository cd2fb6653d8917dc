//! A player's own mistakes, as puzzles.

use std::cmp::Reverse;

use baawa_rules::{Position, Round, SEEDS, Seat};

use super::mistake_cause::MistakeCause;
use super::{Outlook, Review};
use crate::{Cancelled, Solver};

/// The most positions to take from one round. More would crowd out everything else that is to be practised.
const MOST: usize = 2;
/// How many turns ahead a person can be asked to look.
const HUMAN_DEPTH: u8 = 4;

/// Picks the positions of a seat's mistakes that are worth practising. It takes the costliest mistakes that show within
/// a few turns, or else the costliest of all. It skips a move that is a mistake only because of the round's history, a
/// move that still wins, and a move made after a store has already won the round.
pub fn worth_another_try(round: &Round, seat: Seat, solver: &mut Solver) -> Result<Vec<Position>, Cancelled> {
    let mut found = Vec::new();
    for played in Review::of(round, solver)?.moves.iter().filter(|played| played.seat == seat && played.loss > 0) {
        let mut alone = Round::new(played.analysis.position, round.rules());
        let analysis = solver.analyse(&alone)?;
        let is_decided = analysis.position.stores().iter().any(|(_, seeds)| seeds > SEEDS / 2);
        let matters = !is_decided && Outlook::of(played.after, seat) != Outlook::Win;
        if let Some(loss @ 1..) = analysis.loss(played.pit).filter(|_| matters) {
            let turns = MistakeCause::of(&mut alone, &analysis, played.pit).turns.unwrap_or(u8::MAX);
            found.push(((turns > HUMAN_DEPTH, Reverse(loss), turns), analysis.position));
        }
    }
    found.sort_by_key(|&(rank, _)| rank);
    let shallow = found.iter().filter(|((is_deep, ..), _)| !is_deep).count();
    Ok(found.into_iter().take(shallow.clamp(1, MOST)).map(|(_, position)| position).collect())
}
