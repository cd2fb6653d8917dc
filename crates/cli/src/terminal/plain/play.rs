//! A match, a line at a time.

use anyhow::Result;
use baawa_engine::Solver;
use baawa_engine::coach::Review;
use baawa_engine::sitting::{Cause, Outcome, Scope, Sitting};
use baawa_rules::{Pit, Position, Round, Rules};

use super::{Console, menu};
use crate::terminal::flow::{Command, Decision, Interface, Pause};
use crate::terminal::{Choices, Quit, Session, rule_words, words};
use crate::{input, report};

const HELP: &str = "\
Type a pit letter to play it: A to F and a to f are different pits. Or type:
hint, for the best move and why;
undo, to go back to your last turn, and redo;
resign, to give up;
review, for the last finished round, move by move;
pits, to hear the position again, or board, to see it drawn;
rules, for how to play;
rematch, or again for the same starter, once the match is over;
quit, which leaves the match saved.";

pub struct PlainMatch<'a> {
    console: &'a Console,
    solver: Solver,
    /// The failure to save that was last reported.
    warned: Option<String>,
    /// The turn count and the number of resignations at the last refresh.
    progress: Option<(usize, usize)>,
    /// Whether the position or the result has been told since the match last changed.
    is_told: bool,
}

impl<'a> PlainMatch<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self { console, solver: Solver::new(), warned: None, progress: None, is_told: false }
    }

    fn ask_move(&self, round: &Round) -> Result<Option<Command>> {
        let entry = self.console.ask_move(round)?;
        match command_named(&entry) {
            None if !self.console.inform(&entry, round, HELP)? => {
                Ok(self.console.read_move(round, &entry)?.map(Command::Play))
            }
            command => Ok(command),
        }
    }

    fn ask_what_next(&self, round: &Round, question: &str) -> Result<Option<Command>> {
        let entry = self.console.ask(question)?;
        let command = command_named(&entry).filter(|command| ![Command::Hint, Command::Resign].contains(command));
        // A script may well have more moves than the match had turns.
        if command.is_none() && !self.console.inform(&entry, round, HELP)? && !self.console.is_interactive {
            return Err(Quit.into());
        }
        Ok(command)
    }
}

fn command_named(entry: &str) -> Option<Command> {
    Some(match entry.to_lowercase().as_str() {
        "hint" | "h" => Command::Hint,
        "undo" | "u" => Command::Undo,
        "redo" | "r" => Command::Redo,
        "resign" => Command::Resign,
        "review" | "v" => Command::Review,
        "rematch" | "next" => Command::NextMatch,
        "again" => Command::Again,
        _ => return None,
    })
}

impl Interface for PlainMatch<'_> {
    fn menu(&mut self, choices: &mut Choices, rules: Rules, unfinished: Option<&str>) -> Result<Decision> {
        menu::run(self.console, choices, rules, unfinished)
    }

    fn open(&mut self, sitting: &Sitting) -> Result<()> {
        self.progress = None;
        let settings = sitting.game().settings();
        let length = sitting.round_of_two.map_or_else(|| words::length(settings), |_| "two rounds".to_owned());
        self.tell(format!("{}, {length}.", rule_words::title(settings.rules)))?;
        for &seat in sitting.seats() {
            self.tell(format!("{seat}: {}.", sitting.sitters[seat].name_in_record()))?;
        }
        if sitting.to_move().is_some() && sitting.people().next().is_some() {
            self.console.say("Type a pit letter to play it, or help.")?;
        }
        Ok(())
    }

    fn refresh(&mut self, session: &mut Session, _ended: Option<&Position>) {
        session.news.drain(..).for_each(input::warn);
        let failure = session.failure.clone();
        if let Some(failure) = failure.as_ref().filter(|_| failure != self.warned) {
            input::warn(failure);
        }
        self.warned = failure;
        let progress = Some((session.sitting.game().turn_count(), session.sitting.game().resigned().len()));
        self.is_told &= std::mem::replace(&mut self.progress, progress) == progress;
    }

    fn tell(&mut self, news: String) -> Result<()> {
        Ok(self.console.say(news)?)
    }

    fn answer(&mut self, remark: words::Remark, _pit: Option<Pit>) -> Result<()> {
        self.tell(remark.text)
    }

    /// A script is not asked, because the question would use up a line that was meant as a move.
    fn confirm(&mut self, question: String) -> Result<bool> {
        let is_yes = |answer: String| ["y", "yes"].contains(&answer.to_lowercase().as_str());
        Ok(!self.console.is_interactive || is_yes(self.console.ask(format_args!("{question} Type yes or no:"))?))
    }

    fn think<T: Send>(&mut self, _prompt: &str, search: impl FnOnce(&mut Solver) -> Result<T> + Send) -> Result<T> {
        search(&mut self.solver)
    }

    fn ask(&mut self, sitting: &Sitting, pause: Pause) -> Result<Option<Command>> {
        let round = sitting.game().round();
        let is_told = self.is_told;
        self.is_told = !matches!(pause, Pause::RoundOver);
        match pause {
            Pause::RoundOver => self.console.say("Type review to go over that round.")?,
            _ if is_told => {}
            Pause::Over(outcome) => self.console.say(words::outcome(outcome))?,
            Pause::Turn(_) => self.console.describe(round.position())?,
        }
        let has_person = sitting.seats().iter().any(|&seat| sitting.sitters[seat].level.is_none());
        match pause {
            Pause::Turn(_) => self.ask_move(round),
            Pause::RoundOver => Ok(Some(Command::NextRound)),
            Pause::Over(Outcome { scope: Scope::FirstRound, cause: Cause::Resignation, .. }) if has_person => {
                self.ask_what_next(round, "Type next for the second round, or review, undo or quit:")
            }
            Pause::Over(outcome) if !outcome.is_final() => Ok(Some(Command::NextMatch)),
            Pause::Over(_) if has_person => self.ask_what_next(round, "Type review, rematch, again, undo or quit:"),
            Pause::Over(_) => Err(Quit.into()),
        }
    }

    fn review(&mut self, number: usize, round: &Round) -> Result<()> {
        let review = Review::of(round, &mut self.solver)?;
        self.tell(format!("Review of round {number}.\n{}", report::review(&review)))
    }
}
