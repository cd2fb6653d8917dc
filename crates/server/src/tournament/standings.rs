//! What each game counts for, and the order of the players.

use std::cmp::{Ordering, Reverse};

use baawa_rules::internal::TwoRounds;
use baawa_rules::{SEEDS, Seat};

use super::{Board, Outcome, Pairing, Played, Tournament, Verdict};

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
    /// Players who are level on everything share one.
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
    /// How its tables stand, whatever the organiser has entered.
    pub fn contest(&self, played: &Played) -> TwoRounds {
        TwoRounds::of([0, 1].map(|index| played.get(self.pairing.tables().get(index)?).copied()))
    }

    /// The seeds that count, or those so far. A result without seeds has none.
    pub fn seeds(&self, played: &Played) -> Option<[u8; 2]> {
        match self.verdict {
            Some(Verdict::Seeds(seeds)) => Some(seeds),
            Some(Verdict::Outcome(_)) => None,
            None => {
                let seeds = self.contest(played).seeds;
                (seeds.total() > 0).then(|| [seeds[Seat::South], seeds[Seat::North]])
            }
        }
    }

    /// A share for each player, once a game has a result.
    pub fn shares(&self, played: &Played) -> Option<[Share; 2]> {
        if let Some(Verdict::Outcome(outcome)) = self.verdict {
            let half_points = match outcome {
                Outcome::FirstWins => [WIN, 0],
                Outcome::SecondWins => [0, WIN],
                Outcome::Draw => [DRAW, DRAW],
                Outcome::BothLose => [0, 0],
            };
            return Some(half_points.map(Share::without_play));
        }
        let [first, second] = self.seeds(played).filter(|_| self.verdict.is_some() || self.contest(played).is_over)?;
        Some([(first, second), (second, first)].map(|(own, other)| {
            let half_points = match own.cmp(&other) {
                Ordering::Greater => WIN,
                Ordering::Equal => DRAW,
                Ordering::Less => 0,
            };
            Share { half_points, seeds: own.into() }
        }))
    }
}

impl Share {
    pub const BYE: Self = Self::without_play(WIN);

    /// It counts for the seeds of an even game, so that it neither wins nor loses a tie-break.
    const fn without_play(half_points: u32) -> Self {
        Self { half_points, seeds: if half_points > 0 { SEEDS as u32 } else { 0 } }
    }
}

impl Row {
    fn add(&mut self, share: Share) {
        self.half_points += share.half_points;
        self.seeds += share.seeds;
    }

    fn merit(&self) -> impl Ord + use<> {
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
        rows.sort_by_key(|row| Reverse(row.merit()));
        for place in 0..rows.len() {
            let is_level = place > 0 && rows[place - 1].merit() == rows[place].merit();
            rows[place].rank = if is_level { rows[place - 1].rank } else { place + 1 };
        }
        rows
    }

    /// Whether every game of the latest round has a result, as is so before the first.
    pub fn is_round_over(&self, played: &Played) -> bool {
        let mut boards = self.rounds.last().into_iter().flatten();
        boards.all(|board| board.pairing.tables().is_empty() || board.shares(played).is_some())
    }
}

pub fn points(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0
}
