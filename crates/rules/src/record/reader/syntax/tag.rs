//! Parses a tag. Only a quote before the closing bracket ends a value, so other quotes need no escape.

use crate::fault::Fault;
use crate::record::reader::cleanup::{Cursor, past_blanks};
use crate::record::tags::{DOUBLE_QUOTES, SINGLE_QUOTES, is_double_quote, is_known, is_name_character};
use crate::text::{Quote, is_blank};

pub struct Tag {
    pub name: String,
    pub value: String,
    pub is_bare: bool,
    /// Whether the value seems to lack its closing quote, and to continue into the next tag.
    pub holds_next_tag: bool,
}

/// The bracket and the name with which a tag begins.
pub struct TagStart<'text> {
    pub name: &'text str,
    pub has_blank_after_name: bool,
    /// The text from the value onwards, with the opening quote.
    pub rest: &'text str,
}

impl<'text> TagStart<'text> {
    /// The text must begin with `[`.
    pub fn at(text: &'text str, quote_depth: usize) -> Self {
        let inside = past_blanks(&text[1..], quote_depth);
        let (name, after) = inside.split_at(inside.find(|it| !is_name_character(it)).unwrap_or(inside.len()));
        Self { name, has_blank_after_name: after.starts_with(is_blank), rest: past_blanks(after, quote_depth) }
    }

    /// Finds the offset of the first bracket and name that pass a test.
    pub fn find(text: &'text str, test: impl Fn(&Self) -> bool) -> Option<usize> {
        text.match_indices('[').map(|(index, _)| index).find(|&index| {
            let start = Self::at(&text[index..], 0);
            !start.name.is_empty() && test(&start)
        })
    }

    /// For a value in quotes, returns the quotes that may close it, and the text after the opening quote.
    pub fn quoted_value(&self) -> Option<(&'static str, &'text str)> {
        let mut kinds = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().filter(|_| !self.name.is_empty());
        kinds.find_map(|quotes| Some((quotes, self.rest.strip_prefix(|opener| quotes.contains(opener))?)))
    }

    /// Returns a bare value and the text after the tag. A later quote, as in `[Max Rounds "3"]`, is a mistake.
    pub fn bare_value(&self) -> Option<(&'text str, &'text str)> {
        let end = self.rest.find(|character| "[]\n".contains(character) || is_double_quote(character))?;
        let (value, rest) = (self.rest[..end].trim_end_matches(is_blank), self.rest[end..].strip_prefix(']')?);
        let is_tag = self.has_blank_after_name && self.name.starts_with(char::is_alphabetic) && !value.is_empty();
        is_tag.then_some((value, rest))
    }
}

/// Parses the tag at the cursor.
pub fn take(cursor: &mut Cursor) -> Result<Tag, Fault> {
    let Cursor { rest: text, quote_depth, .. } = *cursor;
    let start = TagStart::at(text, quote_depth);
    let (name, inside) = (start.name.to_owned(), start.quoted_value());
    let parsed = match inside {
        Some((quotes, inside)) => ValueParser { quotes, quote_depth }.parse(inside),
        None => start.bare_value().filter(|_| is_known(&name)).map(|(value, rest)| (value.to_owned(), rest)),
    };
    let (value, rest) = parsed.ok_or_else(|| why_not_a_tag(text, &start))?;
    cursor.take_until(rest);
    let holds_next_tag = inside.is_some_and(|(_, inside)| find_whole(&inside[..inside.len() - rest.len()]).is_some());
    Ok(Tag { name, value, is_bare: inside.is_none(), holds_next_tag })
}

fn why_not_a_tag(text: &str, start: &TagStart) -> Fault {
    let rest_of_file = text.trim_end_matches(is_blank);
    let brackets = text.split_inclusive([']', '\n']).next().unwrap_or_default().trim_end_matches('\n');
    let is_time = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':' | b'.', b'0'..=b'5', b'0'..=b'9']);
    if !rest_of_file.contains([']', '\n']) {
        Fault::CutTag(Quote::of(rest_of_file))
    } else if start.quoted_value().is_some() {
        Fault::OpenTag(Quote::of(start.name))
    } else if brackets.as_bytes().windows(4).any(is_time) && !brackets.contains(is_double_quote) {
        Fault::TimeStamp(Quote::of(brackets))
    } else if let Some((_, rest)) = start.bare_value() {
        Fault::UnknownTag(Quote::of(&text[..text.len() - rest.len()]))
    } else {
        Fault::NotATag
    }
}

#[derive(Clone, Copy)]
struct ValueParser {
    quotes: &'static str,
    quote_depth: usize,
}

impl ValueParser {
    /// Returns the value, and the text after the tag.
    fn parse(self, mut text: &str) -> Option<(String, &str)> {
        let mut value = String::new();
        loop {
            if let Some(rest) = self.past_closing(text) {
                return Some((value, rest));
            }
            let (mut character, mut rest) = self.next_character(text)?;
            let is_escape = character == '\\' && rest.starts_with(|next| next == '\\' || is_double_quote(next));
            // Many programs escape nothing, so `\"]` closes a value unless a later quote does.
            if is_escape && self.past_closing(rest).is_none_or(|after| self.closes_later(after)) {
                (character, rest) = self.next_character(rest)?;
            }
            value.push(character);
            text = rest;
        }
    }

    /// A value may continue on the next line, unless that line begins with a bracket.
    fn next_character(self, text: &str) -> Option<(char, &str)> {
        match text.chars().next()? {
            '\n' => Some((' ', past_blanks(text, self.quote_depth))).filter(|(_, rest)| !rest.starts_with('[')),
            character => Some((character, &text[character.len_utf8()..])),
        }
    }

    /// Skips the closing quote and bracket, if the text begins with them.
    fn past_closing(self, text: &str) -> Option<&str> {
        let rest = text.strip_prefix(|quote| self.quotes.contains(quote))?;
        // The writer escapes a curly quote only if nothing but white space stands between it and a `]`.
        if text.starts_with('"') { past_blanks(rest, self.quote_depth) } else { rest.trim_start() }.strip_prefix(']')
    }

    /// The writer escapes every straight quote, so an unescaped quote after `[Name` belongs to another tag.
    fn closes_later(self, text: &str) -> bool {
        let mut rests = std::iter::successors(Some(text), |rest| Some(self.next_character(rest)?.1));
        let Some(closing) = rests.find(|rest| self.past_closing(rest).is_some()) else { return false };
        TagStart::find(&text[..text.len() - closing.len()], |start| start.rest.starts_with('"')).is_none()
    }
}

/// Finds the offset of the first tag that has both of its quotes and brackets.
pub fn find_whole(text: &str) -> Option<usize> {
    let [last_double, last_single] = [DOUBLE_QUOTES, SINGLE_QUOTES].map(|quotes| last_closing(text, quotes));
    TagStart::find(text, |start| {
        let Some((quotes, inside)) = start.quoted_value() else { return false };
        Some(text.len() - inside.len()) <= if quotes == DOUBLE_QUOTES { last_double } else { last_single }
    })
}

/// Finds the offset of the last quote that a closing bracket follows.
pub fn last_closing(text: &str, quotes: &str) -> Option<usize> {
    text.rmatch_indices([']', '］']).find_map(|(index, _)| {
        text[..index].trim_end_matches(is_blank).strip_suffix(|quote| quotes.contains(quote)).map(str::len)
    })
}
