use baawa_rules::{Match, Pit, Round};

use crate::lookahead::{first_lap_gain, foresee};
use crate::{Cancelled, Level, Random, Solver};

/// A computer player. It keeps no state, so a match repeats exactly, even across undo and resume.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Computer {
    level: Level,
    seed: u64,
}

impl Computer {
    /// The seed settles its choices among moves that look equally good.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    /// Its move in a match, or `None` if the match is over. Only `perfect` uses the solver.
    pub fn choose(self, game: &Match, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
        if game.to_move().is_none() {
            return Ok(None);
        }
        self.choose_at(game.round(), game.turn_count(), solver)
    }

    /// Its move in a round that stands alone, or `None` if the round is over.
    pub fn choose_in_round(self, round: &Round, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
        self.choose_at(round, round.turns().len(), solver)
    }

    fn choose_at(self, round: &Round, turn: usize, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
        let moves = round.position().legal_moves();
        let candidates = match self.level {
            Level::Beginner => best_by(moves, |pit| first_lap_gain(round, pit)),
            Level::Easy => best_by(moves, |pit| foresee(round, pit, 1)),
            Level::Medium => best_by(moves, |pit| foresee(round, pit, 2)),
            Level::Hard => best_by(moves, |pit| foresee(round, pit, 6)),
            Level::Perfect => solver.analyse(round)?.best_moves().map(|best| best.pit).collect(),
        };
        Ok(Random::stream(self.seed, turn as u64).pick(&candidates))
    }
}

/// The moves that share the highest merit.
pub(crate) fn best_by<Merit: Ord>(moves: impl IntoIterator<Item = Pit>, merit: impl Fn(Pit) -> Merit) -> Vec<Pit> {
    let merits: Vec<(Pit, Merit)> = moves.into_iter().map(|pit| (pit, merit(pit))).collect();
    let best = merits.iter().map(|(_, merit)| merit).max();
    merits.iter().filter(|(_, merit)| Some(merit) == best).map(|(pit, _)| *pit).collect()
}
