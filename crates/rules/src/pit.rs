const LETTERS: &str = "ABCDEFabcdef";

/// One of the twelve pits. It keeps its letter whoever owns it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Pit(u8);

impl Pit {
    /// The pits in sowing order: `A` to `F`, then `a` to `f`.
    pub const ALL: [Self; 12] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self(10), Self(11)];

    /// The pit at this place in sowing order, from 0 to 11.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The pit with this letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS.find(letter).and_then(Self::from_index)
    }

    /// The place in sowing order, from 0 to 11.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The letter that names the pit.
    pub const fn letter(self) -> char {
        LETTERS.as_bytes()[self.index()] as char
    }

    /// The pit that is sown after this one.
    #[must_use]
    pub const fn next(self) -> Self {
        Self(if self.0 == 11 { 0 } else { self.0 + 1 })
    }

    /// The pit with the same letter in the other case.
    pub(crate) const fn in_other_case(self) -> Self {
        Self((self.0 + 6) % 12)
    }
}
