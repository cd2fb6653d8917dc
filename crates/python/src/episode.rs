//! An *episode* is one game that a learning agent plays. This module gives its rewards and its greatest length.

use baawa_rules::{Players, SEEDS, Score, Seat};
use pyo3::prelude::*;

use crate::convert::invalid;
use crate::game::PyMatch;

/// With either kind of reward, the players' rewards add up to zero.
#[derive(Clone, Copy)]
pub enum Reward {
    /// The winner gets 1, and the others share -1. After a draw, everyone gets 0.
    Result,
    /// A player gets their own seeds minus the mean of the other players' seeds.
    Margin,
}

impl Reward {
    pub fn named(name: &str) -> PyResult<Self> {
        match name {
            "result" => Ok(Self::Result),
            "margin" => Ok(Self::Margin),
            _ => Err(invalid(format!("reward must be 'result' or 'margin', not {name:?}"))),
        }
    }

    /// The reward of each player, for the final seeds of a round.
    pub fn of(self, score: Score) -> impl Iterator<Item = f32> {
        let others = (score.players().count() - 1) as f32;
        let winner = score.leader();
        score.iter().map(move |(seat, seeds)| match (self, winner) {
            (Self::Margin, _) => f32::from(seeds) - f32::from(SEEDS - seeds) / others,
            (Self::Result, None) => 0.0,
            (Self::Result, Some(winner)) if winner == seat => 1.0,
            (Self::Result, Some(_)) => -1.0 / others,
        })
    }
}

/// The rewards of a match, which its last round decides. They are zero until it is over.
#[pyfunction]
pub fn rewards(game: &PyMatch, reward: &str) -> PyResult<Vec<f32>> {
    let (reward, position) = (Reward::named(reward)?, game.0.game().position());
    Ok(match position.to_move() {
        Some(_) => vec![0.0; position.players().count()],
        None => reward.of(position.stores()).collect(),
    })
}

/// The least and the most that a player can get: the rewards when South takes every seed.
#[pyfunction]
pub fn reward_range(game: &PyMatch, reward: &str) -> PyResult<(f32, f32)> {
    let rewards: Vec<f32> = Reward::named(reward)?.of(south_takes(SEEDS, game.0.game().settings().players)).collect();
    Ok((rewards[1], rewards[0]))
}

/// Returns 1, 0 or -1: the result of a round for two, for a player who ends with this number of seeds.
#[pyfunction]
pub fn result_of(seeds: u8) -> f32 {
    Reward::Result.of(south_takes(seeds.min(SEEDS), Players::Two)).next().unwrap_or_default()
}

fn south_takes(seeds: u8, players: Players) -> Score {
    let mut score = Score::zero(players);
    (score[Seat::South], score[Seat::North]) = (seeds, SEEDS - seeds);
    score
}

/// A proved bound on the turns of a round. Real rounds are far shorter.
///
/// A pit is *full* until it is first emptied. After that, it never holds over three seeds between turns. A full
/// pit can gain at most 44 seeds and be emptied once. A turn that touches no full pit moves seeds nearer to the
/// next full pit, and at most three seeds lie at each distance from 1 to 11. Once no pit is full, the seeds in play
/// are a multiple of four, so eleven pits determine the twelfth, and no board comes twice with the same mover.
#[pyfunction]
pub fn longest_round(game: &PyMatch) -> usize {
    let touching_turns = 12 * (44 + 1);
    let turns_between = 3 * (1..=11).sum::<usize>();
    touching_turns * (turns_between + 1) + game.0.game().settings().players.count() * 4_usize.pow(11)
}
