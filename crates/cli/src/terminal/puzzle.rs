//! A puzzle, played out against best defence.

use anyhow::Context;
use baawa_engine::coach::{Grade, Outlook, Puzzle};
use baawa_engine::internal::{Attempt, Hint, Merit, Theme};
use baawa_engine::{Cancelled, Solver};
use baawa_rules::internal::Played;
use baawa_rules::{Pit, Round, Rules};
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::choices::fresh_seed;
use super::words::{self, Remark};

/// This says which puzzle to set.
#[derive(Clone, Copy)]
pub struct PuzzleChoice {
    pub grade: Grade,
    /// A theme takes the place of the grade.
    pub theme: Option<Theme>,
    pub seed: u64,
    pub rules: Rules,
    /// The day that the seed comes from, if it does.
    pub date: Option<Date>,
}

impl PuzzleChoice {
    /// Today's puzzle. For play, the day is that of the player's own calendar, as it is in the browser.
    pub fn daily(rules: Rules) -> Self {
        Self::of_day(TimeZone::system().to_datetime(jiff::Timestamp::now()).date(), rules)
    }

    pub fn of_day(date: Date, rules: Rules) -> Self {
        let seed = Puzzle::seed_of_date(date.year() as u16, date.month() as u8, date.day() as u8);
        Self { grade: Grade::default(), theme: None, seed, rules, date: Some(date) }
    }

    pub fn title(&self) -> String {
        let kind = self.theme.map_or(self.grade.name(), Theme::name);
        match &self.date {
            Some(date) => format!("Puzzle of {date} ({kind})"),
            None => format!("Puzzle {} ({kind})", self.seed),
        }
    }

    pub fn generate(&self, solver: &mut Solver) -> Result<Puzzle, Cancelled> {
        match self.theme {
            Some(theme) => Puzzle::on_theme(theme, self.seed, self.rules, solver),
            None => Puzzle::generate(self.grade, self.seed, self.rules, solver),
        }
    }

    /// The puzzle to set next. A daily puzzle is followed by a random one, because the next seed is tomorrow's.
    pub(super) fn next(&self) -> Self {
        let seed = if self.date.is_some() { fresh_seed() } else { self.seed.wrapping_add(1) };
        Self { seed, date: None, ..*self }
    }
}

/// The result of trying a move in a puzzle, or at a mistake.
pub struct TriedMove {
    pub is_right: bool,
    /// The move and the defence's replies. After a wrong move, they are taken back.
    pub turns: Vec<Played>,
    pub words: Remark,
}

pub struct PuzzleInPlay {
    pub round: Round,
    pub is_solved: bool,
    theme: Option<Theme>,
    aim: Outlook,
    sight: u8,
    wrong_tries: usize,
    hints: usize,
}

impl PuzzleInPlay {
    pub fn new(puzzle: &Puzzle, theme: Option<Theme>) -> Self {
        let (round, aim, sight) = (puzzle.round(), puzzle.aim(), puzzle.sight);
        Self { round, is_solved: false, theme, aim, sight, wrong_tries: 0, hints: 0 }
    }

    pub fn task(&self) -> String {
        let aim = if self.aim == Outlook::Win { "win the round" } else { "save the draw" };
        format!("Find the only move for South to {aim}. Look {} ahead.", words::count(self.sight, "turn"))
    }

    pub fn hint(&mut self, solver: &mut Solver) -> anyhow::Result<Hint> {
        self.hints += 1;
        Hint::of(&self.round, solver)?.context("there is no move to hint at")
    }

    /// A move stays on the board only if it is right.
    pub fn try_move(&mut self, pit: Pit, solver: &mut Solver) -> anyhow::Result<TriedMove> {
        let attempt = Attempt::of(&self.round, pit, self.theme, solver)?.context("the move is illegal")?;
        let (mut round, mut turns) = (self.round.clone(), Vec::new());
        for &pit in [pit].iter().chain(&attempt.replies) {
            turns.push(Played::of(&round, pit)?);
            round.play(pit)?;
        }
        let is_right = attempt.merit != Merit::Wrong;
        if is_right {
            (self.round, self.is_solved) = (round, attempt.solves);
        } else {
            self.wrong_tries += 1;
        }
        Ok(TriedMove { is_right, turns, words: words::attempt(&attempt) })
    }

    /// Says how the puzzle was solved, or returns `None` if it is not solved yet.
    pub fn result(&self) -> Option<String> {
        let tries = match self.wrong_tries {
            0 => "at the first try".to_owned(),
            1 => "after 1 wrong try".to_owned(),
            many => format!("after {many} wrong tries"),
        };
        let help = if self.hints > 0 { format!(", with {}", words::count(self.hints, "hint")) } else { String::new() };
        let seeds = words::by_seat(self.round.position().stores());
        let rest =
            if self.round.is_over() { String::new() } else { format!(" Best play from here gives {}.", self.aim) };
        self.is_solved.then(|| format!("Solved {tries}{help}. Seeds: {seeds}.{rest}"))
    }
}
