//! The game on the whole screen.

mod animation;
mod blocks;
mod board;
mod canvas;
mod display;
mod geometry;
mod menu;
mod pager;
mod palette;
mod play;
mod puzzle;
mod retry;
mod review;
#[cfg(all(test, unix))]
mod tests;
mod tty;
mod view;

use std::env;
use std::io::{self, IsTerminal};

use animation::Speed;
use display::Display;
use play::ScreenMatch;

use super::{Mistakes, Order, Session, Start, flow, until_quit};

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
    /// The speed of the full-screen board, if it is wanted and there is a terminal to draw it on.
    pub fn full_screen(&self) -> Option<Speed> {
        let can_draw = || {
            io::stdin().is_terminal()
                && io::stdout().is_terminal()
                && env::var_os("TERM").is_none_or(|term| term != "dumb")
                && ratatui::crossterm::terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
        };
        (!self.plain && can_draw()).then_some(self.speed)
    }
}

/// Plays until the player leaves. Every match that is begun is added to `matches`.
pub fn play(mut start: Start, speed: Speed, matches: &mut Vec<Session>) -> anyhow::Result<()> {
    let settled = start.settled(true)?;
    until_quit(flow::run(&mut ScreenMatch::new(Display::open(speed)?), start, settled, matches))
}

/// Sets puzzles until the player leaves.
pub fn puzzle(order: Order, speed: Speed) -> anyhow::Result<()> {
    until_quit(puzzle::run(&mut Display::open(speed)?, order))
}

/// Offers another try at each mistake.
pub fn review(mistakes: Mistakes, speed: Speed) -> anyhow::Result<()> {
    until_quit(review::tour(&mut Display::open(speed)?, mistakes))
}
