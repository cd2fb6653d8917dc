//! The lines that the engine sends to a match runner.

use std::fmt::Display;
use std::io::{self, Write};

use baawa_rules::printable;

pub fn send(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}

/// Sends free text, which a match runner logs and otherwise ignores.
pub fn send_info(text: impl Display) -> io::Result<()> {
    send(format_args!("info string {}", printable(&text.to_string())))
}

/// Also writes the error to standard error, because some match runners show no `info` lines.
pub fn send_error(error: impl Display) -> io::Result<()> {
    let _ = writeln!(io::stderr(), "baawa ugi: error: {}", printable(&error.to_string()));
    send_info(format_args!("error: {error}"))
}
