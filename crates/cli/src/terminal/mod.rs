//! The game in a terminal: full screen, or as lines of text.

mod choices;
mod diagram;
mod draft_file;
mod flow;
mod mistakes;
mod plain;
mod puzzle;
mod reservation;
pub mod rule_words;
mod save_file;
mod saver;
mod screen;
mod session;
mod signals;
mod start;
pub mod words;

use std::env;
use std::io::{self, IsTerminal};

use choices::MatchLength;
pub use choices::{Choices, one_of};
pub use diagram::diagram;
pub use mistakes::Mistakes;
use plain::{Console, PlainMatch};
pub use puzzle::PuzzleChoice;
use screen::{Display, ScreenMatch, Speed};
pub use session::Session;
pub use start::{Start, latest_played};

/// The player has left. This is an error so that `?` can end play at any question. The program still succeeds.
#[derive(Debug, thiserror::Error)]
#[error("the player left")]
pub struct Quit;

#[derive(clap::Args)]
pub struct Appearance {
    /// How fast the seeds travel
    #[arg(long, default_value = "normal")]
    speed: Speed,
    /// Play in lines of text, for screen readers and scripts
    #[arg(long)]
    plain: bool,
}

impl Appearance {
    /// Plays until the player leaves. Every match that is begun is added to `matches`.
    pub fn play(&self, mut start: Start, matches: &mut Vec<Session>) -> anyhow::Result<()> {
        if self.is_full_screen() {
            let settled = start.settled(true)?;
            return flow::run(&mut ScreenMatch::new(Display::open(self.speed)?), start, settled, matches);
        }
        let console = Console::open()?;
        let settled = start.settled(console.is_interactive)?;
        flow::run(&mut PlainMatch::new(&console), start, settled, matches)
    }

    /// Sets puzzles until the player leaves.
    pub fn puzzles(&self, first: PuzzleChoice) -> anyhow::Result<()> {
        if self.is_full_screen() {
            return screen::puzzle::run(&mut Display::open(self.speed)?, first);
        }
        plain::puzzle::run(&Console::open()?, first)
    }

    /// Offers another try at each mistake.
    pub fn retry(&self, mistakes: Mistakes) -> anyhow::Result<()> {
        if self.is_full_screen() {
            return screen::review::retry_mistakes(&mut Display::open(self.speed)?, mistakes);
        }
        plain::retry::run(&Console::open()?, mistakes)
    }

    /// Whether the full-screen board is wanted, and there is a terminal to draw it on.
    fn is_full_screen(&self) -> bool {
        !self.plain
            && io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && env::var_os("TERM").is_none_or(|term| term != "dumb")
            && ratatui::crossterm::terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
    }
}
