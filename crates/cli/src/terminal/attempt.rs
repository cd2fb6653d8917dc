//! A try at a puzzle, played out against best defence.

use baawa_engine::coach::{Grade, Outlook, Puzzle, Reason, explain};
use baawa_engine::{Cancelled, Solver};
use baawa_rules::{IllegalMove, Pit, Round, Rules, Seat};

use super::choices::fresh_seed;
use super::hint::{Hint, hint};
use super::session::Played;
use super::{Date, words};

/// The seat that solves every puzzle.
const PUPIL: Seat = Seat::South;

/// Which puzzle to set.
#[derive(Clone, Copy)]
pub struct Order {
    pub grade: Grade,
    pub seed: u64,
    pub rules: Rules,
    /// The day that the seed comes from, if it does.
    pub date: Option<Date>,
}

impl Order {
    pub fn title(&self) -> String {
        match &self.date {
            Some(date) => format!("Puzzle of {date} ({})", self.grade),
            None => format!("Puzzle {} ({})", self.seed, self.grade),
        }
    }

    pub fn generate(&self, solver: &mut Solver) -> Result<Puzzle, Cancelled> {
        Puzzle::generate(self.grade, self.seed, self.rules, solver)
    }

    /// The seed after a day's would give tomorrow's puzzle away.
    pub(super) fn next(&self) -> Self {
        let seed = if self.date.is_some() { fresh_seed() } else { self.seed.wrapping_add(1) };
        Self { seed, date: None, ..*self }
    }
}

/// What comes of a move.
pub struct Verdict {
    pub is_right: bool,
    /// The move and the defence's replies. After a wrong move, they are taken back.
    pub turns: Vec<Played>,
    pub words: String,
}

pub struct Attempt {
    round: Round,
    aim: Outlook,
    sight: u8,
    wrong_tries: usize,
    hints: usize,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        let aim = Outlook::of(puzzle.score, PUPIL);
        Self { round: puzzle.round(), aim, sight: puzzle.sight, wrong_tries: 0, hints: 0 }
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub fn task(&self) -> String {
        let aim = if self.aim == Outlook::Win { "win the round" } else { "save the draw" };
        format!("Find the only move for {PUPIL} to {aim}. Look {} ahead.", words::count(self.sight, "turn"))
    }

    pub fn hint(&mut self, solver: &mut Solver) -> Result<Hint, Cancelled> {
        self.hints += 1;
        hint(&self.round, solver)
    }

    /// A move is right if it keeps the aim in reach. It stays on the board only then.
    pub fn try_move(&mut self, pit: Pit, solver: &mut Solver) -> anyhow::Result<Verdict> {
        let analysis = solver.analyse(&self.round)?;
        let reason = match explain(&self.round, pit, solver)? {
            // That reason names the solution.
            Some(Reason::MissesFour(_)) => "another move captures more".to_owned(),
            reason => reason.map(|reason| reason.to_string()).unwrap_or_default(),
        };
        let mut round = self.round.clone();
        let mut turns = vec![play(&mut round, pit)?];
        while round.position().to_move() != Some(PUPIL)
            && let Some(reply) = Puzzle::defend(&round, solver)?
        {
            turns.push(play(&mut round, reply)?);
        }
        let outlook = analysis.value_of(pit).map_or(Outlook::Loss, |value| Outlook::of(value.score, PUPIL));
        let is_right = outlook >= self.aim;
        let words = match analysis.loss(pit) {
            Some(0) => format!("{pit} is right: {reason}."),
            _ if is_right => format!("{pit} is good enough for {outlook}, though {reason}."),
            _ => format!("Not {pit}: {reason}. It turns {} into {outlook}. Try again.", self.aim),
        };
        if is_right {
            self.round = round;
        } else {
            self.wrong_tries += 1;
        }
        Ok(Verdict { is_right, turns, words })
    }

    /// How it went, once the round is over.
    pub fn result(&self) -> Option<String> {
        let tries = match self.wrong_tries {
            0 => "at the first try".to_owned(),
            1 => "after 1 wrong try".to_owned(),
            many => format!("after {many} wrong tries"),
        };
        let help = if self.hints > 0 { format!(", with {}", words::count(self.hints, "hint")) } else { String::new() };
        let seeds = words::by_seat(self.round.position().stores());
        self.round.is_over().then(|| format!("Solved {tries}{help}. Seeds: {seeds}."))
    }
}

fn play(round: &mut Round, pit: Pit) -> Result<Played, IllegalMove> {
    let played = Played::of(round, pit)?;
    round.play(pit)?;
    Ok(played)
}
