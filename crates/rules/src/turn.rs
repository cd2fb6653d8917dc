//! What a turn reports: its events, and how it leaves the round.

use std::fmt;

use crate::{Pit, Position, Score, Seat};

/// Why a round ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
pub enum End {
    /// A capture left eight seeds in play. The starter takes them.
    LastEight,
    /// The turn would never have ended. The starter takes the rest, or they are shared.
    EndlessSowing,
    /// The same board came again with the same player to move. The starter takes the rest, or they are shared.
    Repetition,
    /// A player had no seeds, under rules that end the round for it, or every seed was captured.
    NoSeeds,
    /// Under `play-on`, a capture left four seeds in play. The player who made the capture takes them.
    LastFour,
}

impl End {
    /// `last-eight`, `endless-sowing`, `repetition`, `no-seeds` or `last-four`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LastEight => "last-eight",
            Self::EndlessSowing => "endless-sowing",
            Self::Repetition => "repetition",
            Self::NoSeeds => "no-seeds",
            Self::LastFour => "last-four",
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a four went to the seat that took it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
pub enum CaptureKind {
    /// A seed other than the last in hand made four, so the pit's owner takes the four.
    Owner,
    /// The last seed in hand made four, so the mover takes the four.
    LastSeed,
}

/// One thing that happens in a turn, for a front end to animate or speak.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "_wire",
    derive(serde::Serialize, ts_rs::TS),
    serde(tag = "event", rename_all = "kebab-case"),
    ts(rename = "TurnEvent")
)]
pub enum Event {
    /// A lap begins. Every lift after a turn's first is a relay.
    Lift {
        /// The pit that is emptied.
        pit: Pit,
        /// The seeds now in hand.
        seeds: u8,
    },
    /// One seed leaves the hand.
    Drop {
        /// The pit in which the seed falls.
        pit: Pit,
        /// The seeds now in that pit.
        seeds: u8,
    },
    /// Four seeds go to a store.
    Capture {
        /// The pit that is emptied.
        pit: Pit,
        /// Who takes the four.
        by: Seat,
        /// The rule that gives the four to that seat.
        kind: CaptureKind,
    },
    /// A seat that owns pits has no seeds, and is passed over.
    Pass {
        /// Who misses a turn.
        seat: Seat,
    },
    /// The round is over, and the seeds in the pits and in hand go to one store.
    End {
        /// Why the round ended.
        end: End,
        /// Who takes the rest.
        taker: Seat,
        /// How many seeds the taker gets.
        seeds: u8,
    },
    /// The round is over, and the two players take half each of the seeds in the pits and in hand.
    Share {
        /// Why the round ended.
        end: End,
        /// How many seeds are shared in all.
        seeds: u8,
    },
}

/// A turn that has been played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Who moved.
    pub seat: Seat,
    /// The pit that was played.
    pub pit: Pit,
    /// The seeds that each seat captured in fours, without those taken at the round's end.
    pub captured: Score,
    /// Why the round ended, if it did.
    pub end: Option<End>,
    /// The position that the turn left.
    pub after: Position,
}
