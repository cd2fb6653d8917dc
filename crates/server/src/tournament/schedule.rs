//! Suggests the rounds and the clock that fit the time that a club has.

use serde::Serialize;

use super::System;
use super::judge::usual_swiss_rounds;
use super::pairing::rounds_for_all;
use crate::table::TimeControl;

/// The minutes in each round for finding a board and entering the results.
const CHANGEOVER_MINUTES: u32 = 2;
/// The fewest minutes in which children can be expected to play both halves of a game.
const SHORTEST_GAME_MINUTES: u32 = 10;
/// The minutes of each half that go on sowing and on increments, and so are on neither clock at the start.
const SOWING_MINUTES: u32 = 2;
const INCREMENT_SECONDS: u32 = 3;

#[derive(Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct Schedule {
    /// The rounds to play unless the organiser chooses another number.
    rounds: usize,
    /// Past this many rounds, a Swiss round would have to repeat a game.
    most_rounds: usize,
    /// This is `None` unless the organiser has said how long there is.
    timing: Option<Timing>,
}

#[derive(Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    round_minutes: u32,
    clock: TimeControl,
    /// The minutes that these rounds need, if the organiser has fewer.
    minutes_needed: Option<u32>,
}

impl Schedule {
    /// `chosen_rounds` is the organiser's own number of rounds.
    pub fn new(players: usize, system: System, minutes: Option<u32>, chosen_rounds: Option<usize>) -> Self {
        let most_rounds = rounds_for_all(players);
        let fitting = minutes.map_or(u32::MAX, |minutes| minutes / (SHORTEST_GAME_MINUTES + CHANGEOVER_MINUTES));
        let rounds = match system {
            System::Swiss => usual_swiss_rounds(players).min(fitting.max(1) as usize),
            System::AllPlayAll => most_rounds,
        };
        let timing = minutes.map(|minutes| Timing::new(minutes, chosen_rounds.unwrap_or(rounds).max(1) as u32));
        Self { rounds, most_rounds, timing }
    }
}

impl Timing {
    fn new(minutes: u32, rounds: u32) -> Self {
        let round_minutes = (minutes / rounds).saturating_sub(CHANGEOVER_MINUTES).max(1);
        // A game has two halves, and each half has two clocks.
        let clock_minutes = ((round_minutes / 2).saturating_sub(SOWING_MINUTES) / 2).max(1);
        let clock = TimeControl { seconds: 60 * clock_minutes, increment: INCREMENT_SECONDS };
        let needed = rounds * (SHORTEST_GAME_MINUTES + CHANGEOVER_MINUTES);
        Self { round_minutes, clock, minutes_needed: (needed > minutes).then_some(needed) }
    }
}
