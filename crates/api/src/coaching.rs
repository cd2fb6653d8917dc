//! Verdicts on moves, reviews of rounds, and puzzles.

use baawa_engine::Solver;
use baawa_engine::coach::{self, explain};
use baawa_rules::{IllegalMove, Rules};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::board::{self, Position, Score, Seat, index, indices};
use crate::game::Game;
use crate::reason::Reason;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outlook(#[cfg_attr(test, ts(type = r#""loss" | "draw" | "open" | "win""#))] &'static str);

/// One move, measured against best play.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    seat: Seat,
    pit: u8,
    /// The seeds that each seat can force after it.
    after: Score,
    loss: u8,
    best: Vec<u8>,
    /// Whether any move was worse than the best.
    is_choice: bool,
    /// The mover's outlook before and after, if the move made it worse.
    turning_point: Option<(Outlook, Outlook)>,
    reason: Option<Reason>,
}

impl From<coach::ReviewedMove> for Verdict {
    fn from(reviewed: coach::ReviewedMove) -> Self {
        let best = indices(reviewed.best());
        Self {
            seat: reviewed.seat.into(),
            pit: index(reviewed.pit),
            after: reviewed.after.into(),
            loss: reviewed.loss,
            is_choice: best.len() < reviewed.analysis.moves.len(),
            best,
            turning_point: reviewed.turning_point().map(|(from, to)| (Outlook(from.name()), Outlook(to.name()))),
            reason: reviewed.reason.map(Reason::from),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskVerdict {
    game: Game,
    pit: u8,
}

impl AskVerdict {
    pub fn answer(self, solver: &mut Solver) -> Result<Verdict, Error> {
        let game = self.game.replay()?;
        let (round, pit) = (game.round(), board::pit(self.pit)?);
        let seat = round.position().check(pit)?;
        let analysis = solver.analyse(round)?;
        let after = analysis.value_of(pit).expect("the move is legal").score;
        let [from, to] = [analysis.score, after].map(|score| coach::Outlook::of(score, seat));
        let loss = analysis.score[seat] - after[seat];
        let best = indices(analysis.best_moves().map(|value| value.pit));
        Ok(Verdict {
            seat: seat.into(),
            pit: self.pit,
            after: after.into(),
            loss,
            is_choice: best.len() < analysis.moves.len(),
            best,
            turning_point: (loss > 0 && to < from).then(|| (Outlook(from.name()), Outlook(to.name()))),
            reason: explain(round, pit, solver)?.map(Reason::from),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskReview {
    game: Game,
    /// Counted from 1.
    round: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    start: Score,
    moves: Vec<Verdict>,
    accuracy: Vec<Accuracy>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Accuracy {
    seat: Seat,
    choices: u32,
    best: u32,
    seeds_lost: u32,
}

impl AskReview {
    pub fn answer(self, solver: &mut Solver) -> Result<Review, Error> {
        let game = self.game.replay()?;
        let round = self.round.checked_sub(1).and_then(|index| game.rounds().get(index));
        let round = round.ok_or_else(|| Error::bad_input(format!("this match has no round {}", self.round)))?;
        let review = coach::Review::of(round, solver)?;
        let seats = game.settings().players.seats().iter().filter(|&&seat| round.start().owners().count(seat) > 0);
        let accuracy = seats.map(|&seat| {
            let coach::Accuracy { choices, best, seeds_lost, .. } = review.accuracy(seat);
            Accuracy { seat: seat.into(), choices, best, seeds_lost }
        });
        let accuracy = accuracy.collect();
        Ok(Review {
            start: review.start.into(),
            moves: review.moves.into_iter().map(Verdict::from).collect(),
            accuracy,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grade(#[cfg_attr(test, ts(type = r#""easy" | "medium" | "hard""#))] String);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskPuzzle {
    grade: Grade,
    seed: u32,
}

/// South is to move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Puzzle {
    position: Position,
    /// The round's final seeds under best play.
    score: Score,
    /// Best play, from the solution on.
    line: Vec<u8>,
    /// What is good about the solution.
    reason: Option<Reason>,
}

impl AskPuzzle {
    pub fn answer(self, solver: &mut Solver) -> Result<Puzzle, Error> {
        let grade = self.grade.0.parse().map_err(Error::bad_input)?;
        let puzzle = coach::Puzzle::generate(grade, self.seed.into(), Rules::default(), solver)?;
        Ok(Puzzle {
            position: Position::from(&puzzle.position),
            score: puzzle.score.into(),
            reason: explain(&puzzle.round(), puzzle.solution, solver)?.map(Reason::from),
            line: indices(puzzle.line),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskDefence {
    game: Game,
}

impl AskDefence {
    pub fn answer(self, solver: &mut Solver) -> Result<u8, Error> {
        Ok(index(coach::Puzzle::defend(self.game.replay()?.round(), solver)?.ok_or(IllegalMove::RoundOver)?))
    }
}
