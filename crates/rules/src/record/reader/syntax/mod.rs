//! Step 3: the grammar of a record, and the parser of its tokens.
//!
//! ```text
//! file    = match+
//! match   = title? (tag | comment)* item*
//! tag     = "[" name '"' text '"' "]"  |  "[" known-name text "]"
//! item    = moves | number | capture | result | glyph | comment | "(" item* ")"
//! moves   = a word of the letters A to F and a to f
//! number  = digits
//! capture = "+" digits
//! result  = "*"  |  "1/2-1/2"  |  digits "-" digits ("-" digits)?
//! glyph   = "!" | "?" | "$" digits | another sign that `glyph.rs` lists
//! comment = "{" text "}"
//! ```
//!
//! A *word* ends at a blank, a separator, a bracket or a glyph. A tag without quotes is *bare*.

pub mod glyph;
pub mod tag;

use super::cleanup::{Cursor, SEPARATORS, has_asterisks_after_tag, past_blanks, unquoted};
use crate::Pit;
use crate::fault::Fault;
use crate::notation::pits_of;
use crate::record::result::StatedResult;
use crate::record::{Comment, Note};
use crate::text::{Quote, is_blank, is_dash};

pub enum Token {
    Title(Vec<String>),
    Tag(tag::Tag),
    Moves(Vec<Pit>),
    Capture(u32),
    Result(StatedResult),
    /// A mark or a comment.
    Note(Note),
    Open,
    Close,
}

/// Parses the token at the cursor. Returns `None` for a move number, which has no meaning.
pub fn take_token(cursor: &mut Cursor) -> Result<Option<Token>, Fault> {
    let token = match cursor.rest.chars().next().unwrap_or_default() {
        'A'..='F' | 'a'..='f' => take_moves(cursor)?,
        '0'..='9' | '½' => return take_number_or_result(cursor),
        '[' => Token::Tag(tag::take(cursor)?),
        '{' => Token::Note(Note::Comment(take_comment(cursor)?)),
        '*' if is_at_bold_tag(cursor) => return Err(Fault::BoldTag),
        '(' | ')' | '*' => match cursor.take(1) {
            "(" => Token::Open,
            ")" => Token::Close,
            _ => Token::Result(StatedResult::Unfinished),
        },
        closer @ (']' | '}') => return Err(Fault::ClosesNothing(closer)),
        first => match glyph::take(cursor) {
            Some(note) => Token::Note(note?),
            None if first == '+' => take_capture(cursor)?,
            None => take_moves(cursor)?,
        },
    };
    Ok(Some(token))
}

/// Whether the next `length` bytes hold a word that the grammar refuses, before any comment or tag.
pub fn has_unknown_word(mut cursor: Cursor, length: usize) -> bool {
    let beyond = cursor.rest.len() - length;
    loop {
        cursor.skip(true);
        if cursor.rest.len() <= beyond || cursor.rest.starts_with(['{', '[']) {
            return false;
        } else if take_token(&mut cursor).is_err() {
            return true;
        }
        cursor.is_in_margin = false;
    }
}

fn is_at_bold_tag(cursor: &Cursor) -> bool {
    let line = || cursor.rest.lines().next().unwrap_or_default().trim_start_matches('*');
    cursor.is_in_margin && line().starts_with('[') && has_asterisks_after_tag(line())
}

fn take_word<'text>(cursor: &mut Cursor<'text>) -> &'text str {
    let ends_word = |it| is_blank(it) || glyph::is_glyph(it) || SEPARATORS.contains(it) || "+*(){}[]`".contains(it);
    cursor.take_until(cursor.rest.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || !ends_word(it)))
}

/// Takes the word after any blanks. A result or a capture may be spaced out, or broken across lines.
fn take_next_word<'text>(cursor: &mut Cursor<'text>) -> &'text str {
    cursor.take_until(past_blanks(cursor.rest, cursor.quote_depth));
    take_word(cursor)
}

fn take_moves(cursor: &mut Cursor) -> Result<Token, Fault> {
    let word = take_word(cursor);
    pits_of(word).map(Token::Moves).map_err(|error| match word.chars().find(|it| it.is_control()) {
        Some(control) => Fault::ControlCharacter(format!("U+{:04X}", u32::from(control))),
        None => error.0,
    })
}

fn take_number_or_result(cursor: &mut Cursor) -> Result<Option<Token>, Fault> {
    let mut text = take_word(cursor).to_owned();
    // A result for three players has two dashes, and blanks may stand on both sides of each.
    for _ in 0..4 {
        if text.ends_with(is_dash) || cursor.rest.trim_start().starts_with(is_dash) {
            text.push_str(take_next_word(cursor));
        }
    }
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    let refusal = || Fault::NotAResult(Quote::of(&text));
    Ok(Some(Token::Result(StatedResult::parse(&text).ok_or_else(refusal)?)))
}

fn take_capture(cursor: &mut Cursor) -> Result<Token, Fault> {
    let (plus, word) = (cursor.take(1), take_next_word(cursor));
    word.parse().map(Token::Capture).map_err(|_| Fault::NotACapture(Quote::of(&[plus, word].concat())))
}

fn take_comment(cursor: &mut Cursor) -> Result<Comment, Fault> {
    let end = cursor.rest.find('}').ok_or(Fault::OpenComment)?;
    let mut lines = cursor.take(end + 1)[1..end].split_inclusive('\n');
    let text: String = lines.next().into_iter().chain(lines.map(|line| unquoted(line, cursor.quote_depth))).collect();
    Ok(Comment::new(&text))
}
