//! One line of best play, the same every time.

use std::cmp::Reverse;

use baawa_rules::{Pit, Round, Seat, Turn};

use crate::{Cancelled, Solver};

/// Finds the mover's best move: for `seat` if the mover is that seat, and otherwise against it. Among equal moves it
/// takes the move that captures most at once, so that a line shows its point early.
pub fn best_move(round: &Round, seat: Seat, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
    let mut turns: Vec<Turn> = round.next_turns().collect();
    turns.sort_by_key(|turn| Reverse(turn.after.stores()[turn.seat]));
    solver.first_keeping(round, seat, &turns)
}

/// Returns the legal move `first`, followed by best play to the round's end. The round is left as it was.
pub fn best_line(round: &mut Round, first: Pit, solver: &mut Solver) -> Result<Vec<Pit>, Cancelled> {
    let (before, seat) = (round.turns().len(), round.position().owners()[first]);
    let mut next = Ok(Some(first));
    while let Ok(Some(pit)) = next {
        round.play(pit).expect("the move is legal");
        next = best_move(round, seat, solver);
    }
    let line: Vec<Pit> = round.turns()[before..].iter().map(|turn| turn.pit).collect();
    line.iter().for_each(|_| _ = round.undo());
    next.map(|_| line)
}
