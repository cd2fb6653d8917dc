use std::fmt;

use baawa_rules::record::{Comment, Mark, Note};
use baawa_rules::{Pit, Record, Round, Score, Seat};

use super::best_play::best_line;
use super::mistake_cause::MistakeCause;
use super::{Outlook, Reason, good_move};
use crate::{Analysis, Cancelled, Solver};

/// Says what is good about a best move, or what is bad about any other move. Returns `None` if the move is illegal.
pub fn explain(round: &Round, pit: Pit, solver: &mut Solver) -> Result<Option<Reason>, Cancelled> {
    Ok(ReviewedMove::of(round, pit, solver)?.and_then(|verdict| verdict.reason))
}

/// Every move of one round, measured against best play.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The value of the position that the round began from.
    pub start: Score,
    /// The moves in the order of play.
    pub moves: Vec<ReviewedMove>,
}

/// A move that was played. `Display` gives the verdict in English sentences.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The seat that played the move.
    pub seat: Seat,
    /// The move.
    pub pit: Pit,
    /// The position before the move, with its value and the value of every move.
    pub analysis: Analysis,
    /// The value after the move.
    pub after: Score,
    /// The seeds that the move gave away.
    pub loss: u8,
    /// Why the move is good or bad. A [`Review`] explains only the moves that gave seeds away.
    pub reason: Option<Reason>,
}

/// How well one seat played a round.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct Accuracy {
    /// The turns on which one move was better than another.
    pub choices: u32,
    /// How many of those choices were best moves.
    pub best: u32,
    /// The seeds given away in all.
    pub seeds_lost: u32,
}

impl Accuracy {
    /// The share of choices that were best, from 0 to 1, if there was any choice.
    pub fn share(self) -> Option<f64> {
        (self.choices > 0).then(|| f64::from(self.best) / f64::from(self.choices))
    }
}

impl ReviewedMove {
    /// Judges one move that could be played now, and finds its reason. Returns `None` if the move is illegal.
    pub fn of(round: &Round, pit: Pit, solver: &mut Solver) -> Result<Option<Self>, Cancelled> {
        let verdict = Self::unexplained(solver.analyse(round)?, pit);
        verdict.map(|verdict| verdict.explained(&mut round.clone(), solver)).transpose()
    }

    fn unexplained(analysis: Analysis, pit: Pit) -> Option<Self> {
        let (seat, after, loss) = (analysis.position.to_move()?, analysis.value_of(pit)?.score, analysis.loss(pit)?);
        Some(Self { seat, pit, analysis, after, loss, reason: None })
    }

    fn explained(self, round: &mut Round, solver: &mut Solver) -> Result<Self, Cancelled> {
        let reason = match self.loss {
            0 => good_move::reason(round, &self.analysis, self.pit, solver)?,
            _ => MistakeCause::of(round, &self.analysis, self.pit).reason,
        };
        Ok(Self { reason: Some(reason), ..self })
    }

    /// Whether one move was better than another.
    pub fn was_choice(&self) -> bool {
        self.analysis.best_moves().count() < self.analysis.moves.len()
    }

    /// The best moves, in sowing order from `A`.
    pub fn best(&self) -> Vec<Pit> {
        self.analysis.best_moves().map(|value| value.pit).collect()
    }

    /// The best move that the reason names, or else the first.
    pub(crate) fn better(&self) -> Option<Pit> {
        self.reason.as_ref().and_then(Reason::better).or(self.best().first().copied())
    }

    /// The mover's outlook before and after, if the move made it worse.
    pub fn turning_point(&self) -> Option<(Outlook, Outlook)> {
        let (before, after) = (Outlook::of(self.analysis.score, self.seat), Outlook::of(self.after, self.seat));
        (self.loss > 0 && after < before).then_some((before, after))
    }

    /// `??` for a turning point, and `?` for any other move that gave seeds away.
    pub fn mark(&self) -> Option<Mark> {
        (self.loss > 0).then(|| if self.turning_point().is_some() { Mark::Blunder } else { Mark::Mistake })
    }
}

impl fmt::Display for ReviewedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(reason) = self.reason.as_ref().filter(|_| self.loss > 0) else { return f.write_str("A best move.") };
        write!(f, "Gives away {} seeds", self.loss)?;
        if let Some((before, after)) = self.turning_point() {
            write!(f, ", and turns {before} into {after}")?;
        }
        let best: Vec<String> = self.best().iter().map(Pit::to_string).collect();
        write!(f, ": {reason}. Best was {}.", best.join(" or "))
    }
}

impl Review {
    /// Reviews a round, finished or not.
    pub fn of(round: &Round, solver: &mut Solver) -> Result<Self, Cancelled> {
        let mut replay = Round::new(*round.start(), round.rules());
        let mut moves = Vec::new();
        for turn in round.turns() {
            let verdict = ReviewedMove::unexplained(solver.analyse(&replay)?, turn.pit).expect("the move was played");
            moves.push(if verdict.loss > 0 { verdict.explained(&mut replay, solver)? } else { verdict });
            replay.play(turn.pit).expect("the move was played");
        }
        let start = match moves.first() {
            Some(first) => first.analysis.score,
            None => solver.score(round)?,
        };
        Ok(Self { start, moves })
    }

    /// For each mistake, finds two lines of best play to the round's end: one from the mistake, and one from a best
    /// move.
    #[doc(hidden)]
    pub fn lines(&self, round: &Round, solver: &mut Solver) -> Result<Vec<Option<[Vec<Pit>; 2]>>, Cancelled> {
        let mut replay = Round::new(*round.start(), round.rules());
        let lines = |reviewed: &ReviewedMove| {
            let mut line = |first| best_line(&mut replay, first, solver);
            let lines = match reviewed.better().filter(|_| reviewed.loss > 0) {
                Some(better) => Some([line(reviewed.pit)?, line(better)?]),
                None => None,
            };
            replay.play(reviewed.pit).expect("the move was played");
            Ok(lines)
        };
        self.moves.iter().map(lines).collect()
    }

    /// The value at the start and after each move, for a graph.
    pub fn values(&self) -> impl Iterator<Item = Score> {
        std::iter::once(self.start).chain(self.moves.iter().map(|reviewed| reviewed.after))
    }

    /// How well a seat played.
    pub fn accuracy(&self, seat: Seat) -> Accuracy {
        let mut accuracy = Accuracy::default();
        for reviewed in self.moves.iter().filter(|reviewed| reviewed.seat == seat) {
            if reviewed.was_choice() {
                accuracy.choices += 1;
                accuracy.best += u32::from(reviewed.loss == 0);
                accuracy.seeds_lost += u32::from(reviewed.loss);
            }
        }
        accuracy
    }

    /// Adds a mark, the verdict and a best move to each move that gave seeds away. The round begins after
    /// `turns_before` turns of the record. The record's own notes stay, and nothing is added twice.
    pub fn annotate(&self, record: &mut Record, turns_before: usize) {
        for (turns, reviewed) in (turns_before + 1..).zip(&self.moves) {
            let (Some(mark), Some(notes)) = (reviewed.mark(), record.notes_mut(turns)) else { continue };
            if !notes.iter().any(|note| matches!(note, Note::Mark(_))) {
                notes.insert(0, Note::Mark(mark));
            }
            let verdict = Note::Comment(Comment::new(&reviewed.to_string()));
            for note in [verdict, Note::Variation(reviewed.better().into_iter().collect())] {
                if !notes.contains(&note) {
                    notes.push(note);
                }
            }
        }
    }
}
