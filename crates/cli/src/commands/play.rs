use std::path::PathBuf;

use crate::terminal::{Appearance, Choices, Start};

/// Play a match in the terminal
///
/// A menu asks who plays and for how long, unless --length, --goal, --rounds or --position is given.
/// Without a terminal there is no menu, and each line of input is a move.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    choices: Choices,
    /// Save to this file, not the data folder; if it holds a match, go on with that
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the latest unfinished match
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    appearance: Appearance,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let start = Start::new(args.choices.clone(), args.save.clone(), args.resume)?;
    let mut matches = Vec::new();
    let outcome = args.appearance.play(start, &mut matches);
    // Every match is closed, and a failure to save matters more than a closed pipe.
    let closed: Vec<_> = matches.into_iter().map(|session| session.close()).collect();
    closed.into_iter().collect::<anyhow::Result<()>>().and(outcome)
}
