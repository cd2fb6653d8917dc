use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

/// Print a shell's completions, as in `source <(baawa completions bash)`
#[derive(clap::Args)]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    // The generator panics if a write fails, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "baawa", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
