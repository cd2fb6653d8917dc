use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::ParseError;
use crate::text::quoted;

/// A player's place at the board. Turns go South, East, North.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(type = r#""S" | "E" | "N""#))]
pub enum Seat {
    /// Begins with the pits from `A`.
    South,
    /// The third player, absent from a game for two.
    East,
    /// Begins with the pits up to `f`.
    North,
}

impl Seat {
    /// Every seat, in the order of turns.
    pub const ALL: [Self; 3] = [Self::South, Self::East, Self::North];

    /// `S`, `E` or `N`.
    pub const fn letter(self) -> char {
        match self {
            Self::South => 'S',
            Self::East => 'E',
            Self::North => 'N',
        }
    }

    /// `South`, `East` or `North`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::South => "South",
            Self::East => "East",
            Self::North => "North",
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| seat.letter() == letter.to_ascii_uppercase())
    }

    /// The seats in the order in which they follow this one, ending with itself.
    pub(crate) fn followers(self) -> [Self; 3] {
        match self {
            Self::South => [Self::East, Self::North, Self::South],
            Self::East => [Self::North, Self::South, Self::East],
            Self::North => Self::ALL,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a seat's letter or name, in any case.
impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let by_name = || Self::ALL.into_iter().find(|seat| seat.name().eq_ignore_ascii_case(text));
        text.parse()
            .ok()
            .and_then(Self::from_letter)
            .or_else(by_name)
            .ok_or_else(|| ParseError::new(format!("{} is not a seat: the seats are S, E and N", quoted(text))))
    }
}

/// A value for each of [`Seat::ALL`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BySeat<T>(pub [T; 3]);

impl<T> BySeat<T> {
    /// Asks for each seat's value.
    #[inline]
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

/// How many players a match began with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Players {
    /// South and North.
    #[default]
    Two,
    /// South, East and North.
    Three,
}

impl Players {
    /// The game for two or for three.
    pub const fn from_count(count: usize) -> Option<Self> {
        match count {
            2 => Some(Self::Two),
            3 => Some(Self::Three),
            _ => None,
        }
    }

    /// 2 or 3.
    pub const fn count(self) -> usize {
        self.seats().len()
    }

    /// The seats at the board, in the order of turns.
    pub const fn seats(self) -> &'static [Seat] {
        match self {
            Self::Two => &[Seat::South, Seat::North],
            Self::Three => &Seat::ALL,
        }
    }
}
