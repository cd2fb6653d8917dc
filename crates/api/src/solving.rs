//! The computer's moves, and exact values.

use baawa_engine::{Computer, Level, Solver};
use baawa_rules::{IllegalMove, Pit, Score, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::game::Game;

pub fn choose(game: Game, level: Level, seed: u32, solver: &mut Solver) -> Result<Pit, Error> {
    let computer = Computer::new(level, seed.into());
    Ok(computer.choose(&game.replay()?, solver)?.ok_or(IllegalMove::MatchOver)?)
}

#[derive(Serialize, TS)]
pub struct Analysis {
    /// The seeds that each seat can force by the end of the round.
    score: Score,
    leader: Option<Seat>,
    moves: Vec<MoveValue>,
}

#[derive(Serialize, TS)]
pub struct MoveValue {
    pit: Pit,
    score: Score,
    /// The seeds that the move gives away against the best move.
    loss: u8,
}

pub fn analyse(game: Game, solver: &mut Solver) -> Result<Analysis, Error> {
    let analysis = solver.analyse(game.replay()?.round())?;
    let loss = |pit| analysis.loss(pit).unwrap_or_default();
    let moves = analysis.moves.iter().map(|it| MoveValue { pit: it.pit, score: it.score, loss: loss(it.pit) });
    Ok(Analysis { score: analysis.score, leader: analysis.score.leader(), moves: moves.collect() })
}
