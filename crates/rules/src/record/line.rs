//! Moves with their comments and variations.

use crate::{Pit, printable};

/// A sequence of moves: a record's main line, or a variation.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The notes before the first move.
    pub opening: Vec<Note>,
    /// The moves.
    pub steps: Vec<Step>,
}

impl Line {
    /// The moves without their notes.
    pub fn pits(&self) -> impl Iterator<Item = Pit> {
        self.steps.iter().map(|step| step.pit)
    }

    pub(super) fn push_move(&mut self, pit: Pit) {
        push_sparingly(&mut self.steps, Step::new(pit));
    }

    pub(super) fn push_note(&mut self, note: Note) {
        push_sparingly(self.steps.last_mut().map_or(&mut self.opening, |step| &mut step.notes), note);
    }
}

/// Saves memory: most lists of notes hold one note, but a `Vec` would allocate space for four.
fn push_sparingly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len().max(1));
    }
    list.push(item);
}

impl FromIterator<Pit> for Line {
    fn from_iter<Pits: IntoIterator<Item = Pit>>(pits: Pits) -> Self {
        Self { opening: Vec::new(), steps: pits.into_iter().map(Step::new).collect() }
    }
}

/// A move, and the notes that follow it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub pit: Pit,
    /// The marks, comments and variations that follow the move.
    pub notes: Vec<Note>,
}

impl Step {
    /// A move with no notes.
    pub const fn new(pit: Pit) -> Self {
        Self { pit, notes: Vec::new() }
    }
}

/// An annotation of a move.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A judgement such as `?`.
    Mark(Mark),
    /// `{text}`.
    Comment(Comment),
    /// `(moves)` to play instead of the move before it. A variation from a file may hold illegal
    /// moves, and the reader then gives a warning.
    Variation(Line),
}

/// A judgement of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `!`
    Good,
    /// `!!`
    Brilliant,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

impl Mark {
    /// The marks that PGN writes as `$1` to `$6`.
    pub(super) const NUMBERED: [Self; 6] =
        [Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Dubious];

    /// The mark that has this symbol.
    pub fn from_symbol(symbol: &str) -> Option<Self> {
        Self::NUMBERED.into_iter().find(|mark| mark.symbol() == symbol)
    }

    /// The symbol that stands for the mark in a record.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Brilliant => "!!",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// The text of a comment. It holds no closing brace, and no character that could control a terminal.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Comment(String);

impl Comment {
    /// Keeps line breaks, replaces other control characters, and turns `}` into the wide `｝`.
    pub fn new(text: &str) -> Self {
        let lines = text.trim().lines().enumerate();
        let parts = lines.flat_map(|(index, line)| [String::from(if index == 0 { "" } else { "\n" }), printable(line)]);
        Self(parts.collect::<String>().replace('}', "｝"))
    }

    /// The text between the braces.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
