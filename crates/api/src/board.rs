//! Seats, scores and positions as the app sees them. A pit is its index in sowing order.

use baawa_engine::Solver;
use baawa_rules::{self as rules, Pit, PositionError};
use serde::{Deserialize, Serialize};

use crate::Error;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Seat {
    S,
    E,
    N,
}

impl From<rules::Seat> for Seat {
    fn from(seat: rules::Seat) -> Self {
        match seat {
            rules::Seat::South => Self::S,
            rules::Seat::East => Self::E,
            rules::Seat::North => Self::N,
        }
    }
}

impl From<Seat> for rules::Seat {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::S => Self::South,
            Seat::E => Self::East,
            Seat::N => Self::North,
        }
    }
}

pub fn seats(seats: &[rules::Seat]) -> Vec<Seat> {
    seats.iter().copied().map(Seat::from).collect()
}

pub fn players(count: usize) -> Result<rules::Players, Error> {
    rules::Players::from_count(count).ok_or_else(|| Error::bad_input(format!("there are 2 or 3 players, not {count}")))
}

pub fn pit(index: u8) -> Result<Pit, Error> {
    Pit::from_index(index.into()).ok_or_else(|| Error::bad_input(format!("the pits are 0 to 11, not {index}")))
}

pub const fn index(pit: Pit) -> u8 {
    pit.index() as u8
}

pub fn indices(pits: impl IntoIterator<Item = Pit>) -> Vec<u8> {
    pits.into_iter().map(index).collect()
}

/// Seeds or pits for each seat. East has none in a game for two.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "UPPERCASE")]
pub struct Score {
    s: u8,
    e: u8,
    n: u8,
}

impl From<rules::Score> for Score {
    fn from(score: rules::Score) -> Self {
        let [s, e, n] = rules::Seat::ALL.map(|seat| score[seat]);
        Self { s, e, n }
    }
}

/// What is on the board, whether or not it is legal.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    seats: Vec<Seat>,
    #[cfg_attr(test, ts(as = "Vec<u8>"))]
    pits: [u8; 12],
    #[cfg_attr(test, ts(as = "Vec<Seat>"))]
    owners: [Seat; 12],
    stores: Score,
    to_move: Option<Seat>,
    starter: Seat,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    text: String,
    #[serde(flatten)]
    setup: Setup,
}

impl From<&rules::Position> for Position {
    fn from(position: &rules::Position) -> Self {
        let setup = Setup {
            seats: seats(position.players().seats()),
            pits: position.pits(),
            owners: Pit::ALL.map(|pit| position.owners()[pit].into()),
            stores: position.stores().into(),
            to_move: position.to_move().map(Seat::from),
            starter: position.starter().into(),
        };
        Self { text: position.to_string(), setup }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskPosition {
    text: String,
}

impl AskPosition {
    pub fn answer(self, _: &mut Solver) -> Result<Position, Error> {
        Ok(Position::from(&self.text.parse()?))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskCheck {
    setup: Setup,
}

/// A legal position, or the first thing that is wrong with it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Checked {
    Legal { text: String },
    SeedCount { seeds: u32 },
    PartialFour { seat: Seat },
    SeatIsOut { seat: Seat },
    MoverHasNoSeeds { seat: Seat },
    TooFewInPlay { seeds: u8 },
    Other { message: String },
}

impl AskCheck {
    pub fn answer(self, _: &mut Solver) -> Result<Checked, Error> {
        let Setup { seats, pits, owners, stores: Score { s, e, n }, to_move, starter } = self.setup;
        let setup = rules::Setup {
            pits,
            owners: owners.map(rules::Seat::from).into(),
            stores: rules::Score::from_fn(players(seats.len())?, |seat| [s, e, n][seat as usize]),
            to_move: to_move.map(rules::Seat::from),
            starter: starter.into(),
        };
        Ok(match rules::Position::try_from(setup) {
            Ok(position) => Checked::Legal { text: position.to_string() },
            Err(PositionError::SeedCount(seeds)) => Checked::SeedCount { seeds },
            Err(PositionError::PartialFour(seat)) => Checked::PartialFour { seat: seat.into() },
            Err(PositionError::SeatIsOut(seat)) => Checked::SeatIsOut { seat: seat.into() },
            Err(PositionError::MoverHasNoSeeds(seat)) => Checked::MoverHasNoSeeds { seat: seat.into() },
            Err(PositionError::TooFewInPlay(seeds)) => Checked::TooFewInPlay { seeds },
            Err(other) => Checked::Other { message: other.to_string() },
        })
    }
}
