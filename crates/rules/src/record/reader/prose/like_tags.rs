//! Recognises tags, and damaged tags, among other words.

use crate::Seat;
use crate::record::reader::syntax::tag::{TagStart, find_whole, last_closing};
use crate::record::tags::{
    DOUBLE_QUOTES, FIRST, SINGLE_QUOTES, is_derived, is_double_quote, is_known, is_name_character,
};
use crate::text::is_blank;

const HTML_BRACKETS: [&str; 6] = ["&#91;", "&#091;", "&#x5b;", "&#x5B;", "&lsqb;", "&lbrack;"];

/// Whether the text begins with a tag's bracket. A bracket before a digit may be a chat's time stamp.
pub fn opens_tag(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[') else { return false };
    !inside.starts_with(|first: char| first.is_ascii_digit()) || TagStart::at(text, 0).quoted_value().is_some()
}

/// Whether the text begins with a tag's bracket and name, and the start of its value.
pub fn opens_named_tag(text: &str) -> bool {
    let start = opens_tag(text).then(|| TagStart::at(text, 0));
    start.is_some_and(|start| start.quoted_value().is_some() || start.has_blank_after_name)
}

/// Finds the offset of a tag, even a damaged one such as `[Goal: 7]` or `[Event Cup]`, but not `[see below]`.
pub fn find_likely_tag(text: &str) -> Option<usize> {
    let is_likely = |start: &TagStart| {
        let is_bare_tag = start.name.starts_with(char::is_uppercase) && start.bare_value().is_some();
        is_bare_tag || is_derived(start.name) || start.rest.starts_with(is_double_quote)
    };
    find_whole(text).or_else(|| TagStart::find(text, is_likely))
}

/// Whether the text holds a tag or a part of a tag, as when the first bracket was not copied.
pub fn looks_like_tag(text: &str) -> bool {
    find_likely_tag(text).is_some()
        || last_closing(text, DOUBLE_QUOTES).is_some()
        || HTML_BRACKETS.iter().any(|bracket| text.contains(bracket))
        || has_tag_without_brackets(text)
}

/// Recognises `Event "Cup"`, `Rules: nam-nam`, and a line that is only `Goal 7`.
fn has_tag_without_brackets(text: &str) -> bool {
    let mut name_start = 0;
    let has_value = text.match_indices(|it| !is_name_character(it)).any(|(name_end, separator)| {
        let (name, after) = (&text[name_start..name_end], &text[name_end..]);
        name_start = name_end + separator.len();
        is_known(name) && begins_value(after, is_derived(name))
    });
    let words: Vec<&str> = text.split_whitespace().take(3).collect();
    // "First game" is an ordinary title.
    has_value
        || matches!(words[..], [name, value] if is_derived(name) && (name != FIRST || value.parse::<Seat>().is_ok()))
}

fn begins_value(after_name: &str, is_setting: bool) -> bool {
    let value = after_name.trim_start_matches(is_blank);
    value.starts_with(is_double_quote)
        || value.starts_with("&quot;")
        || (after_name.starts_with(is_blank) && value.starts_with(|it| SINGLE_QUOTES.contains(it)))
        || (is_setting && value.starts_with([':', '=']))
}
