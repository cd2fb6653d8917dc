//! People's names: as they are kept, and as they are pasted.

mod list;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use baawa_rules::printable;
pub use list::{NameList, Selection};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::limits;
use crate::refusal::Refusal;

/// A name or title as it is kept: on one line, free of control characters, and `None` if blank.
pub fn kept(text: Option<&str>) -> Result<Option<String>, Refusal> {
    let text = printable(text.unwrap_or_default().trim());
    if text.chars().count() > limits::NAME {
        return Err(Refusal::LongName);
    }
    if !text.is_empty() && letters(&text).chars().all(is_combining_mark) {
        return Err(Refusal::InvisibleName);
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}

/// Whether two names differ only in case, spaces, invisible characters, or the way that accents are encoded.
pub fn are_alike(one: &str, other: &str) -> bool {
    letters(one) == letters(other)
}

/// The name, with a number after it if it is like one of those `taken`.
pub fn label<'a>(name: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: HashSet<String> = taken.map(letters).collect();
    let mut labels = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
    labels.find(|label| !taken.contains(&letters(label))).expect("the numbers never run out")
}

fn letters(name: &str) -> String {
    let visible = name.chars().filter(|&character| !character.is_whitespace() && !is_invisible(character));
    visible.nfkc().collect::<String>().to_lowercase()
}

/// Whether this is one of Unicode's default ignorable code points, or the blank pattern of Braille.
fn is_invisible(character: char) -> bool {
    matches!(character as u32,
        0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F | 0x200B..=0x200F | 0x202A..=0x202E
        | 0x2060..=0x206F | 0x2800 | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFF8
        | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}
