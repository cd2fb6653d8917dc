//! The rules of Ba-awa, a Ghanaian mancala with relay sowing and captures of four.
//!
//! A [`Position`] is a moment of play, a [`Round`] remembers the positions it has had, a [`Match`]
//! is a series of rounds in which pits change hands, and a [`Record`] is a match as text.
//! The crate does no I/O and reads no clock.
//!
//! ```
//! use baawa_rules::{Match, Record, Seat, Settings};
//!
//! let mut game = Match::new(Settings::default())?;
//! game.play("A".parse()?)?;
//! let turn = game.play("a".parse()?)?;
//! assert_eq!(turn.captured[Seat::North], 4);
//!
//! let record: Record = "1. A a+4 *".parse()?;
//! assert_eq!(record.game(), &game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod fault;
mod game;
mod house_rules;
mod named_games;
#[allow(missing_docs)]
mod narration;
mod notation;
mod owners;
mod pace;
mod perft;
mod pit;
mod position;
pub mod record;
mod round;
mod score;
mod seat;
mod settings;
mod sowing;
mod text;
mod turn;
#[cfg(feature = "_wire")]
mod wire;

pub use game::{Match, Status};
pub use house_rules::{LastEight, NoSeeds, Rules};
pub use notation::{ParseError, parse_moves};
pub use owners::Owners;
pub use perft::perft;
pub use pit::Pit;
pub use position::{IllegalMove, Position, PositionError, Setup};
pub use record::Record;
pub use round::Round;
pub use score::Score;
pub use seat::{Players, Seat};
pub use settings::{Length, Settings, SettingsError};
pub use text::{decode, printable};
pub use turn::{CaptureKind, End, Event, Turn};

/// What the project's own crates share. No part of the stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::cause::{Cause, Coded, English};
    pub use crate::fault::Fault;
    pub use crate::house_rules::{Choice, WithThree};
    pub use crate::named_games::NamedGame;
    pub use crate::narration::{Capture, Ending, Fill, Handover, Played, Rest, Summary};
    pub use crate::pace::Pace;
    pub use crate::record::reader::{Limits, read_within};
    pub use crate::seat::BySeat;
    pub use crate::settings::HeadStart;
    pub use crate::text::{Quote, encoding_of, quoted};
}

/// The seeds of a round, in the pits and the stores together.
pub const SEEDS: u8 = 48;
