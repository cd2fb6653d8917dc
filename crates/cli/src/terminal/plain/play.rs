//! A match, a line at a time.

use anyhow::Context;
use baawa_engine::Solver;
use baawa_engine::coach::Review;
use baawa_engine::internal::Hint;
use baawa_rules::Pit;

use super::{Console, menu};
use crate::commands::rules;
use crate::terminal::{Quit, Session, Start, diagram, rule_words, words};
use crate::{input, report};

const HELP: &str = "\
Type a pit letter to play it: A to F and a to f are different pits. Or type:
hint, for the best move and why;
undo, to go back to your last turn, and redo;
review, for the last finished round, move by move;
pits, to hear the position again, or board, to see it drawn;
rules, for how to play;
rematch, or again for the same starter, once the match is over;
quit, which leaves the match saved.";

pub fn run(console: &Console, mut start: Start, matches: &mut Vec<Session>) -> anyhow::Result<()> {
    let mut session = match start.settled(console.is_interactive)? {
        Some(session) => session,
        None => menu::run(console, &mut start)?,
    };
    let mut solver = Solver::new();
    loop {
        let mut narrator = Narrator { console, session: matches.push_mut(session), solver: &mut solver, warned: None };
        session = narrator.play_until_next()?;
    }
}

struct Narrator<'a> {
    console: &'a Console,
    session: &'a mut Session,
    solver: &'a mut Solver,
    /// The failure to save that was last reported.
    warned: Option<String>,
}

impl Narrator<'_> {
    /// Returns the match that is to follow.
    fn play_until_next(&mut self) -> anyhow::Result<Session> {
        self.introduce()?;
        loop {
            self.report_saving();
            if let Some(computer) = self.session.computer_to_move() {
                let pit = computer.choose(self.session.game(), self.solver)?.context("the computer has no move")?;
                self.play(pit)?;
            } else if let Some(result) = words::match_result(self.session) {
                self.console.say(result)?;
                if let Some(next) = self.next_match()? {
                    return Ok(next);
                }
            } else {
                self.take_turn()?;
            }
        }
    }

    fn introduce(&self) -> anyhow::Result<()> {
        let game = self.session.game();
        self.console.say(format_args!(
            "{}, {}.",
            rule_words::title(game.settings().rules),
            words::terms(game.settings())
        ))?;
        for &seat in game.settings().players.seats() {
            self.console.say(format_args!("{seat}: {}.", self.session.name(seat)))?;
        }
        if let Some(rules) = rule_words::differences(game.settings().rules) {
            self.console.say(rules)?;
        }
        if game.to_move().is_none() {
            return Ok(self.console.say("This match is already over. Its file is kept as it is.")?);
        }
        if let Some(standing) = words::two_rounds(self.session) {
            self.console.say(standing)?;
        }
        if game.turn_count() > 0 {
            self.console.say(format_args!("Resuming after {}.", words::count(game.turn_count(), "turn")))?;
        }
        if self.session.has_person() {
            self.console.say("Type a pit letter to play it, or help.")?;
        }
        Ok(self.console.say(words::round_begins(game))?)
    }

    fn report_saving(&mut self) {
        self.session.take_news().into_iter().for_each(input::warn);
        let failure = self.session.failure().map(str::to_owned);
        if let Some(failure) = failure.as_ref().filter(|_| failure != self.warned) {
            input::warn(failure);
        }
        self.warned = failure;
    }

    /// Asks until the position changes.
    fn take_turn(&mut self) -> anyhow::Result<()> {
        let turns = self.session.game().turn_count();
        self.console.describe(self.session.game().position())?;
        while self.session.game().turn_count() == turns {
            let entry = self.console.ask_move(self.session.game().round())?;
            if !self.obey(&entry)?
                && let Some(pit) = self.console.read_move(self.session.game().round(), &entry)?
            {
                self.play(pit)?;
            }
        }
        Ok(())
    }

    /// `None` if an undo puts the match back in play.
    fn next_match(&mut self) -> anyhow::Result<Option<Session>> {
        if self.session.is_first_of_two() {
            return self.session.rematch().map(Some);
        }
        if !self.session.has_person() {
            return Err(Quit.into());
        }
        while self.session.game().to_move().is_none() {
            let entry = self.console.ask("Type review, rematch, again, undo or quit:")?;
            match entry.to_lowercase().as_str() {
                "rematch" => return self.session.rematch().map(Some),
                "again" => return self.session.again().map(Some),
                _ => {}
            }
            // A script may well have more moves than the match had turns.
            if !self.obey(&entry)? && !self.console.is_interactive {
                return Err(Quit.into());
            }
        }
        Ok(None)
    }

    /// Carries out an entry, and says whether it was a command.
    fn obey(&mut self, entry: &str) -> anyhow::Result<bool> {
        let game = self.session.game();
        let answer = match entry.to_lowercase().as_str() {
            "" => return Ok(true),
            "help" | "?" => HELP.to_owned(),
            "rules" => rules::text(game.settings().rules).trim_end().to_owned(),
            "board" => format!("{}\n{}", diagram(game.position()), game.position()),
            "pits" => {
                self.console.describe(game.position())?;
                words::round_begins(game)
            }
            "undo" | "u" => self.session.undo(),
            "redo" | "r" => self.session.redo(),
            "hint" | "h" if game.to_move().is_some() => {
                words::hint(&Hint::of(game.round(), self.solver)?.context("there is no move to hint at")?)
            }
            "review" | "v" => match game.finished_rounds() {
                [] => words::NO_REVIEW.to_owned(),
                rounds @ [.., last] => {
                    format!("Review of round {}.\n{}", rounds.len(), report::review(&Review::of(last, self.solver)?))
                }
            },
            "rematch" | "again" => "A rematch has to wait until this match is over.".to_owned(),
            _ => return Ok(false),
        };
        self.console.say(answer)?;
        Ok(true)
    }

    fn play(&mut self, pit: Pit) -> anyhow::Result<()> {
        let played = self.session.play(pit)?;
        self.console.say(words::turn(&played.summary))?;
        let Some(ending) = played.summary.ending else { return Ok(()) };
        let game = self.session.game();
        self.console.say(words::ending(ending))?;
        self.console.say(words::round_result(game.finished_rounds().len(), played.after.stores()))?;
        if game.to_move().is_some() {
            if self.session.has_person_in(game.position()) {
                self.console.say("Type review to go over that round.")?;
            }
            self.console.say(words::handover(&played.after, game.position()))?;
            self.console.say(words::round_begins(game))?;
        }
        Ok(())
    }
}
