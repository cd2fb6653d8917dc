//! Reviews, reasons, puzzles and duels.

#[allow(missing_docs)]
pub(crate) mod attempt;
mod best_play;
mod duel;
mod explain;
#[allow(missing_docs)]
pub(crate) mod fault;
mod forcing;
mod fours;
#[allow(missing_docs)]
pub(crate) mod hint;
pub(crate) mod merit;
pub(crate) mod mistakes;
mod outlook;
mod puzzle;
mod reason;
mod review;
mod scenes;
mod sentences;
#[allow(missing_docs)]
pub(crate) mod theme;

pub use duel::{Duel, Tally};
pub use explain::explain;
pub use outlook::Outlook;
pub use puzzle::{Grade, Puzzle, UnknownGrade};
pub use reason::{Forced, Four, Reason, Trade};
pub use review::{Accuracy, Review, ReviewedMove};
