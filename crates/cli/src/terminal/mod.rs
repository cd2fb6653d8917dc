//! The game in a terminal: full screen, or as lines of text.

mod attempt;
mod choices;
mod date;
mod diagram;
mod hint;
pub mod plain;
mod player;
mod save_file;
mod saver;
pub mod screen;
mod session;
mod signals;
mod start;
mod words;

use std::fmt;

pub use attempt::Order;
pub use choices::Choices;
pub use date::Date;
pub use diagram::diagram;
pub use session::Session;
pub use start::Start;

/// The player has left. It travels up as an error, so that any question can be the last.
#[derive(Debug)]
struct Quit;

impl fmt::Display for Quit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the player left")
    }
}

impl std::error::Error for Quit {}

/// Leaving is no failure.
fn until_quit(outcome: anyhow::Result<()>) -> anyhow::Result<()> {
    outcome.or_else(|error| if error.is::<Quit>() { Ok(()) } else { Err(error) })
}
