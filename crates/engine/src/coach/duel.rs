use std::ops::{Add, Range};

use baawa_rules::{Owners, Pit, Players, Position, Round, Rules, Seat};

use crate::{Cancelled, Computer, Level, Random, Solver};

/// Single rounds between two players, South and North, who take turns to start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Duel {
    levels: [Option<Level>; 2],
    rules: Rules,
    seed: u64,
}

/// The rounds of a [`Duel`], as its first player sees them. Tallies can be added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Rounds won.
    pub wins: u64,
    /// Rounds drawn.
    pub draws: u64,
    /// Rounds lost.
    pub losses: u64,
    /// Seeds captured in all.
    pub seeds: u64,
}

impl Duel {
    /// A player with no level moves at random.
    pub const fn new(first: Option<Level>, second: Option<Level>, rules: Rules, seed: u64) -> Self {
        Self { levels: [first, second], rules, seed }
    }

    /// Plays the rounds with these numbers. A round depends only on its number, so threads can share the work.
    pub fn play(&self, rounds: Range<u64>, solver: &mut Solver) -> Result<Tally, Cancelled> {
        self.play_by_starter(rounds, solver).map(|[starting, replying]| starting + replying)
    }

    /// As [`Duel::play`], with one tally for the rounds that the first player started, and one for the rest.
    pub fn play_by_starter(&self, rounds: Range<u64>, solver: &mut Solver) -> Result<[Tally; 2], Cancelled> {
        let mut tallies = [Tally::default(); 2];
        for number in rounds {
            let end = *self.round(number, solver)?.position();
            let (seeds, tally) = (end.stores()[Seat::South], &mut tallies[usize::from(end.starter() != Seat::South)]);
            tally.wins += u64::from(seeds > 24);
            tally.draws += u64::from(seeds == 24);
            tally.losses += u64::from(seeds < 24);
            tally.seeds += u64::from(seeds);
        }
        Ok(tallies)
    }

    fn round(&self, number: u64, solver: &mut Solver) -> Result<Round, Cancelled> {
        let starter = if number.is_multiple_of(2) { Seat::South } else { Seat::North };
        let opening = Position::opening(Players::Two, Owners::home(Players::Two), starter);
        let mut round = Round::new(opening.expect("either seat may start"), self.rules);
        let mut random = Random::stream(self.seed, number);
        while let Some(seat) = round.position().to_move() {
            let pit = match self.levels[usize::from(seat == Seat::North)] {
                Some(level) => Computer::new(level, random.next_u64()).choose_in_round(&round, solver)?,
                None => random.pick(&round.legal_moves().collect::<Vec<Pit>>()),
            };
            round.play(pit.expect("the mover has seeds")).expect("the move is legal");
        }
        Ok(round)
    }
}

impl Tally {
    /// How many rounds were played.
    pub const fn rounds(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1, where a draw is half a win.
    pub fn score(self) -> f64 {
        (self.wins as f64 + self.draws as f64 / 2.0) / self.rounds() as f64
    }

    /// Half the width of a 95% confidence interval for the score. Two wins and two losses are
    /// added to the spread, so that a short or one-sided duel does not look certain.
    pub fn margin(self) -> f64 {
        let padded = Self { wins: self.wins + 2, losses: self.losses + 2, ..self };
        let rounds = padded.rounds() as f64;
        let mean_square = (padded.wins as f64 + padded.draws as f64 / 4.0) / rounds;
        1.96 * ((mean_square - padded.score().powi(2)) / rounds).sqrt()
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            seeds: self.seeds + other.seeds,
        }
    }
}
