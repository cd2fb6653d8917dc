//! Hints, verdicts on moves, reviews of rounds, and puzzles.

use baawa_engine::Solver;
use baawa_engine::coach::{self, Accuracy, Grade, Outlook, Reason, ReviewedMove, explain};
use baawa_engine::internal::{Attempt, Hint, MistakeCause, SecondTry, Theme, worth_another_try};
use baawa_rules::{IllegalMove, Match, Pit, Round, Rules, Score, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::board::Position;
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
}

impl From<ReviewedMove> for Verdict {
    fn from(verdict: ReviewedMove) -> Self {
        let (best, is_choice, turning_point) = (verdict.best(), verdict.was_choice(), verdict.turning_point());
        let ReviewedMove { seat, pit, after, loss, reason, .. } = verdict;
        Self { seat, pit, after, loss, best, is_choice, turning_point, reason }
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

pub fn attempt(game: Game, pit: Pit, solver: &mut Solver) -> Result<Attempt, Error> {
    Ok(Attempt::of(&round_before(game, pit)?, pit, solver)?.expect("the move is legal"))
}

pub fn second_try(game: Game, pit: Pit, mistake: Option<Pit>, solver: &mut Solver) -> Result<SecondTry, Error> {
    Ok(SecondTry::of(&round_before(game, pit)?, pit, mistake, solver)?.expect("the move is legal"))
}

#[derive(Serialize, TS)]
pub struct Review {
    start: Score,
    moves: Vec<Verdict>,
    /// The accuracy of each seat that is in the round.
    accuracy: Vec<(Seat, Accuracy)>,
}

/// Rounds are counted from 1.
fn round_of(game: &Match, number: usize) -> Result<&Round, Error> {
    let round = number.checked_sub(1).and_then(|index| game.rounds().get(index));
    round.ok_or_else(|| Error::bad_input(format!("this match has no round {number}")))
}

pub fn review(game: Game, number: usize, solver: &mut Solver) -> Result<Review, Error> {
    let game = game.replay()?;
    let round = round_of(&game, number)?;
    let review = coach::Review::of(round, solver)?;
    let seats = Seat::ALL.into_iter().filter(|&seat| round.start().owners().count(seat) > 0);
    let accuracy = seats.map(|seat| (seat, review.accuracy(seat))).collect();
    Ok(Review { start: review.start, moves: review.moves.into_iter().map(Verdict::from).collect(), accuracy })
}

/// What comes of a mistake and of a better move, each from that move on.
#[derive(Serialize, TS)]
pub struct Comparison {
    happens: Vec<Pit>,
    better: Vec<Pit>,
    /// How many turns it takes for the two lines to differ, if a short search shows it.
    turns: Option<u8>,
}

/// A comparison shows at most this many turns, because no one would watch more.
const LONGEST_SHOWN: usize = 16;

pub fn compare(game: Game, pit: Pit, solver: &mut Solver) -> Result<Comparison, Error> {
    let mut round = game.replay()?.round().clone();
    let analysis = solver.analyse(&round)?;
    analysis.loss(pit).filter(|&loss| loss > 0).ok_or_else(|| Error::bad_input(format!("{pit} is no mistake")))?;
    let cause = MistakeCause::of(&mut round, &analysis, pit);
    let [happens, better] = cause.lines(&mut round, solver)?.map(|line| line.into_iter().take(LONGEST_SHOWN).collect());
    Ok(Comparison { happens, better, turns: cause.turns })
}

/// The positions of a seat's mistakes that are worth another try.
pub fn mistakes(game: Game, number: usize, seat: Seat, solver: &mut Solver) -> Result<Vec<String>, Error> {
    let positions = worth_another_try(round_of(&game.replay()?, number)?, seat, solver)?;
    Ok(positions.iter().map(ToString::to_string).collect())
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
    with_reason(coach::Puzzle::generate(grade, seed.into(), rules.unwrap_or_default(), solver)?, solver)
}

pub fn themed_puzzle(theme: Theme, seed: u32, rules: Rules, solver: &mut Solver) -> Result<Puzzle, Error> {
    theme.objection(rules).map_or(Ok(()), |objection| Err(Error::bad_input(objection)))?;
    with_reason(coach::Puzzle::on_theme(theme, seed.into(), rules, solver)?, solver)
}

fn with_reason(puzzle: coach::Puzzle, solver: &mut Solver) -> Result<Puzzle, Error> {
    let (aim, reason) = (puzzle.aim(), explain(&puzzle.round(), puzzle.solution, solver)?);
    let position = Position::under(&puzzle.position, puzzle.rules);
    Ok(Puzzle { position, aim, score: puzzle.score, line: puzzle.line, reason })
}
