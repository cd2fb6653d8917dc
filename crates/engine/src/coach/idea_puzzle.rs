//! Puzzles on an idea. Each is one move long, because the rest of the round would be about other ideas.

use baawa_rules::internal::Played;
use baawa_rules::{Position, Round, Rules, Seat};

use super::explanation::Explainer;
use super::puzzle::only_move_that_keeps_the_outlook;
use super::{Grade, Idea, Puzzle};
use crate::lookahead::best_by;
use crate::{Cancelled, Solver};

/// These limits keep the sowing easy to follow, so that a player can think about the idea.
const MOST_SEEDS: u8 = 20;
const MOST_LAPS: usize = 3;

/// Makes a puzzle of this position, if the idea finds its solution, and the solution's reason teaches the idea.
pub fn at(position: Position, idea: Idea, rules: Rules, solver: &mut Solver) -> Result<Option<Puzzle>, Cancelled> {
    let mut round = Round::new(position, rules);
    let laps = |pit| Played::of(&round, pit).expect("the move is legal").summary.laps;
    let is_plain = position.to_move() == Some(Seat::South)
        && position.seeds_in_play() <= MOST_SEEDS
        && round.legal_moves().count() >= 3
        && round.legal_moves().all(|pit| laps(pit) <= MOST_LAPS);
    let ratings = if is_plain { idea.ratings(&mut round) } else { Vec::new() };
    // These two ideas usually rule out just one move, so the player must choose among the rest.
    let most_picked = if matches!(idea, Idea::Bait | Idea::GiveNoFour) { 2 } else { 1 };
    let picked = best_by(ratings);
    if !(1..=most_picked).contains(&picked.len()) {
        return Ok(None);
    }
    let analysis = solver.analyse(&round)?;
    // No other idea should explain the solution better. But these two nearly always agree with an earlier idea.
    let favourite = Some(idea).filter(|&idea| matches!(idea, Idea::LeaveFewMoves | Idea::SowFromTheBack));
    let Some(solution) = only_move_that_keeps_the_outlook(&analysis) else { return Ok(None) };
    let is_taught = Explainer::new(&mut round, &analysis, favourite).reason(solution, solver)?.idea() == Some(idea);
    let (grade, sight) = match idea {
        Idea::LeaveNoFour | Idea::CountAfterTheReply | Idea::LeaveFewMoves => (Grade::Medium, 2),
        Idea::SetATrap => (Grade::Medium, 3),
        Idea::SeeTheTrap => (Grade::Hard, 4),
        _ => (Grade::Easy, 1),
    };
    let score = analysis.score;
    Ok(is_taught.then(|| Puzzle { position, rules, grade, sight, solution, score, line: vec![solution] }))
}
