//! Reviews, reasons, puzzles and duels.

#[allow(missing_docs)]
pub(crate) mod attempt;
mod best_play;
mod candidates;
mod duel;
mod forcing;
mod fours;
pub(crate) mod good_move;
#[allow(missing_docs)]
pub(crate) mod hint;
#[allow(missing_docs)]
pub(crate) mod mistake_cause;
pub(crate) mod mistakes;
mod puzzle;
mod reason;
mod review;
mod sentences;
#[allow(missing_docs)]
pub(crate) mod theme;

pub use crate::outlook::Outlook;
pub use duel::{Duel, Tally};
pub use puzzle::{Grade, Puzzle, UnknownGrade};
pub use reason::{Forced, Four, Reason, Trade};
pub use review::{Accuracy, Review, ReviewedMove, explain};
