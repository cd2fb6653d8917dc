//! What each game counts for, and the order of the players.

use std::cmp::Reverse;

use baawa_engine::sitting::{Cause, EnteredResult, Outcome};
use baawa_rules::{SEEDS, Score, Seat};

use super::{Board, Pairing, Played, Tournament};

/// Points are counted in halves, so that they are whole numbers.
const WIN: u32 = 2;
const DRAW: u32 = 1;

/// What one player takes from one board.
#[derive(Debug, Clone, Copy)]
pub struct Share {
    pub half_points: u32,
    pub seeds: u32,
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub player: usize,
    /// Players who are level on everything share a rank.
    pub rank: usize,
    pub half_points: u32,
    pub opponents_half_points: u32,
    pub seeds: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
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
}

impl Share {
    pub const BYE: Self = Self::without_play(WIN);

    /// A point or a half that was not played for brings the seeds of an even game, so that it does not decide a tie.
    const fn without_play(half_points: u32) -> Self {
        Self { half_points, seeds: if half_points > 0 { SEEDS as u32 } else { 0 } }
    }
}

impl Row {
    fn add(&mut self, share: Share) {
        self.half_points += share.half_points;
        self.seeds += share.seeds;
    }

    fn sort_key(&self) -> impl Ord + use<> {
        (self.half_points, self.opponents_half_points, self.seeds)
    }
}

impl Tournament {
    /// Best first: by points, then by the points of the opponents, then by seeds.
    pub fn standings(&self, played: &Played) -> Vec<Row> {
        let mut rows: Vec<Row> = (0..self.players.len()).map(|player| Row { player, ..Row::default() }).collect();
        let mut finished = Vec::new();
        for board in self.boards() {
            match (&board.pairing, board.shares(played)) {
                (&Pairing::Bye(player), _) => {
                    rows[player].add(Share::BYE);
                    rows[player].byes += 1;
                }
                (&Pairing::Game { players, .. }, Some(shares)) => {
                    for (player, share) in players.into_iter().zip(shares) {
                        let row = &mut rows[player];
                        row.add(share);
                        row.wins += u32::from(share.half_points == WIN);
                        row.draws += u32::from(share.half_points == DRAW);
                        row.losses += u32::from(share.half_points == 0);
                    }
                    finished.push(players);
                }
                (Pairing::Game { .. }, None) => {}
            }
        }
        for [one, other] in finished {
            rows[one].opponents_half_points += rows[other].half_points;
            rows[other].opponents_half_points += rows[one].half_points;
        }
        rows.sort_by_key(|row| Reverse(row.sort_key()));
        for place in 0..rows.len() {
            let is_level = place > 0 && rows[place - 1].sort_key() == rows[place].sort_key();
            rows[place].rank = if is_level { rows[place - 1].rank } else { place + 1 };
        }
        rows
    }

    /// Whether every game of the latest round has a result. This is also true before the first round.
    pub fn is_round_over(&self, played: &Played) -> bool {
        let mut boards = self.rounds.last().into_iter().flatten();
        boards.all(|board| board.pairing.tables().is_empty() || board.shares(played).is_some())
    }
}

pub fn points(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0
}
