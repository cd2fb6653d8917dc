use baawa_rules::{Match, Pit, Round};

use crate::lookahead::{favourites, first_lap_favourites};
use crate::{Cancelled, Level, Random, Solver, perfect};

/// A computer player. It keeps no state, so a match repeats exactly, even across undo and resume.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Computer {
    level: Level,
    seed: u64,
}

impl Computer {
    /// The seed decides among moves that look equally good.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    /// Chooses a move in a match, or `None` if the match is over. Only `perfect` uses the solver.
    pub fn choose(self, game: &Match, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
        if game.to_move().is_none() {
            return Ok(None);
        }
        self.choose_at(game.round(), game.turn_count(), solver)
    }

    /// Chooses a move in a round that stands alone, or `None` if the round is over.
    pub fn choose_in_round(self, round: &Round, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
        self.choose_at(round, round.turns().len(), solver)
    }

    fn choose_at(self, round: &Round, turn: usize, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
        let mut random = Random::stream(self.seed, turn as u64);
        let candidates = match self.level {
            Level::Beginner => first_lap_favourites(round),
            Level::Easy => favourites(round, 1),
            Level::Medium => favourites(round, 2),
            // The depth varies from turn to turn. Otherwise this level would play the same few games.
            Level::Hard if round.rules().favour_starter() => favourites(round, 3 + random.below(3) as u8),
            // Mistakes cost less under these rules, so a deeper `hard` would be too close to `perfect`.
            Level::Hard => favourites(round, 2 + random.below(4) as u8),
            Level::Perfect => perfect::weighted_moves(round, &solver.analyse(round)?, solver)?,
        };
        Ok(random.pick(&candidates))
    }
}
