use std::fmt;

use baawa_rules::record::{Comment, Mark, Note};
use baawa_rules::{Pit, Record, Round, Score, Seat};

use super::explanation::Explainer;
use super::{Outlook, Reason};
use crate::best_play::BestPlay;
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
    /// How well a seat played its share of these moves.
    #[doc(hidden)]
    pub fn of(moves: &[ReviewedMove], seat: Seat) -> Self {
        let mut accuracy = Self::default();
        for reviewed in moves.iter().filter(|reviewed| reviewed.seat == seat && reviewed.was_choice()) {
            accuracy.choices += 1;
            accuracy.best += u32::from(reviewed.loss == 0);
            accuracy.seeds_lost += u32::from(reviewed.loss);
        }
        accuracy
    }

    /// The share of choices that were best, from 0 to 1, if there was any choice.
    pub fn share(self) -> Option<f64> {
        (self.choices > 0).then(|| f64::from(self.best) / f64::from(self.choices))
    }
}

impl ReviewedMove {
    /// Judges one move that could be played now, and finds its reason. Returns `None` if the move is illegal.
    pub fn of(round: &Round, pit: Pit, solver: &mut Solver) -> Result<Option<Self>, Cancelled> {
        let verdict = Self::unexplained(solver.analyse(round)?, pit);
        verdict.map(|verdict| verdict.explained(&mut round.clone(), None, solver)).transpose()
    }

    pub(super) fn unexplained(analysis: Analysis, pit: Pit) -> Option<Self> {
        let (seat, after, loss) = (analysis.position.to_move()?, analysis.value_of(pit)?.score, analysis.loss(pit)?);
        Some(Self { seat, pit, analysis, after, loss, reason: None })
    }

    fn explained(self, round: &mut Round, next: Option<&Self>, solver: &mut Solver) -> Result<Self, Cancelled> {
        let mut explainer = Explainer::new(round, &self.analysis, None);
        explainer.after_move = next.map(|next| &next.analysis);
        Ok(Self { reason: Some(explainer.reason(self.pit, solver)?), ..self })
    }

    /// How much the move matters to its player. A review begins with the mistake and the best move that matter most.
    /// For a mistake, that is a turning point that teaches an idea. For a best move, it is one that teaches an idea
    /// where most other moves would have been turning points.
    #[doc(hidden)]
    pub fn importance(&self) -> u32 {
        let has_idea = u32::from(self.reason.as_ref().and_then(Reason::idea).is_some());
        let outlook = |score| Outlook::of(score, self.seat);
        if self.loss > 0 {
            return 1000 * u32::from(self.turning_point().is_some()) + 100 * has_idea + u32::from(self.loss);
        }
        let spoiling = self.analysis.moves.iter().filter(|other| outlook(other.score) < outlook(self.after)).count();
        u32::from(self.was_choice()) * (1 + 100 * has_idea + spoiling as u32)
    }

    /// Whether one move was better than another.
    pub fn was_choice(&self) -> bool {
        self.analysis.best_moves().count() < self.analysis.moves.len()
    }

    /// The best moves, in sowing order from `A`.
    pub fn best(&self) -> Vec<Pit> {
        self.analysis.best_moves().map(|value| value.pit).collect()
    }

    /// After a mistake, this is the best move that the reason names, or else the first.
    #[doc(hidden)]
    pub fn better(&self) -> Option<Pit> {
        self.reason.as_ref().and_then(Reason::better).or(self.best().first().copied()).filter(|_| self.loss > 0)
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
        write!(f, ". {reason} Best was {}.", best.join(" or "))
    }
}

impl Review {
    /// Reviews a round, finished or not.
    pub fn of(round: &Round, solver: &mut Solver) -> Result<Self, Cancelled> {
        let moves = Self::moves_since(round, 0, |verdict| verdict.loss > 0, solver)?;
        let start = match moves.first() {
            Some(first) => first.analysis.score,
            None => solver.score(round)?,
        };
        Ok(Self { start, moves })
    }

    /// Reviews the moves after the first `skipped`, and finds the reasons of those that `needs_reason` picks.
    #[doc(hidden)]
    pub fn moves_since(
        round: &Round,
        skipped: usize,
        needs_reason: impl Fn(&ReviewedMove) -> bool,
        solver: &mut Solver,
    ) -> Result<Vec<ReviewedMove>, Cancelled> {
        // Going backwards, each history is a part of the one before, which lets the solver reuse its work.
        let (mut earlier, mut moves) = (round.clone(), Vec::new());
        while earlier.turns().len() > skipped
            && let Some(turn) = earlier.undo()
        {
            let verdict = ReviewedMove::unexplained(solver.analyse(&earlier)?, turn.pit).expect("the move was played");
            let next = moves.last();
            moves.push(if needs_reason(&verdict) { verdict.explained(&mut earlier, next, solver)? } else { verdict });
        }
        moves.reverse();
        Ok(moves)
    }

    /// For each mistake, finds two lines of best play to the round's end: one from the mistake, and one from a best
    /// move.
    #[doc(hidden)]
    pub fn lines(&self, round: &Round, solver: &mut Solver) -> Result<Vec<Option<[Vec<Pit>; 2]>>, Cancelled> {
        let (mut earlier, mut best_play, mut lines) = (round.clone(), BestPlay::default(), Vec::new());
        for reviewed in self.moves.iter().rev() {
            earlier.undo();
            lines.push(reviewed.lines(&mut earlier, &mut best_play, solver)?);
        }
        lines.reverse();
        Ok(lines)
    }

    /// The value at the start and after each move, for a graph.
    pub fn values(&self) -> impl Iterator<Item = Score> {
        std::iter::once(self.start).chain(self.moves.iter().map(|reviewed| reviewed.after))
    }

    /// How well a seat played.
    pub fn accuracy(&self, seat: Seat) -> Accuracy {
        Accuracy::of(&self.moves, seat)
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
