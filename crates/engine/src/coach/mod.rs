//! Reviews, reasons and puzzles, all resting on exact values.

mod best_play;
mod explain;
mod outlook;
mod puzzle;
mod reason;
mod review;

pub use explain::explain;
pub use outlook::Outlook;
pub use puzzle::{Grade, Puzzle, UnknownGrade};
pub use reason::{Four, Reason};
pub use review::{Accuracy, Review, ReviewedMove};
