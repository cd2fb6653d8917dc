use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use baawa_rules::internal::{Played, quoted};
use baawa_rules::{Pit, Position, Round, Rules, SEEDS, Score, Seat};

use super::Outlook;
use super::best_play::best_move;
use super::scenes::{RANDOM_TURNS, lopsided, plausible_round};
use super::theme::{OPENING_SEEDS, Theme};
use crate::lookahead::favourites;
use crate::terms::{Hunger, Terms};
use crate::{Cancelled, Random, Solver};

/// How far one must see to solve a puzzle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Grade {
    /// One's own move, to the end of its relay.
    #[default]
    Easy,
    /// Two or three turns.
    Medium,
    /// Four or five turns.
    Hard,
}

/// A word that names no [`Grade`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a grade: the grades are easy, medium and hard")]
pub struct UnknownGrade(String);

/// What keeps a grade within a person's reach.
struct Limits {
    sight: RangeInclusive<u8>,
    seeds_in_play: u8,
    /// Of any one move in the solution.
    laps: usize,
    turns: usize,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    const fn limits(self) -> Limits {
        match self {
            Self::Easy => Limits { sight: 1..=1, seeds_in_play: 20, laps: 3, turns: 3 },
            Self::Medium => Limits { sight: 2..=3, seeds_in_play: 20, laps: 4, turns: 5 },
            Self::Hard => Limits { sight: 4..=5, seeds_in_play: 24, laps: 4, turns: 9 },
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(feature = "_wire")]
baawa_rules::json_as_text!(Grade, Grade::name);

impl FromStr for Grade {
    type Err = UnknownGrade;

    fn from_str(text: &str) -> Result<Self, UnknownGrade> {
        let grade = Self::ALL.iter().find(|grade| grade.name().eq_ignore_ascii_case(text));
        grade.copied().ok_or_else(|| UnknownGrade(quoted(text)))
    }
}

/// A position for two, with South to move, in which exactly one move wins, or exactly one saves
/// the draw.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position, which has no history.
    pub position: Position,
    /// The house rules.
    pub rules: Rules,
    /// How hard it is.
    pub grade: Grade,
    /// How many turns one must see for the solution to stand out.
    pub sight: u8,
    /// The only best move.
    pub solution: Pit,
    /// The round's final seeds under best play.
    pub score: Score,
    /// Best play to the end of the round, from the solution on, against [`Puzzle::defend`].
    /// Under `never` with `pass` or `feed`, it stops at a capture that gives South half of the seeds.
    pub line: Vec<Pit>,
}

const SOLVER_SEAT: Seat = Seat::South;

impl Puzzle {
    /// The same grade, seed and rules always give the same puzzle.
    pub fn generate(grade: Grade, seed: u64, rules: Rules, solver: &mut Solver) -> Result<Self, Cancelled> {
        let mut random = Random::stream(seed, grade as u64);
        loop {
            for &position in plausible_round(&mut random, rules).positions().skip(RANDOM_TURNS + 2) {
                if let Some(puzzle) = Self::at(position, grade, rules, None, solver)? {
                    return Ok(puzzle);
                }
            }
        }
    }

    /// One on a theme, in whatever grade it is found. The theme must have no objection to the rules.
    #[doc(hidden)]
    pub fn on_theme(theme: Theme, seed: u64, rules: Rules, solver: &mut Solver) -> Result<Self, Cancelled> {
        let mut random = Random::stream(seed, (Grade::ALL.len() + theme as usize) as u64);
        loop {
            let positions: Vec<Position> = match theme {
                Theme::Pass => lopsided(&mut random, rules).into_iter().collect(),
                Theme::Opening => plausible_round(&mut random, rules).positions().skip(2).copied().collect(),
                _ => plausible_round(&mut random, rules).positions().skip(RANDOM_TURNS + 2).copied().collect(),
            };
            for position in positions {
                for &grade in Grade::ALL {
                    if let Some(puzzle) = Self::at(position, grade, rules, Some(theme), solver)? {
                        return Ok(puzzle);
                    }
                }
            }
        }
    }

    /// The seed of a day's puzzles: the date's digits, as in 20260131.
    pub const fn seed_of_date(year: u16, month: u8, day: u8) -> u64 {
        year as u64 * 10_000 + month as u64 * 100 + day as u64
    }

