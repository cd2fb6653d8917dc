//! Who plays a seat: a person or a level of the computer.

use std::fmt;

use baawa_rules::Seat;

use crate::Level;

/// The most characters in a name or a title that someone types, wherever they type it.
pub const LONGEST_NAME: usize = 40;

/// The person or computer who was given a seat. Browsers store this JSON, so its fields may not change.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct Sitter {
    /// A person's name, which may be empty.
    pub name: String,
    /// `None` for a person.
    pub level: Option<Level>,
}

/// The computer that plays on for a person who has resigned from a match of three. Browsers store this JSON.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct Takeover {
    pub level: Level,
    /// How many turns had been played by then, if that is known.
    pub turns: Option<usize>,
}

/// The kind of player that a flag or a menu chooses for a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayerKind {
    Human,
    Computer(Level),
}

impl Sitter {
    /// The sitter whom a record calls by this name.
    pub fn named(name: &str) -> Self {
        let level = PlayerKind::named(name).level();
        Self { name: if level.is_some() { String::new() } else { name.to_owned() }, level }
    }

    /// What a record calls this sitter. It is empty for a person with no name.
    pub fn name_in_record(&self) -> String {
        self.level.map_or_else(|| self.name.clone(), PlayerKind::computer_name)
    }
}

impl PlayerKind {
    /// A person, then the levels from the weakest.
    pub fn all() -> Vec<Self> {
        [Self::Human].into_iter().chain(Level::ALL.iter().copied().map(Self::Computer)).collect()
    }

    /// Who plays a seat when no one says.
    pub fn usual(seat: Seat) -> Self {
        if seat == Seat::South { Self::Human } else { Self::Computer(Level::default()) }
    }

    /// The player who has this name in a record. Any name but a computer's is a person's.
    pub fn named(name: &str) -> Self {
        let level = Level::ALL.iter().find(|&&level| Self::computer_name(level).eq_ignore_ascii_case(name.trim()));
        level.copied().map_or(Self::Human, Self::Computer)
    }

    /// What a record calls a level, such as `Computer (easy)`.
    pub fn computer_name(level: Level) -> String {
        format!("Computer ({level})")
    }

    /// The computer's level, or `None` for a person.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }

    /// `human`, or a level's name.
    pub fn word(self) -> &'static str {
        self.level().map_or("human", Level::name)
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
