use std::ops::{Index, IndexMut};

/// A player's place at the board. Turns go South, East, North.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(type = r#""S" | "E" | "N""#))]
pub enum Seat {
    /// The first player, whose pits begin at `A`.
    South,
    /// The third player, who is absent from a game for two.
    East,
    /// The last player, whose pits end at `f`.
    North,
}

impl Seat {
    /// Every seat, in the order of turns.
    pub const ALL: [Self; 3] = [Self::South, Self::East, Self::North];

    /// `S`, `E` or `N`.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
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

    /// All three seats in the order of their next turns, so this seat comes last.
    pub(crate) fn following_seats(self) -> [Self; 3] {
        match self {
            Self::South => [Self::East, Self::North, Self::South],
            Self::East => [Self::North, Self::South, Self::East],
            Self::North => Self::ALL,
        }
    }
}

/// A value for each of [`Seat::ALL`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BySeat<T>(pub [T; 3]);

impl<T> BySeat<T> {
    /// Calls `value` for each seat.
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
    /// Returns `None` unless the count is 2 or 3.
    pub const fn from_count(count: usize) -> Option<Self> {
        match count {
            2 => Some(Self::Two),
            3 => Some(Self::Three),
            _ => None,
        }
    }

    /// The number of players: 2 or 3.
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
