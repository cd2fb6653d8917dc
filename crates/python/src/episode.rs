//! What an episode pays at its end, and how long it can last.

use baawa_rules::{Players, SEEDS, Score, Seat};
use pyo3::prelude::*;

use crate::convert::invalid;
use crate::game::PyMatch;

/// Both kinds add up to zero.
#[derive(Clone, Copy)]
pub enum Reward {
    /// 1 for the winner, paid in equal parts by the others; nothing after a draw.
    Result,
    /// A player's seeds less the mean of the others'.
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

/// 1, 0 or -1: how a round for two ends for a player with so many seeds.
#[pyfunction]
pub fn result_of(seeds: u8) -> f32 {
    Reward::Result.of(south_takes(seeds.min(SEEDS), Players::Two)).next().unwrap_or_default()
}

fn south_takes(seeds: u8, players: Players) -> Score {
    let mut score = Score::zero(players);
    (score[Seat::South], score[Seat::North]) = (seeds, SEEDS - seeds);
    score
}

/// A proved bound on the turns of a round, though far above any that is met in play.
///
/// A pit is *full* until it is first emptied, and never rests above three after that. A full pit can
/// gain at most 44 seeds and be emptied once. A turn that touches none moves seeds nearer to the next
/// one, and at most three seeds lie at each distance from 1 to 11. Once no pit is full, the seeds in
/// play are a multiple of four, so eleven pits settle the twelfth, and no board and mover come twice.
#[pyfunction]
pub fn longest_round(game: &PyMatch) -> usize {
    let touching_turns = 12 * (44 + 1);
    let turns_between = 3 * (1..=11).sum::<usize>();
    touching_turns * (turns_between + 1) + game.0.game().settings().players.count() * 4_usize.pow(11)
}
