//! How long play tends to take. A test in the engine checks these figures against random play.

use crate::{LastEight, NoSeeds, Players, Rules, Settings};

/// The lengths of a round and of a match, with random moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize))]
pub struct Pace {
    /// The mean number of turns in a first round.
    pub turns: u32,
    /// The median number of rounds in a match, for each of [`Settings::GOALS`].
    pub rounds: [u32; 6],
}

impl Pace {
    /// The pace of play under these rules, for this number of players.
    pub fn of(rules: Rules, players: Players) -> Self {
        use {LastEight::*, NoSeeds::*};
        let (turns, rounds) = match (rules.last_eight, rules.no_seeds) {
            _ if players == Players::Three => (12, [5, 15, 40, 80, 200, 1300]),
            (TurnEnd, Share) => (12, [1, 3, 9, 28, 160, 1300]),
            (AtOnce | TurnEnd, Pass | Share | Feed) => (12, [1, 3, 9, 34, 160, 1300]),
            (AtOnce | TurnEnd, End) => (12, [1, 3, 8, 23, 45, 60]),
            (PlayOn, Pass | Feed) => (55, [1, 2, 4, 8, 17, 45]),
            (PlayOn, End) => (55, [1, 2, 4, 7, 11, 16]),
            (PlayOn, Share) => (55, [1, 2, 5, 13, 50, 550]),
            (Never, Pass) => (100, [1, 2, 3, 7, 13, 35]),
            (Never, End) => (70, [1, 2, 4, 7, 10, 14]),
            (Never, Share) => (70, [1, 2, 4, 11, 45, 500]),
            (Never, Feed) => (90, [1, 2, 4, 7, 15, 45]),
        };
        Self { turns, rounds }
    }

    /// The rounds that a match with these settings tends to take. The goal must be in [`Settings::GOALS`].
    pub fn rounds_of(settings: &Settings) -> u32 {
        let rounds =
            Self::of(settings.rules, settings.players).rounds[usize::from(settings.goal - Settings::GOALS.start())];
        rounds.min(settings.max_rounds.unwrap_or(u32::MAX))
    }
}
