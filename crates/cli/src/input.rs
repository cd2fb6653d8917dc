//! Input that several commands read: positions, house rules, records and lines.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, anyhow};
use baawa_engine::sitting::warnings_of;
use baawa_rules::internal::{Choice, NamedGame};
use baawa_rules::record::{self, Record};
use baawa_rules::{ParseError, Position, Rules, printable};

use crate::lines::{BINARY, Line, Lines};
use crate::terminal::words;

#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct RulesOption {
    #[arg(long, value_name = "RULES", help = rules_help())]
    pub rules: Option<String>,
}

impl RulesOption {
    pub fn get(&self) -> Result<Rules, ParseError> {
        self.rules.as_deref().unwrap_or_default().parse()
    }
}

fn rules_help() -> String {
    let games = words::list(NamedGame::ALL.iter().map(|game| game.name), "or");
    let unusual = Choice::ALL.iter().filter(|choice| !choice.is_in(Rules::default()));
    format!("A game ({games}), or house rules with commas between: {}", words::list(unusual, "or"))
}

pub fn warn(message: impl Display) {
    // A warning that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "warning: {}", printable(&message.to_string()));
}

pub const NO_STARTER: &str = "this form of position does not name the starter, so South is taken";

pub fn position(text: &str, rules: Rules) -> Result<Position, ParseError> {
    let position = Position::parse_under(text, rules)?;
    if Position::omits_starter(text) {
        warn(NO_STARTER);
    }
    Ok(position)
}

/// Reads the matches in a file, or on standard input for `-`. Warnings go to standard error.
pub fn records(path: &Path) -> anyhow::Result<Vec<Record>> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".to_owned() } else { path.display().to_string() };
    let bytes = if is_stdin { bounded(io::stdin()) } else { File::open(path).and_then(bounded) };
    let reading = record::read(&bytes.with_context(|| format!("cannot read {name}"))?).context(name.clone())?;
    for warning in warnings_of(&reading) {
        warn(format_args!("{name}: {warning}"));
    }
    Ok(reading.records)
}

/// Reads at most one byte more than a record may have, which is enough for the record reader to refuse it.
pub fn bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

const LONGEST_LINE: usize = 4096;

/// Returns the lines that are not blank, with their numbers. A line that is too long gives an error in its place. A
/// failure to read gives an error and ends the lines.
pub fn lines(source: impl Read + Send + 'static) -> impl Iterator<Item = (u64, anyhow::Result<String>)> {
    let mut source = Some(Lines::new(source, LONGEST_LINE));
    let lines = std::iter::from_fn(move || match source.as_mut()?.read().transpose()? {
        Ok(Line::Text(text)) => Some(Ok(text)),
        Ok(Line::TooLong) => Some(Err(anyhow!("a line may be at most {LONGEST_LINE} bytes long"))),
        Ok(Line::Binary) => Some(Err(anyhow!(BINARY))),
        Err(error) => {
            source = None;
            Some(Err(anyhow!("cannot read the input: {error}")))
        }
    });
    (1..).zip(lines).filter(|(_, line)| !line.as_ref().is_ok_and(|text| text.trim().is_empty()))
}
