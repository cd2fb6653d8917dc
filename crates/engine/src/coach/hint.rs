use baawa_rules::{Pit, Round, Score, Seat};

use super::Reason;
use super::explanation::Explainer;
use crate::{Cancelled, Random, Solver, perfect};

/// The move that `perfect` favours, with its reason and its value.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Hint {
    pub seat: Seat,
    pub pit: Pit,
    pub reason: Reason,
    /// The seeds that each seat can force.
    pub score: Score,
    /// The other moves that are as good.
    pub equals: Vec<Pit>,
}

impl Hint {
    /// Returns `None` if the round is over. The same round always gives the same hint.
    pub fn of(round: &Round, solver: &mut Solver) -> Result<Option<Self>, Cancelled> {
        let analysis = solver.analyse(round)?;
        let choice =
            Random::stream(0, round.turns().len() as u64).pick(&perfect::favourites(round, &analysis, solver)?);
        let (Some(seat), Some(pit)) = (round.position().to_move(), choice) else { return Ok(None) };
        let equals = analysis.best_moves().map(|best| best.pit).filter(|&best| best != pit).collect();
        let reason = Explainer::new(&mut round.clone(), &analysis, None).reason(pit, solver)?;
        Ok(Some(Self { seat, pit, reason, score: analysis.score, equals }))
    }
}
