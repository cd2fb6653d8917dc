//! The game as lines of text, for screen readers and scripts.

mod console;
mod menu;
mod play;

use console::Console;

use super::{Session, Start, until_quit};

/// Plays until the player leaves. Every match that is begun is added to `matches`.
pub fn play(start: Start, matches: &mut Vec<Session>) -> anyhow::Result<()> {
    until_quit(play::run(&Console::open()?, start, matches))
}
