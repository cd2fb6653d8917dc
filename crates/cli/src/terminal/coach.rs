//! The engine's advice, in words.

use baawa_engine::{Cancelled, Solver};
use baawa_rules::{Pit, Players, Round};

use super::words;

pub struct Hint {
    pub pit: Option<Pit>,
    pub words: String,
}

pub fn hint(round: &Round, solver: &mut Solver) -> Result<Hint, Cancelled> {
    let analysis = solver.analyse(round)?;
    let best: Vec<Pit> = analysis.best_moves().map(|best| best.pit).collect();
    let outlook = match (round.position().players(), round.position().to_move()) {
        (Players::Three, Some(mover)) => format!("It secures {}.", words::count(analysis.score[mover], "seed")),
        _ => format!("Best play ends {}.", words::by_seat(analysis.score)),
    };
    Ok(Hint { pit: best.first().copied(), words: format!("Hint: play {}. {outlook}", words::list(&best, "or")) })
}
