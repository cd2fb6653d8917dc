//! The game in a terminal: full screen, or as lines of text.

mod choices;
mod diagram;
mod draft_file;
mod flow;
mod mistakes;
pub mod plain;
mod puzzle;
pub mod rule_words;
mod save_file;
mod saver;
pub mod screen;
mod session;
mod signals;
mod start;
pub mod words;

use choices::Span;
pub use choices::{Choices, one_of};
pub use diagram::diagram;
pub use mistakes::Mistakes;
pub use puzzle::Order;
pub use session::Session;
pub use start::{Start, latest_played};

/// The player has left. It travels up as an error, so that any question can be the last.
#[derive(Debug, thiserror::Error)]
#[error("the player left")]
struct Quit;

/// Turns the player's leaving into a success.
fn until_quit(outcome: anyhow::Result<()>) -> anyhow::Result<()> {
    outcome.or_else(|error| if error.is::<Quit>() { Ok(()) } else { Err(error) })
}
