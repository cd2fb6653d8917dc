//! Positions and lists of moves as text.

use std::fmt;
use std::str::FromStr;

use crate::text::{is_blank, is_dash, quoted};
use crate::{Owners, Pit, Players, Position, PositionError, Rules, Score, Seat, Setup};

/// Text that is not the pit, seat, rules or position that was asked for. Its message names the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    message: String,
}

impl ParseError {
    pub(crate) const fn new(message: String) -> Self {
        Self { message }
    }
}

impl From<PositionError> for ParseError {
    fn from(error: PositionError) -> Self {
        Self::new(error.to_string())
    }
}

/// Reads pit letters, run together or parted by spaces or commas: `Aa A` is three moves.
pub fn parse_moves(text: &str) -> Result<Vec<Pit>, ParseError> {
    let mut moves = Vec::new();
    for word in text.split(|character| character == ',' || is_blank(character)) {
        moves.extend(pits_of(word)?);
    }
    Ok(moves)
}

pub(crate) fn pits_of(word: &str) -> Result<Vec<Pit>, ParseError> {
    word.chars().map(Pit::from_letter).collect::<Option<_>>().ok_or_else(|| {
        ParseError::new(format!("{} is not a move: moves are the pit letters A to F and a to f", quoted(word)))
    })
}

impl Position {
    /// Reads a position that a round can have under these rules. Also reads `start` or `startpos`,
    /// and Oware's form `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`. Any of them may end in `;`.
    pub fn parse_under(text: &str, rules: Rules) -> Result<Self, ParseError> {
        Ok(read_setup(text)?.under(rules)?)
    }

    /// Whether this text is in Oware's form, which does not name the starter. It is read with
    /// South as the starter, and the user should be told so.
    pub fn omits_starter(text: &str) -> bool {
        !text.contains('/') && text.split(is_dash).count() == 15
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { pits: [first, rest @ ..], owners, stores, to_move, starter } = self.0;
        write!(f, "{first}")?;
        for seeds in rest {
            write!(f, "-{seeds}")?;
        }
        write!(f, "/{owners}/{stores}/{}/{}", to_move.map_or('-', Seat::letter), starter.letter())
    }
}

/// These read best in their notation, even in a failed assertion.
macro_rules! debug_as_notation {
    ($($type:ty),*) => {$(
        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_notation!(Owners, Pit, Position, Score);

/// Reads under the default rules. [`Position::parse_under`] takes others.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_under(text, Rules::default())
    }
}

/// The parts of a position as they are written, unchecked.
pub(crate) fn read_setup(text: &str) -> Result<Setup, ParseError> {
    let text = text.trim_start_matches(is_blank).trim_end_matches(|last| last == ';' || is_blank(last));
    let fields: Vec<&str> = text.splitn(6, '/').map(str::trim).collect();
    match *fields {
        [word] if ["start", "startpos"].iter().any(|name| word.eq_ignore_ascii_case(name)) => {
            Ok(Position::start(Players::Two).setup())
        }
        [_] if Position::omits_starter(text) => oware_setup(text),
        [pits, owners, stores, to_move, starter] => Ok(Setup {
            pits: read_pits(&numbers(pits)?)?,
            owners: owners.parse()?,
            stores: read_stores(&numbers(stores)?)?,
            to_move: if to_move.parse().is_ok_and(is_dash) { None } else { Some(to_move.parse()?) },
            starter: starter.parse()?,
        }),
        _ => Err(ParseError::new(format!(
            "{} is not a position: write 'start', or pits/owners/stores/to move/starter, as in {}",
            quoted(text),
            Position::start(Players::Two)
        ))),
    }
}

fn oware_setup(text: &str) -> Result<Setup, ParseError> {
    let (counts, to_move) = text.rsplit_once(is_dash).unwrap_or_default();
    let counts = numbers(counts)?;
    let (pits, stores) = counts.split_at(12);
    Ok(Setup {
        pits: read_pits(pits)?,
        owners: Owners::home(Players::Two),
        stores: read_stores(stores)?,
        to_move: Some(to_move.trim().parse()?),
        starter: Seat::South,
    })
}

fn numbers(field: &str) -> Result<Vec<u8>, ParseError> {
    let number = |word: &str| {
        let digits = word.trim();
        let seeds = digits.parse().ok().filter(|_| !digits.starts_with('+'));
        seeds.ok_or_else(|| ParseError::new(format!("{} is not a number of seeds from 0 to 48", quoted(word))))
    };
    field.split(is_dash).map(number).collect()
}

fn read_pits(counts: &[u8]) -> Result<[u8; 12], ParseError> {
    counts.try_into().map_err(|_| ParseError::new(format!("a position has 12 pits, but this has {}", counts.len())))
}

fn read_stores(counts: &[u8]) -> Result<Score, ParseError> {
    Score::from_slice(counts)
        .ok_or_else(|| ParseError::new(format!("a position has 2 or 3 stores, but this has {}", counts.len())))
}
