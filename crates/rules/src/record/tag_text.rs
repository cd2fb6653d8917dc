//! How a tag is written, and what only looks like one.

use super::quoting::past_blanks;
use super::tags::{FIRST, is_derived, is_known, is_name_character};
use crate::Seat;
use crate::text::{is_blank, quoted};

const DOUBLE_QUOTES: &str = "\"“”„‟«»";
const SINGLE_QUOTES: &str = "'‘’‚";
/// `[` as HTML writes them.
const ENTITIES: [&str; 6] = ["&#91;", "&#091;", "&#x5b;", "&#x5B;", "&lsqb;", "&lbrack;"];

pub(super) fn is_double_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(character)
}

/// A tag as far as its value.
struct Opening<'text> {
    name: &'text str,
    is_spaced: bool,
    /// From the value's quote, if it has one.
    rest: &'text str,
}

impl<'text> Opening<'text> {
    /// `text` begins with `[`.
    fn at(text: &'text str, depth: usize) -> Self {
        let inside = past_blanks(&text[1..], depth);
        let (name, after) = inside.split_at(inside.find(|it| !is_name_character(it)).unwrap_or(inside.len()));
        Self { name, is_spaced: after.starts_with(is_blank), rest: past_blanks(after, depth) }
    }

    fn all_in(text: &'text str) -> impl Iterator<Item = (usize, Self)> {
        let openings = text.match_indices('[').map(|(index, _)| (index, Self::at(&text[index..], 0)));
        openings.filter(|(_, opening)| !opening.name.is_empty())
    }

    /// The quotes that may close the value, and the text from the value on.
    fn quoted(&self) -> Option<(&'static str, &'text str)> {
        let mut kinds = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().filter(|_| !self.name.is_empty());
        kinds.find_map(|quotes| Some((quotes, self.rest.strip_prefix(|opener| quotes.contains(opener))?)))
    }

    /// A value without quotes, and what follows the tag. A stray quote shows a slip, as in `[Max Rounds "3"]`.
    fn bare(&self) -> Option<(&'text str, &'text str)> {
        let end = self.rest.find(|character| "[]\n".contains(character) || is_double_quote(character))?;
        let (value, rest) = (self.rest[..end].trim_end_matches(is_blank), self.rest[end..].strip_prefix(']')?);
        (self.is_spaced && self.name.starts_with(char::is_alphabetic) && !value.is_empty()).then_some((value, rest))
    }
}

pub(super) struct TagText<'text> {
    pub name: &'text str,
    pub value: String,
    pub is_bare: bool,
    /// Whether the value seems to have run on into the next tag.
    pub holds_tag: bool,
    /// What follows the tag.
    pub rest: &'text str,
}

/// Reads the tag that `text` begins with. `depth` is that of its line in a quoted reply.
pub(super) fn read(text: &str, depth: usize) -> Result<TagText<'_>, String> {
    let opening = Opening::at(text, depth);
    let name = opening.name;
    let tag = match opening.quoted() {
        Some((quotes, inside)) => Value { quotes, depth }.read(inside).map(|(value, rest)| {
            let written = &inside[..inside.len() - rest.len()];
            TagText { name, value, is_bare: false, holds_tag: find_whole(written).is_some(), rest }
        }),
        None => opening.bare().filter(|_| is_known(name)).map(|(value, rest)| TagText {
            name,
            value: value.to_owned(),
            is_bare: true,
            holds_tag: false,
            rest,
        }),
    };
    tag.ok_or_else(|| {
        let last_line = text.trim_end_matches(is_blank);
        if !last_line.contains([']', '\n']) {
            format!("the record is cut off inside a tag, at {}", quoted(last_line))
        } else if opening.quoted().is_some() {
            format!("the tag {} has no closing quote and ']'", quoted(name))
        } else if let Some(stamp) = time_stamp(text) {
            format!("{} looks like a time stamp from a chat: take it out, with the sender's name", quoted(stamp))
        } else if let Some((_, rest)) = opening.bare() {
            let words = quoted(&text[..text.len() - rest.len()]);
            format!(
                "{words} is no known tag: any other needs quotes around its value, and a comment goes in {{braces}}"
            )
        } else {
            "a tag is a name and a quoted value in brackets, as in [South \"Player 1\"]".to_owned()
        }
    })
}

/// The brackets that `text` begins with, if they hold a time of day.
fn time_stamp(text: &str) -> Option<&str> {
    let stamp = text.lines().next()?.split_inclusive(']').next()?;
    let has_time =
        stamp.as_bytes().windows(4).any(|it| matches!(it, [b'0'..=b'9', b':' | b'.', b'0'..=b'5', b'0'..=b'9']));
    (has_time && !stamp.contains(is_double_quote)).then_some(stamp)
}

/// The reading of a quoted value. Only a quote before the closing bracket ends it, so quotes within
/// a name need no escape.
#[derive(Clone, Copy)]
struct Value {
    quotes: &'static str,
    depth: usize,
}

