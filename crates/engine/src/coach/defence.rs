//! The moves with which a puzzle is played out. A puzzle's seed and its line are released, so this choice must not change.

use baawa_rules::{Pit, Round, Seat};

use crate::best_play::most_seeds_first;
use crate::solver::History;
use crate::{Cancelled, Solver};

/// Finds the mover's best move: for `seat` if the mover is that seat, and otherwise against it. Among equal moves it
/// takes the first that captures most at once. Such moves can wander, so a caller must bound how many it follows.
pub fn best_move(round: &Round, seat: Seat, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
    let turns = most_seeds_first(round.next_turns().collect());
    let seeds = solver.forced_seeds(round, seat)?;
    solver.with_value(History::of(round), seat, seeds, |value| value.first_keeping(&turns))
}
