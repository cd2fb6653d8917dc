//! One line of best play, the same every time.

use baawa_rules::{Pit, Round, Seat};

use crate::{Cancelled, Solver};

/// The mover's best move for `seat` if they are that seat, and otherwise against it. Of equal
/// moves it is the one that wins the most at once, so that a line shows its point early.
pub fn best_move(round: &Round, seat: Seat, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
    let Some(mover) = round.position().to_move() else { return Ok(None) };
    let sign = if mover == seat { 1 } else { -1 };
    let moves = solver.analyse(round)?.moves.into_iter().rev();
    let best = moves.max_by_key(|value| (sign * i32::from(value.score[seat]), value.after.stores()[mover]));
    Ok(best.map(|value| value.pit))
}