impl Value {
    fn read(self, mut text: &str) -> Option<(String, &str)> {
        let mut value = String::new();
        loop {
            if let Some(rest) = self.past_closing(text) {
                return Some((value, rest));
            }
            let (mut character, mut rest) = self.next(text)?;
            let is_escape = character == '\\' && rest.starts_with(|next| next == '\\' || is_double_quote(next));
            if is_escape && !self.past_closing(rest).is_some_and(|after| self.has_no_later_closing(after)) {
                (character, rest) = self.next(rest)?;
            }
            value.push(character);
            text = rest;
        }
    }

    /// A value may be wrapped, but not on to a line of tags.
    fn next(self, text: &str) -> Option<(char, &str)> {
        match text.chars().next()? {
            '\n' => Some((' ', past_blanks(text, self.depth))).filter(|(_, rest)| !rest.starts_with('[')),
            character => Some((character, &text[character.len_utf8()..])),
        }
    }

    fn past_closing(self, text: &str) -> Option<&str> {
        let rest = text.strip_prefix(|quote| self.quotes.contains(quote))?;
        // The writer leaves a curly quote unescaped if more than white space parts it from a `]`.
        if text.starts_with('"') { past_blanks(rest, self.depth) } else { rest.trim_start() }.strip_prefix(']')
    }

    /// Many programs escape nothing, so `\"]` closes a value unless something later does. The writer
    /// escapes every straight quote, so a bare one after `[Name` belongs to another tag.
    fn has_no_later_closing(self, text: &str) -> bool {
        let mut rest = text;
        while self.past_closing(rest).is_none() {
            let Some((_, after)) = self.next(rest) else { return true };
            rest = after;
        }
        Opening::all_in(&text[..text.len() - rest.len()]).any(|(_, opening)| opening.rest.starts_with('"'))
    }
}

/// Whether a line opens with a bracket that must be a tag's. Chat programs put the time in brackets.
pub(super) fn opens(line: &str) -> bool {
    line.strip_prefix('[').is_some_and(|inside| {
        !inside.starts_with(|first: char| first.is_ascii_digit()) || Opening::at(line, 0).quoted().is_some()
    })
}

/// Whether a line opens with a tag's name and the start of its value.
pub(super) fn opens_with_name(line: &str) -> bool {
    opens(line) && Some(Opening::at(line, 0)).is_some_and(|opening| opening.quoted().is_some() || opening.is_spaced)
}

/// Where the first tag with both its quotes and brackets begins.
pub(super) fn find_whole(text: &str) -> Option<usize> {
    let [after_double, after_single] = [DOUBLE_QUOTES, SINGLE_QUOTES].map(|quotes| last_closing(text, quotes));
    let is_whole = |opening: &Opening| {
        opening.quoted().is_some_and(|(quotes, inside)| {
            let closing = if quotes == DOUBLE_QUOTES { after_double } else { after_single };
            closing.is_some_and(|closing| closing >= text.len() - inside.len())
        })
    };
    Opening::all_in(text).find(|(_, opening)| is_whole(opening)).map(|(index, _)| index)
}

/// Where the first thing begins that may be a tag, such as `[Goal: 7]` or `[Event Cup]`, but not `[see below]`.
pub(super) fn find_likeness(text: &str) -> Option<usize> {
    let is_alike = |opening: &Opening| {
        let is_named = opening.name.starts_with(char::is_uppercase) && opening.bare().is_some();
        is_named || is_derived(opening.name) || opening.rest.starts_with(is_double_quote)
    };
    find_whole(text).or_else(|| Opening::all_in(text).find(|(_, opening)| is_alike(opening)).map(|(index, _)| index))
}

/// Whether this holds a tag or a part of one, as when a copy misses the first bracket.
pub(super) fn looks_like_tag(text: &str) -> bool {
    find_likeness(text).is_some()
        || last_closing(text, DOUBLE_QUOTES).is_some()
        || ENTITIES.iter().any(|bracket| text.contains(bracket))
        || has_tag_without_brackets(text)
}

/// As in `Event "Cup"`, `Rules: nam-nam` or a line that is only `Goal 7`.
fn has_tag_without_brackets(text: &str) -> bool {
    let mut end = 0;
    let has_value = text.split_inclusive(|it| !is_name_character(it)).any(|piece| {
        let name = piece.trim_end_matches(|it| !is_name_character(it));
        let after = &text[end + name.len()..];
        end += piece.len();
        is_known(name) && begins_value(after, is_derived(name))
    });
    let words: Vec<&str> = text.split_whitespace().take(3).collect();
    // "First game" is an ordinary title.
    has_value
        || matches!(words[..], [name, value] if is_derived(name) && (name != FIRST || value.parse::<Seat>().is_ok()))
}

fn begins_value(after_name: &str, is_setting: bool) -> bool {
    let value = after_name.trim_start_matches(is_blank);
    let is_spaced = value.len() < after_name.len();
    value.starts_with(is_double_quote)
        || value.starts_with("&quot;")
        || (is_spaced && value.starts_with(|it| SINGLE_QUOTES.contains(it)))
        || (is_setting && value.starts_with([':', '=']))
}

/// Where the last quote stands that is followed by a closing bracket.
fn last_closing(text: &str, quotes: &str) -> Option<usize> {
    text.rmatch_indices([']', '］']).find_map(|(index, _)| {
        text[..index].trim_end_matches(is_blank).strip_suffix(|quote| quotes.contains(quote)).map(str::len)
    })
}
