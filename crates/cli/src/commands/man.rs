use std::io;
use std::path::PathBuf;

use anyhow::Context;
use clap::CommandFactory;

/// Print the man page, as in `baawa man | man -l -`
#[derive(clap::Args)]
pub struct Args {
    /// Write a page for every command into this folder instead
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let command = super::Cli::command();
    match &args.out {
        None => Ok(clap_mangen::Man::new(command).render(&mut io::stdout())?),
        Some(folder) => std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(command, folder))
            .with_context(|| format!("cannot write to {}", folder.display())),
    }
}
