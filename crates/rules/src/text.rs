//! Decodes text from any common encoding, and makes it safe to print in a terminal.

use std::fmt;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const LONGEST_QUOTE: usize = 60;

/// Turns a file's bytes into text: UTF-8 or UTF-16, with or without a byte order mark, and
/// otherwise Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode_with_bom_removal(bytes).0.into_owned()
}

/// The encoding that [`decode`] uses for these bytes.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(256)];
    let has_zeros_from = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() > head.len() / 4;
    match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if has_zeros_from(1) => UTF_16LE,
        None if has_zeros_from(0) => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    }
}

/// Makes text safe to show on one line: tabs and line breaks become spaces, and other control
/// characters, with those that reverse the direction of writing, become `�`.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| match character {
            '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
            _ if character.is_control() || sets_direction(character) => char::REPLACEMENT_CHARACTER,
            _ => character,
        })
        .collect()
}

/// A user's text in a message. It is printable and short, and is displayed in quotes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quote(pub String);

impl Quote {
    /// Shortens the text if it is long.
    pub fn of(text: &str) -> Self {
        match text.char_indices().nth(LONGEST_QUOTE) {
            Some((cut, _)) => Self(printable(&text[..cut]) + "…"),
            None => Self(printable(text)),
        }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.0)
    }
}

/// Puts a user's text in quotes for a message, and shortens it if it is long.
pub fn quoted(text: &str) -> String {
    Quote::of(text).to_string()
}

/// Whether this is white space, or a byte order mark, zero-width space or end-of-file mark from an editor.
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// Whether this character begins or ends text that is written in another direction.
pub(crate) fn sets_direction(character: char) -> bool {
    matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether this character is invisible. Joiners and marks of direction matter in a name, but not in notation.
pub(crate) fn is_blank(character: char) -> bool {
    let is_mark = matches!(
        character,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200C}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{FE00}'..='\u{FE0F}'
    );
    is_mark || is_space(character) || sets_direction(character)
}

/// Whether this is a hyphen, or a dash that word processors put in its place.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}')
}
