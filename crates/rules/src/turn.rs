//! What a turn reports: its events, its outcome, or why it was refused.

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
    /// The round had already had this board with this player to move. The rest go as after endless sowing.
    Repetition,
    /// A player had no seeds, under rules that end the round for it, or every seed was captured.
    NoSeeds,
    /// Under `play-on`, a capture left four seeds in play. Whoever made it takes them.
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
    /// A seed made four in passing, so the pit's owner takes it.
    Owner,
    /// The last seed in hand made four, so the mover takes it.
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
        /// Where it falls.
        pit: Pit,
        /// The seeds now in that pit.
        seeds: u8,
    },
    /// Four seeds go to a store.
    Capture {
        /// The pit that is emptied.
        pit: Pit,
        /// Who takes them.
        by: Seat,
        /// By which rule.
        kind: CaptureKind,
    },
    /// A seat that is still in has no seeds, and is passed over.
    Pass {
        /// Who misses a turn.
        seat: Seat,
    },
    /// The round is over, and the seeds in the pits and in hand go to one store.
    End {
        /// Why it ended.
        end: End,
        /// Who takes the rest.
        taker: Seat,
        /// How many seeds that is.
        seeds: u8,
    },
    /// The round is over, and the two players take half each of the seeds in the pits and in hand.
    Share {
        /// Why it ended.
        end: End,
        /// How many seeds that is in all.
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

/// Why a move was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[cfg_attr(
    feature = "_wire",
    derive(serde::Serialize, ts_rs::TS),
    serde(tag = "kind", content = "of", rename_all = "kebab-case")
)]
pub enum IllegalMove {
    /// The pit is someone else's.
    #[error("pit {pit} belongs to {owner}, and it is {mover}'s turn")]
    NotOwner {
        /// The pit that was asked for.
        pit: Pit,
        /// Who owns it.
        owner: Seat,
        /// Whose turn it is.
        mover: Seat,
    },
    /// There is nothing to lift.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// The round has ended.
    #[error("the round is over")]
    RoundOver,
    /// The match has ended.
    #[error("the match is over")]
    MatchOver,
    /// Under `feed`, the other player has no seeds, and this move would leave them none.
    #[error("{hungry} has no seeds and must be fed, but pit {pit} would leave {hungry} none")]
    DoesNotFeed {
        /// The pit that was asked for.
        pit: Pit,
        /// Who has no seeds.
        hungry: Seat,
    },
}
