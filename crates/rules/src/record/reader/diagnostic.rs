//! Errors and warnings, with their places in the file.

use std::collections::BTreeMap;

use crate::fault::Fault;

const WARNINGS_SHOWN: usize = 10;

/// An error or warning about a record, with the place that it concerns.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct Diagnostic {
    /// The line, counted from 1.
    pub line: u32,
    /// The column, counted in characters from 1.
    pub column: u32,
    /// The cause, which is safe to print.
    pub message: String,
    fault: Fault,
}

crate::codes!(Diagnostic: Self { line, column, fault, .. } => "place", line: u32, column: u32, fault: Fault;);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place that follows this beginning of a file.
    pub fn after(text: &str) -> Self {
        let next_line = |place: Self| Self { line: place.line + 1, column: 1 };
        let next_column = |place: Self| Self { column: place.column + 1, ..place };
        text.chars().fold(Self::START, |place, it| if it == '\n' { next_line(place) } else { next_column(place) })
    }

    pub fn says(self, fault: Fault) -> Diagnostic {
        Diagnostic { line: self.line, column: self.column, message: fault.to_string(), fault }
    }
}

crate::causes! {
    /// Warnings are counted by topic, so that many warnings of one kind cannot hide another kind.
    #[derive(Copy, PartialOrd, Ord)]
    pub enum Topic;

    "about-stray-tags", StrayTags => "text that looks like a tag";
    "about-stray-moves", StrayMoves => "titles that hold moves";
    "about-tags", Settings => "tags";
    "about-case", Case => "moves in one case";
    "about-semicolons", Semicolons => "comments after ';'";
    "about-results", Results => "results";
    "about-variations", Variations => "variations";
}

/// Keeps the first few warnings on each topic, and counts the rest.
#[derive(Default)]
pub struct Warnings {
    shown: Vec<Diagnostic>,
    /// Each topic has its number of warnings, and the place of the first warning that is not shown.
    counts: BTreeMap<Topic, (usize, Option<Place>)>,
}

impl Warnings {
    pub fn push(&mut self, topic: Topic, place: Place, fault: Fault) {
        let (count, first_hidden) = self.counts.entry(topic).or_default();
        *count += 1;
        if *count <= WARNINGS_SHOWN {
            self.shown.push(place.says(fault));
        } else {
            first_hidden.get_or_insert(place);
        }
    }

    /// Lists the warnings in the order of the file.
    pub fn into_list(mut self) -> Vec<Diagnostic> {
        for (topic, (count, first_hidden)) in self.counts {
            let Some(place) = first_hidden else { continue };
            self.shown.push(place.says(Fault::MoreWarnings(count - WARNINGS_SHOWN, topic)));
        }
        self.shown.sort_by_key(|warning| (warning.line, warning.column));
        self.shown
    }
}
