//! Reviews, reasons, puzzles and duels.

#[allow(missing_docs)]
pub(crate) mod attempt;
mod best_play;
mod duel;
mod explain;
#[allow(missing_docs)]
pub(crate) mod hint;
mod outlook;
mod puzzle;
mod reason;
mod review;

pub use duel::{Duel, Tally};
pub use explain::explain;
pub use outlook::Outlook;
pub use puzzle::{Grade, Puzzle, UnknownGrade};
pub use reason::{Four, Reason};
pub use review::{Accuracy, Review, ReviewedMove};
