//! Who plays a seat, and how a record says so.

use std::fmt;

use baawa_rules::record::TagError;
use baawa_rules::{Record, Seat};

use crate::Level;

/// A person, or the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// Anyone whose name is not a computer's.
    Human,
    /// Named as `Computer (easy)`.
    Computer(Level),
}

impl Player {
    /// A person, then the levels from the weakest.
    pub fn all() -> Vec<Self> {
        [Self::Human].into_iter().chain(Level::ALL.iter().copied().map(Self::Computer)).collect()
    }

    /// Who plays a seat when no one says.
    pub fn usual(seat: Seat) -> Self {
        if seat == Seat::South { Self::Human } else { Self::Computer(Level::default()) }
    }

    /// Who goes by this name.
    pub fn named(name: &str) -> Self {
        let level = Level::ALL.iter().find(|&&level| Self::computer_name(level).eq_ignore_ascii_case(name.trim()));
        level.copied().map_or(Self::Human, Self::Computer)
    }

    /// Who the seat's tag names, if it names anyone.
    pub fn in_record(record: &Record, seat: Seat) -> Option<Self> {
        record.tag(seat.name()).filter(|name| !name.trim().is_empty()).map(Self::named)
    }

    /// What a level is called in a record.
    pub fn computer_name(level: Level) -> String {
        format!("Computer ({level})")
    }

    /// Gives a name to each seat that the record leaves without one. People are numbered from 1.
    pub fn name_seats(record: &mut Record, player: impl Fn(Seat) -> Self) -> Result<(), TagError> {
        let mut people = 0;
        for &seat in record.game().settings().players.seats() {
            let named = Self::in_record(record, seat);
            people += usize::from(named.unwrap_or(player(seat)) == Self::Human);
            if named.is_none() {
                record
                    .set_tag(seat.name(), &player(seat).level().map_or(Self::numbered(people), Self::computer_name))?;
            }
        }
        Ok(())
    }

    /// The seats of people who have only the name that [`Self::name_seats`] gives.
    pub fn unnamed_seats(record: &Record) -> Vec<Seat> {
        let seats = record.game().settings().players.seats().iter().copied();
        let people = seats.filter(|&seat| Self::in_record(record, seat).is_none_or(|player| player == Self::Human));
        let is_numbered = |&(number, seat): &(usize, Seat)| record.tag(seat.name()) == Some(&Self::numbered(number));
        (1..).zip(people).filter(is_numbered).map(|(_, seat)| seat).collect()
    }

    fn numbered(person: usize) -> String {
        format!("Player {person}")
    }

    /// The computer's level, unless it is a person.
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

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
