//! Reads a file of records, which may have been pasted from a chat or an e-mail. There are four steps:
//!
//! 1. [`cleanup`] removes what pasting adds: other line ends, `>` margins, code fences and invisible marks.
//! 2. [`prose`] sets aside words that are meant for people: titles, and comments after `%` or `;`.
//! 3. [`syntax`] states the grammar, and parses the remaining text into tokens.
//! 4. [`replay`] plays the tokens of each match, and checks them against the rules.
//!
//! The [`lexer`] runs the first three steps again for each token. It cannot clean the whole text in
//! advance, because a title or a comment keeps characters that are skipped elsewhere.

mod cleanup;
mod diagnostic;
mod lexer;
mod prose;
mod replay;
mod syntax;

use std::mem;
use std::str::FromStr;

pub use diagnostic::{Diagnostic, Topic};
use diagnostic::{Place, Warnings};
use encoding_rs::WINDOWS_1252;
use lexer::Lexer;
use replay::Outline;
use syntax::Token;

use super::{MAX_BYTES, MAX_MATCHES, MAX_MOVES, MAX_NOTES, Record, tags};
use crate::fault::Fault;
use crate::text::{decode, encoding_of};

/// The limits that a front end with less memory may lower.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Replaces [`MAX_MATCHES`].
    pub matches: usize,
    /// Replaces [`MAX_NOTES`].
    pub notes: usize,
}

const LIMITS: Limits = Limits { matches: MAX_MATCHES, notes: MAX_NOTES };

/// The matches in a file, and the warnings from reading them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The matches. There is at least one.
    pub records: Vec<Record>,
    /// Warnings to show to the user. After the first few on a topic, one more warning counts the rest.
    pub warnings: Vec<Diagnostic>,
    second_begins: Option<Place>,
}

impl Reading {
    /// The only match, or an error that says where a second match begins.
    pub fn into_single(mut self) -> Result<Record, Diagnostic> {
        match self.second_begins {
            Some(place) => Err(place.says(Fault::SecondMatch)),
            None => self.records.pop().ok_or_else(nothing_to_read),
        }
    }
}

/// Reads text that holds exactly one match. Use [`read_str`] for many, or to see the warnings.
impl FromStr for Record {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        read_str(text)?.into_single()
    }
}

/// Reads a file of one match or many, in any encoding that [`decode`] knows.
/// Windows-1252 gets a warning, because one stray byte makes a UTF-8 file look like it.
pub fn read(bytes: &[u8]) -> Result<Reading, Diagnostic> {
    check_size(bytes.len())?;
    let mut reading = read_text(&decode(bytes), LIMITS)?;
    if encoding_of(bytes) == WINDOWS_1252 {
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let place = Place::after(&cleanup::with_line_feeds(valid));
        let earlier = reading.warnings.partition_point(|it| (it.line, it.column) <= (place.line, place.column));
        reading.warnings.insert(earlier, place.says(Fault::OldEncoding));
    }
    Ok(reading)
}

/// Reads text of one match or many.
pub fn read_str(text: &str) -> Result<Reading, Diagnostic> {
    read_within(text, LIMITS)
}

/// Reads text like [`read_str`], but with other limits.
pub fn read_within(text: &str, limits: Limits) -> Result<Reading, Diagnostic> {
    check_size(text.len())?;
    read_text(text, limits)
}

fn check_size(bytes: usize) -> Result<(), Diagnostic> {
    if bytes > MAX_BYTES {
        return Err(Place::START.says(Fault::TooLarge));
    }
    Ok(())
}

fn nothing_to_read() -> Diagnostic {
    Place::START.says(Fault::NoRecord)
}

fn read_text(text: &str, limits: Limits) -> Result<Reading, Diagnostic> {
    let text = cleanup::with_line_feeds(text);
    let mut lexer = Lexer::new(&text);
    let (mut outline, mut match_start) = (Outline::default(), lexer.clone());
    let (mut records, mut warnings, mut second_begins) = (Vec::new(), Warnings::default(), None);
    let (mut moves, mut notes) = (0, 0);
    loop {
        let before_token = lexer.clone();
        let next = lexer.next_token(&mut warnings).map_err(|fault| outline.fault_in_tags().unwrap_or(fault))?;
        let Some((place, token)) = next else { break };
        match &token {
            Token::Moves(pits) => moves += pits.len(),
            Token::Note(_) | Token::Open => notes += 1,
            Token::Tag(tag) if !tags::is_derived(&tag.name) => notes += 1,
            _ => {}
        }
        if moves > MAX_MOVES {
            return Err(place.says(Fault::TooManyMoves));
        } else if notes > limits.notes {
            return Err(place.says(Fault::TooManyNotes(limits.notes)));
        }
        if outline.ends_before(place, &token) {
            let start = mem::replace(&mut match_start, before_token);
            records.push(mem::take(&mut outline).replay(start, records.is_empty(), &mut warnings)?);
            second_begins.get_or_insert(place);
            if records.len() == limits.matches {
                return Err(place.says(Fault::TooManyMatches(limits.matches)));
            }
        }
        outline.push(place, token)?;
    }
    if outline.token_count == 0 {
        return Err(nothing_to_read());
    }
    records.push(outline.replay(match_start, records.is_empty(), &mut warnings)?);
    Ok(Reading { records, warnings: warnings.into_list(), second_begins })
}
