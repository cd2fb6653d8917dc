//! Reads a file, within its limits.

use super::diagnostic::{Diagnostic, Place};
use super::draft::Draft;
use super::lexer::{Lexer, Token};
use super::tags::is_derived;
use super::warnings::Warnings;
use super::{MAX_BYTES, MAX_MATCHES, MAX_MOVES, MAX_NOTES, Record};
use crate::decode;

/// The most that a file may hold.
#[derive(Clone, Copy)]
pub struct Limits {
    /// In place of [`MAX_MATCHES`].
    pub matches: usize,
    /// In place of [`MAX_NOTES`].
    pub notes: usize,
}

const LIMITS: Limits = Limits { matches: MAX_MATCHES, notes: MAX_NOTES };

/// The matches in a file, and what was doubtful in reading them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// At least one.
    pub records: Vec<Record>,
    /// To show to the user. Past the first few on a topic, one more counts the rest.
    pub warnings: Vec<Diagnostic>,
    second_begins: Option<Place>,
}

impl Reading {
    /// The only match, or an error that says where another begins.
    pub fn into_single(mut self) -> Result<Record, Diagnostic> {
        match self.second_begins {
            Some(place) => Err(place.says("a second match begins here, but only one is expected")),
            None => self.records.pop().ok_or_else(nothing_to_read),
        }
    }
}

/// Reads a file of one match or many, in any encoding that [`decode`] knows.
pub fn read(bytes: &[u8]) -> Result<Reading, Diagnostic> {
    check_size(bytes.len())?;
    read_text(&decode(bytes), LIMITS)
}

/// Reads text of one match or many.
pub fn read_str(text: &str) -> Result<Reading, Diagnostic> {
    read_within(text, LIMITS)
}

/// As [`read_str`], for a front end that has less room.
pub fn read_within(text: &str, limits: Limits) -> Result<Reading, Diagnostic> {
    check_size(text.len())?;
    read_text(text, limits)
}

fn check_size(bytes: usize) -> Result<(), Diagnostic> {
    if bytes > MAX_BYTES {
        return Err(Place::START.says(format!("a record may be at most {} MiB", MAX_BYTES >> 20)));
    }
    Ok(())
}

fn nothing_to_read() -> Diagnostic {
    Place::START.says("there is no record here: no tags and no moves")
}

fn read_text(text: &str, limits: Limits) -> Result<Reading, Diagnostic> {
    let text = if text.contains('\r') { &text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    let mut lexer = Lexer::new(text);
    let (mut records, mut warnings, mut second_begins) = (Vec::new(), Warnings::default(), None);
    let mut tally = Tally::default();
    let mut draft: Option<Draft> = None;
    loop {
        let before = lexer.clone();
        let (place, token) = match lexer.next_token(&mut warnings) {
            Ok(Some(next)) => next,
            Ok(None) => break,
            Err(fault) => return Err(draft.and_then(Draft::earlier_fault).unwrap_or(fault)),
        };
        tally.count(&token, limits).map_err(|cause| place.says(cause))?;
        if let Some(finished) = draft.take_if(|draft| draft.ends_before(place, &token)) {
            records.push(finished.finish(records.is_empty(), &mut warnings)?);
            second_begins.get_or_insert(place);
            if records.len() == limits.matches {
                return Err(place.says(format!("a file may hold at most {} matches", limits.matches)));
            }
        }
        draft.get_or_insert_with(|| Draft::new(before)).push(place, token)?;
    }
    records.push(draft.ok_or_else(nothing_to_read)?.finish(records.is_empty(), &mut warnings)?);
    Ok(Reading { records, warnings: warnings.into_list(), second_begins })
}

#[derive(Default)]
struct Tally {
    moves: usize,
    notes: usize,
}

impl Tally {
    fn count(&mut self, token: &Token, limits: Limits) -> Result<(), String> {
        match token {
            Token::Moves(pits) => self.moves += pits.len(),
            Token::Note(_) | Token::Open => self.notes += 1,
            Token::Tag { name, .. } if !is_derived(name) => self.notes += 1,
            _ => {}
        }
        if self.moves > MAX_MOVES {
            Err(format!("a file may hold at most {MAX_MOVES} moves"))
        } else if self.notes > limits.notes {
            Err(format!("a file may hold at most {} marks, comments, variations and tags", limits.notes))
        } else {
            Ok(())
        }
    }
}
