//! The computer's moves, and exact values.

use baawa_engine::{Computer, Solver};
use baawa_rules::IllegalMove;
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::board::{Score, index};
use crate::game::Game;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Level(#[cfg_attr(test, ts(type = r#""beginner" | "easy" | "medium" | "hard" | "perfect""#))] String);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskChoice {
    game: Game,
    level: Level,
    seed: u32,
}

impl AskChoice {
    pub fn answer(self, solver: &mut Solver) -> Result<u8, Error> {
        let computer = Computer::new(self.level.0.parse().map_err(Error::bad_input)?, self.seed.into());
        Ok(index(computer.choose(&self.game.replay()?, solver)?.ok_or(IllegalMove::MatchOver)?))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskAnalysis {
    game: Game,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    /// The seeds that each seat can force by the end of the round.
    score: Score,
    moves: Vec<MoveValue>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveValue {
    pit: u8,
    score: Score,
    /// The seeds that it gives away against the best move.
    loss: u8,
}

impl AskAnalysis {
    pub fn answer(self, solver: &mut Solver) -> Result<Analysis, Error> {
        let analysis = solver.analyse(self.game.replay()?.round())?;
        let moves = analysis.moves.iter().map(|value| MoveValue {
            pit: index(value.pit),
            score: value.score.into(),
            loss: analysis.loss(value.pit).unwrap_or_default(),
        });
        Ok(Analysis { score: analysis.score.into(), moves: moves.collect() })
    }
}
