//! The Universal Game Interface. This thread reads commands, and each search runs on another.

mod limits;
mod search;
mod state;

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{anyhow, bail};
use baawa_engine::{Level, Solver};
use baawa_rules::internal::quoted;
use baawa_rules::{Rules, printable};

use crate::lines::{BINARY, Line, Lines};
use limits::Limits;
use search::Search;
use state::State;

const MAX_LINE_BYTES: usize = 1 << 20;

// Early versions of cutergames start every engine as `PATH --game ataxx`, whatever the game.
#[derive(clap::Args)]
pub struct FromRunner {
    #[arg(long, hide = true, value_parser = runners_game)]
    pub game: Option<()>,
}

fn runners_game(name: &str) -> Result<(), &'static str> {
    if name == "ataxx" { Ok(()) } else { Err("to choose a game, use --rules, or in UGI the option Rules") }
}

pub fn run() -> anyhow::Result<()> {
    let mut engine = Engine::default();
    let mut input = Lines::new(io::stdin(), MAX_LINE_BYTES);
    while let Some(line) = input.read()? {
        let outcome = match line {
            Line::Text(text) if text.split_whitespace().next() == Some("quit") => break,
            Line::Text(text) => engine.obey(&text),
            Line::TooLong => Err(anyhow!("a line may be at most {} MiB", MAX_LINE_BYTES >> 20)),
            Line::Binary => Err(anyhow!(BINARY)),
        };
        match outcome {
            Ok(()) => {}
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => send_error(format_args!("{error:#}"))?,
        }
    }
    Ok(engine.finish_search()?)
}

#[derive(Default)]
struct Engine {
    state: State,
    /// A running search takes this solver, and gives it back when it finishes.
    solver: Solver,
    search: Option<Search>,
}

impl Engine {
    fn obey(&mut self, line: &str) -> anyhow::Result<()> {
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => {}
            ["ugi", ..] => introduce()?,
            ["isready", ..] => send("readyok")?,
            ["uginewgame", ..] => {
                self.finish_search()?;
                self.solver = Solver::new();
                self.state.set_position(&["startpos"])?;
            }
            ["setoption", ref words @ ..] => self.state.set_option(words)?,
            ["position", ref words @ ..] => self.state.set_position(words)?,
            ["moves", ref words @ ..] => self.state.extend(words)?,
            ["query", ref words @ ..] => send(format_args!("response {}", self.state.answer(words)?))?,
            ["go", ref words @ ..] => self.go(words)?,
            ["stop", ..] => {
                self.search.iter().for_each(Search::stop);
                self.finish_search()?;
            }
            [command, ..] => bail!("{} is not a command", quoted(command)),
        }
        Ok(())
    }

    /// A match runner waits for `bestmove`, so it is sent even if the request has errors.
    fn go(&mut self, words: &[&str]) -> io::Result<()> {
        let (limits, errors) = Limits::read(words, self.state.round.position().to_move());
        self.finish_search()?;
        for error in errors {
            send_error(error)?;
        }
        self.search = Some(Search::start(self.state.clone(), limits, std::mem::take(&mut self.solver))?);
        Ok(())
    }

    fn finish_search(&mut self) -> io::Result<()> {
        if let Some(search) = self.search.take() {
            self.solver = search.finish()?;
        }
        Ok(())
    }
}

fn introduce() -> io::Result<()> {
    let State { level, seed, .. } = State::default();
    let levels: String = Level::ALL.iter().map(|level| format!(" var {level}")).collect();
    send(concat!("id name baawa ", env!("CARGO_PKG_VERSION")))?;
    send("id author the baawa project")?;
    send(format_args!("option name Level type combo default {level}{levels}"))?;
    send(format_args!("option name Rules type string default {}", Rules::default()))?;
    send(format_args!("option name Seed type spin default {seed} min 0 max {}", i32::MAX))?;
    send("ugiok")
}

fn send(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}

/// Sends free text, which a match runner logs and otherwise ignores.
fn send_info(text: impl Display) -> io::Result<()> {
    send(format_args!("info string {}", printable(&text.to_string())))
}

/// Also writes the error to standard error, because some match runners show no `info` lines.
fn send_error(error: impl Display) -> io::Result<()> {
    let _ = writeln!(io::stderr(), "baawa ugi: error: {}", printable(&error.to_string()));
    send_info(format_args!("error: {error}"))
}
