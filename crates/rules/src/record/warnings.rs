//! What was doubtful in a file: the first few warnings on each topic, and a count of the rest.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::diagnostic::{Diagnostic, Place};

const SHOWN: usize = 10;

/// Each is counted apart, so that a flood of one kind cannot hide another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    StrayTags,
    StrayMoves,
    Settings,
    Case,
    Semicolons,
    Results,
    Variations,
}

impl Topic {
    const fn name(self) -> &'static str {
        match self {
            Self::StrayTags => "text that looks like a tag",
            Self::StrayMoves => "titles that hold moves",
            Self::Settings => "tags",
            Self::Case => "moves in one case",
            Self::Semicolons => "comments after ';'",
            Self::Results => "results",
            Self::Variations => "variations",
        }
    }
}

#[derive(Default)]
pub(super) struct Warnings {
    shown: Vec<Diagnostic>,
    /// How many there have been, and where the first that is not shown stands.
    counts: BTreeMap<Topic, (usize, Option<Place>)>,
}

impl Warnings {
    pub fn push(&mut self, topic: Topic, place: Place, message: impl Display) {
        let (count, first_hidden) = self.counts.entry(topic).or_default();
        *count += 1;
        if *count <= SHOWN {
            self.shown.push(place.says(message));
        } else {
            first_hidden.get_or_insert(place);
        }
    }

    /// In the order of the file.
    pub fn into_list(mut self) -> Vec<Diagnostic> {
        for (topic, (count, first_hidden)) in self.counts {
            let rest = |place: Place| {
                let noun = if count == SHOWN + 1 { "warning" } else { "warnings" };
                place.says(format_args!("and {} more {noun} about {}, from here on", count - SHOWN, topic.name()))
            };
            self.shown.extend(first_hidden.map(rest));
        }
        self.shown.sort_by_key(|warning| (warning.line, warning.column));
        self.shown
    }
}
