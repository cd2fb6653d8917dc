use std::io::{self, Write};

use baawa_rules::Rules;
use baawa_rules::internal::Choice;

use crate::terminal::words;
use crate::wrapping::hang;

/// The rules for a player, wrapped to fit a terminal.
pub fn text() -> String {
    let unusual = Choice::ALL.iter().filter(|choice| !choice.is_in(Rules::default()));
    let entries = unusual.map(|&choice| hang(&format!("  {choice:22}"), words::choice(choice).in_full, 72) + "\n");
    format!("{}\n{}", include_str!("rules.txt"), entries.collect::<String>())
}

/// Explain how to play
#[derive(clap::Args)]
pub struct Args {}

pub fn run() -> anyhow::Result<()> {
    Ok(io::stdout().write_all(text().as_bytes())?)
}
