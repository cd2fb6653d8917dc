//! Step 1: skips what editors, e-mail and chat programs add to a record.
//!
//! A *blank* is white space or an invisible mark. A line's *margin* is the blanks and `>` signs at its
//! start, and its *quote depth* is the number of those signs. A *fence* is the backticks around code.

use std::borrow::Cow;

use super::diagnostic::Place;
use crate::text::{is_blank, is_space};

/// These characters may stand between any two tokens.
pub const SEPARATORS: &str = ",;.…";
const FENCE_LANGUAGES: [&str; 5] = ["ogn", "pgn", "plaintext", "text", "txt"];

pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// A place in the text, and the state of its line.
#[derive(Clone, Copy)]
pub struct Cursor<'text> {
    pub rest: &'text str,
    pub place: Place,
    pub is_in_margin: bool,
    pub quote_depth: usize,
    /// Whether a `;` stands on this line, after the last token.
    pub follows_semicolon: bool,
}

impl<'text> Cursor<'text> {
    /// Skips white space and separators. With `and_markup`, also skips margins, fences and invisible marks.
    pub fn skip(&mut self, and_markup: bool) {
        while let Some(character) = self.rest.chars().next() {
            match character {
                '\n' => (self.is_in_margin, self.quote_depth, self.follows_semicolon) = (true, 0, false),
                '>' if and_markup && self.is_in_margin => self.quote_depth += 1,
                '`' if and_markup => {
                    self.take_until(past_fence(self.rest));
                    continue;
                }
                _ if is_space(character) || (and_markup && is_blank(character)) => {}
                _ if SEPARATORS.contains(character) => {
                    self.is_in_margin = false;
                    self.follows_semicolon |= character == ';';
                }
                _ => break,
            }
            self.take(character.len_utf8());
        }
    }

    /// Moves forward to `rest`, which must be a suffix of the text.
    pub fn take_until(&mut self, rest: &str) -> &'text str {
        self.take(self.rest.len() - rest.len())
    }

    pub fn take(&mut self, length: usize) -> &'text str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        for character in taken.chars() {
            match character {
                '\n' => self.place = Place { line: self.place.line + 1, column: 1 },
                '\u{FEFF}' => {}
                _ => self.place.column += 1,
            }
        }
        taken
    }
}

fn is_blank_in_line(character: char) -> bool {
    character != '\n' && is_blank(character)
}

pub fn quote_depth(line: &str) -> usize {
    line.chars().take_while(|&it| it == '>' || is_blank_in_line(it)).filter(|&it| it == '>').count()
}

/// Removes up to `depth` of the `>` signs in a line's margin, and the space after the last sign.
pub fn unquoted(mut line: &str, depth: usize) -> &str {
    for _ in 0..depth {
        let Some(rest) = line.trim_start_matches(is_blank_in_line).strip_prefix('>') else { break };
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// Skips blanks, and up to `depth` of the `>` signs on each new line.
pub fn past_blanks(mut text: &str, depth: usize) -> &str {
    loop {
        text = text.trim_start_matches(is_blank_in_line);
        let Some(line) = text.strip_prefix('\n') else { return text };
        text = unquoted(line, depth);
    }
}

/// Skips backticks, and the language that they name.
fn past_fence(text: &str) -> &str {
    let rest = text.trim_start_matches('`');
    FENCE_LANGUAGES.iter().find_map(|language| rest.strip_prefix(language)).unwrap_or(rest)
}

pub fn is_fence(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.starts_with("```") && past_fence(line).is_empty()
}

/// Whether a line ends in a tag and asterisks, as a tag in `*bold type*` does.
pub fn has_asterisks_after_tag(line: &str) -> bool {
    let after = line.rsplit_once(']').map_or("", |(_, after)| after.trim_end_matches(is_blank));
    !after.is_empty() && after.chars().all(|character| character == '*')
}
