//! The computer's moves, and exact values.

use std::collections::BTreeMap;

use baawa_engine::{Computer, Level, Solver};
use baawa_rules::{IllegalMove, Pit, Score, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::game::Game;
use crate::state::MatchState;

pub fn choose(game: Game, level: Level, seed: u32, solver: &mut Solver) -> Result<Pit, Error> {
    let computer = Computer::new(level, seed.into());
    Ok(computer.choose(&game.replay()?, solver)?.ok_or(IllegalMove::MatchOver)?)
}

/// The computer plays to the end of the round, or to the turn of a seat that has no level.
pub fn play_out(game: Game, levels: Levels, seed: u32, solver: &mut Solver) -> Result<MatchState, Error> {
    let mut game = game.replay()?;
    let round = game.rounds().len();
    while let Some(&level) = game.to_move().and_then(|seat| levels.get(&seat)).filter(|_| game.rounds().len() == round)
    {
        let pit = Computer::new(level, seed.into()).choose(&game, solver)?.ok_or(IllegalMove::MatchOver)?;
        game.play(pit)?;
    }
    Ok(MatchState::of(&game))
}

pub type Levels = BTreeMap<Seat, Level>;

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
    /// The seeds that it gives away against the best move.
    loss: u8,
}

pub fn analyse(game: Game, solver: &mut Solver) -> Result<Analysis, Error> {
    let analysis = solver.analyse(game.replay()?.round())?;
    let moves = analysis.moves.iter().map(|it| (it.pit, it.score, analysis.loss(it.pit).unwrap_or_default()));
    let moves = moves.map(|(pit, score, loss)| MoveValue { pit, score, loss }).collect();
    Ok(Analysis { score: analysis.score, leader: analysis.score.leader(), moves })
}
