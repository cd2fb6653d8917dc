use std::io::{self, Write};

use baawa_rules::perft;

use crate::input;

/// Count the move sequences of exactly so many turns, ignoring repetition
#[derive(clap::Args)]
pub struct Args {
    /// The number of turns
    #[arg(value_parser = clap::value_parser!(u32).range(..=1000))]
    depth: u32,
    /// The position to count from
    #[arg(long, default_value = "start")]
    position: String,
    #[command(flatten)]
    rules: input::RulesOption,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args.rules.get()?;
    let count = perft(&input::position(&args.position, rules)?, rules, args.depth);
    Ok(writeln!(io::stdout(), "{count}")?)
}
