//! People's names: as they are kept, and as they are pasted.

mod list;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use baawa_rules::printable;
pub use list::{Commas, NameList};

use crate::limits;
use crate::refusal::Refusal;

/// A name or title as it is kept: on one line, free of control characters, and `None` if blank.
pub fn kept(text: Option<&str>) -> Result<Option<String>, Refusal> {
    let text = printable(text.unwrap_or_default().trim());
    if text.chars().count() > limits::NAME {
        return Err(Refusal::LongName);
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}

/// Whether two names differ only in case and spaces.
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
    name.split_whitespace().collect::<String>().to_lowercase()
}