    /// What the solution achieves: a win or a draw.
    pub fn aim(&self) -> Outlook {
        Outlook::of(self.score, SOLVER_SEAT)
    }

    /// A fresh round in which to try the puzzle.
    pub fn round(&self) -> Round {
        Round::new(self.position, self.rules)
    }

    /// The best defence in a try at a puzzle, or `None` if the round is over.
    pub fn defend(round: &Round, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
        best_move(round, SOLVER_SEAT, solver)
    }

    /// Whether a try that has made no wrong move is finished. Where only the capture of the very last four ends
    /// a round, that takes dozens of turns more, so a capture that brings South to half of the seeds is enough.
    /// A puzzle from the opening is one move long.
    #[doc(hidden)]
    pub fn is_solved(round: &Round) -> bool {
        let terms = Terms::of(round.rules(), round.position().players());
        let drags_on = terms.ends_at == 0 && !matches!(terms.hunger, Hunger::Ends { .. });
        let [before, now] = [round.start(), round.position()].map(|position| position.stores()[SOLVER_SEAT]);
        let is_opening_played = round.start().seeds_in_play() > OPENING_SEEDS && !round.turns().is_empty();
        round.is_over() || is_opening_played || (drags_on && now > before && now >= SEEDS / 2)
    }

    fn at(
        position: Position,
        grade: Grade,
        rules: Rules,
        theme: Option<Theme>,
        solver: &mut Solver,
    ) -> Result<Option<Self>, Cancelled> {
        let limits = grade.limits();
        let mut round = Round::new(position, rules);
        let is_candidate = position.to_move() == Some(SOLVER_SEAT)
            && (position.seeds_in_play() <= limits.seeds_in_play || theme == Some(Theme::Opening))
            && round.legal_moves().count() >= 3
            && theme.is_none_or(|theme| round.legal_moves().any(|pit| theme.is_shown_by(&mut round, pit)));
        if !is_candidate {
            return Ok(None);
        }
        // The move must stand out from some depth on, so that seeing further never misleads.
        let [solution] = favourites(&round, limits.sight.end() + 1)[..] else { return Ok(None) };
        if theme.is_some_and(|theme| !theme.is_shown_by(&mut round, solution)) {
            return Ok(None);
        }
        let standing_out = (1..=*limits.sight.end()).rev().take_while(|&turns| favourites(&round, turns) == [solution]);
        let Some(sight) = standing_out.last().filter(|sight| limits.sight.contains(sight)) else { return Ok(None) };
        // Where the last eight are played for, few rounds end soon enough, and guessing which is quicker than solving.
        if !rules.favour_starter() && !seems_to_end_within(round.clone(), &limits) {
            return Ok(None);
        }

        let analysis = solver.analyse(&round)?;
        let outlook = Outlook::of(analysis.score, SOLVER_SEAT);
        let keeping = analysis.moves.iter().filter(|value| Outlook::of(value.score, SOLVER_SEAT) == outlook);
        if !keeping.map(|value| value.pit).eq([solution]) {
            return Ok(None);
        }
        while !Self::is_solved(&round)
            && let Some(pit) = best_move(&round, SOLVER_SEAT, solver)?
        {
            let laps = Played::of(&round, pit).expect("the move is legal").summary.laps;
            if round.turns().len() == limits.turns || laps > limits.laps {
                return Ok(None);
            }
            if round.position().to_move() == Some(SOLVER_SEAT) {
                // No later move may need more sight than the grade promises.
                let here = solver.analyse(&round)?;
                if favourites(&round, *limits.sight.end()).into_iter().any(|seen| here.loss(seen) != Some(0)) {
                    return Ok(None);
                }
            }
            round.play(pit).expect("the move is legal");
        }
        let line = round.turns().iter().map(|turn| turn.pit).collect();
        Ok(Some(Self { position, rules, grade, sight, solution, score: analysis.score, line }))
    }
}

fn seems_to_end_within(mut round: Round, limits: &Limits) -> bool {
    while round.turns().len() < limits.turns
        && !Puzzle::is_solved(&round)
        && let Some(&pit) = favourites(&round, limits.sight.end() + 1).first()
    {
        round.play(pit).expect("the move is legal");
    }
    Puzzle::is_solved(&round)
}
