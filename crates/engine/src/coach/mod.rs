//! Reviews, reasons, puzzles and duels.

mod best_play;
mod duel;
mod explain;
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
