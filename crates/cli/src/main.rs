//! The `baawa` program.

mod commands;
mod data_folder;
mod input;
mod json;
mod lines;
mod ordered;
mod progress;
mod report;
mod terminal;
mod wrapping;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<terminal::Quit>() || is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, the exit status is all that is left to tell.
            let _ = writeln!(io::stderr(), "error: {}", baawa_rules::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// Whether a reader such as `head` closed the pipe. That only means it has read enough, so it is not a failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
