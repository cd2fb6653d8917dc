use std::io::{self, Write};

/// The rules for a player, wrapped to fit a terminal.
pub const TEXT: &str = include_str!("rules.txt");

/// Explain how to play
#[derive(clap::Args)]
pub struct Args {}

pub fn run() -> anyhow::Result<()> {
    Ok(io::stdout().write_all(TEXT.as_bytes())?)
}
