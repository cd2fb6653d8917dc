//! A hint, in words.

use baawa_engine::coach::explain;
use baawa_engine::{Cancelled, Computer, Level, Solver};
use baawa_rules::{Pit, Players, Round};

use super::words;

pub struct Hint {
    pub pit: Option<Pit>,
    pub words: String,
}

/// The move that `perfect` would play, why, and what it is worth.
pub fn hint(round: &Round, solver: &mut Solver) -> Result<Hint, Cancelled> {
    let Some(pit) = Computer::new(Level::Perfect, 0).choose_in_round(round, solver)? else {
        return Ok(Hint { pit: None, words: "There is no move to hint at.".to_owned() });
    };
    let analysis = solver.analyse(round)?;
    let reason = explain(round, pit, solver)?.map(|reason| format!(": {reason}")).unwrap_or_default();
    let worth = match round.position().players() {
        Players::Two => format!("Best play ends {}.", words::by_seat(analysis.score)),
        Players::Three => {
            let seeds = analysis.score[round.position().owners()[pit]];
            format!("It secures {}, whatever the others do.", words::count(seeds, "seed"))
        }
    };
    let equals: Vec<Pit> = analysis.best_moves().map(|best| best.pit).filter(|&best| best != pit).collect();
    let also = if equals.is_empty() { String::new() } else { format!(" {} is as good.", words::list(equals, "or")) };
    Ok(Hint { pit: Some(pit), words: format!("Try {pit}{reason}. {worth}{also}") })
}
