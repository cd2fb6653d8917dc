//! Hints, verdicts on moves, reviews of rounds, and puzzles.

use std::ops::RangeInclusive;

use baawa_engine::Solver;
use baawa_engine::coach::{self, Accuracy, Grade, Outlook, Reason, Review, ReviewedMove};
use baawa_engine::internal::{Attempt, Hint, Mistakes, SecondTry, Theme};
use baawa_rules::internal::English;
use baawa_rules::{IllegalMove, Match, Pit, Round, Rules, Score, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::board::Position;
use crate::error::Objection;
use crate::game::Game;

pub fn hint(game: Game, solver: &mut Solver) -> Result<Hint, Error> {
    Ok(Hint::of(game.replay()?.round(), solver)?.ok_or(IllegalMove::RoundOver)?)
}

/// One move, measured against best play.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    seat: Seat,
    pit: Pit,
    /// The seeds that each seat can force after the move.
    after: Score,
    loss: u8,
    best: Vec<Pit>,
    /// Whether any move was worse than the best.
    is_choice: bool,
    /// The mover's outlook before and after, if the move made it worse.
    turning_point: Option<(Outlook, Outlook)>,
    reason: Option<Reason>,
    /// Among mistakes, and among best moves, a greater number means that the move matters more.
    importance: u32,
}

impl From<ReviewedMove> for Verdict {
    fn from(verdict: ReviewedMove) -> Self {
        let (best, is_choice, turning_point) = (verdict.best(), verdict.was_choice(), verdict.turning_point());
        let importance = verdict.importance();
        let ReviewedMove { seat, pit, after, loss, reason, .. } = verdict;
        Self { seat, pit, after, loss, best, is_choice, turning_point, reason, importance }
    }
}

/// The round in play, if the pit may be played in it.
fn round_before(game: Game, pit: Pit) -> Result<Round, Error> {
    let round = game.replay()?.round().clone();
    round.check(pit)?;
    Ok(round)
}

pub fn judge(game: Game, pit: Pit, solver: &mut Solver) -> Result<Verdict, Error> {
    Ok(ReviewedMove::of(&round_before(game, pit)?, pit, solver)?.expect("the move is legal").into())
}

pub fn attempt(game: Game, pit: Pit, theme: Option<Theme>, solver: &mut Solver) -> Result<Attempt, Error> {
    Ok(Attempt::of(&round_before(game, pit)?, pit, theme, solver)?.expect("the move is legal"))
}

pub fn second_try(game: Game, pit: Pit, mistake: Option<Pit>, solver: &mut Solver) -> Result<SecondTry, Error> {
    Ok(SecondTry::of(&round_before(game, pit)?, pit, mistake, solver)?.expect("the move is legal"))
}

/// The review of some moves of a round. A slow device shows each part while it works on the next.
#[derive(Serialize, TS)]
pub struct ReviewPart {
    /// The value before the first of these moves.
    start: Score,
    moves: Vec<Verdict>,
    /// The accuracy, in these moves, of each seat that is in the round.
    accuracy: Vec<(Seat, Accuracy)>,
    /// How many moves the whole round has.
    length: usize,
}

/// The first part of a review is short, so that it comes soon. Each later part is as long as all those before it.
const PART_LENGTHS: RangeInclusive<usize> = 4..=200;

/// Rounds are counted from 1.
fn round_of(game: &Match, number: usize) -> Result<&Round, Error> {
    let round = number.checked_sub(1).and_then(|index| game.rounds().get(index));
    Ok(round.ok_or(Objection::NoSuchRound(number))?)
}

/// Reviews some of the moves that follow the first `skipped`.
pub fn review(game: Game, number: usize, skipped: usize, solver: &mut Solver) -> Result<ReviewPart, Error> {
    let mut round = round_of(&game.replay()?, number)?.clone();
    let length = round.turns().len();
    let end = skipped.saturating_add(skipped.clamp(*PART_LENGTHS.start(), *PART_LENGTHS.end()));
    (end..length).for_each(|_| _ = round.undo());
    let moves = Review::moves_since(&round, skipped, ReviewedMove::was_choice, solver)?;
    let start = moves.first().map_or_else(|| solver.score(&round), |first| Ok(first.analysis.score))?;
    let seats = Seat::ALL.into_iter().filter(|&seat| round.start().owners().count(seat) > 0);
    let accuracy = seats.map(|seat| (seat, Accuracy::of(&moves, seat))).collect();
    Ok(ReviewPart { start, moves: moves.into_iter().map(Verdict::from).collect(), accuracy, length })
}

/// What comes of a mistake, and of a better move.
#[derive(Serialize, TS)]
pub struct Comparison {
    happens: Line,
    better: Line,
}

/// Best play from one move on, as far as it must be shown.
#[derive(Serialize, TS)]
pub struct Line {
    moves: Vec<Pit>,
    /// The round's final seeds if best play goes on.
    score: Score,
}

pub fn compare(game: Game, pit: Pit, solver: &mut Solver) -> Result<Comparison, Error> {
    let round = round_before(game, pit)?;
    let verdict = ReviewedMove::of(&round, pit, solver)?.expect("the move is legal");
    let lines = verdict.comparison(&round, solver)?.ok_or_else(|| Error::malformed(format!("{pit} is no mistake")))?;
    let [happens, better] = lines.map(|moves| {
        let score = verdict.analysis.value_of(moves[0]).expect("the move is legal").score;
        Line { moves, score }
    });
    Ok(Comparison { happens, better })
}

pub fn mistakes(game: Game, number: usize, seat: Seat, solver: &mut Solver) -> Result<Mistakes, Error> {
    Ok(Mistakes::of(round_of(&game.replay()?, number)?, seat, solver)?)
}

/// A puzzle, in which South is always to move.
#[derive(Serialize, TS)]
pub struct Puzzle {
    position: Position,
    aim: Outlook,
    /// The round's final seeds under best play.
    score: Score,
    /// Best play, from the solution on.
    line: Vec<Pit>,
    /// What is good about the solution.
    reason: Option<Reason>,
}

pub fn puzzle(grade: Grade, seed: u32, rules: Option<Rules>, solver: &mut Solver) -> Result<Puzzle, Error> {
    with_reason(coach::Puzzle::generate(grade, seed.into(), rules.unwrap_or_default(), solver)?, None, solver)
}

pub fn themed_puzzle(theme: Theme, seed: u32, rules: Rules, solver: &mut Solver) -> Result<Puzzle, Error> {
    let objection = if theme == Theme::Pass { Objection::NoPassing } else { Objection::IdeaNotTaught };
    theme.objection(rules).map_or(Ok(()), |words| Err(objection(English(words.to_owned()))))?;
    with_reason(coach::Puzzle::on_theme(theme, seed.into(), rules, solver)?, Some(theme), solver)
}

fn with_reason(puzzle: coach::Puzzle, theme: Option<Theme>, solver: &mut Solver) -> Result<Puzzle, Error> {
    let attempt = Attempt::of(&puzzle.round(), puzzle.solution, theme, solver)?;
    let (aim, reason) = (puzzle.aim(), attempt.map(|attempt| attempt.reason));
    let position = Position::under(&puzzle.position, puzzle.rules);
    Ok(Puzzle { position, aim, score: puzzle.score, line: puzzle.line, reason })
}
