//! Reads and prints the lines of a game in plain text.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use baawa_rules::{Pit, Position, Round, printable};

use crate::commands::rules;
use crate::lines::{Line, Lines};
use crate::terminal::{Quit, diagram, signals, words};

/// How many bytes of a line are read. No real entry is nearly this long.
const LONGEST_LINE: usize = 1024;

pub struct Console {
    /// Whether a person is typing. If not, no question may use up a line that was meant as a move.
    pub is_interactive: bool,
    input: RefCell<Lines>,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        signals::on_termination(false, || ())?;
        let input = RefCell::new(Lines::new(io::stdin(), LONGEST_LINE));
        Ok(Self { is_interactive: io::stdin().is_terminal(), input })
    }

    pub fn say(&self, text: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{text}")
    }

    /// The next line, trimmed and safe to print. The end of input, `quit` and `q` give [`Quit`].
    pub fn ask(&self, question: impl Display) -> anyhow::Result<String> {
        write!(io::stdout(), "{question}{}", if self.is_interactive { ' ' } else { '\n' })?;
        io::stdout().flush()?;
        let entry = match self.input.borrow_mut().read()? {
            Some(Line::Text(text)) => printable(text.trim()),
            Some(Line::TooLong | Line::Binary) => "...".to_owned(),
            None => {
                if self.is_interactive {
                    self.say("")?;
                }
                return Err(Quit.into());
            }
        };
        if ["q", "quit", "exit"].contains(&entry.to_lowercase().as_str()) {
            return Err(Quit.into());
        }
        Ok(entry)
    }

    /// Each seat's pits and store, in a line that reads well aloud.
    pub fn describe(&self, position: &Position) -> io::Result<()> {
        for (seat, store) in position.stores().iter() {
            let pits: Vec<String> =
                position.owners().pits(seat).map(|pit| format!("{pit} {}", position.seeds(pit))).collect();
            if !pits.is_empty() {
                self.say(format_args!("{seat}'s pits: {}. Store: {store}.", pits.join(", ")))?;
            }
        }
        Ok(())
    }

    pub fn ask_move(&self, round: &Round) -> anyhow::Result<String> {
        let mover = round.position().to_move().unwrap_or(round.position().starter());
        self.ask(format_args!("{mover} to move ({}):", words::legal_moves(round)))
    }

    /// Answers an entry that only asks for information, and says whether it was one.
    pub fn inform(&self, entry: &str, round: &Round, help: &str) -> io::Result<bool> {
        let position = round.position();
        match entry.to_lowercase().as_str() {
            "" => {}
            "help" | "?" => self.say(help)?,
            "rules" => self.say(rules::text(round.rules()).trim_end())?,
            "board" => self.say(format_args!("{}\n{position}", diagram(position)))?,
            "pits" => {
                self.describe(position)?;
                self.say(format_args!("{} started{}.", position.starter(), words::for_starter(round.rules())))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The legal move that an entry names. Any other entry is explained.
    pub fn read_move(&self, round: &Round, entry: &str) -> io::Result<Option<Pit>> {
        let fault = match entry.parse::<Pit>().map(|pit| (pit, round.check(pit))) {
            Ok((pit, Ok(_))) => return Ok(Some(pit)),
            Ok((pit, Err(illegal))) => {
                let twin = round.legal_moves().find(|legal| legal.letter().eq_ignore_ascii_case(&pit.letter()));
                format!("{illegal}.{}", twin.map(|twin| format!(" Did you mean {twin}?")).unwrap_or_default())
            }
            Err(error) => format!("{error}. Type one letter, or help."),
        };
        self.say(format_args!("That cannot be played: {fault}"))?;
        Ok(None)
    }
}
