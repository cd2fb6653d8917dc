//! Who plays a seat, and how a record says so.

use std::fmt;
use std::sync::LazyLock;

use baawa_engine::Level;
use baawa_rules::{Record, Seat};
use clap::builder::PossibleValue;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Level),
}

impl Player {
    /// A person, then the levels from the weakest.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Player>> = LazyLock::new(|| {
            [Player::Human].into_iter().chain(Level::ALL.iter().copied().map(Player::Computer)).collect()
        });
        &ALL
    }

    /// Who plays a seat when no one says.
    pub fn usual(seat: Seat) -> Self {
        if seat == Seat::South { Self::Human } else { Self::Computer(Level::default()) }
    }

    /// Who the seat's tag names, if there is one. Any name but a computer's is a person's.
    pub fn in_record(record: &Record, seat: Seat) -> Option<Self> {
        let name = record.tag(seat.name()).map(str::trim).filter(|name| !name.is_empty())?;
        let level = Level::ALL.iter().find(|&&level| computer_name(level).eq_ignore_ascii_case(name));
        Some(level.copied().map_or(Self::Human, Self::Computer))
    }

    /// The word after `--south`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }
}

pub fn computer_name(level: Level) -> String {
    format!("Computer ({level})")
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl clap::ValueEnum for Player {
    fn value_variants<'a>() -> &'a [Self] {
        Self::all()
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}
