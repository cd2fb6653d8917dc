use std::io::{self, Write};
use std::path::PathBuf;

use super::serve::DataOption;
use crate::terminal::words;

/// Copy the server's tables and tournaments to a new file, even while it runs
///
/// To restore the copy, put it in an empty folder as tables.sqlite, and serve with that folder as --data.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    file: PathBuf,
    #[command(flatten)]
    data: DataOption,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let baawa_server::Copied { tables, damage } = baawa_server::backup(&args.data.folder()?, &args.file)?;
    for warning in damage {
        eprintln!("warning: {warning}");
    }
    let file = baawa_rules::printable(&args.file.to_string_lossy());
    Ok(writeln!(io::stdout(), "Copied {} to {file}", words::count(tables, "table"))?)
}
