//! What each game counts for.

use baawa_engine::sitting::{Cause, EnteredResult, Outcome};
use baawa_rules::{SEEDS, Score, Seat};

use super::{Board, Played, Tournament};
use crate::refusal::Refusal;

/// Points are counted in halves, so that they are whole numbers.
pub const WIN: u32 = 2;
pub const DRAW: u32 = 1;

/// What one player takes from one board.
#[derive(Debug, Clone, Copy)]
pub struct Share {
    pub half_points: u32,
    pub seeds: u32,
}

impl Board {
    /// The seeds of the first half and of the second, once that half is over.
    fn halves(&self, played: &Played) -> [Option<Score>; 2] {
        [0, 1].map(|index| played.get(self.pairing.tables().get(index)?).copied())
    }

    /// The result at the tables, whatever the organiser has entered.
    pub fn outcome_as_played(&self, played: &Played) -> Option<Outcome> {
        let [first, second] = self.halves(played);
        Some(Outcome::of_both_rounds(first?, second?))
    }

    fn outcome(&self, played: &Played) -> Option<Outcome> {
        self.entered.map(EnteredResult::outcome).or_else(|| self.outcome_as_played(played))
    }

    /// The seeds that count, or those of the first half while the second is played.
    pub fn seeds(&self, played: &Played) -> Option<[u8; 2]> {
        let seeds = self.outcome(played).map_or(self.halves(played)[0], |outcome| outcome.score)?;
        Some([seeds[Seat::South], seeds[Seat::North]])
    }

    /// A share for each player, once a game has a result.
    pub fn shares(&self, played: &Played) -> Option<[Share; 2]> {
        let Outcome { winner, cause, score, .. } = self.outcome(played)?;
        Some([Seat::South, Seat::North].map(|seat| {
            let half_points = match winner {
                Some(winner) if winner == seat => WIN,
                None if cause != Cause::BothLose => DRAW,
                _ => 0,
            };
            score.map_or(Share::without_play(half_points), |seeds| Share { half_points, seeds: seeds[seat].into() })
        }))
    }

    fn is_unfinished(&self, played: &Played) -> bool {
        !self.pairing.tables().is_empty() && self.outcome(played).is_none()
    }
}

impl Share {
    /// A point or a half that was not played for brings the seeds of an even game, so that it does not decide a tie.
    pub const fn without_play(half_points: u32) -> Self {
        Self { half_points, seeds: if half_points > 0 { SEEDS as u32 } else { 0 } }
    }
}

impl Tournament {
    /// Whether every game of the latest round has a result. This is also true before the first round.
    pub fn is_round_over(&self, played: &Played) -> bool {
        !self.rounds.last().into_iter().flatten().any(|board| board.is_unfinished(played))
    }

    /// The board's number and the first table of each game of a round that has no result.
    pub fn unfinished_games(&self, round: usize, played: &Played) -> Result<Vec<(usize, &str)>, Refusal> {
        let unpaired = || Refusal::NotPaired(round);
        let boards = (1..).zip(self.rounds.get(round.wrapping_sub(1)).ok_or_else(unpaired)?);
        let unfinished = boards.filter(|(_, board)| board.is_unfinished(played));
        Ok(unfinished.map(|(number, board)| (number, board.pairing.tables()[0].as_str())).collect())
    }
}

pub fn points(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0
}
