use std::ops::RangeInclusive;

use baawa_rules::internal::Played;
use baawa_rules::{Pit, Position, Round, Rules, SEEDS, Score, Seat};

use super::Outlook;
use super::defence::best_move;
use super::theme::{OPENING_SEEDS, Theme};
use super::{candidates, idea_puzzle};
use crate::lookahead::favourites;
use crate::rule_effects::{OnNoSeeds, RuleEffects};
use crate::text_forms::text_forms;
use crate::{Analysis, Cancelled, Random, Solver};

/// How far ahead a player must see to solve a puzzle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Grade {
    /// The player must see their own move, to the end of its relay.
    #[default]
    Easy,
    /// The player must see two or three turns.
    Medium,
    /// The player must see four or five turns.
    Hard,
}

/// A word that names no [`Grade`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a grade: the grades are easy, medium and hard")]
pub struct UnknownGrade(String);

/// The limits that keep a grade's puzzles solvable by a person.
struct Limits {
    sight: RangeInclusive<u8>,
    seeds_in_play: u8,
    /// The most laps in any one move of the solution.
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

text_forms!(Grade, UnknownGrade);

/// A position for two, with South to move, in which exactly one move wins, or exactly one saves
/// the draw.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position, which has no history.
    pub position: Position,
    /// The house rules.
    pub rules: Rules,
    /// How hard the puzzle is.
    pub grade: Grade,
    /// How many turns a player must see for the solution to look better than every other move.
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
        Self::find(Random::stream(seed, grade as u64), &[grade], rules, None, solver)
    }

    /// Makes a puzzle on a theme, of any grade. [`Theme::objection`] must be `None` for the rules.
    #[doc(hidden)]
    pub fn on_theme(theme: Theme, seed: u64, rules: Rules, solver: &mut Solver) -> Result<Self, Cancelled> {
        let random = Random::stream(seed, (Grade::ALL.len() + theme.number()) as u64);
        Self::find(random, Grade::ALL, rules, Some(theme), solver)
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

    /// Finds the best defence to a try at a puzzle, or `None` if the round is over.
    pub fn defend(round: &Round, solver: &mut Solver) -> Result<Option<Pit>, Cancelled> {
        best_move(round, SOLVER_SEAT, solver)
    }

    /// Whether a try without wrong moves has finished the puzzle. Under some rules a round goes on until the very last
    /// four is captured, which takes dozens of turns. There, a capture that gives South half of the seeds is enough. A
    /// puzzle from the opening is one move long.
    #[doc(hidden)]
    pub fn is_solved(round: &Round) -> bool {
        let effects = RuleEffects::of(round.rules(), round.position().players());
        let drags_on = effects.ends_at == 0 && !matches!(effects.on_no_seeds, OnNoSeeds::Ends { .. });
        let [before, now] = [round.start(), round.position()].map(|position| position.stores()[SOLVER_SEAT]);
        let is_opening_played = round.start().seeds_in_play() > OPENING_SEEDS && !round.turns().is_empty();
        round.is_over() || is_opening_played || (drags_on && now > before && now >= SEEDS / 2)
    }

    fn find(
        mut random: Random,
        grades: &[Grade],
        rules: Rules,
        theme: Option<Theme>,
        solver: &mut Solver,
    ) -> Result<Self, Cancelled> {
        loop {
            for position in candidates::positions(&mut random, rules, theme) {
                let found = match theme.and_then(Theme::idea) {
                    // An idea sets its own grade.
                    Some(idea) => idea_puzzle::at(position, idea, rules, solver).transpose(),
                    None => {
                        grades.iter().find_map(|&grade| Self::at(position, grade, rules, theme, solver).transpose())
                    }
                };
                if let Some(puzzle) = found {
                    return puzzle;
                }
            }
        }
    }

    /// Makes a puzzle of this position, if the position has one that fits the grade and the theme.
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
        // The solution must look best at every depth from some depth on, so that looking further never misleads.
        let [solution] = favourites(&round, limits.sight.end() + 1)[..] else { return Ok(None) };
        if theme.is_some_and(|theme| !theme.is_shown_by(&mut round, solution)) {
            return Ok(None);
        }
        let standing_out = (1..=*limits.sight.end()).rev().take_while(|&turns| favourites(&round, turns) == [solution]);
        let Some(sight) = standing_out.last().filter(|sight| limits.sight.contains(sight)) else { return Ok(None) };
        // Where the last eight are played for, few rounds end soon enough. A guess rejects the others more quickly than
        // the solver.
        if !rules.favour_starter() && !seems_to_end_within(round.clone(), &limits) {
            return Ok(None);
        }

        let analysis = solver.analyse(&round)?;
        if only_move_that_keeps_the_outlook(&analysis) != Some(solution) {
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
                // No later move may need a deeper look than the grade promises.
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

pub(super) fn only_move_that_keeps_the_outlook(analysis: &Analysis) -> Option<Pit> {
    let outlook = Outlook::of(analysis.score, SOLVER_SEAT);
    let mut keeping = analysis.moves.iter().filter(|value| Outlook::of(value.score, SOLVER_SEAT) == outlook);
    keeping.next().filter(|_| keeping.next().is_none()).map(|value| value.pit)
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
