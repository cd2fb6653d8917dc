//! The game as lines of text, for screen readers and scripts.

mod console;
mod menu;
mod play;
mod puzzle;
mod retry;

use console::Console;
use play::PlainMatch;

use super::{Mistakes, Order, Session, Start, flow, until_quit};

/// Plays until the player leaves. Every match that is begun is added to `matches`.
pub fn play(mut start: Start, matches: &mut Vec<Session>) -> anyhow::Result<()> {
    let console = Console::open()?;
    let settled = start.settled(console.is_interactive)?;
    until_quit(flow::run(&mut PlainMatch::new(&console), start, settled, matches))
}

/// Sets puzzles until the player leaves.
pub fn puzzle(order: Order) -> anyhow::Result<()> {
    until_quit(puzzle::run(&Console::open()?, order))
}

/// Offers another try at each mistake.
pub fn review(mistakes: Mistakes) -> anyhow::Result<()> {
    until_quit(retry::run(&Console::open()?, mistakes))
}
