//! Matches as text, in the style of Oware Game Notation.
//!
//! ```
//! use baawa_rules::Record;
//!
//! let mut record: Record = "[south “Ama”] 1. A {the only win} (B) a+4".parse()?;
//! assert_eq!(record.tag("South"), Some("Ama"));
//! record.play("A".parse()?)?;
//! assert!(record.to_string().ends_with("1. A {the only win} (B) a+4 2. A *\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod line;
pub(crate) mod reader;
mod result;
mod tags;
mod writer;

pub use line::{Comment, Line, Mark, Note, Step};
pub use reader::{Diagnostic, Reading, read, read_str};
use result::StatedResult;
pub use tags::TagError;

use crate::{IllegalMove, Match, Pit, Seat, Turn};

/// The largest file that is read, in bytes.
pub const MAX_BYTES: usize = 16 << 20;
/// The most moves in a file, variations included.
pub const MAX_MOVES: usize = 2_000_000;
/// The most marks, comments, variations and tags in a file, taken together. Settings are not counted.
pub const MAX_NOTES: usize = 500_000;
/// The most matches in a file.
pub const MAX_MATCHES: usize = 100_000;
/// How deep variations may nest.
pub const MAX_NESTING: usize = 100;
/// The most tags of one match.
pub const MAX_TAGS: usize = 1000;
/// The most characters in a tag's name or value.
pub const MAX_TAG_LENGTH: usize = 10_000;

/// A match with its tags, comments and variations. It holds no control characters, apart from
/// line breaks in comments, so all of its text is safe to print. `Display` writes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    title: Vec<String>,
    tags: Vec<(String, String)>,
    /// The moves of `game`, with their notes.
    line: Line,
    game: Match,
}

impl Record {
    /// The record of a match, with no tags or notes yet.
    pub fn new(game: Match) -> Self {
        let line = game.turns().map(|turn| turn.pit).collect();
        Self { title: Vec::new(), tags: Vec::new(), line, game }
    }

    /// The match, after the last move of the main line.
    pub const fn game(&self) -> &Match {
        &self.game
    }

    /// The main line, with its comments and variations.
    pub const fn line(&self) -> &Line {
        &self.line
    }

    /// Replaces the moves and notes. If a move of the main line is illegal, nothing changes.
    pub fn set_line(&mut self, line: Line) -> Result<(), IllegalMove> {
        if !line.pits().eq(self.line.pits()) {
            let mut game = self.game.clone();
            while game.undo().is_some() {}
            for pit in line.pits() {
                game.play(pit)?;
            }
            self.game = game;
            self.forget_result();
        }
        self.line = line;
        Ok(())
    }

    /// The notes that follow this number of turns of the main line. 0 gives the notes before the first move.
    pub fn notes_mut(&mut self, turns: usize) -> Option<&mut Vec<Note>> {
        match turns.checked_sub(1) {
            None => Some(&mut self.line.opening),
            Some(index) => self.line.steps.get_mut(index).map(|step| &mut step.notes),
        }
    }

    /// Plays a pit at the end of the main line. An illegal move changes nothing.
    pub fn play(&mut self, pit: Pit) -> Result<Turn, IllegalMove> {
        let turn = self.game.play(pit)?;
        self.line.steps.push(Step::new(pit));
        self.forget_result();
        Ok(turn)
    }

    /// Takes back the last turn, with its notes.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.game.undo()?;
        self.line.steps.pop();
        self.forget_result();
        Some(turn)
    }

    /// Resigns for a seat, as [`Match::resign`] does. The resignation is written as the `Resigned` tag.
    pub fn resign(&mut self, seat: Seat) -> bool {
        let has_resigned = self.game.resign(seat);
        let stated = self.tag(tags::RESULT).and_then(StatedResult::parse);
        if has_resigned && stated.is_some_and(|stated| stated.check(&self.game, self.game.status().winner()).is_err()) {
            self.forget_result();
        }
        has_resigned
    }

    /// The record of another state of the same match. It keeps the title, the tags, and the notes of the moves
    /// that the two have in common.
    #[doc(hidden)]
    #[must_use]
    pub fn with_game(&self, game: Match) -> Self {
        let mut record = Self { title: self.title.clone(), tags: self.tags.clone(), ..Self::new(game) };
        record.line.opening.clone_from(&self.line.opening);
        let steps = record.line.steps.iter_mut().zip(&self.line.steps);
        steps.take_while(|(new, old)| new.pit == old.pit).for_each(|(new, old)| new.clone_from(old));
        if !record.line.pits().eq(self.line.pits()) || record.game.status() != self.game.status() {
            record.forget_result();
        }
        record
    }

    /// The lines of words above the tags.
    #[doc(hidden)]
    pub fn title(&self) -> &[String] {
        &self.title
    }

    /// The tags that are not settings of the match, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of [`Record::tags`], whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds or replaces a tag. Control characters in the value are replaced.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        let value = tags::checked_value(name, value)?;
        match self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(index) => self.tags[index].1 = value,
            None if self.tags.len() < MAX_TAGS => self.tags.push((name.to_owned(), value)),
            None => return Err(TagError::TooMany),
        }
        Ok(())
    }

    /// Removes a tag, if it is there.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// Removes the `Result` tag, which is only true for the moves that were read with it.
    fn forget_result(&mut self) {
        self.remove_tag(tags::RESULT);
    }
}
