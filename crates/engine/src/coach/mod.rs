//! Reviews, reasons, ideas, puzzles and duels.

#[allow(missing_docs)]
pub(crate) mod attempt;
mod candidates;
mod comparison;
mod defence;
mod duel;
#[rustfmt::skip]
mod english;
pub(crate) mod explanation;
#[allow(missing_docs)]
pub(crate) mod fact;
mod fours;
#[allow(missing_docs)]
pub(crate) mod hint;
mod idea;
mod idea_puzzle;
#[allow(missing_docs)]
pub(crate) mod mistakes;
mod puzzle;
mod reason;
mod review;
#[allow(missing_docs)]
pub(crate) mod theme;

pub use crate::outlook::Outlook;
pub use duel::{Duel, Tally};
pub use idea::{Idea, UnknownIdea};
pub use puzzle::{Grade, Puzzle, UnknownGrade};
pub use reason::{Facts, Forced, Four, Reason, Trade};
pub use review::{Accuracy, Review, ReviewedMove, explain};
